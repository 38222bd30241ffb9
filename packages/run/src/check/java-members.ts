// The TypeScript for a method that Java's strings, arrays, lists and numbers have, and JavaScript's lack.

type Rewrite = (receiver: string, ...values: string[]) => string;

const fromLibrary = (call: string, name: string) => `${call}, with ${name} imported from '@course/stdlib'`;
const inStrings = (...methods: string[]) =>
  Object.fromEntries(
    methods.map((method): [string, Rewrite] => [
      method,
      (...values) => fromLibrary(`Strings.${method}(${values.join(', ')})`, 'Strings'),
    ]),
  );

const SEQUENCE: Record<string, Rewrite> = {
  size: (a) => `${a}.length`,
  isEmpty: (a) => `${a}.length === 0`,
  contains: (a, x) => `${a}.includes(${x})`,
};

const MEMBERS = {
  string: {
    ...SEQUENCE,
    ...inStrings('compareTo', 'compareToIgnoreCase', 'equalsIgnoreCase', 'hashCode', 'isBlank', 'matches'),
    equals: (s, t) => `${s} === ${t}`,
    toCharArray: (s) => `${s}.split('')`,
    strip: (s) => `${s}.trim()`,
    append: (s, t) => `${s} += ${t}`,
  },
  array: {
    ...SEQUENCE,
    add: (a, x, y) => (y ? `${a}.splice(${x}, 0, ${y})` : `${a}.push(${x})`),
    append: (a, x) => `${a}.push(${x})`,
    get: (a, i) => `${a}[${i}]`,
    set: (a, i, x) => `${a}[${i}] = ${x}`,
    remove: (a, i) => `${a}.splice(${i}, 1)`,
    clear: (a) => `${a}.length = 0`,
    clone: (a) => `${a}.slice()`,
    equals: (a, b) => fromLibrary(`Arrays.equals(${a}, ${b})`, 'Arrays'),
  },
  number: {
    equals: (x, y) => `${x} === ${y}`,
    compareTo: (x, y) => fromLibrary(`Double.compare(${x}, ${y})`, 'Double'),
    intValue: (x) => `Math.trunc(${x})`,
    doubleValue: (x) => x,
  },
  Map: {
    put: (map, key, value) => `${map}.set(${key}, ${value})`,
    containsKey: (map, key) => `${map}.has(${key})`,
    keySet: (map) => `${map}.keys()`,
    remove: (map, key) => `${map}.delete(${key})`,
    getOrDefault: (map, key, value) => `${map}.get(${key}) ?? ${value}`,
    isEmpty: (map) => `${map}.size === 0`,
  },
  Set: {
    contains: (set, x) => `${set}.has(${x})`,
    remove: (set, x) => `${set}.delete(${x})`,
    isEmpty: (set) => `${set}.size === 0`,
  },
  Math: {
    toRadians: (_, x) => fromLibrary(`toRadians(${x})`, 'toRadians'),
    toDegrees: (_, x) => fromLibrary(`toDegrees(${x})`, 'toDegrees'),
    signum: (_, x) => `Math.sign(${x})`,
    floorMod: (_, x, y) => fromLibrary(`JavaMath.floorMod(${x}, ${y})`, 'JavaMath'),
    floorDiv: (_, x, y) => `Math.floor(${x} / ${y})`,
  },
  StringConstructor: {
    format: (_, ...values) => fromLibrary(`format(${values.join(', ')})`, 'format'),
    join: (_, separator, parts) => `${parts}.join(${separator})`,
  },
} satisfies Record<string, Record<string, Rewrite>>;

/** What to write for `receiver.member(...values)`. `kind` is `string`, `array`, `number` or the name of a class. */
export function typeScriptFor(
  kind: string,
  member: string,
  receiver: string,
  values: string[],
): string | undefined {
  const members: Record<string, Rewrite> | undefined = Reflect.get(MEMBERS, kind);
  if (!members || !Object.hasOwn(members, member)) return undefined;
  const rewrite = members[member];
  // Java's add takes one value or two.
  const needed = member === 'add' ? 1 : rewrite.length - 1;
  return rewrite(receiver, ...values, ...Array(Math.max(0, needed - values.length)).fill('...'));
}
