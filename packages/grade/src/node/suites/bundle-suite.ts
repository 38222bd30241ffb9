// Compiles a vitest file, and leaves its imports of the student's files open.
import fs from 'node:fs';
import path from 'node:path';
import { decodeText, statsOf } from '@course/stdlib/tools';
import type { Plugin } from 'esbuild';
import { importedFile, importsIn } from '../../marking/work.js';
import { Refusal } from '../../refusal.js';
import { isInside, relativeName } from '../disk.js';

const textOf = (file: string) => decodeText(fs.readFileSync(file));

/** A module that itself imports a testing tool is part of the tests, and not of the solution. */
function isTestCode(file: string): boolean {
  return (
    !!statsOf(file)?.isFile() &&
    importsIn(textOf(file)).some((name) => name === 'vitest' || name === '@course/stdlib/testing')
  );
}

/** @throws Refusal if it has an error of syntax */
export async function bundleSuite(file: string, folder: string, modelFolder: string): Promise<string> {
  const leaveOpen: Plugin = {
    name: 'leave-open',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\.\.?\// }, ({ path: specifier, importer, kind }) => {
        if (kind === 'entry-point' || specifier.endsWith('.json')) return undefined;
        const target = path.resolve(folder, importedFile(relativeName(folder, importer), specifier));
        if (isTestCode(target)) return { path: target };
        const isInModel =
          isInside(modelFolder, target) && (!isInside(folder, target) || isInside(folder, modelFolder));
        return { path: `./${relativeName(isInModel ? modelFolder : folder, target)}`, external: true };
      });
      onLoad({ filter: /\.m?ts$/ }, (module) => ({ contents: textOf(module.path), loader: 'ts' }));
    },
  };
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [file],
    absWorkingDir: folder,
    bundle: true,
    packages: 'external',
    plugins: [leaveOpen],
    format: 'esm',
    platform: 'node',
    target: 'node20',
    tsconfigRaw: '{}',
    write: false,
    logLevel: 'silent',
  }).catch((error: Error) => {
    throw new Refusal(`cannot be compiled: ${error.message}`);
  });
  return outputFiles[0].text;
}
