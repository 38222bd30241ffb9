// Generators that reach the corners of Java's numbers, formats and input.
import fc from 'fast-check';

const joined = (...parts) => fc.tuple(...parts).map((pieces) => pieces.join(''));
const oneOf = (text) => fc.constantFrom(...text.split('|'));
const run = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' });
const digits = (most) => run('0123456789', most);
const sign = oneOf('|||-|+');

export const long = fc.oneof(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(-1000n, 1000n));
export const int = fc.oneof(fc.integer(), fc.integer({ min: -1000, max: 1000 }));

/** Any bits at all, the short decimals that people type (with their ties), and powers of two and ten. */
export const double = fc.oneof(
  fc.double(),
  fc.noBias(fc.double()),
  fc.noBias(fc.double({ min: 1e-6, max: 1e17, noNaN: true })),
  joined(sign, digits(7), fc.constant('.'), digits(6), oneOf('5|5|0|49|99995')).map(Number),
  fc.tuple(int, fc.integer({ min: -25, max: 25 })).map(([n, power]) => Number(`${n}e${power}`)),
  fc.integer({ min: -1074, max: 1023 }).map((power) => 2 ** power),
  fc.constantFrom(0, -0, NaN, Infinity, -Infinity, 2e23, 1e23, 1e7, 1e-3, 1e-4, 9.9999995, 1e-323),
);

/** Exactly halfway between two floats or two doubles, or a hair either side. */
const tie = fc
  .tuple(
    fc.constantFrom(24n, 53n),
    fc.bigInt(0n, 2n ** 52n),
    fc.nat(12),
    oneOf('|0|1|0000000000000000000001'),
  )
  .map(([bits, fraction, places, tail]) => {
    const odd = (1n << bits) + BigInt.asUintN(Number(bits), fraction * 2n + 1n);
    const text = String(odd * 5n ** BigInt(places));
    return `${text.slice(0, text.length - places)}.${text.slice(text.length - places)}${tail}`;
  });

export const numeral = fc.oneof(
  int.map(String),
  long.map(String),
  double.map(String),
  tie,
  joined(
    sign,
    digits(12),
    oneOf('|.|.'),
    digits(12),
    fc.oneof(fc.constant(''), joined(oneOf('e|E'), sign, digits(2))),
  ),
  joined(sign, digits(4), oneOf(',|,000|,123,456|,12|,1234'), oneOf('||.5|.|e2|,|.5,000')),
  joined(
    sign,
    oneOf('0x|0X'),
    run('018fF', 16),
    oneOf('|.|.'),
    run('018fa', 16),
    oneOf('|p|p1|P-3|p-1074|p-149|p1000|p99999999999|p1f'),
  ),
  joined(
    sign,
    oneOf('NaN|Infinity|∞|nan|1f|1.5D|127|128|32768|2147483648|9223372036854775808|00000000000000000000001'),
  ),
  run('0019,.-+eEx１０٣𝟘', 6),
);

const gap = oneOf(
  ' | | |\n|\n|\r\n|\r|\t|\n\n|\u2003|\u3000|\u2028|\u2029|\x1c|\x0b|\f|\x85|\u00a0|\u2007|\u1680|\u180e|\0|',
);
const word = fc.oneof(oneOf('word|é|你好|😀|a😀b|\ufffd'), fc.string({ unit: 'binary', maxLength: 3 }));
const utf8 = (text) => Buffer.from(text).toString('latin1');
const damage = run('\x80\xa0\xbf\xc0\xc2\xe0\xe2\xed\xf0\xf4\xf5\x90\x9fa', 4);

/** Input with one character for each byte. It starts with no byte-order mark, which Java would read as text. */
export const inputBytes = fc
  .array(
    joined(fc.oneof({ arbitrary: numeral.map(utf8), weight: 8 }, word.map(utf8), damage), gap.map(utf8)),
    { maxLength: 12 },
  )
  .map((pieces) => pieces.join(''))
  // Java reads an encoded surrogate as one U+FFFD, and TextDecoder as one for each byte.
  .filter((bytes) => !bytes.startsWith(utf8('\ufeff')) && !/\xed[\xa0-\xbf]/.test(bytes));

/** A specifier that is usually well formed, with one of these conversions. */
export function specifier(conversions) {
  const flags = fc.oneof(oneOf('||-|0|+|,|(|#| '), run('-#+ 0,(', 3));
  const precision = fc.oneof(
    fc.constant(''),
    fc.nat(22).map((n) => `.${n}`),
  );
  const width = fc.oneof(fc.constant(''), fc.integer({ min: 1, max: 25 }), fc.integer({ min: 1, max: 25 }));
  return joined(fc.constant('%'), flags, width, precision, fc.constantFrom(...conversions));
}

/** Anything that looks a little like a format. */
export const roughFormat = fc
  .array(
    fc.oneof(
      oneOf('%s|%s|%<s|%1$s|%2$S|%3$5s|%0$s|%%|%n|%b| |é|\n'),
      specifier('sbn%qDF'),
      run('%%%-.$<12s ', 4),
    ),
    { maxLength: 4 },
  )
  .map((pieces) => pieces.join(''));
