// Splits a format string into text and specifiers.
import { checkSpecifier } from './rules.js';

const SYNTAX = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?(.?)/gsu;

/** One specifier, such as `%-8.2f`. */
export interface Specifier {
  source: string;
  /** The number before its `$`. */
  index: number | undefined;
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
      index: index === undefined ? undefined : Number(index),
      argument: -1,
      flags,
      width: Number(width),
      precision: precision === undefined ? undefined : Number(precision),
      conversion: /[ABCEGHSX]/.test(letter) ? letter.toLowerCase() : letter,
      upperCase: /[A-Z]/.test(letter),
    };
    checkSpecifier(method, specifier);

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
