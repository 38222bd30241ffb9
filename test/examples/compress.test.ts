import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { examplePath, expectFailure, runExample, testUsage } from './run-example.js';

const convert = (mode, bytes) => runExample('more/Compress', `${mode} from to`, { files: { from: bytes } });

test.for([
  ['a program', readFileSync(examplePath('more/Compress')), 2500],
  ['every byte, twice', Buffer.from(Array.from({ length: 512 }, (_, i) => i)), 330],
  ['an empty file', Buffer.alloc(0), 2],
])('%s comes back exactly from a small file', async ([, original, atMost]) => {
  const small = (await convert('-', original)).files.to;
  expect(small.length).toBeLessThanOrEqual(atMost);
  expect(Buffer.from((await convert('+', small)).files.to)).toEqual(original);
});

test('it refuses to expand another kind of file', async () => {
  expectFailure(await convert('+', 'ÿÿÿ'), 'That file was not made by Compress.');
});

testUsage('more/Compress', ['', '- same.txt ./same.txt']);
