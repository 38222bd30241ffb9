// A wrong range does no harm until a guard hangs on it. So a program is first run in Java, to measure the least and the
// greatest value at each probe. The probe then becomes an operation that goes wrong at just that value. An analysis
// that leaves the value out of its range drops the guard, and the port prints something else.
import { attempt, show } from './output.js';
import { code, edited, measured, nodesIn, statement } from './tree.js';

const MAX_INT = 2n ** 31n - 1n;
const MAX_LONG = 2n ** 63n - 1n;

/** Probes a value. Only a variable can be read twice, and so be probed at both ends. */
export function probe({ random, program }, value, type = 'int') {
  const ends = value.kind ? [random.pick(['low', 'high'])] : ['low', 'high'];
  const uses =
    type === 'long' ? ['double', 'double', 'long', 'cast'] : ['int', 'int', 'int', 'int', 'index', 'divisor'];
  return measured({ number: ++program.nameCount, value, ends, use: random.pick(uses) })``;
}

function withProbes(tree, replacementOf) {
  const probes = nodesIn(tree).filter(({ kind }) => kind === 'probe');
  return probes.length === 0
    ? tree
    : withProbes(edited(tree, new Map(probes.map((each) => [each.id, replacementOf(each)]))), replacementOf);
}

/** The program that prints the value at each probe. */
export function measuring(tree) {
  return withProbes(
    tree,
    ({ number, value }) => statement`System.out.println("@${number} " + (long) ${value});`,
  );
}

/** The program whose probes fit what the measuring one printed. */
export function fitted(tree, printed) {
  const ranges = new Map();
  for (const [, number, digits] of printed.matchAll(/@(\d+) (-?\d+)/g)) {
    const value = BigInt(digits);
    const { low = value, high = value } = ranges.get(Number(number)) ?? {};
    ranges.set(Number(number), { low: value < low ? value : low, high: value > high ? value : high });
  }
  return withProbes(tree, (each) =>
    ranges.has(each.number) ? useOf(each, ranges.get(each.number)) : show(each.value),
  );
}

function useOf({ number, value, ends, use }, range) {
  const { low, high } = range;
  if (use === 'divisor')
    return attempt(show(code`100 / (${value} - (${range[ends[number % ends.length]]}))`));
  if (use === 'index' && low >= -1n && high >= 0n && high < 20n) {
    const length = low < 0n ? high + 1n : high;
    return attempt(statement`int[] t${number} = new int[${length}];`, show(code`t${number}[${value}]`));
  }
  // The last value that is safe. A double holds 2^53, but not the next.
  const limit = { double: 2n ** 53n, long: MAX_LONG }[use] ?? MAX_INT;
  const isLong = ['double', 'long', 'cast'].includes(use);
  const sums = ends.map((end) => {
    const target = end === 'high' ? limit + 1n : -limit - (use === 'double' ? 1n : 2n);
    return code`${use === 'cast' ? '(int) ' : ''}(${value}${terms(target - range[end], isLong)})`;
  });
  return show(...sums);
}

/** Adds an amount, in as many literals as it takes. */
function terms(amount, isLong) {
  if (amount === 0n) return '';
  const [size, largest] = [amount < 0n ? -amount : amount, isLong ? MAX_LONG : MAX_INT];
  const first = size % largest || largest;
  const rest = terms(amount < 0n ? amount + first : amount - first, isLong);
  return ` ${amount < 0n ? '-' : '+'} ${first}${isLong ? 'L' : ''}${rest}`;
}
