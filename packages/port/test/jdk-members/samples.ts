// The classes whose members are called, and the values that they are called with. All of it is Java.
// `E` is the type of a collection's elements, and A, B, C and Z are four of them. The first sample of a type is ordinary.

const words = (text) => text.trim().split(/\s+/);
const inPackage = (home, names) => words(names).map((name) => `${home}.${name}`);

export const CLASSES = [
  ...inPackage(
    'java.lang',
    `Object String CharSequence StringBuilder StringBuffer Math StrictMath Number Boolean Character Byte Short
    Integer Long Float Double Comparable Iterable AutoCloseable Runnable Enum Class System Thread Throwable`,
  ),
  ...inPackage(
    'java.util',
    `Collection List ArrayList LinkedList Vector Stack Queue Deque ArrayDeque PriorityQueue Set HashSet LinkedHashSet
    SortedSet NavigableSet TreeSet Map HashMap LinkedHashMap SortedMap NavigableMap TreeMap Map$Entry AbstractMap$SimpleEntry Iterator ListIterator
    Comparator Arrays Collections Objects Random Scanner StringJoiner`,
  ),
  ...inPackage(
    'java.util.function',
    'Function BiFunction UnaryOperator BinaryOperator Predicate BiPredicate Consumer BiConsumer Supplier',
  ),
  ...inPackage('java.util.regex', 'Pattern Matcher'),
  ...inPackage('java.math', 'BigInteger BigDecimal MathContext RoundingMode'),
  ...inPackage('java.util', 'BitSet Enumeration Hashtable StringTokenizer'),
  ...inPackage('java.util.concurrent', 'TimeUnit atomic.AtomicInteger atomic.AtomicLong'),
  ...inPackage(
    'java.io',
    'File PrintStream PrintWriter Writer FileWriter BufferedWriter Reader BufferedReader FileReader InputStreamReader',
  ),
  ...inPackage('java.awt', 'Color Font Point Rectangle event.KeyEvent'),
  ...inPackage(
    'java.util',
    `Optional OptionalInt OptionalLong OptionalDouble IntSummaryStatistics LongSummaryStatistics
    DoubleSummaryStatistics Locale Date Calendar GregorianCalendar Formatter Observable`,
  ),
  ...inPackage('java.util.stream', 'Stream IntStream LongStream DoubleStream Collectors'),
  ...inPackage('java.security', 'SecureRandom'),
  ...inPackage('java.text', 'NumberFormat DecimalFormat DecimalFormatSymbols DateFormat SimpleDateFormat'),
  ...inPackage(
    'java.time',
    `LocalDate LocalTime LocalDateTime Instant Duration Period Year YearMonth DayOfWeek Month
    format.DateTimeFormatter temporal.ChronoUnit temporal.TemporalAdjusters`,
  ),
  ...inPackage('java.nio.file', 'Path Paths Files'),
  ...inPackage(
    'java.io',
    `InputStream FileInputStream ByteArrayInputStream BufferedInputStream DataInputStream OutputStream
    FileOutputStream ByteArrayOutputStream BufferedOutputStream DataOutputStream OutputStreamWriter StringReader StringWriter`,
  ),
];

export const ELEMENTS = {
  String: { A: '"a"', B: '"b"', C: '"c"', Z: '"zz"' },
  Double: { A: '-0.0', B: '0.0', C: '2.0', Z: 'Double.NaN' },
  Integer: { A: '0', B: '1', C: '2', Z: '-40' },
  Character: { A: "'a'", B: "'b'", C: "'c'", Z: "'Z'" },
  Suit: { A: 'Suit.CLUBS', B: 'Suit.HEARTS', C: 'Suit.SPADES', Z: 'Suit.SPADES' },
};

/** The types of element that a class is tried with, if not just String. */
export const ELEMENTS_OF = {
  ArrayList: ['String', 'Double', 'Integer'],
  LinkedList: ['String', 'Integer'],
  HashSet: ['String', 'Double'],
  TreeSet: ['String', 'Double'],
  HashMap: ['String', 'Double'],
  Hashtable: ['String', 'Double'],
  Comparable: ['String', 'Double', 'Character'],
  Arrays: ['String', 'Double'],
  Collections: ['String', 'Double'],
  Objects: ['String', 'Double', 'Character'],
  Stream: ['String', 'Double'],
  Optional: ['String', 'Double'],
  Collectors: ['String', 'Double'],
  Enum: ['Suit'],
};

const filled = (type) => [`new ${type}<>(List.of(B, A, C))`, `new ${type}<>()`];
const mapped = (type) => [`(${type}<E, E>) pairs(new ${type}<>())`, `new ${type}<>()`];
const arrays = (type, ...lists) => [...lists, ''].map((list) => `new ${type}[] { ${list} }`);
const limits = (box) => [`${box}.MAX_VALUE`, `${box}.MIN_VALUE`];
const unusual = (box) => [`${box}.NaN`, `${box}.NEGATIVE_INFINITY`, ...limits(box)];
const WITH_NULL = 'Arrays.asList(C, null, A)';
const SETS = [
  ...filled('TreeSet'),
  'new TreeSet<>(List.of(B, A, C)).descendingSet()',
  'new TreeSet<>(List.of(B, A, C)).headSet(C, false)',
];
const MAPS = [...mapped('TreeMap'), '((TreeMap<E, E>) pairs(new TreeMap<>())).headMap(C, false)'];

const PRIMITIVES = {
  boolean: ['true', 'false'],
  byte: ['(byte) 7', '(byte) 0', '(byte) -1', ...limits('Byte')],
  short: ['(short) 7', '(short) 0', '(short) -1', ...limits('Short')],
  char: ["'b'", "'Q'", "'7'", "' '", "'ß'", "'\\0'", "'\\ud83d'", "'\\uffff'"],
  int: ['1', '0', '2', '3', '-1', '16', '98', '0x1f600', ...limits('Integer')],
  long: ['7L', '0L', '-1L', '3L', '1L << 40', ...limits('Long')],
  float: ['2.5f', '0f', '-0f', '-1f', '0.1f', ...unusual('Float')],
  double: ['2.5', '0.0', '-0.0', '1.0', '-0.5', '1e10', ...unusual('Double')],
};
const BOXES = {
  Boolean: 'boolean',
  Byte: 'byte',
  Short: 'short',
  Character: 'char',
  Integer: 'int',
  Long: 'long',
  Float: 'float',
  Double: 'double',
};

/** The streams and the functions of one primitive type. */
function forNumbers(name) {
  const [first, second] = {
    Int: ['3, -1, 3, 98', 'Integer.MAX_VALUE, 1'],
    Long: ['3, -1, 3, 98', 'Long.MAX_VALUE, 1'],
    Double: ['0.1, 0.0, -0.0, 0.2', 'Double.NaN, 1'],
  }[name];
  return {
    [`${name}Stream`]: [first, second, ''].map((values) => `${name}Stream.of(${values})`),
    [`Optional${name}`]: [`Optional${name}.of(2)`, `Optional${name}.empty()`],
    [`${name}SummaryStatistics`]: [
      `${name}Stream.of(${first}).summaryStatistics()`,
      `new ${name}SummaryStatistics()`,
    ],
    [`${name}UnaryOperator`]: ['i -> -i'],
    [`${name}BinaryOperator`]: ['(i, j) -> i - j'],
    [`${name}Predicate`]: ['i -> i > 0 && i < 9'],
    [`${name}Consumer`]: ['i -> System.out.println(i)'],
    [`${name}Supplier`]: ['() -> 7'],
    [`${name}Function<E>`]: ['i -> i == 0 ? A : Z'],
    [`${name}Function<${name}Stream>`]: [`i -> ${name}Stream.of(i, 7)`],
    [`Obj${name}Consumer<E>`]: ['(x, i) -> System.out.println(i)'],
    [`Function<E, ${name}Stream>`]: [`x -> ${name}Stream.of(1, 2)`],
  };
}

/** Each but a primitive is also tried as null. */
export const SAMPLES = {
  ...PRIMITIVES,
  ...Object.fromEntries(Object.entries(BOXES).map(([box, primitive]) => [box, PRIMITIVES[primitive]])),
  E: ['B', 'A', 'Z'],
  Object: ['B', 'A', 'Z'],
  String: ['"ab"', '""', '"b"', '"Hello, bob"', '"12"', '" -2.5 "', '"true"', '"é😀"', '"null"', '"["'],
  CharSequence: ['"ab"', '""', 'new StringBuilder("b")'],
  StringBuilder: ['new StringBuilder("abcb")', 'new StringBuilder()'],
  StringBuffer: ['new StringBuffer("abcb")', 'new StringBuffer()'],
  Number: ['7', '2.0', '-1e20', '1L << 40', '0.1f', 'BigInteger.TEN.pow(20)'],
  'Comparable<E>': ['B', 'A'],
  'Enum<E>': ['B', 'A'],
  'Class<?>': ['"".getClass()'],
  Throwable: [
    'new IllegalStateException("why")',
    'new Exception()',
    'new Error("outer", new IOException("inner"))',
  ],
  IOException: ['new IOException("why")'],

  'boolean[]': arrays('boolean', 'true, false, true'),
  'byte[]': arrays('byte', '98, 97, 99', '-61, -87, 0'),
  'short[]': arrays('short', '3, -1, 7'),
  'char[]': arrays('char', "'b', 'a', 'c'", "'\\ud83d', '\\ude00'"),
  'int[]': arrays('int', '3, -1, 2', '1, 2, 98'),
  'long[]': arrays('long', '3, -1, 7', '0, 7, Long.MAX_VALUE'),
  'float[]': arrays('float', '2.5f, 0f, -0f, Float.NaN', '-1f, 0f, 0.1f'),
  'double[]': arrays('double', '2.5, 0.0, -0.0, Double.NaN', '-0.5, 0.0, 1.0', '-0.5, -0.0, 1.0'),
  'E[]': arrays('E', 'B, A, C', 'A, B, C, Z', 'A, null'),
  'Object[]': arrays('E', 'B, A, C', 'A, null'),
  'CharSequence[]': arrays('String', '"a", "b"', '"a", null'),

  'Iterable<E>': filled('ArrayList'),
  'Iterable<CharSequence>': ['List.of("a", "b")', 'Arrays.asList("a", null)'],
  'Collection<E>': [
    ...filled('ArrayList'),
    WITH_NULL,
    'new HashSet<>(List.of(B, Z))',
    'List.of(B)',
    'Collections.unmodifiableCollection(new ArrayList<>(List.of(B)))',
    'pairs(new HashMap<>()).values()',
  ],
  'List<E>': [
    ...filled('ArrayList'),
    WITH_NULL,
    'List.of(A, B, C)',
    'List.of()',
    'Collections.emptyList()',
    'Collections.unmodifiableList(new ArrayList<>(List.of(B, A)))',
    'new ArrayList<>(List.of(Z, B, A, C)).subList(1, 3)',
  ],
  'ArrayList<E>': [...filled('ArrayList'), `new ArrayList<>(${WITH_NULL})`],
  'LinkedList<E>': [...filled('LinkedList'), `new LinkedList<>(${WITH_NULL})`],
  'Vector<E>': filled('Vector'),
  'Stack<E>': ['stack()', 'new Stack<>()'],
  'Queue<E>': [...filled('LinkedList'), ...filled('PriorityQueue')],
  'Deque<E>': [...filled('LinkedList'), ...filled('ArrayDeque')],
  'ArrayDeque<E>': filled('ArrayDeque'),
  'PriorityQueue<E>': [...filled('PriorityQueue'), 'new PriorityQueue<>(Comparator.reverseOrder())'],
  'Set<E>': [
    ...filled('HashSet'),
    'Set.of(B)',
    'Collections.emptySet()',
    'Collections.unmodifiableSet(new HashSet<>(List.of(B, A)))',
    'pairs(new HashMap<>()).keySet()',
  ],
  'HashSet<E>': [...filled('HashSet'), `new HashSet<>(${WITH_NULL})`],
  'LinkedHashSet<E>': filled('LinkedHashSet'),
  'SortedSet<E>': SETS,
  'NavigableSet<E>': SETS,
  'TreeSet<E>': filled('TreeSet'),
  'Map<E, E>': [
    ...mapped('HashMap'),
    'Map.of(B, A)',
    'Collections.emptyMap()',
    'Collections.unmodifiableMap(pairs(new HashMap<>()))',
  ],
  'HashMap<E, E>': mapped('HashMap'),
  'LinkedHashMap<E, E>': mapped('LinkedHashMap'),
  'SortedMap<E, E>': MAPS,
  'NavigableMap<E, E>': MAPS,
  'TreeMap<E, E>': mapped('TreeMap'),
  'Map.Entry<E, E>': [
    'pairs(new TreeMap<>()).entrySet().iterator().next()',
    'Map.entry(B, A)',
    'new AbstractMap.SimpleEntry<>(null, A)',
  ],
  'AbstractMap.SimpleEntry<E, E>': ['new AbstractMap.SimpleEntry<>(B, A)'],
  'Iterator<E>': ['stepped()', 'stack().iterator()', 'new HashSet<E>().iterator()', 'List.of(A).iterator()'],
  'ListIterator<E>': ['stepped()', 'new LinkedList<E>().listIterator()', 'List.of(A).listIterator(1)'],

  'Comparator<E>': ['Comparator.reverseOrder()', '(x, y) -> 0'],
  Runnable: ['() -> System.out.println("ran")'],
  'Supplier<E>': ['() -> Z', '() -> null'],
  'Supplier<String>': ['() -> "why"'],
  'Consumer<E>': ['x -> System.out.println(x)'],
  'BiConsumer<E, E>': ['(x, y) -> System.out.println(x + " " + y)'],
  'Predicate<E>': ['x -> Objects.equals(x, B)', 'x -> false'],
  'BiPredicate<E, E>': ['(x, y) -> Objects.equals(x, y)'],
  'Function<E, E>': ['x -> x', 'x -> Z', 'x -> null'],
  'UnaryOperator<E>': ['x -> Z', 'x -> null'],
  'BiFunction<E, E, E>': ['(x, y) -> Z', '(x, y) -> null'],
  'BinaryOperator<E>': ['(x, y) -> y'],
  'ToIntFunction<E>': ['x -> -x.hashCode()'],
  'ToLongFunction<E>': ['x -> -x.hashCode()'],
  'ToDoubleFunction<E>': ['x -> -x.hashCode()'],
  'IntFunction<E[]>': ['E[]::new'],
  ...Object.assign({}, ...['Int', 'Long', 'Double'].map(forNumbers)),
  ...Object.fromEntries(
    words('IntToLong IntToDouble LongToDouble').map((name) => [`${name}Function`, ['i -> -i']]),
  ),
  ...Object.fromEntries(
    words('LongToInt DoubleToInt DoubleToLong').map((name) => [`${name}Function`, ['i -> (int) i']]),
  ),

  'Stream<E>': ['Stream.of(B, A, C, B)', 'Stream.empty()', `${WITH_NULL}.stream()`],
  'Optional<E>': ['Optional.of(B)', 'Optional.empty()'],
  'Supplier<Optional<E>>': ['() -> Optional.of(Z)'],
  'Function<E, Optional<E>>': ['x -> Optional.of(Z)', 'x -> null'],
  'Function<E, Stream<E>>': ['x -> Stream.of(x, Z)', 'x -> null'],
  'Collector<E, E, E>': ['Collector.of(() -> A, (x, y) -> System.out.println(y), (x, y) -> x)'],
  Locale: ['Locale.US', 'Locale.GERMANY'],
  NumberFormat: ['NumberFormat.getInstance()', 'NumberFormat.getPercentInstance(Locale.FRANCE)'],
  DecimalFormat: ['new DecimalFormat("#,##0.0#")'],
  DecimalFormatSymbols: ['new DecimalFormatSymbols(Locale.GERMANY)'],
  Date: ['new Date(1709303405123L)', 'new Date(-1)'],
  Calendar: ['new GregorianCalendar(2024, 0, 31)', 'new GregorianCalendar(1999, 11, 31, 23, 59, 59)'],
  GregorianCalendar: ['new GregorianCalendar(2024, 0, 31)'],
  DateFormat: ['DateFormat.getDateInstance()'],
  SimpleDateFormat: ['new SimpleDateFormat("yy")'],
  LocalDate: ['LocalDate.of(2024, 1, 31)', 'LocalDate.of(1999, 12, 1)'],
  LocalTime: ['LocalTime.of(14, 30)', 'LocalTime.MAX'],
  LocalDateTime: ['LocalDateTime.of(2024, 1, 31, 14, 30)', 'LocalDateTime.of(1999, 12, 1, 0, 0, 5, 7)'],
  Instant: ['Instant.ofEpochMilli(1709303405123L)', 'Instant.EPOCH'],
  Duration: ['Duration.ofMillis(90_500)', 'Duration.ZERO', 'Duration.ofNanos(-1)'],
  Period: ['Period.of(1, 14, -3)', 'Period.ZERO'],
  Year: ['Year.of(2024)', 'Year.of(1900)'],
  YearMonth: ['YearMonth.of(2024, 2)', 'YearMonth.of(1999, 12)'],
  DayOfWeek: ['DayOfWeek.MONDAY', 'DayOfWeek.SUNDAY'],
  Month: ['Month.FEBRUARY', 'Month.DECEMBER'],
  ChronoUnit: ['ChronoUnit.DAYS', 'ChronoUnit.MINUTES', 'ChronoUnit.YEARS'],
  TextStyle: ['TextStyle.FULL', 'TextStyle.SHORT', 'TextStyle.NARROW'],
  FormatStyle: ['FormatStyle.FULL', 'FormatStyle.SHORT'],
  DateTimeFormatter: ['DateTimeFormatter.ofPattern("d MMM uuuu")', 'DateTimeFormatter.ISO_TIME'],
  TemporalAdjuster: ['TemporalAdjusters.lastDayOfMonth()'],
  Point: ['new Point(1, 2)', 'new Point(Integer.MAX_VALUE, -3)'],
  Rectangle: ['new Rectangle(0, 1, 3, 4)', 'new Rectangle(2, 2, 98, 1)', 'new Rectangle(1, 1, -1, 0)'],
  Observable: ['new Observable()'],
  SecureRandom: ['new SecureRandom()'],
  Formatter: ['new Formatter()'],
  Path: ['data.txt', 'folder', 'new.txt', 'missing/./../none.txt'].map((name) => `Path.of("${name}")`),
  'String[]': arrays('String', '"a", "b"'),
  InputStream: ['new ByteArrayInputStream(new byte[] { 0, 1, 98, -1, 5, 6, 7, 8, 9 })'],
  FileInputStream: ['new FileInputStream("data.txt")'],
  ByteArrayInputStream: ['new ByteArrayInputStream(new byte[] { 97, -1 })'],
  BufferedInputStream: ['new BufferedInputStream(new FileInputStream("data.txt"))'],
  DataInputStream: [
    'new DataInputStream(new ByteArrayInputStream(new byte[] { 0, 1, 98, -1, 5, 6, 7, 8, 9 }))',
    'new DataInputStream(new ByteArrayInputStream(new byte[] { -2 }))',
  ],
  OutputStream: ['new FileOutputStream("out.txt")'],
  FileOutputStream: ['new FileOutputStream("out.txt")'],
  ByteArrayOutputStream: ['new ByteArrayOutputStream()'],
  BufferedOutputStream: ['new BufferedOutputStream(new FileOutputStream("out.txt"))'],
  DataOutputStream: ['new DataOutputStream(new FileOutputStream("out.txt"))'],
  OutputStreamWriter: ['new OutputStreamWriter(new FileOutputStream("out.txt"))'],
  StringReader: ['new StringReader("ab")'],
  StringWriter: ['new StringWriter()'],

  Random: ['new Random(42)'],
  Scanner: [
    'new Scanner("12 ab\\ncd")',
    'new Scanner("")',
    'new Scanner("-2.5e1 x")',
    'new Scanner("true")',
    'new Scanner("ab 99999999999")',
    'new Scanner("99999999999")',
  ],
  StringJoiner: ['new StringJoiner(", ", "(", ")").add("a")', 'new StringJoiner("")'],
  Pattern: ['Pattern.compile("(?<ab>b)(c)?")', 'Pattern.compile("")'],
  Matcher: ['found()', 'Pattern.compile("b").matcher("b")'],
  BigInteger: [
    'BigInteger.valueOf(7)',
    'BigInteger.ZERO',
    'BigInteger.ONE',
    'BigInteger.valueOf(-12)',
    'new BigInteger("123456789012345678901234567890")',
  ],
  BigDecimal: [
    'new BigDecimal("2.50")',
    'BigDecimal.ZERO',
    'new BigDecimal("-3")',
    'new BigDecimal("1E+25")',
    'new BigDecimal("0.000000125")',
  ],
  RoundingMode: ['RoundingMode.HALF_UP', 'RoundingMode.FLOOR', 'RoundingMode.UNNECESSARY'],
  MathContext: [
    'new MathContext(2)',
    'MathContext.UNLIMITED',
    'MathContext.DECIMAL64',
    'new MathContext(1, RoundingMode.UNNECESSARY)',
    'new MathContext(3, RoundingMode.FLOOR)',
  ],
  BitSet: ['bits(1, 40)', 'new BitSet()', 'bits(31, 99)'],
  'Hashtable<E, E>': ['new Hashtable<>(Map.of(B, A))', 'new Hashtable<>()', 'table()'],
  'Enumeration<E>': ['new Vector<>(List.of(B, A)).elements()', 'new Hashtable<E, E>().keys()'],
  StringTokenizer: [
    'new StringTokenizer(" ab\\tb 12")',
    'new StringTokenizer("a😀,b", ",😀", true)',
    'new StringTokenizer("  ")',
  ],
  TimeUnit: ['TimeUnit.MILLISECONDS', 'TimeUnit.NANOSECONDS', 'TimeUnit.DAYS'],
  AtomicInteger: ['new AtomicInteger(1)', 'new AtomicInteger(Integer.MIN_VALUE)'],
  AtomicLong: ['new AtomicLong(7)', 'new AtomicLong(Long.MAX_VALUE)'],
  Color: ['new Color(10, 128, 255)', 'Color.BLACK', 'new Color(1, 2, 3, 4)'],
  Font: ['new Font("Serif", Font.BOLD, 12)'],

  File: ['new File("data.txt")', 'new File("missing/none.txt")', 'new File("")'],
  AutoCloseable: ['new Scanner("")'],
  PrintStream: ['new PrintStream("out.txt")'],
  PrintWriter: ['new PrintWriter("out.txt")'],
  FileWriter: ['new FileWriter("out.txt")'],
  BufferedWriter: ['new BufferedWriter(new FileWriter("out.txt"))'],
  Writer: ['new FileWriter("out.txt")'],
  BufferedReader: ['new BufferedReader(new FileReader("data.txt"))'],
  FileReader: ['new FileReader("data.txt")'],
  InputStreamReader: ['new InputStreamReader(new FileInputStream("data.txt"))'],
  Reader: ['new FileReader("data.txt")'],
};

/** Stands for no arguments, where a method takes any number. */
export const NOTHING = '/* none */';

/** The translator takes these only where it can see what they are, so they are written into the call. */
export const WRITTEN_OUT = {
  Locale: 'Locale.US',
  Charset: 'java.nio.charset.StandardCharsets.UTF_8',
  'Class<E>': 'String.class',
  Readable: 'new FileReader("data.txt")',
  Appendable: 'new StringBuilder()',
  'Map.Entry<E, E>[]': 'Map.entry(A, B), Map.entry(C, A)',
  'List<Comparable<E>>': 'List.of(A, B, C)',
  Observer: 'new Observer() { public void update(Observable source, Object detail) {} }',
  ChronoLocalDate: 'LocalDate.of(2024, 3, 1)',
  'ChronoLocalDateTime<E>': 'LocalDateTime.of(2024, 1, 31, 14, 31)',
  Temporal: 'LocalDateTime.of(2024, 3, 1, 9, 0)',
  TemporalAccessor: 'LocalDateTime.of(2024, 3, 1, 9, 0)',
  TemporalAmount: 'Period.ofDays(40)',
  TemporalUnit: 'ChronoUnit.DAYS',
  Point2D: 'new Point(4, 6)',
  Rectangle2D: 'new Rectangle(1, 2, 1, 1)',
  'OpenOption[]': 'StandardOpenOption.APPEND',
  'CopyOption[]': 'StandardCopyOption.REPLACE_EXISTING',
  ...Object.fromEntries(
    words('LinkOption[] FileAttribute<E>[] FileVisitOption[]').map((type) => [type, NOTHING]),
  ),
};

/** What the samples call. */
export const HELPERS = `
  static Map<E, E> pairs(Map<E, E> map) { map.put(B, A); map.put(A, null); map.put(C, C); return map; }
  static Hashtable<E, E> table() { Hashtable<E, E> table = new Hashtable<>(1); for (E key : List.of(B, Z, A, C)) table.put(key, B); return table; }
  static BitSet bits(int from, int to) { BitSet bits = new BitSet(); bits.set(from, to); bits.clear(33); return bits; }
  static Stack<E> stack() { Stack<E> stack = new Stack<>(); stack.push(B); stack.push(A); return stack; }
  static ListIterator<E> stepped() { ListIterator<E> steps = new ArrayList<>(List.of(B, A, C)).listIterator(); steps.next(); return steps; }
  static Matcher found() { Matcher matcher = Pattern.compile("(?<ab>b)(c)?").matcher("abbc"); matcher.find(); return matcher; }
  static String written() throws Exception { return Arrays.toString(new FileInputStream("out.txt").readAllBytes()); }`;

const SMALL = ['1', '0', '2', '-1', '16', '98'];

/** Other samples for some members, where the usual ones would take hours or would all be refused. */
export const SPECIAL_SAMPLES = [
  [
    /^Big\w+\.(new|pow|shift|\w+Bit\b|probablePrime|setScale|divide\(BigDecimal, int, R|valueOf\(long, int|movePoint|scaleBy)/,
    { int: SMALL },
  ],
  [
    /^BigDecimal\.(divide\(BigDecimal, (int, )?int|setScale\(int, int)/,
    { int: ['1', '0', '4', '7', '-1', '16'] },
  ],
  [/^BigInteger\.(modPow|nextProbablePrime)/, { BigInteger: SAMPLES.BigInteger.slice(0, 4) }],
  [/^(Collections\.nCopies|String\w*\.(repeat|indent)|\w*Hash\w+\.new|MathContext\.new)/, { int: SMALL }],
  [/^BitSet\./, { int: SMALL }],
  [/^TimeUnit\.sleep/, { long: ['0L', '-1L'] }],
  [/^Thread\.sleep/, { long: ['1L', '0L', '-1L'], int: ['1', '-1'] }],
  [/^System\.(getProperty|getenv)/, { String: ['"line.separator"', '"no.such.name"', '""'] }],
  [/^System\.arraycopy/, { Object: SAMPLES['int[]'] }],
  [/^(File\w+|Print\w+)\.new/, { String: ['"data.txt"', '"missing/none.txt"', '""'] }],
  [/^(Files?\w*|Formatter|Paths?)\./, { String: ['"data.txt"', '"missing/none.txt"', '"a//b/"'] }],
  [
    /^(StringB\w+\.(new|setLength|ensureCapacity)|ByteArrayOutputStream\.new|Buffered\w+\.new|\w+\.set\w+Digits|\w*(Date|Calendar)\.|TemporalAdjusters)/,
    { int: SMALL },
  ],
  [/^\w*Stream\.range|\.(ints|longs|doubles)\(long/, { long: SMALL }],
  [/^(Date|\w*Calendar)\./, { long: ['7L', '-1L', '1L << 40'] }],
  [
    /^Local\w+\.parse/,
    { CharSequence: ['"2024-02-29"', '"2023-02-29"', '"14:30"', '"2024-02-29T14:30:05.5"', '"1 Mar 2024"'] },
  ],
  [/^(Simple)?DateFormat\./, { String: ['"yy"', '"12"', '"Mar 1, 2024"', '"\'"'] }],
  [/^Color\.(decode|getColor)/, { String: ['"#FF8000"', '"12"', '""', '"red"'] }],
  [/\.(printf|format|formatted)\(/, { String: ['"%s and %5s%n"', '""', '"%d"', '"%"'] }],
];
