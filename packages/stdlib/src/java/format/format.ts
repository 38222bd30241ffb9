import { IllegalFormatException } from '../exceptions.js';
import { memoize } from '../memoize.js';
import { requireString } from '../null-checks.js';
import { LINE_END } from '../to-text.js';
import { convert } from './convert.js';
import { MissingFormatArgumentException } from './exceptions.js';
import { javaSpelling, refuse } from './rules.js';
import { parseFormat, type Specifier } from './specifier.js';

const MAX_RESULT_LENGTH = 2 ** 28;

const piecesOf = memoize(parseFormat);

/**
 * Fills a format with values and returns the text: Java's `String.format`. It takes what `StdOut.printf` takes.
 *
 * ```ts
 * const label = format('%d points, %.1f%%', 42, 87.5); // 42 points, 87.5%
 * ```
 * @throws IllegalFormatException if the format is malformed, or does not fit the values
 */
export function format(format: string, ...args: unknown[]): string {
  return fillFormat('format', format, args);
}

/** Does the work of `format` and `printf`. If a value is refused, `keep` gets the text that came before it. */
export function fillFormat(
  method: string,
  format: string,
  args: unknown[],
  keep?: (text: string) => void,
): string {
  requireString(method, 'format', format);
  const pieces = piecesOf(format, method);
  let text = '';
  try {
    for (const piece of pieces) {
      const more = textOf(method, piece, args);
      if (text.length + more.length > MAX_RESULT_LENGTH) {
        text = '';
        throw new IllegalFormatException(
          `${method}: the result is past the limit of ${MAX_RESULT_LENGTH} characters.`,
        );
      }
      text += more;
    }
  } catch (error) {
    keep?.(text);
    throw error;
  }
  return text;
}

function textOf(method: string, piece: string | Specifier, args: unknown[]): string {
  if (typeof piece === 'string') return piece;
  return piece.conversion === 'n' ? LINE_END : convert(method, piece, argumentFor(method, piece, args));
}

function argumentFor(method: string, specifier: Specifier, args: unknown[]): unknown {
  const { argument } = specifier;
  if (argument >= 0 && argument < args.length) return args[argument];
  const problem =
    argument < 0
      ? 'reuses the value before it, but there is none.'
      : `needs value ${argument + 1}, but the call gives ${args.length}.`;
  const javaText = `Format specifier '${javaSpelling(specifier)}'`;
  return refuse(method, specifier, [MissingFormatArgumentException, problem, javaText]);
}
