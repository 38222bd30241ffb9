import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

/** From the top. A folder imports only from itself and the rows below it, so no two folders can import each other. */
const LAYERS = [
  'tools browser',
  'testing jdk',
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
const SOURCE = path.join(REPO, 'packages/stdlib/src');
const SEAM = JSON.parse(readFileSync(path.join(SOURCE, '../package.json'), 'utf8')).imports;
const library = importsOf('stdlib');

/** The seam's side for Node, and the entries that only Node runs. */
const isForNode = (file) => /(^|\/)node\/|^(testing|tools)\/|^internals/.test(file);
const isForBrowser = (file) => /(^|\/)browser\//.test(file);
const NODE_GLOBALS = [
  'process',
  'Buffer',
  'NodeJS',
  'require',
  'global',
  'setImmediate',
  'SharedArrayBuffer',
];

/** What some code names that a browser's worker may lack. */
function nodeNamesIn(code) {
  const found = new Set();
  (function visit(node) {
    const isGlobal =
      ts.isIdentifier(node) && (node.parent.name !== node || node.parent.expression?.text === 'globalThis');
    if (isGlobal && NODE_GLOBALS.includes(node.text)) found.add(node.text);
    if (ts.isMetaProperty(node) && node.getText() === 'import.meta') found.add('import.meta');
    if (ts.isPropertyAccessExpression(node) && node.getText() === 'Atomics.wait') found.add('Atomics.wait');
    ts.forEachChild(node, visit);
  })(ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest, true));
  return [...found];
}

test("the library's layers import one way", () => {
  const resolved = library.map((each) =>
    SEAM[each.target]
      ? { ...each, isRelative: true, target: SEAM[each.target].node.replace('./src/', '') }
      : each,
  );
  const wrong = resolved.filter(
    ({ file, target, isRelative }) =>
      rowOf(file) < 0 || (isRelative && folderOf(file) !== folderOf(target) && rowOf(target) <= rowOf(file)),
  );
  expect(library.length).toBeGreaterThan(300);
  expect(wrong).toEqual([]);
});

test('only the seam imports Node, and the layers above reach it only by its # names', () => {
  const wrong = library.filter(
    ({ file, target }) => !isForNode(file) && (isBuiltin(target) || isForNode(target)),
  );
  expect(wrong).toEqual([]);
});

test("only the browser's side of the seam imports its files by name", () => {
  expect(
    library.filter(
      ({ file, target }) => isForBrowser(target) && !isForBrowser(file) && !file.includes('/page/'),
    ),
  ).toEqual([]);
});

test("only the seam uses Node's globals", () => {
  expect(
    nodeNamesIn('let b: Buffer = globalThis.process.argv; job.global(import.meta.url); // require'),
  ).toEqual(['Buffer', 'process', 'import.meta']);
  const files = readdirSync(SOURCE, { recursive: true }).map((file) => file.replaceAll(path.sep, '/'));
  const uses = files
    .filter((file) => file.endsWith('.ts') && !isForNode(file) && !isForBrowser(file))
    .flatMap((file) =>
      nodeNamesIn(readFileSync(path.join(SOURCE, file), 'utf8')).map((name) => `${file}: ${name}`),
    );
  expect(uses).toEqual([]);
});

test('java/ needs no platform at all', () => {
  expect(library.filter(({ file, isRelative }) => folderOf(file) === 'java' && !isRelative)).toEqual([]);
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
