// What java.util.Formatter refuses in a specifier. The order of the checks decides which exception a program sees.
import { quote } from '../checks.js';
import { IllegalFormatException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import {
  DuplicateFormatFlagsException,
  FormatFlagsConversionMismatchException,
  IllegalFormatArgumentIndexException,
  IllegalFormatFlagsException,
  IllegalFormatPrecisionException,
  IllegalFormatWidthException,
  MissingFormatWidthException,
  UnknownFormatConversionException,
} from './exceptions.js';
import type { Specifier } from './specifier.js';

/** The greatest width or precision. */
const MAX_WIDTH = 1_000_000;
/** In the order in which Java's messages list them. `^` stands for a capital letter. */
const ALL_FLAGS = '-^#+ 0,(<';

/** What is wrong with a specifier: the class of exception, the words for a beginner, and Java's words. */
export type Fault = [type: typeof IllegalFormatException, problem: string, javaText: string];
type Rule = (specifier: Specifier) => Fault | undefined;

/** Throws an error about one specifier. */
export function refuse(method: string, { source }: Specifier, [type, problem, javaText]: Fault): never {
  throw withJavaMessage(new type(`${method}: ${quote(source)} in the format ${problem}`), javaText);
}

/** Throws unless a specifier is well formed. */
export function checkSpecifier(method: string, specifier: Specifier): void {
  const particular = RULES[specifier.conversion] ?? [unknownLetter];
  for (const rule of [hasLetter, validIndex, noRepeats, withinLimit, ...particular]) {
    const fault = rule(specifier);
    if (fault) refuse(method, specifier, fault);
  }
}

/** A specifier as Java's messages spell it. */
export function javaSpelling(specifier: Specifier): string {
  const { flags, index, width, precision, conversion, upperCase } = specifier;
  const position = index === undefined || flags.includes('<') ? '' : `${index}$`;
  const size = `${width || ''}${precision === undefined ? '' : `.${precision}`}`;
  return `%${inOrder(flags)}${position}${size}${upperCase ? conversion.toUpperCase() : conversion}`;
}

/** The rule that a specifier has none of some flags. */
export function without(forbidden: string): Rule {
  return ({ flags, conversion }) => {
    const found = inOrder(flags, forbidden);
    if (found === '') return undefined;
    const advice = found.includes(' ') ? ' For a percent sign, write %%.' : '';
    return [
      FormatFlagsConversionMismatchException,
      `has the flag "${found[0]}", which %${conversion} does not take.${advice}`,
      `Conversion = ${conversion}, Flags = ${found}`,
    ];
  };
}

const NUMERIC = [widthAfter('-0'), noClash];
const RULES: Record<string, Rule[]> = {
  b: [without('#'), widthAfter('-'), without('+ 0,(')],
  h: [without('#'), widthAfter('-'), without('+ 0,(')],
  s: [widthAfter('-'), without('+ 0,(')],
  c: [noPrecision, without('#+ 0,('), widthAfter('-')],
  d: [...NUMERIC, noPrecision, without('#')],
  o: [...NUMERIC, noPrecision, without(',')],
  x: [...NUMERIC, noPrecision, without(',')],
  a: [...NUMERIC, without(',(')],
  e: [...NUMERIC, without(',')],
  f: NUMERIC,
  g: [...NUMERIC, without('#')],
  '%': [noPrecision, noFlagBut('-'), widthAfter('-')],
  n: [noPrecision, noWidth, noFlagBut('')],
};

function inOrder(flags: string, among = ALL_FLAGS): string {
  return [...among].filter((flag) => flags.includes(flag)).join('');
}

function hasLetter(specifier: Specifier): Fault | undefined {
  const { conversion, source } = specifier;
  return /^[a-z%]$/i.test(conversion)
    ? undefined
    : unknownLetter({ ...specifier, conversion: source[1] ?? '%' });
}

function unknownLetter({ conversion }: Specifier): Fault {
  const problem = /t/i.test(conversion)
    ? 'is a date conversion, and those are not supported. Format a Date yourself, and print it with %s.'
    : 'is not a conversion. Use %d for a whole number, %f for any number, %s for anything, %n for a new line and %% for a percent sign.';
  return [UnknownFormatConversionException, problem, `Conversion = '${conversion}'`];
}

function validIndex({ index = 1 }: Specifier): Fault | undefined {
  if (index >= 1 && index <= 0x7fffffff) return undefined;
  const javaText =
    index === 0 ? 'Illegal format argument index = 0' : 'Format argument index: (not representable as int)';
  return [IllegalFormatArgumentIndexException, 'has no such argument: the first is 1$.', javaText];
}

function noRepeats({ flags }: Specifier): Fault | undefined {
  const flag = [...flags].find((each, i) => flags.indexOf(each) < i);
  return flag
    ? [DuplicateFormatFlagsException, `repeats the flag "${flag}".`, `Flags = '${flag}'`]
    : undefined;
}

function withinLimit({ width, precision = 0 }: Specifier): Fault | undefined {
  const problem = `is too wide: the limit for a width or a precision is ${MAX_WIDTH}.`;
  return Math.max(width, precision) > MAX_WIDTH ? [IllegalFormatException, problem, problem] : undefined;
}

function widthAfter(padding: string): Rule {
  return (specifier) => {
    const [flag] = inOrder(specifier.flags, padding);
    if (specifier.width > 0 || !flag) return undefined;
    const problem = `needs a width after its flag "${flag}", as in %${flag}8${specifier.conversion}.`;
    return [MissingFormatWidthException, problem, javaSpelling(specifier)];
  };
}

function illegalFlags({ flags, upperCase }: Specifier, problem: string): Fault {
  return [IllegalFormatFlagsException, problem, `Flags = '${inOrder(upperCase ? `^${flags}` : flags)}'`];
}

function noClash(specifier: Specifier): Fault | undefined {
  const clash = ['+ ', '-0'].find((pair) => inOrder(specifier.flags, pair) === pair);
  if (!clash) return undefined;
  return illegalFlags(specifier, `cannot have both of the flags "${clash[0]}" and "${clash[1]}".`);
}

function noFlagBut(allowed: string): Rule {
  return (specifier) => {
    const flag = [...specifier.flags].find((each) => each !== allowed);
    if (!flag) return undefined;
    const advice = flag === ' ' ? ' For a percent sign, write %%.' : '';
    return illegalFlags(
      specifier,
      `has the flag "${flag}", which %${specifier.conversion} does not take.${advice}`,
    );
  };
}

function noPrecision({ precision, conversion }: Specifier): Fault | undefined {
  if (precision === undefined) return undefined;
  const advice = conversion === 'd' ? ' For decimal places, use %f.' : '';
  return [IllegalFormatPrecisionException, `cannot have a precision.${advice}`, String(precision)];
}

function noWidth({ width }: Specifier): Fault | undefined {
  return width > 0 ? [IllegalFormatWidthException, 'cannot have a width.', String(width)] : undefined;
}
