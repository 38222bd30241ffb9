import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

export const examplePath = (name) => path.join(REPO, 'examples', `${name}.ts`);

/** Runs an example with the arguments as they would be typed. */
export function runExample(name, args = '', options = {}) {
  return runProgram(examplePath(name), {
    args: args.split(' ').filter(Boolean),
    timeout: 100_000,
    ...options,
  });
}

/** What an example prints, in a run that must go well. */
export async function outputOf(name, args, options) {
  const result = await runExample(name, args, options);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  return result.stdout;
}

/** Expects one line on standard error, and status 1. */
export function expectFailure({ stderr, status }, line) {
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toMatch(line);
  expect(status).toBe(1);
}

/** Declares a test for each command line that must get the usage line and nothing else. */
export function testUsage(name, commandLines) {
  test.for(commandLines)(`${name} %j gets the usage line`, async (args) => {
    const result = await runExample(name, args);
    expectFailure(result, `Usage: ${name}`);
    expect(result.stdout).toBe('');
  });
}
