import { attempt, show } from '../language/output.js';
import { statement } from '../language/tree.js';

const ITEMS = {
  Integer: ['n', 'x', 'y', '1', '2', '17', 'x % 2', '-n'],
  Long: ['big', '1L', '(long) n', '(long) x * y'],
  Double: ['d', '2.0', '0.0', '-0.0', '(double) n', 'x / 2.0'],
  Character: ["'a'", "'Z'", "(char) ('a' + n)"],
  String: ['s', '"a"', '"abc"', '"" + n', '"Z"'],
};
// In these, C is the collection, E an item, I an index and V an int.
const ANY = [
  'C.add(E)',
  'C.add(E)',
  'C.contains(E)',
  'C.remove((Object) (E))',
  'C.size() - 1',
  'C.isEmpty()',
  'C.addAll(List.of(E, E))',
  'C.removeIf(p -> p.equals(E))',
  'Collections.max(C)',
  'C.iterator().next()',
  'new TreeSet<>(C)',
  '10 / C.size()',
];
const LIST = [
  ...ANY,
  'C.get(I)',
  'C.set(I, E)',
  'C.remove(I)',
  'C.add(I, E);',
  'C.indexOf(E)',
  'C.get(C.size() - 1)',
  'Collections.sort(C);',
  'Collections.reverse(C);',
  'C.sort(Comparator.reverseOrder());',
  'C.hashCode()',
  'C.equals(List.of(E, E))',
  'for (int k = 0; k < C.size(); k++) C.remove(k);',
  'for (var each : C) if (each.equals(E)) C.remove(each);',
];
const QUEUE = [...ANY, 'C.poll()', 'C.peek()', 'C.remove()', 'C.offer(E)'];
const DEQUE = [...QUEUE, 'C.push(E);', 'C.pop()', 'C.pollLast()', 'C.addFirst(E);'];
const MAP = [
  'C.put(E, V)',
  'C.put(E, V)',
  'C.get(E)',
  'C.get(E) + 1',
  'C.getOrDefault(E, 0) * x',
  'C.remove(E)',
  'C.containsKey(E)',
  'C.merge(E, V, Integer::sum)',
  'C.putIfAbsent(E, V)',
  'C.computeIfAbsent(E, p -> V)',
  'C.keySet()',
  'C.values()',
  'C.put(E, null)',
  'C.containsKey(E) ? C.get(E) + 1 : 0',
  'for (var each : C.entrySet()) each.setValue(each.getValue() * 2);',
];
const OPERATIONS = {
  ArrayList: LIST,
  LinkedList: [...LIST, ...DEQUE],
  ArrayDeque: DEQUE,
  PriorityQueue: QUEUE,
  HashSet: ANY,
  LinkedHashSet: ANY,
  TreeSet: [...ANY, 'C.first()', 'C.floor(E)', 'C.higher(E)', 'C.headSet(E)', 'C.pollFirst()'],
  HashMap: MAP,
  LinkedHashMap: MAP,
  TreeMap: [...MAP, 'C.firstKey()', 'C.ceilingKey(E)', 'C.headMap(E)'],
};

export function collections(scope) {
  const { pick, times } = scope.random;
  const kind = pick([...Object.keys(OPERATIONS), 'ArrayList', 'HashMap']);
  const type = pick([...Object.keys(ITEMS), 'Integer']);
  const name = scope.fresh('items');
  const choices = { C: [name], E: ITEMS[type], I: ['0', '1', 'n'], V: ITEMS.Integer };
  const filled = (text) => text.replace(/\b[CEIV]\b/g, (letter) => pick(choices[letter]));
  const run = (text) => (text.endsWith(';') ? statement`${filled(text)}` : show(filled(text)));
  const isMap = kind.endsWith('Map');
  return [
    statement`${kind}<${type}${isMap ? ', Integer' : ''}> ${name} = new ${kind}<>();`,
    times(1, 3, () => run(isMap ? 'C.put(E, V);' : 'C.add(E);')),
    times(3, 6, () => attempt(run(pick(OPERATIONS[kind])))),
    show(name),
  ];
}
