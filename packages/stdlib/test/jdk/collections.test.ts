import { test } from 'vitest';
import { below, expectSameAnswers, fill, many, pick, real, some, text } from './calls.js';

const word = () => text(some(1 + below(3), () => pick('a b Aa BB é z')).join(''));
/** Ways to make keys, each with what a collection must be told. Most of them crowd a hash table's buckets. */
const KEYS = [
  [() => `i${below(60) - 10}`],
  [() => `i${below(300) * 64}`],
  [() => `i${below(200) * 65537}`],
  [() => `l${BigInt(below(80) - 40) * 3000000007n}`],
  [word],
  [() => text(some(5, () => pick('Aa BB')).join(''))],
  [() => `k${below(120)}`],
  [() => real(pick([below(50), below(50) / 4, -0, Number.NaN, 1e7])), 'double'],
  [() => real(below(90) / 10, 'f'), 'float'],
];

const COLLECTION = `add(K) add(K) add(K) add(K) add(K) contains(K) size isEmpty toString toArray addAll($1) containsAll($1)`;
const BULK = 'removeIf(@isEven) removeAll($1) retainAll($1) clear';
const QUEUE = 'offer(K) offer(K) poll peek element remove';
const DEQUE = `${QUEUE} addFirst(K) addLast(K) offerFirst(K) offerLast(K) push(K) pop pollFirst pollLast peekFirst peekLast
  getFirst getLast removeFirst removeLast`;
const LIST = `${COLLECTION} add(I,K) get(I) set(I,K) remove(I) remove(K) indexOf(K) lastIndexOf(K) addAll(I,$1) hashCode equals($1)`;
const SET = `${COLLECTION} remove(K) remove(K) hashCode equals($1)`;
const MAP = `put(K,V) put(K,V) put(K,V) put(K,V) get(K) remove(K) remove(K) containsKey(K) containsValue(V) getOrDefault(K,V)
  putIfAbsent(K,V) remove(K,V) replace(K,V) replace(K,V,V) merge(K,V,@sumOrNull) computeIfAbsent(K,@seven) size`;
const MAP_VIEWS = 'toString keySet values entrySet hashCode';
const SORTED_SET = 'first last floor(K) ceiling(K) lower(K) higher(K) pollFirst pollLast';
const SORTED_MAP = `firstKey lastKey firstEntry lastEntry pollFirstEntry pollLastEntry floorKey(K) ceilingKey(K) lowerKey(K)
  higherKey(K) floorEntry(K) ceilingEntry(K) lowerEntry(K) higherEntry(K) descendingKeySet`;

/** Builds a session on $0. $1 is a small list of keys. */
function session(start, build, keys = KEYS) {
  const [K, kind = null] = pick(keys);
  const makers = { K, V: () => `i${below(4)}`, I: () => `i${below(14) - 1}`, B: () => pick('btrue bfalse') };
  const calls = [start, 'ArrayList new', ...some(below(14), () => `$1 add ${K()}`)];
  const on = (target, templates) => `$${calls.push(`${target} ${fill(pick(templates), makers)}`) - 1}`;
  build(on, calls);
  return { calls: [...calls, '$0 toString'], kinds: [kind] };
}

const repeat = (most, work) => some(below(most), work);

/** A loop that removes some items through its iterator. */
function loopOver(on, target, steps = 'hasNext step step step remove') {
  const iterator = on(target, 'iterator');
  repeat(40, () => on(iterator, steps));
}

function hashedMap() {
  const start = pick([
    'HashMap new',
    'HashMap new',
    `HashMap new i${below(70)}`,
    'LinkedHashMap new',
    'LinkedHashMap new i4 f0.75 btrue',
  ]);
  return session(start, (on) => {
    repeat(4, () => {
      repeat(250, () => on('$0', below(25) ? MAP : MAP_VIEWS));
      loopOver(on, on('$0', 'keySet values entrySet'));
    });
    const copy = on('HashMap', 'new($0)');
    on(copy, 'put(K,V) putAll($0)');
    on('$0', `equals(${copy})`);
  });
}

function hashedSet() {
  return session(pick(['HashSet new', `HashSet new i${below(40)} f1.5`, 'LinkedHashSet new']), (on) => {
    repeat(200, () => on('$0', below(60) ? SET : BULK));
    loopOver(on, '$0');
  });
}

function sortedSet() {
  return session('TreeSet new', (on) => {
    repeat(150, () => on('$0', `${SET} ${SORTED_SET}`));
    let view = '$0';
    repeat(3, () => {
      view = on(view, 'descendingSet');
      const part = on(view, 'headSet(K) tailSet(K) headSet(K,B) tailSet(K,B)');
      on(part, 'subSet(K,K) subSet(K,B,K,B) headSet(K,B) tailSet(K) descendingSet');
      repeat(20, () => on(part, `${SORTED_SET} add(K) remove(K) contains(K) size toString`));
      loopOver(on, part);
    });
    on('TreeSet', 'new($0) new($1)');
  });
}

function sortedMap() {
  const byLength = below(4) === 0;
  return session(
    byLength ? 'TreeMap new @byLength' : 'TreeMap new',
    (on) => {
      repeat(200, () => on('$0', `${MAP} ${MAP} ${MAP_VIEWS} ${SORTED_MAP}`));
      const part = on('$0', 'headMap(K) tailMap(K,B) descendingMap');
      repeat(30, () =>
        on(part, `${SORTED_MAP} put(K,V) get(K) remove(K) size toString subMap(K,K) subMap(K,B,K,B)`),
      );
      on('TreeMap', 'new($0)');
    },
    byLength ? [[word]] : KEYS,
  );
}

/** A number would mean an index to `remove`. */
const OBJECT_KEYS = KEYS.slice(3, 7);

function list() {
  const type = pick('ArrayList LinkedList java.util.Stack');
  const extras =
    { ArrayList: 'getFirst removeLast', LinkedList: DEQUE }[type] ?? 'push(K) pop peek empty search(K)';
  const members =
    type === 'java.util.Stack' ? `${LIST} ${extras}`.replace('addAll(I,$1)', '') : `${LIST} ${extras}`;
  return session(
    `${type} new`,
    (on, calls) => {
      repeat(60, () => on('$0', below(30) ? members : `${BULK} sort(null) sort(@byLength)`));
      const iterator = on('$0', 'listIterator');
      repeat(30, () =>
        on(iterator, 'hasNext next next next previous hasPrevious nextIndex remove set(K) add(K)'),
      );
      on('$0', 'addAll($1) size');
      if (type !== 'java.util.Stack') on(iterator, 'hasNext');
      const random = `$${calls.push(`Random new l${below(1000)}`) - 1}`;
      repeat(8, () => {
        on(
          'Collections',
          `shuffle($0,${random}) reverse($0) rotate($0,I) sort($0) sort($0,@byFirst) swap($0,I,I) min($0)
          max($0,@byLength) frequency($0,K) binarySearch($0,K) disjoint($0,$1) nCopies(I,K)`,
        );
        on('$0', 'toString');
      });
      if (type === 'ArrayList') {
        on('$0', 'addAll($1)');
        const part = on('$0', 'subList(i0,i0)');
        repeat(15, () => on(part, `${LIST} clear`));
      }
      on(on('Collections', 'unmodifiableList($0)'), 'add(K) size toString hashCode');
    },
    OBJECT_KEYS,
  );
}

function queue() {
  const start = pick(['ArrayDeque new', 'PriorityQueue new', 'PriorityQueue new @byLength']);
  const members = `${COLLECTION} remove(K) ${start[0] === 'A' ? DEQUE : QUEUE}`;
  return session(
    start,
    (on) => {
      repeat(100, () => on('$0', below(40) ? members : BULK));
      loopOver(on, '$0');
      on(start.split(' ')[0], 'new($1) new($0)');
    },
    start.endsWith('Length') ? [[word]] : KEYS.slice(0, 7),
  );
}

/** Changes a collection during a loop over it. */
function changedLoop() {
  return session(
    `${pick('ArrayList LinkedList HashSet LinkedHashSet TreeSet PriorityQueue')} new`,
    (on) => {
      on('$0', 'addAll($1)');
      const iterator = on('$0', 'iterator');
      repeat(8, () => on(iterator, 'next'));
      on('$0', 'add(K) remove(K)');
      on(iterator, 'step');
    },
    OBJECT_KEYS,
  );
}

test('maps, sets, lists and queues answer as the JDK does, in the same order', (context) => {
  const makers = [hashedMap, hashedMap, hashedSet, sortedSet, sortedMap, list, queue, changedLoop];
  expectSameAnswers(
    context,
    makers.flatMap((make) => many(40, make)),
  );
});
