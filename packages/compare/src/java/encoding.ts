// Java source is bytes, which only the user can say the encoding of. A guess could change what a program prints.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '@course/stdlib/tools';
import { CannotCompare } from '../model.js';
import { withoutComments } from './scan.js';

const UNKNOWN_CHARACTER = '\ufffd';
/** Java's names for encodings that the web calls otherwise. */
const JAVA_NAMES: Record<string, string> = {
  macroman: 'macintosh',
  'x-macroman': 'macintosh',
  ms932: 'shift_jis',
  ms936: 'gbk',
  ms949: 'euc-kr',
  ms950: 'big5',
};

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  const name = encoding.trim().toLowerCase().replace('iso8859_', 'iso-8859-');
  try {
    return new TextDecoder(Object.hasOwn(JAVA_NAMES, name) ? JAVA_NAMES[name] : name);
  } catch {
    throw new CannotCompare(
      `There is no encoding "${encoding}". Some are windows-1252, ISO-8859-2, GBK, Shift_JIS and UTF-8.`,
    );
  }
}

/** @throws CannotCompare if there is no encoding of this name */
export function checkEncoding(encoding: string): void {
  decoderFor(encoding);
}

/** A source's text, and whether any bytes were lost in it. A byte-order mark outranks the encoding. */
export function decodeSource(file: string, encoding = 'utf-8'): { text: string; isWhole: boolean } {
  const bytes = readFileSync(file);
  const decoder = decoderFor(encoding);
  const start = bytes.toString('hex', 0, 3);
  if (/^(fffe|feff)/.test(start)) return { text: decodeText(bytes), isWhole: true };
  if (decoder.encoding === 'utf-8' || start === 'efbbbf')
    return { text: decodeText(bytes), isWhole: isUtf8(bytes) };
  // Without `stream`, some versions of Node take Windows-1252 for Latin-1.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  return { text, isWhole: !text.includes(UNKNOWN_CHARACTER) };
}

function refuse(file: string, text: string, encoding: string | undefined): never {
  const line = text.slice(0, text.indexOf(UNKNOWN_CHARACTER)).split('\n').length;
  throw new CannotCompare(
    `${path.basename(file)} is not ${encoding ?? 'UTF-8'} text: see line ${line}. Name its encoding as you would for javac, as in --encoding windows-1252, or save it as UTF-8.`,
    'java-does-not-compile',
  );
}

/**
 * The text of a Java source file, in UTF-8 unless another encoding is named.
 * @throws CannotCompare with the line and the remedy, if it is not in that encoding
 */
export function readSource(file: string, encoding?: string): string {
  const { text, isWhole } = decodeSource(file, encoding);
  return isWhole ? text : refuse(file, text, encoding);
}

/** Refuses a source likewise, but not for what is only in its comments, which cannot change what it does. */
export function checkCodeOf(file: string, encoding: string | undefined): void {
  const { text, isWhole } = decodeSource(file, encoding);
  if (isWhole) return;
  const code = withoutComments(text);
  if (code.includes(UNKNOWN_CHARACTER)) refuse(file, code, encoding);
}
