// Runs the port of a class of tests.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { type RunOptions, runProgram } from '@course/stdlib/testing';
import { build, type Plugin } from 'esbuild';
import { packageFile } from '../../paths.js';
import { type Case, RESULTS_FILE, RUNNER } from './protocol.js';

const NAMES =
  `afterAll afterEach assert beforeAll beforeEach describe expect it onTestFailed onTestFinished suite test vi
  assertPicture pictureDistance runFunction withinTime`.split(/\s+/);

const ourTools: Plugin = {
  name: 'our-tools',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(vitest|@course\/stdlib\/testing)$/ }, () => ({
      path: 'tools',
      namespace: RUNNER,
    }));
    onLoad({ filter: /./, namespace: RUNNER }, () => ({
      contents: `export const { ${NAMES} } = ${RUNNER};`,
    }));
  },
};

/** The runner has to start before the tests are declared, so they go into one module that declares them when it is asked. */
async function bundle(file: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `${RUNNER}.runSuite(() => require(${JSON.stringify(`./${path.basename(file)}`)}));`,
      resolveDir: path.dirname(file),
    },
    bundle: true,
    packages: 'external',
    plugins: [ourTools],
    // No class under test is the main program.
    define: { 'import.meta.url': '"file:///imported"' },
    keepNames: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0].text;
}

/** Its cases, or why they could not be run to the end. */
export async function underVitest(
  file: string,
  scratch: string,
  options: RunOptions,
): Promise<Case[] | { why: string; ranOut: boolean }> {
  const program = path.join(scratch, 'suite.mjs');
  try {
    fs.writeFileSync(program, await bundle(file));
  } catch (error) {
    return { why: (error as Error).message, ranOut: false };
  }
  const preload = fileURLToPath(packageFile('dist/suite-runner.js'));
  const { files, stderr, status, stoppedBy, refused } = await runProgram(program, { ...options, preload });
  if (files[RESULTS_FILE]) return JSON.parse(files[RESULTS_FILE].toString());
  const why = stoppedBy
    ? `It ran out of ${stoppedBy}.`
    : (refused ?? (stderr.trim() || `It ended with the status ${status}.`));
  return { why, ranOut: stoppedBy !== undefined };
}
