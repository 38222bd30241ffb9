import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** Loads a dependency or a heavy Node module at the moment of need, so that importing the library stays cheap. */
export const load: NodeJS.Require = createRequire(import.meta.url);

/** The path of a file that the build puts in dist/. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(`./${name}`, import.meta.url));
}

/** The built file of `name.entry.ts`, to start as a worker or a child process. */
export function entryFile(name: string): string {
  return builtFile(`${name}.js`);
}
