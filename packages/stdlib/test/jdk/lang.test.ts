import { test } from 'vitest';
import { below, expectSameAnswers, fill, many, pick, real, some, text } from './calls.js';

const bits = (count) => BigInt.asIntN(count, BigInt(`0x${some(16, () => below(16).toString(16)).join('')}`));
const whole = (count) =>
  pick([0n, 1n, -1n, -(1n << BigInt(count - 1)), bits(count), bits(count), bits(1 + below(count))]);
const anyDouble = () => new Float64Array(BigInt64Array.of(bits(64)).buffer)[0];
const double = () =>
  pick([
    0,
    -0,
    Number.NaN,
    Infinity,
    -Infinity,
    2 ** 31,
    -(2 ** 63),
    2 ** 63,
    Number.MIN_VALUE,
    Number.MAX_VALUE,
    ...some(6, () => (below(81) - 40) / 4),
    ...some(6, () => Number(bits(64)) / 2 ** below(70)),
    anyDouble(),
    anyDouble(),
  ]);
const float = () =>
  pick([double(), 2 ** (below(277) - 149), new Float32Array(Int32Array.of(Number(bits(32))).buffer)[0]]);
const PIECES = [
  ...'aaabbABZ019 ,.-$\\\t\n',
  '\r\n',
  'é',
  'ß',
  'İ',
  'Σ',
  '\xa0',
  '\u2003',
  '\x01',
  '12',
  'ab',
];
const string = (pieces = PIECES) => some(below(9), () => pick(pieces)).join('');
const ATOMS = String.raw`a b A 1 , . . \. \s \S \d \D \w \W \h \R \t \\ \$ - [ab] [^a] [a-z] [^\s,] [a-z&&[^b]] []a] [a-] [.$] [\w-]
  [a[0-9]] \p{Alpha} \p{Punct} \P{Digit} \p{L} \p{Lu} \pL \Q.$\E \x41 \u00e9 \0101 (a) (a|b) (?:ab) (\d+) (?<n>b) } ]`;
const regex = () =>
  pick(['', '', '', '(?s)', '(?m)']) +
  some(below(4), () =>
    below(6)
      ? pick(ATOMS) + pick(['', '', '', '+', '*', '?', '+?', '{2}', '{1,2}'])
      : pick(String.raw`^ $ | \A \z \Z (?=a) (?<!b) ( [`),
  ).join('');
const array = (type, make) => type + some(below(9), make);

const MAKERS = {
  I: () => `i${whole(32)}`,
  L: () => `l${whole(64)}`,
  N: () => `i${below(12) - 2}`,
  D: () => real(double()),
  F: () => real(Math.fround(float()), 'f'),
  B: () => pick('btrue bfalse'),
  R: () => `i${pick([2, 8, 10, 16, 36])}`,
  // Scripts whose letters are the same in every recent version of Unicode.
  C: () =>
    text(
      String.fromCharCode(
        pick([
          below(128),
          below(0x180),
          0x391 + below(57),
          0x660 + below(10),
          0x1f80 + below(128),
          0x2000 + below(48),
          0xff10 + below(80),
        ]),
      ),
      'c',
    ),
  ASCII: () => text(String.fromCharCode(below(128)), 'c'),
  S: () => text(string()),
  T: () => text(pick(PIECES) + pick(['', 'a'])),
  X: () => text(regex()),
  P: () => text(pick(['', 'x', '$0$0', '<$1>', '\\$', '$', '$12'])),
  NUMERAL: () =>
    text(pick([String(whole(64)), String(whole(9)), '+7', '', ' 1', '1.5', 'ff', '1e3', 'TRUE'])),
  INTS: () => array('I', () => `i${below(25) - 5}`),
  SOME_INTS: () => 'Ii1,i2,i3',
  MODE: () => `r${pick('UP DOWN CEILING FLOOR HALF_UP HALF_DOWN HALF_EVEN UNNECESSARY')}`,
  REALS: () => array('D', () => real(double())),
  WORDS: () => array('A', MAKERS.S),
};

const STATICS = {
  Operators: `intDiv(I,I) intRem(I,I) longDiv(L,L) longRem(L,L) longShiftLeft(L,I) longShiftRight(L,I) longShiftRightUnsigned(L,I)
    toInt(D) toInt(L) toLong(D) toShort(D) toShort(I) toByte(L) toByte(D) toChar(I) toChar(D) toFloat(L) toFloat(D) at(INTS,N)
    setAt(INTS,N,I) newArray(i0,N,N)`,
  Math: `round(D) rint(D) signum(D) floorDiv(I,I) floorDiv(L,L) floorMod(I,I) floorMod(L,L) addExact(I,I) addExact(L,L)
    subtractExact(I,I) multiplyExact(I,I) multiplyExact(L,L) negateExact(I) negateExact(L) toIntExact(L) abs(I) abs(L) min(L,L)
    max(L,L) max(I,I) nextUp(D) nextDown(D) ulp(D) IEEEremainder(D,D) scalb(D,N) scalb(D,I) copySign(D,d-1) copySign(D,d0)`,
  Integer: `valueOf(NUMERAL) toOctalString(I) toUnsignedLong(I) hashCode(I) signum(I) min(I,I) max(I,I) sum(I,I) bitCount(I) reverse(I)
    numberOfLeadingZeros(I) numberOfTrailingZeros(I) highestOneBit(I) lowestOneBit(I) rotateLeft(I,I) rotateRight(I,N)`,
  Long: `parseLong(NUMERAL) parseLong(NUMERAL,R) valueOf(NUMERAL) toString(L,R) toBinaryString(L) toOctalString(L) toHexString(L)
    compare(L,L) hashCode(L) signum(L) min(L,L) max(L,L) sum(L,L) bitCount(L) numberOfLeadingZeros(L) numberOfTrailingZeros(L)
    highestOneBit(L) lowestOneBit(L)`,
  Short: 'parseShort(NUMERAL) valueOf(NUMERAL) valueOf(NUMERAL,R)',
  Byte: 'parseByte(NUMERAL,R) valueOf(NUMERAL,R)',
  Boolean: 'parseBoolean(NUMERAL) compare(B,B) hashCode(B) toString(B)',
  Double:
    'valueOf(NUMERAL) hashCode(D) doubleToLongBits(D) longBitsToDouble(L) compare(D,D) min(D,D) max(D,D)',
  Float: `toString(F) toString(F) toString(F) toString(F) toString(F) parseFloat(NUMERAL) hashCode(F) floatToIntBits(F)
    intBitsToFloat(I) compare(F,F) isInfinite(F) sum(F,F)`,
  Character: `isDigit(C) isLetter(C) isLetterOrDigit(C) isAlphabetic(i955) isUpperCase(C) isLowerCase(C) isWhitespace(C) isSpaceChar(C)
    isISOControl(C) isDefined(C) isSurrogate(C) toUpperCase(C) toUpperCase(C) toLowerCase(C) toUpperCase(N) isDigit(N) digit(C,R)
    getNumericValue(ASCII) forDigit(N,R) compare(C,C) hashCode(C) toString(C) toChars(i128512)`,
  Arrays: `toString(REALS) toString(WORDS) hashCode(INTS) hashCode(REALS) hashCode(WORDS) deepHashCode(WORDS) equals(INTS,INTS)
    copyOf(WORDS,N) copyOfRange(SOME_INTS,N,N) binarySearch(INTS,N) binarySearch(INTS,N,N,N) binarySearch(REALS,D)`,
  Objects:
    'hashCode(S) hashCode(L) equals(N,N) equals(null,S) toString(null,S) checkIndex(N,N) deepEquals(INTS,INTS)',
  Pattern: 'matches(X,S) quote(S)',
};

const call = (target, templates) => `${target} ${fill(pick(templates), MAKERS)}`;
const on = (start, count, templates) => [start, ...some(count, () => call('$0', templates))];

function strings() {
  const members = `charAt(N) codePointAt(N) substring(N) substring(N,N) compareTo(S) compareToIgnoreCase(S) equalsIgnoreCase(S)
    hashCode trim strip stripLeading stripTrailing isBlank split(X) split(X) split(T) split(s) split(X,N) replace(T,P) replace(s,T)
    replaceAll(X,P) replaceAll(X,sx) replaceFirst(X,P) matches(X) repeat(N) getBytes toCharArray`;
  return on(call('Operators', 'same(S)'), 25, members);
}

function matcher() {
  const steps =
    'find find find matches lookingAt group start end groupCount group(i1) start(i1) end(i1) replaceAll(sx)';
  const first = pick('find matches lookingAt');
  // Java goes on from odd places after a search that failed, so each run of finds starts afresh.
  const runs = some(3, () => [
    '$1 reset',
    `$1 ${first}`,
    call('$1', steps.replaceAll('find ', '')),
    '$1 reset',
    '$1 find',
    '$1 group',
    '$1 find',
  ]);
  return [
    `Pattern compile ${text(pick(ATOMS) + pick(['', '+', '*']) + pick(['', '(b)?', '$']))} i${pick([0, 8, 16, 32])}`,
    call('$0', 'matcher(S)'),
    ...runs.flat(),
  ];
}

function builder() {
  const members = `append(S) append(S) append(I) append(L) append(B) append(C) append(s%d83d%de00) insert(N,S) insert(N,I) delete(N,N)
    deleteCharAt(N) replace(N,N,S) charAt(N) setCharAt(N,C) setLength(N) length reverse indexOf(T) indexOf(T,N) lastIndexOf(T)
    lastIndexOf(T,N) substring(N) substring(N,N) isEmpty toString`;
  return on(call('StringBuilder', 'new new(S) new(i9)'), 40, members);
}

function bigInteger() {
  const number = () => `BigInteger new ${text(String(whole(64) * whole(64) + whole(8)))}`;
  const members = `add($1) subtract($1) multiply($1) divide($1) remainder($1) divideAndRemainder($1) mod($1) pow(N) modPow($1,$2)
    modInverse($2) gcd($1) sqrt abs negate signum min($1) max($1) and($1) or($1) xor($1) not shiftLeft(N) shiftRight(N) testBit(N)
    setBit(N) clearBit(N) bitLength bitCount isProbablePrime(i50) compareTo($1) equals($1) hashCode intValue longValue
    doubleValue toString(R)`;
  const others = [
    call('BigInteger', 'new(NUMERAL,R) valueOf(L)'),
    `BigInteger new i${below(99)} $3`,
    '$2 nextProbablePrime',
  ];
  return [
    number(),
    number(),
    `BigInteger valueOf l${1 + below(1e6)}`,
    call('Random', 'new(L)'),
    ...some(20, () => call('$0', members)),
    ...others,
  ];
}

function bigDecimal() {
  const number = () => `BigDecimal new ${text(`${pick([whole(8), whole(40)])}e${below(14) - 10}`)}`;
  const members = `add($1) subtract($1) multiply($1) divide($1) divide($1,MODE) divide($1,N,MODE) pow(N) negate abs signum scale
    setScale(N) setScale(N,MODE) stripTrailingZeros compareTo($1) equals($1) hashCode doubleValue longValue intValue toPlainString`;
  return [
    number(),
    number(),
    ...some(20, () => call('$0', members)),
    call('BigDecimal', 'new(D) new(NUMERAL)'),
  ];
}

function arraysInPlace() {
  const changes = [
    ['INTS', 'sort($0) sort($0,N,N) fill($0,I) fill($0,N,N,I)'],
    ['REALS', 'sort($0) sort($0,N,N)'],
    ['WORDS', 'sort($0) sort($0,@byLength) sort($0,N,N,@byLength)'],
  ];
  const [type, members] = pick(changes);
  const show = 'Operators same $0';
  return [
    call('Operators', `same(${type})`),
    call('Arrays', members),
    show,
    call('System', 'arraycopy($0,N,$0,N,N) arraycopy($0,i0,$0,i1,i3)'),
    show,
  ];
}

function scanner() {
  const pieces = [
    '1',
    '-23',
    '1,000',
    '4.5',
    '1e3',
    '99999999999',
    'true',
    'ff',
    'x',
    ' ',
    ' ',
    ' ',
    '\n',
    '\r\n',
    ',',
    ';',
  ];
  const kinds = ['', 'Line', 'Int', 'Long', 'Short', 'Byte', 'Double', 'Float', 'Boolean', 'BigInteger'];
  const members = [
    ...kinds.flatMap((kind) => [`next${kind}`, `hasNext${kind}`]),
    'next',
    'nextLine',
    'nextInt(i16)',
    'hasNext(s\\d+)',
  ];
  const delimiter = below(2)
    ? []
    : [`$0 useDelimiter ${text(pick(['', ';', '\\s*;\\s*', '\\A', '\\Z', '\n', '[ ;]+']))}`];
  const [start, ...reads] = on(
    `Scanner new ${text(string(pieces) + string(pieces) + string(pieces))}`,
    20,
    members,
  );
  return [start, ...delimiter, ...reads, '$0 close', '$0 hasNext'];
}

/** One token that may be grouped, in any base, with what a program prints if it is refused. */
function scannedWhole() {
  const group = (length) => some(length, () => pick('0 1 1 7 9 a F z')).join('');
  const token =
    pick(['', '', '-', '+']) + [group(1 + below(4)), ...some(below(4), () => group(pick([3, 3, 3, 2])))];
  return [
    `Scanner new ${text(token)}`,
    call('$0', 'nextByte(R) nextShort(R) nextInt(R) nextLong(R)'),
    'Operators same $1',
  ];
}

/** What a program prints when it catches one of these. */
const MESSAGES = [
  'Operators intDiv i1 i0',
  'Operators longRem l1 l0',
  'Operators at Ii1,i2 i2',
  'Operators newArray i0 i-1 i1',
  'Integer parseInt sabc',
  'Long parseLong szz i16',
  'Byte parseByte s200',
  'Short parseShort s99999999999',
  'Double parseDouble s1x',
  'Double parseDouble s',
  'Math addExact i2147483647 i1',
  'Objects checkIndex i3 i3',
  'Objects requireNonNull null',
  'Objects requireNonNull null sname',
]
  .map((failing) => [failing, '$0 getMessage', '$0 toString'])
  .concat(
    [
      ['ArrayList new', 'get i0'],
      ['ArrayList new', 'add i1 sa'],
      ['LinkedList new', 'get i0'],
      ['LinkedList new', 'removeFirst'],
      ['java.util.Stack new', 'pop'],
      ['Scanner new s', 'nextLine'],
      ['Scanner new sx', 'nextInt'],
      ['Operators same sabc', 'charAt i3'],
      ['Operators same sabc', 'substring i2 i9'],
      ['List of', 'add sa'],
      ['BigDecimal new s1.5', 'setScale i0'],
      ['BigDecimal new s1', 'pow i-1'],
      ['BigDecimal new s0', 'divide $0'],
      ['BigDecimal new s0', 'divide $0 rUP'],
    ].map(([start, failing]) => [start, `$0 ${failing}`, '$1 toString']),
    ['Exception', 'IllegalStateException', 'RuntimeException'].map((type) => [
      `${type} new`,
      `${type} new sbad`,
      `${type} new $1`,
      `${type} new sworse $1`,
      '$0 getMessage',
      '$2 getMessage',
      '$3 getCause',
      '$1 getCause',
    ]),
  );

test('numbers, characters, strings, arrays and Scanner answer as the JDK does', (context) => {
  const statics = Object.entries(STATICS).flatMap(([type, members]) =>
    many(40 * members.split(/\s+/).length, () => [call(type, members)]),
  );
  const joiners = many(20, () =>
    on(call('StringJoiner', 'new(T) new(T,S,S)'), 4, 'add(S) length setEmptyValue(S)'),
  );
  const objects = [
    strings,
    strings,
    matcher,
    builder,
    bigInteger,
    bigDecimal,
    arraysInPlace,
    scanner,
  ].flatMap((make) => many(200, make));
  expectSameAnswers(context, [...statics, ...joiners, ...objects, ...many(1000, scannedWhole), ...MESSAGES]);
});
