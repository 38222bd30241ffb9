import { isBuiltin } from 'node:module';
import path from 'node:path';
import type { CompiledFile } from '@course/run';
import { type CompiledProgram, LIBRARY_MODULES } from '@course/stdlib/tools';
import { importsIn } from '../../marking/work.js';
import { isClosedModule } from './lock-down.js';

/** Compiled files as modules in a working folder. They may import each other, the library, Node's own and `extra`. */
export function modulesOf(
  files: CompiledFile[],
  cwd: string,
  extra: Record<string, string> = {},
): CompiledProgram {
  const known = new Map(Object.entries({ ...LIBRARY_MODULES, ...extra }));
  return files.map(({ file, code, mappings, imports }) => {
    const outside = importsIn(code).flatMap((name) => {
      const url =
        isBuiltin(name) && !isClosedModule(name) ? name.replace(/^(node:)?/, 'node:') : known.get(name);
      return url ? [[name, url]] : [];
    });
    const own = Object.entries(imports).map(([name, imported]) => [name, path.join(cwd, imported)]);
    return {
      file: path.join(cwd, file),
      code,
      map: JSON.stringify({ version: 3, sources: [file], names: [], mappings }),
      imports: Object.fromEntries([...outside, ...own]),
    };
  });
}
