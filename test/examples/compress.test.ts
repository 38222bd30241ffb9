import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { REPO, scratchFolder } from '../support/programs.js';
import { expectFailure } from './console.js';

const COMPRESS = path.join(REPO, 'examples/more/Compress.ts');

async function convert(mode, bytes) {
  const from = path.join(scratchFolder(), 'from');
  writeFileSync(from, bytes);
  const result = await runProgram(COMPRESS, { args: [mode, from, 'to'] });
  return { ...result, bytes: Buffer.from(result.files.to) };
}

test.for([
  ['a program', readFileSync(COMPRESS), 2500],
  ['every byte, twice', Buffer.from(Array.from({ length: 512 }, (_, i) => i)), 330],
  ['an empty file', Buffer.alloc(0), 2],
])('%s comes back exactly from a small file', async ([, original, atMost]) => {
  const small = await convert('-', original);
  expect(small.bytes.length).toBeLessThanOrEqual(atMost);
  expect((await convert('+', small.bytes)).bytes).toEqual(original);
});

test('it refuses to expand another kind of file, and explains its usage', async () => {
  expect(await convert('+', 'ÿÿÿ')).toMatchObject({
    status: 1,
    stderr: 'That file was not made by Compress.\n',
  });
  expectFailure(await runProgram(COMPRESS), 'Usage: Compress ');
});
