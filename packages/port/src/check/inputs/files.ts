// The files that a made-up run reads: some of the course's own, and some that are made up too.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { readText } from '@course/compare';
import { encodePng, wavHeader } from '@course/stdlib/tools';
import { classNameOf, type JavaFile } from '../../course/java-file.js';
import type { Data, DataFile } from '../data.js';
import type { Kind } from './needs.js';

const MOST_BYTES = 200_000;
const WORDS_TRIED = 10;
const MOST_FILES_TRIED = 200;
const NOT_TEXT =
  /\.(png|jpe?g|gif|bmp|wav|au|aiff?|midi?|mp3|zip|pdf|docx?|html?|xml|md|prefs|js|css)$|readme|licen[cs]e|^[^.]*$/i;
const SPELLINGS: Partial<Record<Kind, RegExp>> = {
  int: /^[-+]?\d{1,9}$/,
  long: /^[-+]?\d{1,18}$/,
  double: /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i,
  boolean: /^(true|false|0|1)$/i,
  image: /\.(png|jpe?g|gif|bmp)$/i,
  sound: /\.(wav|au|aiff?|midi?)$/i,
};
const SAMPLE_RATE = 44_100;

/** The course's files that begin with the right kinds of words. Those that the program mentions come first, then the small. */
export function filesThatFit(data: Data, file: JavaFile, kinds: Kind[]): DataFile[] {
  const program = classNameOf(file).toLowerCase();
  const isMentioned = ({ name }: DataFile) =>
    file.text.includes(path.posix.basename(name)) || name.toLowerCase().includes(program);
  return data.files
    .filter(({ name, size }) => size > 0 && size <= MOST_BYTES && !NOT_TEXT.test(name))
    .sort((a, b) => Number(isMentioned(b)) - Number(isMentioned(a)) || a.size - b.size)
    .slice(0, MOST_FILES_TRIED)
    .filter((each) => {
      const words = readText(each.path).trim().split(/\s+/, WORDS_TRIED);
      const fits = (kind: Kind, i: number) => SPELLINGS[kind]?.test(words[i] ?? '') ?? true;
      return kinds.slice(0, WORDS_TRIED).every(fits);
    });
}

/** A name that no file of the course has, and that stands for one content only. */
export function nameFor(content: Buffer, extension: string): string {
  return `made-up-${createHash('sha256').update(content).digest('hex').slice(0, 8)}.${extension}`;
}

/** A small PNG in which no two rows or columns are alike. */
export function makeUpImage(turn: number): Buffer {
  const [width, height] = [24, 16];
  const data = Buffer.alloc(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      data.set([11 * x, 255 - 16 * y, (x * y * (turn + 3)) % 256, 255], 4 * (y * width + x));
  }
  return encodePng({ width, height, data });
}

/** A tenth of a second of a tone, as a WAV file of 16-bit mono samples. */
export function makeUpSound(turn: number): Buffer {
  const count = SAMPLE_RATE / 10;
  const samples = Buffer.alloc(2 * count);
  for (let i = 0; i < count; i++) {
    const angle = (2 * Math.PI * 220 * (turn + 2) * i) / SAMPLE_RATE;
    samples.writeInt16LE(Math.round(16_000 * Math.sin(angle)), 2 * i);
  }
  return Buffer.concat([
    wavHeader({ channels: 1, rate: SAMPLE_RATE, bytesPerSample: 2 }, samples.length),
    samples,
  ]);
}
