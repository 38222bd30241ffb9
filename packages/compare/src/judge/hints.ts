// The usual causes of a wrong value.
import { type Both, both, type Hint } from '../model.js';
import { label, readText, sourceLines } from '../text.js';
import type { Place, Value } from '../trace/format.js';
import { firstMismatch } from './numbers.js';

type Places = Both<Place | undefined>;

const INT_LIMIT = 2 ** 31;
/** A wrong sign on a number below this is more likely a slip than an overflow. */
const SMALL = 1000;
const GREENS = [0xff00ff00 | 0, 0xff008000 | 0];
const INTEGER_DIVISION =
  'Integer division? In Java 3 / 2 is 1, and in TypeScript it is 1.5. Write Math.trunc(a / b).';

/** Why two arguments might differ. */
export function explainValues({ java, ts }: Both<Value | undefined>, places: Places): Hint[] {
  if (typeof java === 'number' && typeof ts === 'number') return explainNumbers(java, ts, places);
  if (typeof java === 'string' && typeof ts === 'string') {
    return explainText({ java, ts }, firstMismatch(java, ts)?.pieces ?? ['', ''], places);
  }
  const colors = [java, ts].flatMap((value) =>
    value && typeof value === 'object' && 'color' in value ? value.color : [],
  );
  if (colors.length < 2) return [];
  if (colors.every((color) => GREENS.includes(color))) {
    return [
      { text: 'Color.GREEN is (0, 255, 0), but StdDraw.GREEN is (0, 128, 0) outside the classic edition.' },
    ];
  }
  return [{ text: 'The colours differ. They are shown as red, green and blue, from 0 to 255.' }];
}

/** Why two lines of text might differ, given the first pieces of them that do. */
export function explainText(text: Both<string>, [java, ts]: [string, string], places: Places): Hint[] {
  const say = (hint: string) => [{ text: hint }];
  if (/^-?\d/.test(java) && /^-?\d/.test(ts) && !Number.isNaN(Number(java) - Number(ts))) {
    if (Number(java) === Number(ts) && /^-?\d+$/.test(java + ts.replace('-', '')) && java.length > 15)
      return explainOverflow(2 ** 63);
    if (Number(java) === Number(ts)) {
      const advice = 'Print a double with Double.toString(x), or with printf and the same format.';
      return [
        {
          text: `Number formatting: Java prints ${java} where TypeScript prints ${ts}. ${advice}`,
          isCertain: true,
        },
      ];
    }
    const decimals = [java, ts].map((numeral) => numeral.match(/\.(\d+)$/)?.[1].length ?? 0);
    const hints = explainNumbers(Number(java), Number(ts), places);
    const isRounding =
      Math.min(...decimals) > 0 && Math.abs(Number(java) - Number(ts)) < 1.5 * 10 ** -Math.min(...decimals);
    if (hints.length > 0 || !isRounding) return hints;
    return say(
      "Number formatting: these are rounded differently. Use StdOut.printf or format with Java's format; toFixed rounds 1.005 down.",
    );
  }
  const squeezed = (pattern: RegExp) => text.java.replace(pattern, '') === text.ts.replace(pattern, '');
  if (text.java.includes('[') && squeezed(/[\s[\]'"]/g))
    return say('Print an array with Arrays.toString(a), as Java does.');
  if (squeezed(/\s/g))
    return say('Only spaces or line breaks differ. Check print against println, and the widths in printf.');
  if (/undefined|NaN/.test(ts)) {
    return say(
      'undefined and NaN come from a variable or an array element that was never set. Java starts arrays at 0: use new Array(n).fill(0).',
    );
  }
  return [];
}

/** Notices output that has the right lines in the wrong order. */
export function explainOrder(lines: Both<string[]>, files: Both<string>): Hint[] {
  const sorted = both((side) => lines[side].toSorted().join(''));
  if (sorted.java !== sorted.ts) return [];
  const cause = /Hash(Map|Set)/.test(readText(files.java))
    ? 'HashMap and HashSet keep an order of their own, and Map and Set keep the order of insertion.'
    : 'If they were sorted, note that sort() orders numbers as text unless it is given (a, b) => a - b.';
  return [{ text: `Both print the same lines, in a different order. ${cause}` }];
}

function explainNumbers(java: number, ts: number, places: Places): Hint[] {
  const isPastInt = Math.abs(ts) >= INT_LIMIT && Math.abs(java - ts) >= INT_LIMIT;
  const wentNegative = Number.isInteger(ts) && java < -SMALL && ts > 0;
  if (Number.isInteger(java) && (isPastInt || wentNegative || Math.abs(ts) > 2 ** 53))
    return explainOverflow(java);
  const division = findIntegerDivision(places);
  if (division) return [{ text: `${INTEGER_DIVISION} See ${label(division)}.`, places: [division] }];
  if (java === Math.trunc(ts))
    return [{ text: `${INTEGER_DIVISION} A cast with (int) needs Math.trunc too.` }];
  if (Math.fround(ts) === Math.fround(java))
    return [{ text: 'Is this a float in Java? Math.fround(x) rounds as a float does.' }];
  if (Number.isInteger(java) && java <= 0 && ts === java - 1) {
    return [{ text: 'Java rounds a negative quotient towards zero. Use Math.trunc, not Math.floor.' }];
  }
  return [];
}

function explainOverflow(java: number): Hint[] {
  const text =
    Math.abs(java) <= INT_LIMIT
      ? 'Overflow? A Java int wraps round past 2,147,483,647, and a TypeScript number keeps growing. To wrap, write Math.imul(a, b) and (a + b) | 0.'
      : 'Overflow? A Java long is exact to 64 bits and then wraps round; a TypeScript number is exact to 53. Use bigint, with BigInt.asIntN(64, x).';
  return [{ text }];
}

/** The nearest line of the port that has, with nothing to truncate it, a division that Java does on two ints. */
function findIntegerDivision({ java, ts }: Places): Place | undefined {
  if (!java || !ts) return undefined;
  const withoutWords = (line: string) => line.replace(/"[^"]*"|'[^']*'|\/\/.*|^\s*\/?\*.*/g, '');
  const original = sourceLines(java.file).map(withoutWords);
  const declares = (types: string, name: string) =>
    new RegExp(`\\b(${types}) (\\w+( = [^,;]+)?, )*${name}\\b`).test(original.join('\n'));
  const isInt = (name: string) =>
    /^\d+$|\.length$/.test(name) || (declares('int|long', name) && !declares('double|float', name));
  const divisionsIn = (line: string) =>
    [...line.matchAll(/([\w.]+)\)*\s*\/\s*\(*([\w.]+)/g)].map(([, a, b]) => [a, b]);
  const ofInts = original
    .filter((line) => !/\((double|float)\)|\d\.\d* *\*/.test(line))
    .flatMap(divisionsIn)
    .filter((operands) => operands.every(isInt))
    .map(String);
  const suspects = sourceLines(ts.file).flatMap((line, index) => {
    const isSuspect =
      !/Math\.(trunc|floor)|\| *0/.test(line) &&
      divisionsIn(withoutWords(line)).some((operands) => ofInts.includes(`${operands}`));
    return isSuspect ? { file: ts.file, line: index + 1 } : [];
  });
  return suspects.sort((a, b) => Math.abs(a.line - ts.line) - Math.abs(b.line - ts.line))[0];
}
