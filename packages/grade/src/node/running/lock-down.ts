// Closes the doors that Node has besides `fs`, which the library guards, and by which a program could reach other work.
import { syncBuiltinESMExports } from 'node:module';
import { isLibraryFile } from '@course/stdlib/tools';
import { packaged } from '../disk.js';

/** Each of these reads or writes files by itself, or acts on other processes. */
const CLOSED: Record<string, string[]> = {
  'node:process': ['binding', '_linkedBinding', '_debugProcess'],
  'node:inspector': ['open'],
  'node:module': ['register', 'enableCompileCache'],
  'node:os': ['setPriority'],
  'node:v8': ['writeHeapSnapshot', 'setHeapSnapshotNearHeapLimit'],
};
/** Loading these only to guard them would slow every run. */
const CLOSED_MODULES = /^(node:)?(sqlite|wasi|trace_events|repl|test)$/;

export const isClosedModule = (name: string): boolean => CLOSED_MODULES.test(name);

/** Installed packages, fonts, and the file by which node-canvas tells which C library the system has. */
const INSTALLED = /[\\/]node_modules[\\/]|\.(ttf|ttc|otf)$|^(\/usr)?\/bin\/ldd$/i;

/** Whether a file is part of the library or the grader, or is something that they load. */
export const isInstalled = (file: string): boolean =>
  isLibraryFile(file) || file === packaged('suite.js') || file === process.execPath || INSTALLED.test(file);

export interface LockDown {
  /** Is told of an attempt, in words that follow "The program". */
  onRefusal(attempt: string): void;
  /** Is called before the process sends itself a signal. */
  onOwnSignal(): void;
  mayLoadAddon(file: string): boolean;
  /** `toEqual` needs the inspector to see #private fields. */
  mayInspect: boolean;
}

export function lockDown({ onRefusal, onOwnSignal, mayLoadAddon, mayInspect }: LockDown): void {
  function close(holder: object, name: string, isAllowed = (..._args: unknown[]) => false): void {
    const original = Reflect.get(holder, name);
    if (typeof original !== 'function') return;
    Reflect.set(holder, name, function (this: unknown, ...args: unknown[]) {
      if (isAllowed(...args)) return original.apply(this, args);
      const attempt = `tried to use Node's ${name.replace(/^_/, '')}, which could reach beyond its own work`;
      onRefusal(attempt);
      throw Object.assign(new Error(`The program ${attempt}.`), { code: 'EACCES' });
    });
  }
  for (const [module, names] of Object.entries(CLOSED))
    for (const name of names) close(process.getBuiltinModule(module) as object, name);
  if (!mayInspect) close(process.getBuiltinModule('node:inspector').Session.prototype, 'connect');
  close(process.report, 'writeReport');
  close(process, 'dlopen', (_, file) => mayLoadAddon(`${file}`));
  close(process, 'getBuiltinModule', (name) => !isClosedModule(`${name}`));
  close(process, '_kill', (id, signal) => {
    if (id === process.pid) onOwnSignal();
    // Signal 0 only asks.
    return id === process.pid || signal === 0;
  });
  syncBuiltinESMExports();
}
