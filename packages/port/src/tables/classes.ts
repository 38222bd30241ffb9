// What the classes of the JDK become. A class or a member counts as supported only if the library really has it.
import * as library from '@course/stdlib';
import type { Sym } from '../javac/tree.js';
import { asSuper, isLibrary, isOwn } from '../javac/types.js';

const EXPORTS = library as unknown as Record<string, { prototype?: object } | undefined>;

/** Types that need no class. `@` marks one of the library's. */
export const BUILT_IN_TYPES: Record<string, string> = {
  'java.lang.String': 'string',
  'java.lang.CharSequence': 'string',
  'java.lang.Number': 'number',
  'java.lang.Void': 'null',
  'java.lang.Class': 'object',
  'java.lang.Comparable': '@Ordered',
  'java.io.PrintStream': '@PrintStream',
  'java.lang.Cloneable': 'unknown',
  'java.io.Serializable': 'unknown',
  'java.lang.constant.Constable': 'unknown',
  'java.lang.constant.ConstantDesc': 'unknown',
  'java.util.RandomAccess': 'unknown',
  'java.lang.AutoCloseable': '{ close(): void }',
  'java.io.Closeable': '{ close(): void }',
};

/** The classes that keep their names, by package. So do the exceptions. */
const SAME_NAME: Record<string, string> = {
  'java.lang': 'Byte Character Comparable Double Enum Float Integer Long Short StringBuilder System Thread',
  'java.util':
    'ArrayDeque ArrayList Arrays Collection Collections Comparator Deque HashMap HashSet LinkedHashMap LinkedHashSet LinkedList List ListIterator Objects PriorityQueue Random Scanner SortedMap SortedSet StringJoiner TreeMap TreeSet',
  'java.util.regex': 'Matcher Pattern',
  'java.io': 'BufferedReader PrintWriter',
  'java.math': 'BigDecimal BigInteger RoundingMode',
  'java.awt': 'Color Font',
  'java.awt.event': 'KeyEvent',
};

const NAMES = new Map([
  ...Object.entries(SAME_NAME).flatMap(([home, names]) =>
    names.split(' ').map((name) => [`${home}.${name}`, name] as const),
  ),
  ...Object.entries({
    'java.io.BufferedWriter': 'PrintWriter',
    'java.io.File': 'JavaFile',
    'java.io.FileWriter': 'PrintWriter',
    'java.io.FileReader': 'BufferedReader',
    'java.io.InputStreamReader': 'BufferedReader',
    'java.io.Reader': 'BufferedReader',
    'java.io.Writer': 'PrintWriter',
    'java.io.PrintStream': 'PrintWriter',
    'java.lang.Boolean': 'JavaBoolean',
    'java.lang.Error': 'JavaError',
    'java.lang.Math': 'JavaMath',
    'java.lang.Record': 'JavaRecord',
    'java.lang.String': 'Strings',
    'java.lang.StringBuffer': 'StringBuilder',
    'java.util.AbstractMap.SimpleEntry': 'MapEntry',
    'java.util.Iterator': 'JavaIterator',
    'java.util.Map': 'JavaMap',
    'java.util.Map.Entry': 'MapEntry',
    'java.util.NavigableMap': 'SortedMap',
    'java.util.NavigableSet': 'SortedSet',
    'java.util.Queue': 'JavaQueue',
    'java.util.Set': 'JavaSet',
    'java.util.Stack': 'JavaStack',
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
  const keepsName =
    isLibrary(symbol) || (symbol.type.kind === 'class' && asSuper(symbol.type, 'java.lang.Throwable'));
  const name = NAMES.get(symbol.qualifiedName as string) ?? (keepsName ? symbol.name : undefined);
  return name && (name in EXPORTS || name in INTERFACES) ? name : undefined;
}

export function hasMember(owner: Sym, member: string, isStatic: boolean): boolean {
  const name = libraryNameOf(owner);
  if (!name) return false;
  if (isStatic) return member in (EXPORTS[name] ?? {});
  const model = INTERFACES[name] ?? ABSTRACT[name] ?? name;
  return Array.isArray(model) ? model.includes(member) : member in (EXPORTS[model]?.prototype ?? {});
}

/** Whether `instanceof` can test for it. */
export function hasRunTimeClass(symbol: Sym): boolean {
  const name = libraryNameOf(symbol);
  return name !== undefined && !(name in INTERFACES) && EXPORTS[name]?.prototype !== undefined;
}

/** Whether a class of the course can extend or implement it. */
export function canBeExtended(symbol: Sym): boolean {
  const name = libraryNameOf(symbol) ?? '';
  return (
    !(name in ABSTRACT) && typeof INTERFACES[name] !== 'string' && !['Thread', 'MapEntry'].includes(name)
  );
}

/** The names that a subclass must leave alone. */
export function libraryMembersOf(symbol: Sym): string[] {
  const names = symbol.qualifiedName === 'java.lang.Throwable' ? ['message', 'name', 'stack', 'cause'] : [];
  const prototype = EXPORTS[libraryNameOf(symbol) ?? '']?.prototype;
  return [
    ...names,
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
  return /^java\.(util\.function\.\w+|lang\.Runnable|util\.concurrent\.Callable)$/.test(
    symbol.qualifiedName ?? '',
  );
}

const MAY_RETURN_NULL: [owner: RegExp, member: RegExp][] = [
  [
    /Map$/,
    /^(get|put|remove|putIfAbsent|replace|compute\w*|merge|\w+Entry|(floor|ceiling|lower|higher)Key|comparator)$/,
  ],
  [/^(Tree|Navigable|Sorted)Set$/, /^(floor|ceiling|lower|higher|poll\w+|comparator)$/],
  [/^(\w*Queue|\w*Deque|LinkedList)$/, /^(poll|peek)\w*$/],
  [/^(BufferedReader|In|StdIn)$/, /^readLine$/],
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
