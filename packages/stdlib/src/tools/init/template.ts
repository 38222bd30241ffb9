import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DEEP_STACK_NPMRC } from '../../runtime/node/deep-stack.js';
import { addScriptsAndTools, type Manifest, manifestText } from './manifest.js';

/** A file of the package, given from dist/, where this code runs. */
export const packaged = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export const template = (name: string): string => readFileSync(packaged(`../template/${name}`), 'utf8');

/** The settings that `stdlib-init` gives an empty folder. Its package.json does not yet name the library. */
export function projectFiles(): { name: string; text: string }[] {
  const manifest: Manifest = { private: true, type: 'module' };
  addScriptsAndTools(manifest);
  return [
    { name: 'package.json', text: manifestText(manifest, '') },
    { name: '.npmrc', text: DEEP_STACK_NPMRC },
    ...['tsconfig.json', 'vitest.config.js'].map((name) => ({ name, text: template(name) })),
  ];
}
