// Random runs of calls on the Java library's binary streams, with what each returned or threw, and the bytes.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BinaryIn, BinaryOut } from '@course/stdlib';
import { expect, test } from 'vitest';
import { RECORDINGS, run, scratchFolder } from '../../../../test/support/programs.js';

const CASES = JSON.parse(readFileSync(path.join(RECORDINGS, 'binary.json'), 'utf8'));
const casesOf = (name) => CASES.filter((recording) => recording.class === name);

/** Makes the calls, and returns the steps that went otherwise than in Java. It is also pasted into programs. */
function mismatches(stream, steps) {
  const plain = (value) => {
    if (typeof value !== 'object') return value;
    return 'long' in value ? BigInt(value.long) : (value.char ?? Number(Object.values(value)[0]));
  };
  return steps.filter(({ method, args, returns, throws }) => {
    try {
      return !Object.is(stream[method](...args.map(plain)), plain(returns)) || throws !== undefined;
    } catch (error) {
      return error.name !== throws;
    }
  });
}

const replay = (name, steps) =>
  `console.error(JSON.stringify((${mismatches})(${name}, ${JSON.stringify(steps)})));`;

test.for(casesOf('BinaryOut'))('writes what Java recorded: $name', ({ steps, bytes }) => {
  const file = path.join(scratchFolder(), 'out.bin');
  expect(mismatches(new BinaryOut(file), steps)).toEqual([]);
  expect(readFileSync(file, 'hex')).toBe(bytes);
});

test.for(casesOf('BinaryIn'))('reads what Java recorded: $name', ({ steps, bytes }) => {
  const file = path.join(scratchFolder(), 'in.bin');
  writeFileSync(file, bytes, 'hex');
  expect(mismatches(new BinaryIn(file), steps)).toEqual([]);
});

test.for(casesOf('BinaryStdOut'))('pipes what Java recorded: $name', async ({ steps, bytes }) => {
  const result = await run(replay('BinaryStdOut', steps), { encoding: 'hex' });
  expect(result).toMatchObject({ stderr: '[]\n', stdout: bytes });
});

test.for(casesOf('BinaryStdIn'))('reads a pipe as Java recorded: $name', async ({ steps, bytes }) => {
  const { stderr } = await run(replay('BinaryStdIn', steps), { input: Buffer.from(bytes, 'hex') });
  expect(stderr).toBe('[]\n');
});
