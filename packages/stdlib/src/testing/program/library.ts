import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtFile } from '../../runtime/node/modules.js';

const url = (name: string) => pathToFileURL(builtFile(`${name}.js`)).href;

/** The modules of this very copy of the library, by the names that a program imports them by. */
export const LIBRARY_MODULES: Record<string, string> = {
  '@course/stdlib': url('index'),
  '@course/stdlib/jdk': url('jdk'),
};

/** Whether a script is one that the library starts for itself. */
export function isLibraryFile(file: string): boolean {
  return path.resolve(file).startsWith(builtFile(''));
}
