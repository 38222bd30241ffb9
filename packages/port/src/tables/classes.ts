// What the classes of the JDK become. A class or a member counts as supported only if the library really has it.
import * as library from '@course/stdlib';
import * as jdk from '@course/stdlib/jdk';
import type { Sym } from '../javac/tree.js';
import { asSuper, isLibrary, isOfTestFramework, isOwn } from '../javac/types.js';

const EXPORTS = { ...library, ...jdk } as unknown as Record<string, { prototype?: object } | undefined>;

/** The module that exports one of the library's names. A type leaves no trace to look for. */
export function moduleOf(name: string): string {
  if (/^(test|describe|(before|after)(Each|All))$/.test(name)) return 'vitest';
  if (name === 'withinTime') return '@course/stdlib/testing';
  return name in jdk || /^(Enumeration|JavaNumber|Observer|TemporalAdjuster)$/.test(name)
    ? '@course/stdlib/jdk'
    : '@course/stdlib';
}

/** The classes that keep their names, by package. So do the exceptions. */
const SAME_NAME: Record<string, string> = {
  'java.lang': 'Byte Character Comparable Double Enum Float Integer Long Short StringBuilder System Thread',
  'java.util': `ArrayDeque ArrayList Arrays BitSet Calendar Collection Collections Comparator Deque DoubleSummaryStatistics EnumMap
    Enumeration EnumSet Formatter GregorianCalendar HashMap HashSet Hashtable
    IntSummaryStatistics LinkedHashMap LinkedHashSet LinkedList List ListIterator Locale
    LongSummaryStatistics Objects Observable Observer Optional OptionalDouble OptionalInt OptionalLong PriorityQueue Random
    Scanner SortedMap SortedSet StringJoiner StringTokenizer TreeMap TreeSet UUID`,
  'java.util.concurrent': 'ThreadLocalRandom TimeUnit',
  'java.util.concurrent.atomic': 'AtomicInteger AtomicLong',
  'java.util.stream': 'Collector Collectors DoubleStream IntStream LongStream Stream',
  'java.security': 'SecureRandom',
  'java.text': 'DateFormat DecimalFormat DecimalFormatSymbols NumberFormat SimpleDateFormat',
  'java.time': 'DayOfWeek Duration Instant LocalDate LocalDateTime LocalTime Month Period Year YearMonth',
  'java.time.format': 'DateTimeFormatter FormatStyle TextStyle',
  'java.time.temporal': 'ChronoUnit TemporalAdjuster TemporalAdjusters',
  'java.nio.file': 'Files Path Paths StandardCopyOption StandardOpenOption',
  'java.util.regex': 'Matcher Pattern',
  'java.io': `BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream
    ByteArrayOutputStream DataInputStream DataOutputStream FileInputStream FileOutputStream FileWriter InputStream
    OutputStream PrintStream PrintWriter StringReader StringWriter`,
  'java.math': 'BigDecimal BigInteger MathContext RoundingMode',
  'java.awt': 'Color Font Point Rectangle',
  'java.awt.event': 'KeyEvent',
};

const NAMES = new Map([
  ...Object.entries(SAME_NAME).flatMap(([home, names]) =>
    names.split(/\s+/).map((name) => [`${home}.${name}`, name] as const),
  ),
  ...Object.entries({
    'java.io.File': 'JavaFile',
    'java.io.FileReader': 'BufferedReader',
    'java.io.InputStreamReader': 'BufferedReader',
    'java.io.OutputStreamWriter': 'BufferedWriter',
    'java.io.Reader': 'BufferedReader',
    'java.io.Writer': 'PrintWriter',
    'java.lang.Boolean': 'JavaBoolean',
    'java.lang.Class': 'JavaClass',
    'java.lang.Error': 'JavaError',
    'java.lang.Math': 'JavaMath',
    'java.lang.Number': 'AbstractNumber',
    'java.lang.Record': 'JavaRecord',
    'java.lang.StrictMath': 'JavaMath',
    'java.lang.String': 'Strings',
    'java.lang.StringBuffer': 'StringBuilder',
    'java.net.URL': 'JavaURL',
    'java.util.AbstractMap.SimpleEntry': 'MapEntry',
    'java.util.Date': 'JavaDate',
    'java.util.Iterator': 'JavaIterator',
    'java.util.Map': 'JavaMap',
    'java.util.Map.Entry': 'MapEntry',
    'java.util.NavigableMap': 'SortedMap',
    'java.util.NavigableSet': 'SortedSet',
    'java.util.Queue': 'JavaQueue',
    'java.util.random.RandomGenerator': 'Random',
    'java.util.Set': 'JavaSet',
    'java.util.Stack': 'JavaStack',
    'java.util.stream.Stream.Builder': 'StreamBuilder',
    'java.util.Vector': 'ArrayList',
  }),
]);

/** The library's interfaces, each with a class that has its members, or else with their names. */
const INTERFACES: Record<string, string | string[]> = {
  Comparable: [],
  Comparator: ['compare'],
  Deque: 'LinkedList',
  DrawListener:
    'keyPressed keyReleased keyTyped mouseClicked mouseDragged mousePressed mouseReleased update'.split(' '),
  Enumeration: ['hasMoreElements', 'nextElement'],
  InputStream: 'FileInputStream',
  Observer: ['update'],
  OutputStream: 'FileOutputStream',
  TemporalAdjuster: [],
  JavaIterator: ['hasNext', 'next', 'remove'],
  JavaQueue: 'LinkedList',
  ListIterator: 'hasNext next remove hasPrevious previous nextIndex previousIndex set add'.split(' '),
  SortedMap: 'TreeMap',
  SortedSet: 'TreeSet',
};
/** The abstract classes, whose members show only in a subclass. */
const ABSTRACT: Record<string, string> = {
  Collection: 'ArrayList',
  List: 'ArrayList',
  JavaSet: 'HashSet',
  JavaMap: 'HashMap',
};

/** The library's name for a class of the JDK or of the teaching library. */
export function libraryNameOf(symbol: Sym): string | undefined {
  if (isOwn(symbol)) return undefined;
  if (isOfTestFramework(symbol)) return { Assertion: 'Assertion', Matcher: 'Expectation' }[symbol.name];
  const keepsName =
    isLibrary(symbol) || (symbol.type.kind === 'class' && asSuper(symbol.type, 'java.lang.Throwable'));
  const name = NAMES.get(symbol.qualifiedName as string) ?? (keepsName ? symbol.name : undefined);
  return name && (name in EXPORTS || name in INTERFACES) ? name : undefined;
}

export function hasMember(owner: Sym, member: string, isStatic: boolean): boolean {
  const name = libraryNameOf(owner);
  if (!name) return false;
  if (isStatic) return defines(EXPORTS[name], member);
  const model = INTERFACES[name] ?? ABSTRACT[name] ?? name;
  return Array.isArray(model) ? model.includes(member) : defines(EXPORTS[model]?.prototype, member);
}

/** What JavaScript gives to every object or function does not count. */
function defines(holder: object | null | undefined, member: string): boolean {
  if (!holder || holder === Object.prototype || holder === Function.prototype) return false;
  return Object.hasOwn(holder, member) || defines(Object.getPrototypeOf(holder), member);
}

/** The fields that the library's objects share with Java's. */
export function fieldsOf({ qualifiedName }: Sym): string[] {
  const fields = { 'java.awt.Point': ['x', 'y'], 'java.awt.Rectangle': ['x', 'y', 'width', 'height'] };
  return Reflect.get(fields, qualifiedName ?? '') ?? [];
}

/** Whether `instanceof` can test for it. */
export function hasRunTimeClass(symbol: Sym): boolean {
  const name = libraryNameOf(symbol);
  return name !== undefined && !(name in INTERFACES) && EXPORTS[name]?.prototype !== undefined;
}

/** Whether a class of the course can extend or implement it. */
export function canBeExtended(symbol: Sym): boolean {
  const name = libraryNameOf(symbol) ?? '';
  const isClosed =
    name in jdk && !/Exception$|Error$|^(AbstractNumber|Observable|Point|Rectangle)$/.test(name);
  const isModelled = name in ABSTRACT || typeof INTERFACES[name] === 'string';
  return !isClosed && !isModelled && !['Thread', 'MapEntry', 'TemporalAdjuster'].includes(name);
}

/** The names that a subclass must leave alone. */
export function libraryMembersOf(symbol: Sym): string[] {
  const names = symbol.qualifiedName === 'java.lang.Throwable' ? ['message', 'name', 'stack', 'cause'] : [];
  const prototype = EXPORTS[libraryNameOf(symbol) ?? '']?.prototype;
  return [
    ...(isOwn(symbol) ? [] : [...names, ...fieldsOf(symbol)]),
    ...(prototype && symbol.kind !== 'INTERFACE' ? Object.getOwnPropertyNames(prototype) : []),
  ];
}

/** Whether the library's class makes Java's text of itself. */
export function printsItself(symbol: Sym): boolean {
  const name = libraryNameOf(symbol) ?? '';
  const model = INTERFACES[name] ?? ABSTRACT[name] ?? name;
  const prototype = typeof model === 'string' ? EXPORTS[model]?.prototype : undefined;
  return prototype !== undefined && prototype.toString !== Object.prototype.toString;
}

/** Whether it is one of the JDK's interfaces that are plain functions here. */
export function isFunctionType(symbol: Sym): boolean {
  if (isOfTestFramework(symbol)) return symbol.function !== undefined;
  return /^java\.(util\.function\.\w+|lang\.Runnable|util\.concurrent\.Callable)$/.test(
    symbol.qualifiedName ?? '',
  );
}

const MAY_RETURN_NULL: [owner: RegExp, member: RegExp][] = [
  [
    /Map$|^Hashtable$/,
    /^(get|put|remove|putIfAbsent|replace|compute\w*|merge|\w+Entry|(floor|ceiling|lower|higher)Key|comparator)$/,
  ],
  [/^(Tree|Navigable|Sorted)Set$/, /^(floor|ceiling|lower|higher|poll\w+|comparator)$/],
  [/^(\w*Queue|\w*Deque|LinkedList)$/, /^(poll|peek)\w*$/],
  [/^(BufferedReader|In|StdIn)$/, /^readLine$/],
  [/^IO$/, /^readln$/],
  [/^File$/, /^(list|listFiles|getParent|getParentFile)$/],
  [/^Path$/, /^(getFileName|getParent|getRoot)$/],
  [/^ST$/, /^get$/],
  [/^Matcher$/, /^group$/],
  [/^System$/, /^(getProperty|getenv)$/],
  [/^Throwable$/, /^getCause$/],
];

/** Whether the library declares a method's result as `T | null`. */
export function mayReturnNull(method: Sym): boolean {
  const owner = method.owner as Sym;
  if (isLibrary(owner) && owner.name === 'Queue') return false;
  return MAY_RETURN_NULL.some(([owners, members]) => owners.test(owner.name) && members.test(method.name));
}
