import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import path from 'node:path';
import * as library from '@course/stdlib';
import { expect, test } from 'vitest';
import { REPO, run, scratchFolder } from '../../../../test/support/programs.js';

const PACKAGE = path.join(REPO, 'packages/stdlib');
const PROGRAM = 'StdOut.println(new HashSet([3, 1, 2]));';

/** A folder with its own copy of the package, as on a Node that did not build it. */
function installedWithoutCache() {
  const folder = scratchFolder();
  const installed = path.join(folder, 'node_modules/@course/stdlib');
  rmSync(installed);
  mkdirSync(installed);
  const filter = (file) => !file.includes('.cache') && !file.endsWith('types');
  for (const part of ['package.json', 'dist'])
    cpSync(path.join(PACKAGE, part), path.join(installed, part), { recursive: true, filter });
  const dist = path.join(installed, 'dist');
  const caches = () => readdirSync(dist).filter((name) => name.includes('.cache'));
  return { folder, caches: () => caches().map((name) => path.join(dist, name)) };
}

test('the first import leaves a code cache, and a spoilt one does no harm', async () => {
  const { folder, caches } = installedWithoutCache();
  const printed = { status: 0, stdout: expect.stringMatching(/^\[1, 2, 3\]\s+$/), stderr: '' };
  expect(await run(PROGRAM, { folder })).toMatchObject(printed);
  expect(caches()).toHaveLength(1);
  expect(await run(PROGRAM, { folder })).toMatchObject(printed);
  writeFileSync(caches()[0], 'not compiled code');
  expect(await run(PROGRAM, { folder })).toMatchObject(printed);
});

test("under tsx, the library's frames in a stack name its sources", async () => {
  const { stdout } = await run('new ArrayList([1]).forEach(() => console.log(new Error().stack));', {
    name: 'Program.ts',
  });
  expect(stdout).toMatch(/src.java.util.container\.ts:\d+/);
});

test('every class and function keeps its name in the bundle', () => {
  const functions = Object.entries(library).filter(([, value]) => typeof value === 'function');
  expect(functions.map(([, value]) => value.name)).toEqual(functions.map(([name]) => name));
});

test("the bundle's source map leads to a source file that the package ships", () => {
  const read = (file) => readFileSync(path.join(PACKAGE, 'dist', file), 'utf8');
  const lines = read('library.cjs').split('\n');
  const line = lines.findIndex((text) => text.includes('no typed key is waiting'));
  const map = new SourceMap(JSON.parse(read('library.cjs.map')));
  const { originalSource, originalLine } = map.findEntry(
    line,
    lines[line].indexOf('no typed key is waiting'),
  );
  expect(read(originalSource).split('\n')[originalLine]).toContain('no typed key is waiting');
  expect(JSON.parse(read('../package.json')).files).toContain(originalSource.split('/')[1]);
});
