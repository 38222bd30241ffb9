// References that may be null, behind checks that almost cover them.
import { checked, holder, spoiler } from '../language/facts.js';
import { show } from '../language/output.js';
import { statement } from '../language/tree.js';

/** For each type: a value, and uses of a variable `#`. JavaScript would let most of them pass. */
const USES = {
  Integer: [
    '4',
    [
      '(# + 1)',
      '(# > 0)',
      '(# == 0)',
      '-#',
      '(double) #',
      'Math.max(#, 1)',
      '(n > 1 ? # : 0)',
      '#.intValue()',
      '#.equals(4)',
      '(new int[5])[#]',
      '#.toString()',
      '#++',
      '#.compareTo(1)',
      'Integer.valueOf(1).compareTo(#)',
    ],
  ],
  Long: ['4L', ['(# + 1)', '(# < 1)', '#.intValue()', '#.hashCode()']],
  Double: ['2.0', ['(# * 2)', '#.isNaN()', 'Math.sqrt(#)', '(int) (double) #']],
  Boolean: ['true', ['(# ? 1 : 2)', '!#', '(# && n > 0)', '(# == true)']],
  Character: ["'c'", ['(# + 1)', "(# == 'c')", 'Character.isDigit(#)', '(char) #']],
  String: [
    '"abc"',
    [
      '#.length()',
      '#.equals("abc")',
      '"abc".equals(#)',
      '#.isEmpty()',
      '"abc".contains(#)',
      '"a".concat(#)',
      '"abc".indexOf(#)',
      '"b".compareTo(#)',
      '#.toString()',
      '#.hashCode()',
      '(# + #)',
      '(switch (#) { case "abc" -> 1; default -> 2; })',
      'new StringBuilder(#)',
      '"abc".startsWith(#)',
    ],
  ],
  'int[]': ['new int[2]', ['#.length', '#[0]', '(#[1] = 3)', 'Arrays.toString(#)', '#.clone().length']],
  Object: [
    '"o"',
    ['#.toString()', '#.equals("o")', '#.hashCode()', 'String.valueOf(#)', 'Objects.requireNonNull(#)'],
  ],
  'List<Integer>': ['List.of(1)', ['#.size()', 'new ArrayList<>(#)', '#.toString()']],
};

export function nulls(scope) {
  const { chance, near, oneOf, pick, times } = scope.random;
  const type = pick([...Object.keys(USES), 'Integer', 'Integer', 'String']);
  const [some, uses] = USES[type];
  const source = () =>
    oneOf(
      () => some,
      () => `n % 2 == 0 ? null : (${type}) ${some}`,
      () =>
        `${scope.member('find', (name) => `private static ${type} ${name}(int p) { if (p > 2) return null; return ${some}; }`)}(n)`,
      () => `new HashMap<Integer, ${type}>(Map.of(1, ${some}, 2, ${some})).get(n)`,
      () => `new LinkedList<${type}>(Collections.nCopies(n & 1, ${some})).${pick(['peek', 'poll'])}()`,
      () => scope.member('unset', (name) => `private static ${type} ${name};`),
      !type.includes('<') && !type.includes('[') && (() => `(new ${type}[2])[1]`),
    );
  const [reference, other] = [holder(scope, type, source(), 'r'), holder(scope, type, source(), 'r')];
  const r = reference.name;
  const use = () => pick(uses).replaceAll('#', r);
  const changes = [
    [reference, `${r} = null`],
    ...(other.isField || !reference.isField ? [[reference, `${r} = ${other.name}`]] : []),
  ];
  const step = () => {
    const tested = near(r, other.name);
    const between = spoiler(scope, changes, 0.5);
    return chance(0.7)
      ? checked(scope, { safe: `${tested} != null`, unsafe: `${tested} == null`, use: use(), between })
      : [statement`if (${tested} == null) ${r} = ${near(some, source())};`, between, show(use())];
  };
  return [other.start, reference.start, times(1, 2, step), show(`${r} == null`)];
}
