// Finds the first difference between two outputs, or two files.
import { withCommas } from '@course/compare/text';
import type { Test } from '../assignment/parse.js';
import { firstDifference, toText } from '../files.js';
import { around } from './excerpt.js';
import type { Excerpt, Finding } from './finding.js';

export type TextRules = Pick<Test, 'spacing' | 'ignoreCase' | 'tolerance'>;

const NUMBER = /-?(?:\d+\.\d+|\.\d+|\d+)(?:[eE][-+]?\d+)?/;
const IS_NUMBER = new RegExp(`^${NUMBER.source}$`);
const LONGEST_QUOTE = 60;
const BYTES_IN_ROW = 8;

/** A number, a word, a stretch of spaces or any other character. At the end of the text, it is empty. */
interface Token {
  text: string;
  offset: number;
}

function tokensOf(text: string, { spacing }: TextRules): () => Token {
  const pattern = new RegExp(
    `${NUMBER.source}|\\p{L}+|${spacing === 'words' ? '\\s+' : '[^\\S\\n]+'}|[^]|$`,
    'uy',
  );
  if (spacing === 'words') pattern.lastIndex = text.length - text.trimStart().length;
  return () => ({ offset: pattern.lastIndex, text: pattern.exec(text)?.[0] ?? '' });
}

function tidied(text: string, { spacing }: TextRules): string {
  const lines = text.split(/\r?\n/);
  return spacing === 'exact'
    ? lines.join('\n')
    : lines
        .map((line) => line.trimEnd())
        .join('\n')
        .trimEnd();
}

const isBlank = (token: string) => token !== '' && token.trim() === '';

function isSameToken(want: string, got: string, { spacing, ignoreCase, tolerance }: TextRules): boolean {
  if (want === got || (ignoreCase && want.toLowerCase() === got.toLowerCase())) return true;
  if (spacing === 'words' && isBlank(want) && isBlank(got)) return true;
  if (tolerance?.numbers === undefined || !IS_NUMBER.test(want) || !IS_NUMBER.test(got)) return false;
  // 1.1 - 1.0 is a little more than 0.1.
  const rounding = 2 * Number.EPSILON * Math.abs(Number(want));
  return Math.abs(Number(want) - Number(got)) <= tolerance.numbers + rounding;
}

const markedLine = ({ lines, mark }: Excerpt) => lines[mark?.line ?? 0];

function quoted(excerpt: Excerpt): string {
  const line = markedLine(excerpt);
  const start = line.length > LONGEST_QUOTE ? Math.max(0, (excerpt.mark?.from ?? 0) - LONGEST_QUOTE / 2) : 0;
  const end = start + LONGEST_QUOTE;
  return line === ''
    ? 'empty'
    : `"${start > 0 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}"`;
}

/** What a beginner might stare at and not see. */
function remarkOn(want: string, got: string, lines: string[]): string {
  if (IS_NUMBER.test(want) && IS_NUMBER.test(got) && Number(want) === Number(got))
    return ` ${got} is the right number, but it must be written ${want}.`;
  if (lines[0].toLowerCase() === lines[1].toLowerCase()) return ' Only the capitals differ.';
  const [first, second] = lines.map((line) => line.replace(/\s/g, ''));
  return first === second ? ' Only the spaces differ.' : '';
}

function textMessage(subject: string, texts: string[], tokens: Token[], [want, got]: Excerpt[]): string {
  const number = (excerpt: Excerpt) => withCommas(excerpt.start + (excerpt.mark?.line ?? 0));
  const rests = texts.map((text, i) => text.slice(tokens[i].offset));
  if (texts[1] === '') return `There is nothing in ${subject}. Its first line should be ${quoted(want)}.`;
  if (texts[0] === '') return `There should be nothing in ${subject}, but its first line is ${quoted(got)}.`;
  if (rests[1] === '' && rests[0] === '\n')
    return `The last line of ${subject} needs a line break at its end.`;
  if (rests[0] === '' && rests[1] === '\n')
    return `There is one line break too many at the end of ${subject}.`;
  // Whole lines may be missing at the end, or be too many.
  for (const [side, problem] of [
    [1, 'ends too soon'],
    [0, 'goes on too long'],
  ] as const) {
    const other = 1 - side;
    const isAtBreak = rests[other].startsWith('\n');
    if (rests[side] !== '' || !(isAtBreak || texts[side].endsWith('\n'))) continue;
    const next = around(texts[other], tokens[other].offset + Number(isAtBreak), 0);
    return `${subject[0].toUpperCase()}${subject.slice(1)} ${problem}: line ${number(next)} ${side ? 'should be' : 'is'} ${quoted(next)}.`;
  }
  const remark = remarkOn(tokens[0].text, tokens[1].text, [want, got].map(markedLine));
  return `Line ${number(got)} of ${subject} should be ${quoted(want)}, but it is ${quoted(got)}.${remark}`;
}

/** `subject` is such as `the output`. */
export function judgeText(
  subject: string,
  expected: string,
  actual: string,
  rules: TextRules,
): Finding | undefined {
  if (expected === actual) return undefined;
  const texts = [expected, actual].map((text) => tidied(text, rules));
  const readers = texts.map((text) => tokensOf(text, rules));
  for (;;) {
    const tokens = readers.map((next) => next());
    if (isSameToken(tokens[0].text, tokens[1].text, rules)) {
      if (tokens[0].text === '') return undefined;
      continue;
    }
    const excerpts = tokens.map(({ offset, text }, i) => around(texts[i], offset, text.length));
    return {
      message: textMessage(subject, texts, tokens, excerpts),
      texts: { expected: excerpts[0], actual: excerpts[1] },
    };
  }
}

/** Bytes in hexadecimal, round one of them. */
function bytesAround(bytes: Uint8Array, at: number): Excerpt {
  const row = Math.floor(at / BYTES_IN_ROW);
  const first = Math.max(0, row - 2);
  const end = BYTES_IN_ROW * (row + 3);
  const text = Array.from(
    bytes.subarray(BYTES_IN_ROW * first, end),
    (byte, i) => byte.toString(16).padStart(2, '0') + ((i + 1) % BYTES_IN_ROW ? ' ' : '\n'),
  ).join('');
  return {
    ...around(text, 3 * (at - BYTES_IN_ROW * first), 2),
    start: first + 1,
    hasMore: end < bytes.length,
  };
}

/** Whether bytes are not text, as those of BinaryStdOut seldom are. */
const isBinary = (text: string) => /[^\P{Cc}\t\n\r]|\ufffd/u.test(text);

/** Compares text by the test's rules, and anything else byte for byte. */
export function judgeBytes(
  subject: string,
  expected: Uint8Array,
  actual: Uint8Array,
  rules: TextRules,
): Finding | undefined {
  const at = firstDifference(expected, actual);
  if (at < 0) return undefined;
  const text = toText(expected);
  if (!isBinary(text)) return judgeText(subject, text, toText(actual), rules);
  const sizes = `There should be ${withCommas(expected.length)} bytes, and there are ${withCommas(actual.length)}.`;
  return {
    message: `Byte ${withCommas(at + 1)} of ${subject} is the first that differs. ${sizes}`,
    texts: { expected: bytesAround(expected, at), actual: bytesAround(actual, at) },
  };
}
