// Random runs of calls on the Java library's binary streams, with what each returned or threw, and the bytes.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BinaryIn, BinaryOut } from '@course/stdlib';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../../../../test/support/programs.js';
import { binaryMismatches, recordingsOf } from '../../../../test/support/recordings.js';

const CASES = recordingsOf('binary');
const casesOf = (name) => CASES.filter((recording) => recording.class === name);

const replay = (name, steps) =>
  `console.error(JSON.stringify((${binaryMismatches})(${name}, ${JSON.stringify(steps)})));`;

test.for(casesOf('BinaryOut'))('writes what Java recorded: $name', ({ steps, bytes }) => {
  const file = path.join(scratchFolder(), 'out.bin');
  expect(binaryMismatches(new BinaryOut(file), steps)).toEqual([]);
  expect(readFileSync(file, 'hex')).toBe(bytes);
});

test.for(casesOf('BinaryIn'))('reads what Java recorded: $name', ({ steps, bytes }) => {
  const file = path.join(scratchFolder(), 'in.bin');
  writeFileSync(file, bytes, 'hex');
  expect(binaryMismatches(new BinaryIn(file), steps)).toEqual([]);
});

test.for(casesOf('BinaryStdOut'))('pipes what Java recorded: $name', async ({ steps, bytes }) => {
  const result = await run(replay('BinaryStdOut', steps), { encoding: 'hex' });
  expect(result).toMatchObject({ stderr: '[]\n', stdout: bytes });
});

test.for(casesOf('BinaryStdIn'))('reads a pipe as Java recorded: $name', async ({ steps, bytes }) => {
  const { stderr } = await run(replay('BinaryStdIn', steps), { input: Buffer.from(bytes, 'hex') });
  expect(stderr).toBe('[]\n');
});
