// A course's subclass may override a collection's method. The other methods must then call it just where Java's do.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import * as library from '@course/stdlib';
import { expect, test } from 'vitest';
import { need, needProgram } from '../../../../test/support/needs.js';
import { scratchFolder } from '../../../../test/support/programs.js';

const lines = (text) => text.split(';').map((each) => each.trim());

/** The methods that may be overridden, as Java declares them. `O` is Object. */
const ANY = 'String toString(); boolean equals(O); int hashCode(); void clear(); boolean isEmpty()';
const COLLECTION = `${ANY}; boolean add(O); boolean addAll(Collection); boolean remove(O); boolean contains(O);
  boolean containsAll(Collection); boolean removeAll(Collection); boolean retainAll(Collection); boolean removeIf(Predicate); void forEach(Consumer)`;
const LIST = `${COLLECTION}; void add(int, O); boolean addAll(int, Collection); O remove(int); O get(int); O set(int, O);
  int indexOf(O); int lastIndexOf(O); void sort(Comparator); void replaceAll(UnaryOperator)`;
const QUEUE = 'boolean offer(O); O poll(); O peek(); O element(); O remove()';
const ENDS = 'void addFirst(O); void addLast(O); O getFirst(); O getLast(); O removeFirst(); O removeLast()';
const DEQUE = `${QUEUE}; ${ENDS}; void push(O); O pop(); boolean offerFirst(O); boolean offerLast(O);
  O pollFirst(); O pollLast(); O peekFirst(); O peekLast()`;
const MAP = `${ANY}; O put(O, O); O get(O); O remove(O); boolean remove(O, O); boolean containsKey(O); boolean containsValue(O);
  void putAll(Map); O getOrDefault(O, O); O putIfAbsent(O, O); O replace(O, O); boolean replace(O, O, O); O merge(O, O, BiFunction);
  O compute(O, BiFunction); O computeIfAbsent(O, Function); O computeIfPresent(O, BiFunction); void forEach(BiConsumer); void replaceAll(BiFunction)`;
const OVERRIDABLE = {
  ArrayList: `${LIST}; ${ENDS}`,
  LinkedList: `${LIST}; ${DEQUE}`,
  Stack: `${LIST}; ${ENDS}; O push(O); O pop(); O peek(); boolean empty(); int search(O)`,
  ArrayDeque: `${COLLECTION}; ${DEQUE}`,
  PriorityQueue: `${COLLECTION}; ${QUEUE}`,
  HashSet: COLLECTION,
  LinkedHashSet: COLLECTION,
  TreeSet: `${COLLECTION}; O first(); O last(); O pollFirst(); O pollLast(); O floor(O); O ceiling(O)`,
  HashMap: MAP,
  LinkedHashMap: MAP,
  TreeMap: `${MAP}; O firstKey(); O lastKey(); O floorKey(O); O ceilingKey(O)`,
};

/** An argument of each type, in words that both languages read once the arrow is changed. */
const ARGUMENTS = {
  O: ['"b"', '"z"'],
  int: ['1'],
  Collection: ['List.of("b")', 'List.of("b", "x", "y", "z")'],
  Map: ['Map.of("z", "z")'],
  Predicate: ['x -> x != null'],
  Consumer: ['x -> {}'],
  Comparator: ['null'],
  UnaryOperator: ['x -> x'],
  Function: ['x -> x'],
  BiFunction: ['(x, y) -> x'],
  BiConsumer: ['(x, y) -> {}'],
};

/** Other uses, which may call the overridable methods too. */
function furtherUses(type) {
  if (type.endsWith('Map')) {
    const views =
      'keySet().remove("b"); keySet().contains("b"); keySet().clear(); values().contains("b"); values().clear(); entrySet().clear()';
    return [
      ...lines(views).map((call) => `it.${call}`),
      'new HashMap(it)',
      'it.equals(Map.of("a", "a", "b", "b", "c", "c"))',
    ];
  }
  const ofAny =
    'it.toArray(); it.iterator().next(); new ArrayList(it); Collections.addAll(it, "x", "y"); Collections.max(it)';
  const ofList =
    'Collections.sort(it); Collections.swap(it, 0, 1); Collections.binarySearch(it, "b"); it.equals(List.of("a", "b", "c"))';
  return lines(/List|Stack/.test(type) ? `${ofAny}; ${ofList}` : ofAny);
}

function methodsOf(type) {
  return lines(OVERRIDABLE[type]).map((declaration) => {
    const [, result, name, list] = /(\w+) (\w+)\((.*)\)/.exec(declaration);
    return { result, name, parameters: list.split(', ').filter(Boolean), label: `${name}(${list})` };
  });
}

/** Each use starts from a new object that holds a, b and c. */
function usesOf(type) {
  const calls = methodsOf(type).flatMap(({ name, parameters }) =>
    [0, 1].map((i) => `it.${name}(${parameters.map((each) => ARGUMENTS[each][i] ?? ARGUMENTS[each][0])})`),
  );
  const start = type.endsWith('Map') ? 'Map.of("a", "a")' : 'List.of("a")';
  return [
    ...new Set(calls),
    ...furtherUses(type),
    ...(type === 'Stack' ? [] : [`new Noting${type}(${start})`]),
  ];
}

const fill = (type) =>
  [...'abc'].map((x) => (type.endsWith('Map') ? `it.put("${x}", "${x}");` : `it.add("${x}");`)).join(' ');

function javaFor(type) {
  const overrides = methodsOf(type).map(({ result, name, parameters, label }) => {
    const call = `super.${name}(${parameters.map((_, i) => `p${i}`)});`;
    const header = `public ${result} ${name}(${parameters.map((each, i) => `${each} p${i}`)})`;
    return `${header.replace(/\bO\b/g, 'Object')} { System.out.print("${label} "); ${result === 'void' ? '' : 'return '}${call} }`;
  });
  const copier =
    type === 'Stack' ? '' : `Noting${type}(${type.endsWith('Map') ? 'Map' : 'Collection'} c) { super(c); }`;
  const uses = usesOf(type).map(
    (use) =>
      `{ var it = new Noting${type}(); ${fill(type)} System.out.print("|"); ${use}; System.out.println(); }`,
  );
  return `static class Noting${type} extends ${type} { Noting${type}() {} ${copier} ${overrides.join('\n')} static void run() { ${uses.join('\n')} } }`;
}

/** For each use in turn, the methods that it reaches in Java. */
function askJava(context) {
  needProgram(context, 'javac');
  const types = Object.keys(OVERRIDABLE);
  const main = `System.out.println(Runtime.version().feature()); ${types.map((type) => `Noting${type}.run();`).join(' ')}`;
  const file = path.join(scratchFolder(), 'Overriding.java');
  const imports = 'import java.util.*; import java.util.function.*;';
  fs.writeFileSync(
    file,
    `${imports} class Overriding { public static void main(String[] args) { ${main} } ${types.map(javaFor).join('\n')} }`,
  );
  need(
    context,
    /javac (2[1-9]|[3-9]\d)/.test(execFileSync('javac', ['-version'], { encoding: 'utf8' })),
    'JDK 21 or later',
  );
  const output = execFileSync('java', ['-XX:TieredStopAtLevel=1', file], { encoding: 'utf8', stdio: 'pipe' });
  return output
    .trimEnd()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('|')[1].trim());
}

/** As in a port, an override of one overload passes the others on, and a list's or a queue's remove(Object) is removeElement. */
function notingClass(type, log) {
  const Base = Reflect.get(library, type === 'Stack' ? 'JavaStack' : type);
  class Noting extends Base {}
  const nameHere = ({ name, label }) =>
    label === 'remove(O)' && !/Set|Map/.test(type) ? 'removeElement' : name;
  for (const name of new Set(methodsOf(type).map(nameHere))) {
    Noting.prototype[name] = function (...args) {
      const fits = (each) =>
        each.parameters.length === args.length &&
        (each.parameters[0] === 'int') === (typeof args[0] === 'number');
      const method = methodsOf(type).find((each) => nameHere(each) === name && fits(each));
      if (method) log.push(method.label);
      return Base.prototype[name]?.apply(this, args);
    };
  }
  return Noting;
}

function askLibrary(type, use) {
  const log = [];
  const scope = { ...library, Map: library.JavaMap, [`Noting${type}`]: notingClass(type, log), log };
  const code = `const it = new Noting${type}(); ${fill(type)} log.length = 0; ${use.replace('->', '=>')};`;
  new Function(...Object.keys(scope), code)(...Object.values(scope));
  return log.join(' ');
}

test("each method calls the overridable ones that Java's calls, in the same order", (context) => {
  const answers = askJava(context);
  const uses = Object.keys(OVERRIDABLE).flatMap((type) => usesOf(type).map((use) => [type, use]));
  expect(answers).toHaveLength(uses.length);
  const differences = uses.flatMap(([type, use], i) => {
    const ours = askLibrary(type, use);
    return ours === answers[i] ? [] : `${type}, ${use}: ${ours}, but in Java ${answers[i]}`;
  });
  expect(differences.join('\n')).toBe('');
});
