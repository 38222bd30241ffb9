// Each recording is a list of calls, in the words of jdk/calls.ts, with what the October 2025 Java library answered.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runFunction } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { RECORDINGS } from '../../../../test/support/programs.js';
import { differenceIn } from '../jdk/calls.js';

const recordings = JSON.parse(readFileSync(path.join(RECORDINGS, 'collections.json'), 'utf8'));

test.for(recordings)('does what Java recorded: $name', (recording) => {
  expect(differenceIn(recording, recording.answers)).toEqual([]);
});

test('a SET prints as the library of September 2016 printed it', () => {
  const calls = ['SET new', '$0 add sb', '$0 add sa', '$0 toString'];
  const replay = () => differenceIn({ calls }, ['s', 'void', 'void', 'sa%0020b%0020']);
  expect(runFunction(replay, { edition: '2016' }).value).toEqual([]);
});
