// These show that the jobs run, at a tiny size. They judge no speed.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { benchFile } from '../src/processes.js';

test('the jobs of printing, bits, random numbers and playing do the same work on both sides', (context) => {
  needProgram(context, 'javac');
  const jobs = ['println-double', 'println-int', 'binary', 'random', 'audio-play'];
  const command = ['--import', 'tsx', benchFile('src/main.ts'), '--runs', '1', '--size', '0.005', ...jobs];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect(stderr).toBe('');
  expect(stdout.match(/\| JDK /g)).toHaveLength(jobs.length);
});
