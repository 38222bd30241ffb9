import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

/** From the top. A folder imports only from itself and the rows below it, so no two folders can import each other. */
const LAYERS = [
  'tools',
  'testing',
  '.',
  'math',
  'draw',
  'window',
  'raster input',
  'image audio io collections',
  'runtime',
  'java',
];

/** Each import in a package's source: the importing file, and the file or package that it names. */
function importsOf(name) {
  const root = path.join(REPO, 'packages', name, 'src');
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.flatMap((native) => {
    const file = native.replaceAll(path.sep, '/');
    const { importedFiles } = ts.preProcessFile(readFileSync(path.join(root, file), 'utf8'));
    return importedFiles.map(({ fileName }) => {
      const isRelative = fileName.startsWith('.');
      return { file, isRelative, target: isRelative ? path.posix.join(file, '..', fileName) : fileName };
    });
  });
}

const folderOf = (file) => (file.includes('/') ? file.split('/')[0] : '.');
const rowOf = (file) => LAYERS.findIndex((row) => row.split(' ').includes(folderOf(file)));
const library = importsOf('stdlib');

test("the library's layers import one way", () => {
  const wrong = library.filter(
    ({ file, target, isRelative }) =>
      rowOf(file) < 0 || (isRelative && folderOf(file) !== folderOf(target) && rowOf(target) <= rowOf(file)),
  );
  expect(library.length).toBeGreaterThan(300);
  expect(wrong).toEqual([]);
});

test('java/ needs nothing of Node', () => {
  expect(library.filter(({ file, isRelative }) => folderOf(file) === 'java' && !isRelative)).toEqual([]);
  const root = path.join(REPO, 'packages/stdlib/src/java');
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const code = (file) => readFileSync(path.join(root, file), 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
  expect(files.filter((file) => /\b(process|Buffer)\.\w/.test(code(file)))).toEqual([]);
});

test('only raster/ uses node-canvas', () => {
  const users = library.filter(({ target }) => target === 'canvas').map(({ file }) => folderOf(file));
  expect([...new Set(users)]).toEqual(['raster']);
});

test.for(readdirSync(path.join(REPO, 'packages')))(
  '%s reaches other packages only by their declared exports',
  (name) => {
    const reaching = importsOf(name).filter(({ target }) =>
      /^\.\.\/\.\.\/|^@course\/\w+\/(src|dist)/.test(target),
    );
    expect(reaching).toEqual([]);
  },
);
