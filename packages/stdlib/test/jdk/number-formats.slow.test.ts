// DecimalFormat, NumberFormat and Locale, against a live JDK.
import { UnsupportedOperationException } from '@course/stdlib';
import { Locale, NumberFormat } from '@course/stdlib/jdk';
import { expect, test } from 'vitest';
import { below, expectSameAnswers, many, pick, real, some, text } from './calls.js';

const EDGES = [
  0,
  -0,
  0.5,
  1.5,
  2.5,
  0.125,
  0.135,
  0.15,
  0.25,
  0.35,
  1.005,
  9999.999,
  0.05,
  0.005,
  2 ** 60,
  2 ** 62,
  -0.001,
  1e15,
  1e22,
  1e-7,
  123456789.125,
  Number.NaN,
  -1 / 0,
];
const MODES = 'UP DOWN CEILING FLOOR HALF_UP HALF_DOWN HALF_EVEN';
const LOCALES =
  'US UK CANADA CANADA_FRENCH FRANCE GERMANY ITALY JAPAN KOREA CHINA ENGLISH FRENCH GERMAN ITALIAN ROOT';

const number = () =>
  pick([
    () => real(pick(EDGES)),
    () => real((below(2_000_000) - 500_000) / 10 ** below(8)),
    () => real((below(2000) - 1000) / 7),
    () => `l${pick([0, -1, 12, 1250, 1234567, -(2n ** 63n), 2n ** 63n - 1n])}`,
  ])();

function pattern() {
  const whole = pick('# 0 00 ## ##0 #,##0 #,### #,##,##0 000,000 ,###');
  const fraction = pick(['', '', '.', '.0', '.00', '.#', '.##', '.0##']);
  const exponent = whole.includes(',') || below(4) > 0 ? '' : pick('E0 E00');
  const affix = () => pick(['', '', '', '$', ' kg', "'#'", "o''", '¤', '¤¤ ', '-', '+']);
  const digits = (below(8) === 0 && fraction.length > 1 ? '' : whole) + fraction + exponent;
  return affix() + digits + pick(['', '', '', '%', '‰']) + affix() + pick(['', '', '', ';(#)', ';#-', ';']);
}

const setting = () =>
  pick([
    () => `set${pick('Minimum Maximum')}${pick('Fraction Integer')}Digits i${1 + below(4)}`,
    () => `set${pick('MinimumFraction MaximumFraction MinimumInteger')}Digits i${pick([0, -1])}`,
    () => `setRoundingMode r${pick(MODES)}`,
    () => `setGroupingUsed b${pick('true false')}`,
    () => `get${pick('Minimum Maximum')}${pick('Fraction Integer')}Digits`,
  ])();

test('a pattern writes numbers as in Java', (context) => {
  const calls = () => some(10, () => `$0 ${below(5) === 0 ? setting() : `format ${number()}`}`);
  expectSameAnswers(
    context,
    many(1500, () => [`DecimalFormat new ${text(pattern())}`, ...calls()]),
  );
});

test('a malformed pattern is refused as in Java', (context) => {
  const jumble = () => some(1 + below(5), () => pick("# # 0 0 , . E ; % ' x")).join('');
  expectSameAnswers(
    context,
    many(1500, () => [`DecimalFormat new ${text(jumble())}`]),
  );
});

test('each locale writes and reads as in Java', (context) => {
  const sessions = [
    ...LOCALES.split(' ').map((name) => ['Locale getDefault', `eLocale.${name}`]),
    ['Locale of ses sES', '$0'],
    ['Locale of spt sbr', '$0'],
  ].flatMap(([first, locale]) =>
    ['', 'Number', 'Integer', 'Currency', 'Percent'].map((kind) => [
      first,
      `NumberFormat get${kind}Instance ${locale}`,
      ...[-1234567.891, 0.255, 12].flatMap((value, i) => [
        `$1 format ${real(value)}`,
        `$1 parse $${2 + 2 * i}`,
      ]),
      '$0 hashCode',
    ]),
  );
  expectSameAnswers(context, sessions);
});

test('text is read as in Java', (context) => {
  const jumble = () => some(1 + below(5), () => pick('1 23 0 456 , . - $ % E ( ) x 99999999999')).join('');
  const patterns = '#,##0.## 0 $#,##0.00 0% #;(#) 0.0E0';
  expectSameAnswers(
    context,
    many(600, () => [
      `DecimalFormat new ${text(pick(patterns))}`,
      ...some(8, () => `$0 parse ${text(jumble())}`),
    ]),
  );
});

test('exact numbers and chosen signs are written as in Java', (context) => {
  const session = () => [
    `BigDecimal new s${pick('2.675 -0.001 1E+25 0.125 123456789012345678901234.5 0.00')}`,
    'DecimalFormatSymbols new',
    `$1 set${pick('DecimalSeparator GroupingSeparator MinusSign')} c_`,
    `DecimalFormat new ${text(pick('#,##0.00 ¤#,##0.0 0.0% 0'))} $1`,
    `$3 setRoundingMode r${pick(`${MODES} UNNECESSARY`)}`,
    '$3 format $0',
    '$3 format sx',
  ];
  expectSameAnswers(context, many(200, session));
});

test('a locale that has no data is refused by name', () => {
  const make = () => NumberFormat.getInstance(new Locale('sv', 'SE'));
  expect(make).toThrow(UnsupportedOperationException);
  expect(make).toThrow(/sv_SE is not supported. Use one of en, en_US/);
});
