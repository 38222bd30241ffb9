// Runs the examples by name, such as 'Zombie' or 'more/Guitar'.
import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

/** The path of a file in examples/. */
export const inExamples = (name) => path.join(REPO, 'examples', name);

export const examplePath = (name) => inExamples(`${name}.ts`);

/** Runs an example with the arguments as they would be typed. */
export function runExample(name, args = '', options = {}) {
  return runProgram(examplePath(name), {
    args: args.split(' ').filter(Boolean),
    timeout: 100_000,
    ...options,
  });
}

/** What an example does, in a run that must end with no error. */
export async function resultOf(name, args, options) {
  const result = await runExample(name, args, options);
  expect({ status: result.status, stderr: result.stderr }).toEqual({ status: 0, stderr: '' });
  return result;
}

/** What an example prints, in a run that must end with no error. */
export const outputOf = async (name, args, options) => (await resultOf(name, args, options)).stdout;

/** A picture's RGB value at fractions of its width and height, from the lower left. */
export const rgbAt = (picture, x, y) =>
  picture.get(Math.floor(x * picture.width()), Math.floor((1 - y) * picture.height())).getRGB();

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
    expectFailure(result, `Usage: ${path.basename(name)}`);
    expect(result.stdout).toBe('');
  });
}
