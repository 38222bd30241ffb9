import { readFileSync } from 'node:fs';
import path from 'node:path';
import { StdAudio } from '@course/stdlib';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

const example = (name) => path.join(REPO, 'examples', name);

test("NBody's tune is what its script makes", async () => {
  const { files } = await runProgram(example('assets/MakeTune.ts'), { args: ['orbit.mid'] });
  expect(Buffer.from(files['orbit.mid'])).toEqual(readFileSync(example('assets/orbit.mid')));
});

test('NBody plays its tune for as long as the planets move', async () => {
  const { sound } = await runProgram(example('more/NBody.ts'), { args: [25, 1], input: '0 1' });
  const tune = StdAudio.read(example('assets/orbit.mid')).slice(0, StdAudio.SAMPLE_RATE / 2);
  expect(sound.length).toBe(tune.length);
  expect(Math.max(...tune)).toBeGreaterThan(0.1);
  expect(tune.filter((sample, i) => Math.abs(sample - sound[i]) > 1e-4)).toEqual([]);
});
