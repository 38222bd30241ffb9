import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { SourceMap } from 'node:module';
import path from 'node:path';
import * as library from '@course/stdlib';
import { expect, test } from 'vitest';
import { REPO, run, scratchFolder } from '../../../../test/support/programs.js';

const PACKAGE = path.join(REPO, 'packages/stdlib');

test('a program leaves the installed package as it was, and loads no other entry', async () => {
  const folder = scratchFolder();
  const installed = path.join(folder, 'node_modules/@course/stdlib');
  rmSync(installed);
  for (const part of ['package.json', 'dist'])
    cpSync(path.join(PACKAGE, part), path.join(installed, part), { recursive: true });
  for (const entry of ['jdk', 'testing', 'tools']) rmSync(path.join(installed, `dist/${entry}.cjs`));
  const files = () => readdirSync(installed, { recursive: true });
  const before = files();
  expect(await run('StdOut.print(new HashSet([3, 1, 2]));', { folder })).toMatchObject({
    status: 0,
    stdout: '[1, 2, 3]',
    stderr: '',
  });
  expect(files()).toEqual(before);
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
  const bundle = readdirSync(path.join(PACKAGE, 'dist')).find(
    (file) => file.endsWith('.cjs') && read(file).includes('no typed key is waiting'),
  );
  const lines = read(bundle).split('\n');
  const line = lines.findIndex((text) => text.includes('no typed key is waiting'));
  const map = new SourceMap(JSON.parse(read(`${bundle}.map`)));
  const { originalSource, originalLine } = map.findEntry(
    line,
    lines[line].indexOf('no typed key is waiting'),
  );
  expect(read(originalSource).split('\n')[originalLine]).toContain('no typed key is waiting');
  expect(JSON.parse(read('../../../package.json')).files).toContain(
    `packages/stdlib/${originalSource.split('/')[1]}`,
  );
});
