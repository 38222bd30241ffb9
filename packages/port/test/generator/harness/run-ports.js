// Runs ports that have been turned into CommonJS, so that each run can load them anew. See worker.ts for the protocol.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { StdOut, toThrowable } from '@course/stdlib';

const requirePackage = createRequire(import.meta.url);
const compiled = new Map();

function load(file, modules) {
  if (!modules.has(file)) {
    if (!compiled.has(file)) {
      const parameters = ['module', 'require', 'importMetaUrl'];
      compiled.set(file, compileFunction(fs.readFileSync(file, 'utf8'), parameters, { filename: file }));
    }
    modules.set(file, { exports: {} });
    const require = (name) =>
      name.startsWith('.')
        ? load(path.join(path.dirname(file), name.replace(/\.js$/, '.ts')), modules)
        : requirePackage(name);
    compiled.get(file)(modules.get(file), require, pathToFileURL(file).href);
  }
  return modules.get(file).exports;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [folder, name, ...args] = line.split('\t');
  const file = path.join(folder, `${name}.ts`);
  process.argv = [process.execPath, file, ...args];
  let ending = '';
  try {
    load(file, new Map());
  } catch (error) {
    // No generated program overflows the stack, so these are faults of the port, and their words help to find them.
    const isFault = [ReferenceError, SyntaxError, RangeError].some((type) => error instanceof type);
    ending = isFault ? String(error) : String(toThrowable(error)).split(':')[0];
  }
  StdOut.print(`\x1e${ending}\x1f`);
}
