// These show that the jobs run, at a tiny size. They judge no speed.
import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needChromium, needProgram } from '../../../test/support/needs.js';
import { scratchFolder } from '../../../test/support/programs.js';
import { benchFile } from '../src/processes.js';

function bench(...args) {
  const command = ['--import', 'tsx', benchFile('src/main.ts'), '--runs', '1', '--size', '0.005', ...args];
  const result = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return {
    ...result,
    rows: result.stdout
      .split('\n')
      .filter((line) => line.startsWith('|'))
      .slice(2),
  };
}

test.for([
  ['read-int', 'JDK Scanner'],
  ['read-double', 'JDK Scanner'],
  ['printf', 'JDK PrintWriter'],
  ['println-double', 'JDK PrintWriter'],
  ['println-int', 'JDK PrintWriter'],
  ['binary', 'JDK buffered streams'],
  ['random', 'JDK Random'],
  ['points', 'JDK Java2D'],
  ['discs', 'JDK Java2D'],
  ['texts', 'JDK Java2D'],
  ['grid', 'JDK Java2D'],
  ['lines', 'JDK Java2D'],
  ['cafe-wall', 'JDK Java2D'],
  ['filter', 'JDK BufferedImage'],
  ['png-read', 'JDK ImageIO'],
  ['gif-photo', 'with no GIF'],
  ['audio-read', 'JDK AudioSystem'],
  ['audio-play', 'JDK SourceDataLine'],
  ['stdlib-run', 'javac, then java'],
  ['index-checks', 'under tsx'],
])('%s does the same work on both sides, and its row names %s', ([job, rival], context) => {
  needProgram(context, 'javac');
  const { stderr, rows } = bench(job);
  expect(stderr).toBe('');
  expect(rows.join()).toContain(`| ${rival}`);
});

test('the translator is timed against javac, and its programs do the same work as their originals', (context) => {
  needProgram(context, 'javac');
  const { stderr, rows } = bench('translating', 'translated');
  expect(stderr).toBe('');
  expect(rows).toHaveLength(4);
});

test('a job runs with its window open', (context) => {
  needChromium(context);
  expect(bench('points-window')).toMatchObject({
    stderr: '',
    rows: [expect.stringContaining('window open')],
  });
});

test('a page is measured beside p5.js', (context) => {
  needChromium(context);
  const { stderr, rows } = bench('page-discs', 'page-keys', 'page-memory');
  expect(stderr).toBe('');
  expect(rows).toHaveLength(5);
  expect(rows[0]).toContain('| p5.js: ');
});

test('the jobs without Java run', () => {
  const { stderr, rows } = bench('import', 'input-memory', 'audio-memory', 'grading');
  expect(stderr).toBe('');
  expect(rows).toHaveLength(5);
});

test.for([
  [['sorting'], 'There is no job "sorting"'],
  [['--runs', '0'], '--runs must be'],
  [['--stdlib', 'missing.jar'], 'There is no file'],
])('%j is explained', ([args, message]) => {
  expect(bench(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('given a jar in the algs4 package, the Java side runs on it and the table names it', (context) => {
  const folder = scratchFolder();
  const standIn = benchFile('../compare/java');
  const jar = path.join(folder, 'course.jar');
  const stdIn = path.join(standIn, 'edu/princeton/cs/algs4/StdIn.java');
  execFileSync(needProgram(context, 'javac'), [
    '-encoding',
    'UTF-8',
    '-sourcepath',
    standIn,
    '-d',
    folder,
    stdIn,
  ]);
  execFileSync(needProgram(context, 'jar'), ['cf', jar, 'edu', 'standin'], { cwd: folder });
  expect(bench('read-int', '--stdlib', jar)).toMatchObject({
    stderr: '',
    rows: [expect.stringContaining('| course.jar: ')],
  });
});
