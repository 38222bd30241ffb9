// Each recording is a list of calls, in the words of jdk/calls.ts, with what the October 2025 Java library answered.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RECORDINGS } from '../../../../test/support/programs.js';
import { differenceIn } from '../jdk/calls.js';

const recordings = JSON.parse(readFileSync(path.join(RECORDINGS, 'collections.json'), 'utf8'));

test.for(recordings)('does what Java recorded: $name', (recording) => {
  expect(differenceIn(recording, recording.answers)).toEqual([]);
});
