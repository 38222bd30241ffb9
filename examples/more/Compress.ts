// Compress: makes a file smaller (-), or brings it back (+), bit by bit.
//
//   npx tsx examples/more/Compress.ts - examples/more/planets.txt small.bin
//   npx tsx examples/more/Compress.ts + small.bin copy.txt
//
// Files repeat themselves. Where the next bytes have been seen lately, it writes how far back they are and how many
// there are, instead of the bytes. Each step starts with one bit:
//
//   0, then 8 bits               one byte
//   1, then 12 bits, then 4      a repeat: its distance, and its length minus 3. A distance of 0 ends the file.

import { resolve } from 'node:path';
import { BinaryIn, BinaryOut, isMain, StdOut } from '@course/stdlib';

const DISTANCE_BITS = 12;
const LENGTH_BITS = 4;
const MAX_DISTANCE = 2 ** DISTANCE_BITS - 1;
const MIN_LENGTH = 3;
const MAX_LENGTH = MIN_LENGTH + 2 ** LENGTH_BITS - 1;

/** The longest start of `ahead` that is also in `seen`. */
function longestRepeat(seen: string, ahead: string): string {
  let length = 0;
  while (length < ahead.length && seen.includes(ahead.slice(0, length + 1))) length++;
  return ahead.slice(0, length);
}

/** Compresses, and returns how many bytes it read. Strings hold the bytes, one in each character. */
function compress(input: BinaryIn, out: BinaryOut): number {
  let seen = '';
  let ahead = '';
  let count = 0;
  while (ahead !== '' || !input.isEmpty()) {
    while (ahead.length < MAX_LENGTH && !input.isEmpty()) ahead += input.readChar();
    const repeat = longestRepeat(seen, ahead);
    const isRepeat = repeat.length >= MIN_LENGTH;
    const taken = isRepeat ? repeat : ahead[0];
    out.write(isRepeat);
    if (isRepeat) {
      out.write(seen.length - seen.lastIndexOf(repeat), DISTANCE_BITS);
      out.write(repeat.length - MIN_LENGTH, LENGTH_BITS);
    } else out.write(taken);
    seen = (seen + taken).slice(-MAX_DISTANCE);
    ahead = ahead.slice(taken.length);
    count += taken.length;
  }
  out.write(true);
  out.write(0, DISTANCE_BITS);
  return count;
}

/** Undoes `compress`, and returns how many bytes it wrote. */
function expand(input: BinaryIn, out: BinaryOut): number {
  let seen = '';
  let count = 0;
  while (true) {
    let taken: string;
    if (input.readBoolean()) {
      const distance = input.readInt(DISTANCE_BITS);
      if (distance === 0) return count;
      const length = MIN_LENGTH + input.readInt(LENGTH_BITS);
      if (distance > seen.length || length > distance) fail('That file was not made by Compress.');
      taken = seen.slice(-distance).slice(0, length);
    } else taken = input.readChar();
    out.write(taken);
    seen = (seen + taken).slice(-MAX_DISTANCE);
    count += taken.length;
  }
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function main(args: string[]): void {
  const [mode, from, to] = args;
  if (args.length !== 3 || (mode !== '-' && mode !== '+') || resolve(from) === resolve(to)) {
    fail('Usage: Compress <- or +> <file> <new file>, where - compresses and + expands');
  }
  const input = new BinaryIn(from);
  const out = new BinaryOut(to);
  if (mode === '-') StdOut.printf('Compressed %d bytes.%n', compress(input, out));
  else StdOut.printf('Expanded to %d bytes.%n', expand(input, out));
  out.close();
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
