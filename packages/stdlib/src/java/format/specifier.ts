// Splits a format string into text and specifiers, and refuses what java.util.Formatter refuses.
import { quote } from '../checks.js';
import { IllegalFormatException } from '../exceptions.js';

/** The greatest width or precision. */
const MAX_WIDTH = 1_000_000;
const SYNTAX = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?(.?)/gsu;

/** The flags that each conversion takes. */
const FLAGS: Record<string, string> = {
  b: '-<',
  c: '-<',
  h: '-<',
  s: '-<#',
  d: '-<+ 0,(',
  o: '-<#+ 0(',
  x: '-<#+ 0(',
  a: '-<#+ 0',
  e: '-<#+ 0(',
  f: '-<#+ 0,(',
  g: '-<+ 0,(',
  '%': '-',
  n: '',
};

/** One specifier, such as `%-8.2f`. */
export interface Specifier {
  source: string;
  /** Which argument it prints, from 0, or -1 for a `%<` with none before it. */
  argument: number;
  flags: string;
  /** 0 if there is none. */
  width: number;
  precision: number | undefined;
  /** In lower case. */
  conversion: string;
  upperCase: boolean;
}

/** Throws an error about one specifier. */
export function refuse(method: string, source: string, problem: string): never {
  throw new IllegalFormatException(`${method}: ${quote(source)} in the format ${problem}`);
}

/** Pads text with spaces to the specifier's width. */
export function justify(text: string, { width, flags }: Specifier): string {
  if (text.length >= width) return text;
  const spaces = ' '.repeat(width - text.length);
  return flags.includes('-') ? text + spaces : spaces + text;
}

/** The pieces of a format, in order. */
export function parseFormat(format: string, method: string): Array<string | Specifier> {
  const pieces: Array<string | Specifier> = [];
  let [position, next, previous] = [0, 0, -1];
  for (const match of format.matchAll(SYNTAX)) {
    const [source, index, flags, width, precision, letter] = match;
    const specifier: Specifier = {
      source,
      argument: -1,
      flags,
      width: Number(width),
      precision: precision === undefined ? undefined : Number(precision),
      conversion: /[ABCEGHSX]/.test(letter) ? letter.toLowerCase() : letter,
      upperCase: /[A-Z]/.test(letter),
    };
    const problem = conversionProblem(specifier) ?? flagProblem(specifier) ?? sizeProblem(specifier, index);
    if (problem) refuse(method, source, problem);

    if (match.index > position) pieces.push(format.slice(position, match.index));
    position = match.index + source.length;
    if (letter === 'n') pieces.push(specifier);
    else if (letter === '%') pieces.push(justify('%', specifier));
    else {
      if (!flags.includes('<')) previous = index ? Number(index) - 1 : next++;
      specifier.argument = previous;
      pieces.push(specifier);
    }
  }
  if (position < format.length) pieces.push(format.slice(position));
  return pieces;
}

function conversionProblem({ conversion }: Specifier): string | undefined {
  if (conversion in FLAGS) return undefined;
  if (/t/i.test(conversion))
    return 'is a date conversion, and those are not supported. Format a Date yourself, and print it with %s.';
  return 'is not a conversion. Use %d for a whole number, %f for any number, %s for anything, %n for a new line and %% for a percent sign.';
}

function flagProblem({ flags, conversion, width }: Specifier): string | undefined {
  const seen = new Set<string>();
  for (const flag of flags) {
    if (seen.has(flag)) return `repeats the flag "${flag}".`;
    if (!FLAGS[conversion].includes(flag)) {
      const advice = flag === ' ' ? ' For a percent sign, write %%.' : '';
      return `has the flag "${flag}", which %${conversion} does not take.${advice}`;
    }
    if (width === 0 && '-0'.includes(flag))
      return `needs a width after its flag "${flag}", as in %${flag}8${conversion}.`;
    seen.add(flag);
  }
  const clash = ['+ ', '-0'].find(([one, other]) => seen.has(one) && seen.has(other));
  return clash && `cannot have both of the flags "${clash[0]}" and "${clash[1]}".`;
}

function sizeProblem({ conversion, width, precision }: Specifier, index?: string): string | undefined {
  if (Number(index) < 1 || Number(index) > 0x7fffffff) return 'has no such argument: the first is 1$.';
  if (Math.max(width, precision ?? 0) > MAX_WIDTH)
    return `is too wide: the limit for a width or a precision is ${MAX_WIDTH}.`;
  if (conversion === 'n' && width > 0) return 'cannot have a width.';
  if (precision === undefined || !'cdox%n'.includes(conversion)) return undefined;
  return `cannot have a precision.${conversion === 'd' ? ' For decimal places, use %f.' : ''}`;
}
