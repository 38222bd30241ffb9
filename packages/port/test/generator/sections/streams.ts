import { value } from '../language/expressions.js';
import { attempt, show } from '../language/output.js';
import { code, optional, statement } from '../language/tree.js';

/** A kind of stream is its class, or the type of a Stream's items. */
const ITEM_TYPES = {
  IntStream: 'int',
  LongStream: 'long',
  DoubleStream: 'double',
  Integer: 'int',
  Long: 'long',
  Double: 'double',
  String: 'String',
};
const BOXED = { IntStream: 'Integer', LongStream: 'Long', DoubleStream: 'Double' };
const SOURCES = {
  IntStream: [
    'IntStream.range(0, n)',
    'IntStream.of(x, y, n, x)',
    's.chars()',
    'IntStream.iterate(x, q -> q * 3).limit(n)',
    'Arrays.stream(new int[] {y, 2, -1})',
  ],
  LongStream: ['LongStream.rangeClosed(1, n)', 'LongStream.of(big, x, 7)'],
  DoubleStream: ['DoubleStream.of(d, 0.1, -0.0, 2, x)'],
  Integer: [
    'List.of(x, n, y, n).stream()',
    'new TreeSet<>(List.of(y, 3, x)).stream()',
    'new HashSet<>(List.of(y, 17, x)).stream()',
  ],
  Double: ['Stream.of(d, 2.0, 0.0, -0.0)'],
  String: ['Stream.of(s, "abc", "b", s)', 'Arrays.stream(s.split(""))'],
};

export function streams(scope) {
  const { pick, times } = scope.random;
  scope.isTame = scope.random.chance(0.5);
  /** A lambda on the items of a kind of stream. A box is opened first, so that `==` compares values. */
  const lambda = (kind, result) => {
    const inside = scope.ofLambda();
    const item = inside.declare(ITEM_TYPES[kind], {}, 'p');
    const body = value(inside, result, 1);
    if (kind in BOXED || kind === 'String') return code`${item} -> ${body}`;
    return code`${item}b -> { ${ITEM_TYPES[kind]} ${item} = ${item}b; return ${body}; }`;
  };
  const keeping = (kind) =>
    pick([
      () => optional`.${pick(['filter', 'filter', 'takeWhile', 'dropWhile'])}(${lambda(kind, 'boolean')})`,
      () => optional`.${pick(['sorted()', 'distinct()', 'skip(1)', 'limit(n)', 'limit(2)'])}`,
      () => optional`.peek(q -> System.out.println("saw " + q))`,
      () => optional`.map(${lambda(kind, ITEM_TYPES[kind])})`,
    ])();
  const changing = (from, to) => {
    if (BOXED[from] === to) return code`.boxed()`;
    const name =
      from === to
        ? 'map'
        : to in BOXED
          ? `mapTo${to.replace('Stream', '')}`
          : from in BOXED
            ? 'mapToObj'
            : 'map';
    return code`.${name}(${lambda(from, ITEM_TYPES[to])})`;
  };
  const ending = (kind) => {
    const key = () => lambda(kind, pick(['boolean', 'String', 'int']));
    const shared = [
      () => pick(['count()', 'findFirst()']),
      () => code`${pick(['anyMatch', 'allMatch', 'noneMatch'])}(${lambda(kind, 'boolean')})`,
      () => 'reduce((q, r) -> q + r)',
    ];
    const own =
      kind in BOXED
        ? [
            () =>
              pick([
                'sum()',
                'max()',
                'min()',
                'average()',
                'summaryStatistics()',
                'average().getAsDouble()',
                'boxed().toList()',
              ]),
          ]
        : [
            () =>
              pick([
                'toList()',
                'collect(Collectors.toSet())',
                'max(Comparator.naturalOrder()).get()',
                'map(String::valueOf).collect(Collectors.joining("|"))',
              ]),
            () =>
              code`collect(Collectors.groupingBy(${key()}${pick(['', ', Collectors.counting()', ', TreeMap::new, Collectors.toList()'])}))`,
            () => code`collect(Collectors.toMap(${key()}, q -> q, (q, r) -> r))`,
            () => code`collect(Collectors.${pick(['summingInt', 'averagingInt'])}(${lambda(kind, 'int')}))`,
          ];
    return pick([...shared, ...own, ...own])();
  };
  const pipeline = () => {
    let kind = pick(Object.keys(SOURCES));
    const source = pick(SOURCES[kind]);
    const steps = times(1, 3, () => {
      if (scope.random.chance(0.6)) return keeping(kind);
      const from = kind;
      kind = pick([...Object.keys(ITEM_TYPES), BOXED[kind] ?? kind]);
      return changing(from, kind);
    });
    return statement`Object result = ${source}${steps}.${ending(kind)}; ${show('result')}`;
  };
  return times(2, 3, () => attempt(pipeline()));
}
