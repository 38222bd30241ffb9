import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { reachable } from '../src/collections.js';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(path.join(SOURCE, file), 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => path.join(file, '..', fileName.replace(/\.js$/, '.ts')));
}

test('no file of the translator imports itself in a circle, not even for a type', () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  const below = (file) => reachable(imports.get(file), (each) => imports.get(each));
  const translator = [...below('translate.ts')];
  expect(translator).toContain(path.join('printer', 'print.ts'));
  expect(translator.filter((file) => below(file).has(file))).toEqual([]);
});
