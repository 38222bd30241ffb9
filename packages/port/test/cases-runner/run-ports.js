// Runs the ports that runs.json lists, one after the other. RunCases.java does the same for their originals.
import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { StdOut, Throwable, toThrowable } from '@course/stdlib';
import { checked } from '@course/stdlib/jdk';

/** A wrong port may loop for ever, and must not take the others with it. */
const TIME_LIMIT = 30_000;

for (const { file, args } of JSON.parse(fs.readFileSync('runs.json', 'utf8'))) {
  try {
    const port = await import(file);
    const holder = port.main ? port : port[path.basename(file, '.ts')];
    globalThis.runMain = () => holder.main(checked(args));
    vm.runInThisContext('runMain()', { timeout: TIME_LIMIT, displayErrors: false });
  } catch (error) {
    StdOut.print(`throws ${classOf(error)}`);
  }
  StdOut.print('\n-- end of run --\n');
}

/** The simple name of Java's class for an error. One that stands for nothing in Java is shown whole. */
function classOf(error) {
  if (![Throwable, TypeError, RangeError].some((type) => error instanceof type)) return String(error);
  const [name] = Throwable.prototype.toString.call(toThrowable(error)).split(':');
  return name.split(/[.$]/).at(-1);
}
