import { value } from '../language/expressions.js';
import { attempt, show } from '../language/output.js';
import { code, statement } from '../language/tree.js';

/** By a value's type, the conversions that fit it. */
const CONVERSIONS = {
  int: 'ddxos',
  long: 'ddxs',
  double: 'fffegs',
  float: 'fs',
  boolean: 'bs',
  String: 'sS',
};
const FLAGS = { d: ['', ',', '+', '0', '-', '(', ' '], f: ['', ',', '+', '0', '-', '('], x: ['', '0', '#'] };
const PATTERNS = ['0', '#.##', '0.000', '#,##0.0#', '000.#', '0.0%', '0.00E0', '$#,###.00;(#)', '#'];
const LOCALES = ['US', 'GERMANY', 'UK'];

export function formats(scope) {
  const { between, chance, oneOf, pick, times } = scope.random;
  const specifier = (type) => {
    // One in ten is likely not to fit, and then Java throws.
    const conversion = pick(chance(0.1) ? 'dfs' : CONVERSIONS[type]);
    const flag = pick(FLAGS[conversion] ?? ['', '-']);
    const width = /[-0]/.test(flag) || chance(0.5) ? between(1, 12) : '';
    const precision = /[fegs]/.test(conversion) && chance(0.6) ? `.${between(0, 6)}` : '';
    return `%${flag}${width}${precision}${conversion}`;
  };
  const printing = () => {
    const types = times(1, 3, () => pick(Object.keys(CONVERSIONS)));
    const values = types.map((type) => code`, ${value(scope, type, 1)}`);
    const format = types.map(specifier).join(pick([' ', '|', '%%']));
    return chance(0.5)
      ? statement`System.out.printf("${format}%n"${values});`
      : show(code`String.format("[${format}]"${values})`);
  };
  // From 2 to the 63rd up, Java's last digits differ: see docs/more-jdk.md.
  const number = () =>
    pick([() => value(scope, pick(['int', 'long']), 1), () => code`${value(scope, 'double', 1)} % 1e15`])();
  const formatting = () => {
    const name = scope.fresh('format');
    const made = oneOf(
      () => `new DecimalFormat("${pick(PATTERNS)}")`,
      () =>
        `NumberFormat.get${pick(['', 'Currency', 'Percent', 'Integer'])}Instance(Locale.${pick(LOCALES)})`,
    );
    const setting = () =>
      statement`${name}.${pick([
        `setM${pick(['ax', 'in'])}imumFractionDigits(n)`,
        'setMinimumIntegerDigits(n)',
        'setGroupingUsed(n > 2)',
        `setRoundingMode(java.math.RoundingMode.${pick(['HALF_UP', 'FLOOR', 'UP'])})`,
      ])};`;
    return [
      statement`NumberFormat ${name} = ${made};`,
      times(0, 2, setting),
      times(1, 2, () => show(code`${name}.format(${number()})`)),
    ];
  };
  return times(2, 4, () => attempt(oneOf(printing, formatting)));
}
