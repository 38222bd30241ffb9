// The JDK's members, as reflection lists them, and the Java that calls each.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as library from '@course/stdlib';
import * as jdk from '@course/stdlib/jdk';
import {
  CLASSES,
  ELEMENTS,
  ELEMENTS_OF,
  HELPERS,
  NOTHING,
  SAMPLES,
  SPECIAL_SAMPLES,
  WRITTEN_OUT,
} from './samples.js';

const PACKAGES =
  'util util.concurrent util.concurrent.atomic util.function util.regex util.stream io math text time time.format time.temporal nio.file'.split(
    ' ',
  );
const SINGLES = 'awt.Color awt.Font awt.Point awt.Rectangle awt.event.KeyEvent security.SecureRandom'.split(
  ' ',
);
const HEADER = [...PACKAGES.map((name) => `${name}.*`), ...SINGLES]
  .map((name) => `import java.${name};`)
  .join(' ');
const IMPORTED = new RegExp(
  `\\bjava\\.(?:(?:lang|${PACKAGES.join('|')})\\.(?=[A-Z])|[a-z.]+\\.(?=(${SINGLES.map((name) => name.replace(/.*\./, '')).join('|')})\\b))`,
  'g',
);
const MOST_CALLS = 30;

/** Only their constructors are tried, since their methods are Throwable's. */
const EXCEPTIONS = Object.values({ ...library, ...jdk })
  .filter((each) => each.prototype instanceof library.Throwable)
  .map((each) => jdk.JavaClass.of(each).getName());

/** Each class, with each type of element that it is tried with. */
export const SUBJECTS = [...CLASSES, ...EXCEPTIONS].flatMap((className) => {
  const name = className.replace(/^.*\./, '').replace('$', '.');
  return (ELEMENTS_OF[name] ?? ['String']).map((element, i) => ({
    className,
    name,
    element,
    isFirst: i === 0,
    title: i === 0 ? name : `${name} of ${element}`,
    file: `${className.replace(/[.$]/g, '_')}_${element}`,
  }));
});

/** The JDK's version, and the members of all the subjects. */
export function listMembers() {
  const lister = fileURLToPath(new URL('ListMembers.java', import.meta.url));
  const output = execFileSync('java', [lister, ...CLASSES, ...EXCEPTIONS], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  const [version, ...rows] = output
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  const members = SUBJECTS.flatMap((subject) =>
    rows.filter(([name]) => name === subject.className).map((row) => toMember(subject, row)),
  );
  return {
    version: Number(version),
    members: members.filter(isWorthTrying).map((each, i) => ({ ...each, id: `call${i}` })),
  };
}

function toMember(subject, [, kind, name, result, parameters, erasures]) {
  const own = Object.keys(SAMPLES).find((type) => type.split('<')[0] === subject.name) ?? subject.name;
  const label = `${subject.name}.${name}${kind === 'field' ? '' : `(${erasures})`}`;
  const types = parameters.replace(IMPORTED, '').split(';').filter(Boolean);
  return {
    subject,
    kind,
    name,
    label,
    usesFiles: /File|Path|Formatter|Reader|Writer|putStream|PrintStream|Readable/.test(label),
    result: kind === 'new' ? own : result.replace(IMPORTED, ''),
    // Two of a kind are more telling to compare than one with anything.
    inputs: [...(kind === 'method' ? [own] : []), ...(label.endsWith('.equals(Object)') ? [own] : types)].map(
      (type, i) => inputOf(label, type, kind === 'method' && i === 0),
    ),
  };
}

/** A receiver or an argument: its type, and either its samples or the one way to write it. */
function inputOf(label, type, isReceiver) {
  const text = isReceiver ? undefined : WRITTEN_OUT[type.replace(/^[a-z.]+\./, '')];
  if (text) return { type, text };
  const special = SPECIAL_SAMPLES.findLast(([members, samples]) => members.test(label) && samples[type]);
  const samples = special?.[1][type] ?? SAMPLES[type];
  const declared = type !== 'Object' ? type : special ? 'int[]' : isReceiver ? type : 'E';
  return { type: declared, samples: samples && [...samples, ...(/^[a-z]+$/.test(type) ? [] : ['null'])] };
}

function isWorthTrying({ subject, kind, name, inputs, result }) {
  if (EXCEPTIONS.includes(subject.className)) return kind === 'new';
  if (/^(wait|notify|notifyAll|getClass)$/.test(name)) return subject.name === 'Object';
  // These cannot be used, or only with a class or an object that the translator has no way to make.
  if (
    /^(Arrays|Collections|Math|StrictMath|Objects|System|Thread|KeyEvent|Collectors|Files|Paths|TemporalAdjusters)$/.test(
      subject.name,
    ) &&
    kind === 'method'
  )
    return false;
  return subject.isFirst || /\bE\b/.test([result, ...inputs.map(({ type }) => type)].join());
}

function withElements({ element }, java) {
  return java.replace(/"(\\.|[^"])*"|'(\\.|[^'])*'|(?<![.\w])[ABCEZ]\b/g, (word) =>
    word === 'E' ? element : (ELEMENTS[element][word] ?? word),
  );
}

function callOf({ subject, kind, name, result }, given) {
  const values = given.filter((value) => value !== NOTHING);
  if (kind === 'field') return `${subject.name}.${name}`;
  if (kind === 'new') return `new ${subject.name}${result.includes('<') ? '<>' : ''}(${values.join(', ')})`;
  return kind === 'static'
    ? `${subject.name}.${name}(${values.join(', ')})`
    : `${values[0]}.${name}(${values.slice(1).join(', ')})`;
}

function statementOf(member, values) {
  const type =
    /^(Class<|Temporal$)/.test(member.result) || /^Chrono/.test(member.result) ? 'var' : member.result;
  return `${type === 'void' ? '' : `${type} result = `}${callOf(member, values)};`;
}

const variablesOf = ({ inputs }) => inputs.map(({ text }, i) => text ?? `v${i}`);

/** A file that only uses a member, to find out whether the translator accepts it. */
export function probeOf(member) {
  const parameters = member.inputs.flatMap(({ type, text }, i) => (text ? [] : `${type} v${i}`));
  const method = `static void use(${parameters.join(', ')}) throws Throwable { ${statementOf(member, variablesOf(member))} }`;
  return withElements(member.subject, `${HEADER}\nclass ${member.id} { ${method} }`);
}

/** How to see what a value is, where its text does not say. `$` is the value. */
const OBSERVERS = [
  [/^char$/, 'System.out.println((int) $);'],
  [/\[\]$/, 'System.out.println(Arrays.toString($));'],
  [/^(List)?Iterator</, 'while ($.hasNext()) System.out.println($.next());'],
  [
    /^Comparator<(\? super )?E>/,
    'if ($ != null) { System.out.println($.compare(A, C)); System.out.println($.compare(null, C)); }',
  ],
  [/^(Enumeration<|StringTokenizer)/, 'while ($.hasMoreElements()) System.out.println($.nextElement());'],
  [/^Comparator<String>/, 'System.out.println($.compare("B", "a"));'],
  [/^Comparator<Map/, 'System.out.println($.compare(Map.entry(A, C), Map.entry(C, A)));'],
  [/^(Function|UnaryOperator)</, 'System.out.println($.apply(A));'],
  [/^(BiFunction|BinaryOperator)</, 'System.out.println($.apply(A, C));'],
  [/^Predicate</, 'System.out.println($.test(B));'],
  [/^BiPredicate</, 'System.out.println($.test(A, B));'],
  [/^Consumer</, '$.accept(A);'],
  [/^BiConsumer</, '$.accept(A, B);'],
  [/^(Int|Long|Double)?Stream(<|$)/, '$.limit(9).forEach(x -> System.out.println(x));'],
  [/^Stream\.Builder</, 'System.out.println($.add(B).add(A).build().toList());'],
  [/^Collector<E/, 'System.out.println(Stream.of(B, A, C, B).collect($));'],
  [/^Collector</, 'System.out.println(Stream.of("a", "b").collect($));'],
  [/^(Number|Decimal)Format$/, 'System.out.println($.format(-1234.5678));'],
  [/^DecimalFormatSymbols$/, 'System.out.println(new DecimalFormat("¤#,##0.0", $).format(-1234.5));'],
  [/DateFormat$/, 'System.out.println($.format(new Date(1709303405123L)));'],
  [/Calendar$/, 'System.out.println($.getTime());'],
  [/^DateTimeFormatter$/, 'System.out.println($.format(LocalDateTime.of(2024, 3, 1, 9, 0)));'],
  [/^TemporalAdjuster$/, 'System.out.println(LocalDate.of(2024, 2, 12).with($));'],
  [/^Observable$/, 'System.out.println($.countObservers());'],
  [/InputStream$/, 'System.out.println($.read());'],
  [/^(ByteArrayOutputStream|StringWriter)$/, 'System.out.println($);'],
  [/^Random$/, 'System.out.println($.nextInt());'],
  [/^Scanner$/, 'System.out.println($.hasNextLine() ? $.nextLine() : "ended");'],
  [/^Matcher$/, 'System.out.println($.find() ? $.start() : -1);'],
  [/Reader$/, 'System.out.println($.read());'],
  [/Writer$|^PrintStream$|OutputStream$/, 'System.out.println($ == null);'],
  [/^Throwable$|Exception$|Error$/, 'System.out.println($ == null ? null : $ + " from " + $.getCause());'],
  [/^(Runnable|Supplier<.*|AutoCloseable|SecureRandom|Formatter)$/, 'System.out.println($ == null);'],
];
const CAN_CHANGE =
  /\[\]$|^(?!Compar|Enum|Class)\w*(Collection|List|Vector|Stack|Queue|Deque|Set|Map|Entry|Iterator)|^(StringB|StringJ|StringT|Hashtable|Enumeration|Atomic|Random|Scanner|Matcher|Throwable|Point$|Rectangle$|Date$|Observable|ByteArrayO|StringW)|(Reader|InputStream|Format|Symbols|Calendar|Statistics)$/;
/** Java leaves these results open: they come from the clock, from chance, or from an object's identity. */
const OPEN_RESULT = anyOf(
  /^(Math|StrictMath)\.random|^SecureRandom\.|^Collections\.shuffle\(List\)|^BigInteger\.probablePrime/,
  /^System\.(currentTimeMillis|nanoTime|identityHashCode)|\.(now|lastModified)\(|Calendar\.(getInstance|clone)/,
  /^(Object|Random|Date|GregorianCalendar)\.new\((Locale)?\)/,
  /^(Enum|TimeUnit|Atomic\w+|MathContext|RoundingMode|DayOfWeek|Month|ChronoUnit|Class|StringB\w+|StringJoiner|CharSequence|Throwable|Pattern|Font|\w*Queue|\w*Deque|Collection|\w*Statistics|Formatter)\.hashCode/,
  /^(\w*Iterator|Enumeration|StringTokenizer|Comparator|Random|Scanner|Matcher|AutoCloseable|Runnable|Observable|DateTimeFormatter|\w*(Function|Operator|Predicate|Consumer|Supplier|Reader|Writer|Stream))\.(hashCode|toString)/,
  /^(Comparator|Enumeration|Runnable|Pattern|\w*(Function|Operator|Predicate|Consumer|Supplier))\.equals/,
  // The order of these changes from run to run, and a parallel stream's is a race.
  /^Collectors\.toUnmodifiable(Set|Map)|\.parallel(Stream)?\(|^Files\.(list|walk)/,
);

function anyOf(...patterns) {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

const FILES_LEFT =
  'for (String name : "data.txt new.txt folder missing".split(" ")) System.out.println(new File(name).isFile() ? new File(name).length() : new File(name).exists() ? -1 : -2);';

function observation(type, value) {
  const [, statement = 'System.out.println($);'] = OBSERVERS.find(([types]) => types.test(type)) ?? [];
  return statement.replaceAll('$', value);
}

function observationsOf({ label, kind, result, inputs }) {
  if (OPEN_RESULT.test(label)) return [];
  // The order of these sets and maps changes from run to run.
  const value = /^(Set|Map)\.(of|copyOf)/.test(label) ? `new Tree${label.slice(0, 3)}<>(result)` : 'result';
  // How far ahead a buffer reads, Java leaves open.
  const changed = inputs.flatMap(({ type, text }, i) =>
    !text && CAN_CHANGE.test(type) && !/^Buffered\w+\.new/.test(label)
      ? `if (v${i} != null) { ${observation(type, `v${i}`)} }`
      : [],
  );
  const isWriting =
    kind === 'method' && /^(?!String|ByteArray)\w*(Writer|PrintStream|OutputStream)$/.test(inputs[0].type);
  return [
    ...(result === 'void' ? [] : [observation(result, value)]),
    ...changed,
    ...(isWriting ? ['v0.close(); System.out.println(written());'] : []),
    ...(/^Files?\./.test(label) ? [FILES_LEFT] : []),
  ];
}

/** A class with two methods for each member. One takes the numbers of its samples, and the other has constants. */
export function callerOf(subject, members) {
  const makers = new Map();
  const sample = ({ type, samples }, i) => {
    const body = `switch (pick) { ${samples.map((each, j) => `${j > 0 ? `case ${j}` : 'default'}: return ${each};`).join(' ')} }`;
    const maker = `static ${type} $(int pick) throws Exception { ${body} }`;
    if (!makers.has(maker)) makers.set(maker, `sample${makers.size}`);
    return `${type} v${i} = ${makers.get(maker)}(picks[${i}]);`;
  };
  const methods = members.flatMap((member) => {
    const variables = member.inputs.flatMap((input, i) => (input.text ? [] : sample(input, i)));
    const method = (name, values) =>
      `public static void ${name}(int[] picks) throws Throwable { ${[...variables, statementOf(member, values), ...observationsOf(member)].join(' ')} }`;
    return [
      method(member.id, variablesOf(member)),
      ...(hasConstants(member) ? [method(`${member.id}Constant`, constantsOf(member))] : []),
    ];
  });
  const helpers = HELPERS.split('\n').filter((line) =>
    [...makers.keys(), ...methods].some(
      (text) =>
        text.includes(` ${/(\w+)\(/.exec(line)?.[1]}(`) || text.includes(`(${/(\w+)\(/.exec(line)?.[1]}(`),
    ),
  );
  const lines = [...methods, ...[...makers].map(([maker, name]) => maker.replace('$', name)), ...helpers];
  return withElements(subject, `${HEADER}\npublic class ${subject.file} {\n${lines.join('\n')}\n}\n`);
}

/** A rule may translate a call differently if it can see an argument's value. */
function constantsOf(member) {
  const isSimple = (type) => /^([a-z]+|String)$/.test(type);
  return member.inputs.map(({ type, text, samples }, i) => text ?? (isSimple(type) ? samples[0] : `v${i}`));
}

function hasConstants(member) {
  return constantsOf(member).join() !== variablesOf(member).join();
}

/** Every combination of samples if there are few. Otherwise each sample once, and then some seeded combinations. */
export function callsOf(member) {
  const counts = member.inputs.map(({ samples }) => samples?.length ?? 1);
  const total = counts.reduce((product, count) => product * count, 1);
  const digitsOf = (n) =>
    counts.map((count, i) => Math.floor(n / counts.slice(0, i).reduce((a, b) => a * b, 1)) % count);
  const random = new library.Random(library.hashCode(member.label));
  const singly = counts.flatMap((count, i) =>
    Array.from({ length: count }, (_, pick) => counts.map((_, j) => (i === j ? pick : 0))),
  );
  const combinations =
    total <= MOST_CALLS
      ? Array.from({ length: total }, (_, n) => digitsOf(n))
      : [
          ...singly,
          ...Array.from({ length: MOST_CALLS }, () => counts.map((count) => random.nextInt(count))),
        ];
  const describe = (picks) =>
    withElements(
      member.subject,
      callOf(
        member,
        member.inputs.map(({ text, samples }, i) => text ?? samples[picks[i]]),
      ),
    );
  const call = (method, picks) => ({
    member,
    text: describe(picks),
    line: [member.subject.file, method, Number(member.usesFiles), ...picks].join(' '),
  });
  return [
    ...combinations.map((picks) => call(member.id, picks)),
    ...(hasConstants(member)
      ? [
          call(
            `${member.id}Constant`,
            counts.map(() => 0),
          ),
        ]
      : []),
  ];
}
