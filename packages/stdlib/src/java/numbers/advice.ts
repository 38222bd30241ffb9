// Why a piece of text is not the number that was asked for.

/** Each type of number, in words that fit after "is not". */
export const NUMBER_TYPES = {
  byte: 'a byte (a whole number from -128 to 127)',
  short: 'a short (a whole number from -32768 to 32767)',
  int: 'an int (a whole number from -2147483648 to 2147483647)',
  long: 'a long (a whole number that fits in 64 bits)',
  float: 'a number',
  double: 'a number',
};

/** The name of one of Java's number types. */
export type NumberType = keyof typeof NUMBER_TYPES;

const EXAMINED_LENGTH = 200;
const CAUSES: Array<[RegExp, string]> = [
  [/\0/, 'It holds zero bytes, as UTF-16 without a byte-order mark does: save the file as UTF-8.'],
  [/\ufffd/, 'It holds bytes that are not UTF-8: save the file as UTF-8.'],
  [
    /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/,
    'Write it without commas, whether they are decimal commas or separate thousands.',
  ],
  [
    /^[+-]?(\d*|\d{1,3}(\.\d{3})+),\d+(e[+-]?\d+)?$/i,
    'It seems to have a decimal comma: write a point instead, as in 3.14.',
  ],
  [/\d"?[,;]|[,;]"?[+-]?\d/, 'Separate values with spaces or line ends, not with commas or semicolons.'],
  [
    /[\u00a0\u2007\u202f]/,
    'It holds a no-break space, which does not separate values: type an ordinary space.',
  ],
  [
    /[\u200b-\u200f\u2060\ufeff]/,
    'It holds an invisible character, such as a byte-order mark: type it again.',
  ],
  [/^[\u2010-\u2015\u2212]/, 'It starts with a typographic dash: type an ordinary minus sign (-).'],
  [/^["'“‘].*\d/, 'Write it without quotation marks.'],
  [/^\s+\S|\S\s+$/, 'Remove the space around it with trim().'],
];

/** A sentence that names the likely cause, with a space before it, or nothing. */
export function numberAdvice(text: string, type: NumberType): string {
  const start = text.slice(0, EXAMINED_LENGTH);
  const cause = CAUSES.find(([pattern]) => pattern.test(start));
  if (cause) return ` ${cause[1]}`;
  const isFraction = /^[+-]?\d*\.\d+(e[+-]?\d+)?$/i.test(start);
  return isFraction && type !== 'double' && type !== 'float'
    ? ' Read a number with a decimal point as a double.'
    : '';
}
