// Streams do their work in Java's order, and leave undone what Java leaves undone.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Comparator, Double, IllegalStateException, Integer, List, Random, TreeSet } from '@course/stdlib';
import { Collectors, DoubleStream, IntStream, Optional, SecureRandom, Stream } from '@course/stdlib/jdk';
import { expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { below, many, pick, some } from './calls.js';

let trace = '';
function seen(step, item, result) {
  trace += `${step}${item} `;
  return result;
}

const SOURCES = {
  list: () => Stream.from(List.of(5, 2, 8, 2, 7, 1)),
  sorted: () => Stream.from(new TreeSet([5, 2, 8])),
  range: () => IntStream.range(1, 6).boxed(),
  empty: () => Stream.empty(),
  endless: () => Stream.iterate(1, (n) => seen('next', n, n + 3)).limit(4),
  loop: () =>
    Stream.iterate(
      9,
      (n) => seen('has', n, n > 0),
      (n) => seen('next', n, n - 2),
    ),
  random: () => IntStream.random(new Random(7), 5, 0, 9).boxed(),
};
const STAGES = {
  filter: (stream) => stream.filter((n) => seen('filter', n, n % 2 === 0)),
  map: (stream) => stream.map((n) => seen('map', n, (n * 3) % 10)),
  peek: (stream) => stream.peek((n) => seen('peek', n)),
  flatMap: (stream) => stream.flatMap((n) => Stream.of(n, n + 1).peek((m) => seen('inner', m))),
  concat: (stream) =>
    Stream.concat(
      stream,
      Stream.of(4).peek((n) => seen('concat', n)),
    ),
  distinct: (stream) => stream.distinct(),
  sorted: (stream) => stream.sorted(),
  reversed: (stream) => stream.sorted(Comparator.reverseOrder()),
  takeWhile: (stream) => stream.takeWhile((n) => seen('takeWhile', n, n < 7)),
  dropWhile: (stream) => stream.dropWhile((n) => seen('dropWhile', n, n < 6)),
  skip: (stream) => stream.skip(2),
  none: (stream) => stream.limit(0),
  limit: (stream) => stream.limit(3),
};
const RESULTS = {
  count: (stream) => stream.count(),
  findFirst: (stream) => stream.findFirst(),
  anyMatch: (stream) => stream.anyMatch((n) => seen('anyMatch', n, n > 5)),
  allMatch: (stream) => stream.allMatch((n) => seen('allMatch', n, n < 6)),
  reduce: (stream) => stream.reduce((a, b) => seen('reduce', b, a - b)),
  max: (stream) => stream.max(Comparator.comparing((n) => n % 3)),
  iterator: (stream) => stream.iterator().hasNext(),
  statistics: (stream) => stream.mapToInt((n) => n).summaryStatistics(),
  sum: (stream) => Double.toString(stream.mapToDouble((n) => (n % 3 === 2 ? 1e15 / n : 0.1 * n)).sum()),
  average: (stream) =>
    stream.mapToLong((n) => BigInt.asIntN(64, BigInt(n) * 4_000_000_000_000_000_000n)).average(),
  groups: (stream) => stream.collect(Collectors.groupingBy((n) => n * 8, Collectors.counting())),
  parts: (stream) => stream.collect(Collectors.partitioningBy((n) => n > 4, Collectors.toSet())),
  map: (stream) =>
    stream.collect(
      Collectors.toMap(
        (n) => n * 8,
        (n) => n,
        Integer.sum,
      ),
    ),
  toList: (stream) => stream.toList(),
};

function outcomeOf([source, ...steps]) {
  trace = '';
  const stream = steps.slice(0, -1).reduce((each, name) => STAGES[name](each), SOURCES[source]());
  const result = RESULTS[steps.at(-1)](stream);
  return `${trace}= ${result}`;
}

test('seeded pipelines make the same calls as in Java, in the same order', (context) => {
  needProgram(context, 'javac');
  const named = (choices) => pick(Object.keys(choices));
  const pipelines = many(4000, () => [
    named(SOURCES),
    ...some(below(5), () => named(STAGES)),
    named(RESULTS),
  ]);
  const input = pipelines.map((words) => words.join(' ')).join('\n');
  const program = fileURLToPath(new URL('Streams.java', import.meta.url));
  const theirs = execFileSync('java', ['-XX:TieredStopAtLevel=1', '-Duser.language=en', program], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  }).split(/\r?\n/);
  const differences = pipelines.flatMap((words, i) =>
    outcomeOf(words) === theirs[i]
      ? []
      : `${words.join(' ')}: ${outcomeOf(words)}, but Java says ${theirs[i]}`,
  );
  expect(differences.slice(0, 12)).toEqual([]);
});

test('a stream can be used only once', () => {
  const stream = Stream.of(1);
  stream.map(String);
  expect(() => stream.count()).toThrow(IllegalStateException);
  expect(() => stream.count()).toThrow('Stream.count: this stream has been used already');
});

test('doubles stay doubles from a stream to its results', () => {
  const doubles = () => DoubleStream.of(2, 0, -0, 2).boxed();
  expect(`${doubles().distinct().sorted().toList()} ${doubles().findFirst()}`).toBe(
    '[-0.0, 0.0, 2.0] Optional[2.0]',
  );
  expect(`${doubles().collect(Collectors.toList().holding('double'))}`).toBe('[2.0, 0.0, -0.0, 2.0]');
});

test('a test compares Optionals by their values', () => {
  expect(Optional.of(1)).toEqual(Optional.of(1));
  expect(Optional.of(1)).not.toEqual(Optional.of(2));
});

test('a SecureRandom covers its range, and no seed makes it repeat', () => {
  const [a, b] = [new SecureRandom(), new SecureRandom()];
  for (const each of [a, b]) each.setSeed(1);
  expect([a.nextLong(), a.nextLong()]).not.toEqual([b.nextLong(), b.nextLong()]);
  expect(new Set(IntStream.random(a, 2000, 1, 7))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});
