// Keeps the program in this process from changing files outside some folders. Node's permission model would turn off
// the inspector, through which a runaway is stopped with its picture kept. harness/Guard.java does this for Java.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** What a guarded process may do, and whom it tells. */
export interface Confinement {
  /** The real paths of the folders that it may change. */
  writable: string[];
  /** The scripts and programs that it may start: those of the library and of its tools. */
  mayStart(file: string): boolean;
  /** Is told of each path that is opened to changes. */
  onWrite?(file: string): void;
  /** Is told of each attempt, in words that follow "The program". */
  onRefusal(attempt: string): void;
}

type Check = (args: unknown[]) => void;

/** The functions of `fs` that change files, each with the positions of the paths that it changes. */
const CHANGES: Record<string, number[]> = {
  ...Object.fromEntries(
    'writeFile appendFile truncate mkdir rmdir rm unlink chmod lchmod chown lchown utimes lutimes'
      .split(' ')
      .map((name) => [name, [0]]),
  ),
  copyFile: [1],
  cp: [1],
  rename: [0, 1],
  link: [0, 1],
};
/** These work on a file that is open only for reading. */
const CHANGES_OPEN_FILE = ['chmod', 'chown', 'utimes'];
const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_APPEND } = fs.constants;
const STREAMS = /^(\/dev\/(null|stdout|stderr)|(\\\\\.\\)?nul)$/i;
/** The library saves a file through a draft, and tries the file itself if that is refused. */
const DRAFT = /[\\/]\.saving-[\d-]+$/;
const MOST_LINKS = 40;

export function pathIn(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return Object(value).protocol === 'file:' ? fileURLToPath(value as URL) : undefined;
}

/** Where a path leads, whether or not there is anything there yet. */
export function realPath(file: string, links = 0): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    if (path.dirname(file) === file) return path.resolve(file);
    const entry = entryPath(file);
    const isLink = links < MOST_LINKS && attemptLink(entry);
    return isLink ? realPath(path.resolve(path.dirname(entry), isLink), links + 1) : entry;
  }
}

/** Where a path's last part is, which may be a link. */
function entryPath(file: string): string {
  return path.join(realPath(path.dirname(file)), path.basename(file));
}

function attemptLink(file: string): string | undefined {
  try {
    return fs.readlinkSync(file);
  } catch {
    return undefined;
  }
}

function opensForWriting(flags: unknown): boolean {
  if (typeof flags === 'number') return (flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC | O_APPEND)) !== 0;
  return typeof flags === 'string' && /[wa+]/.test(flags);
}

/** Puts a check before a function. `style` is how that function reports an error. */
export function guard(holder: object, name: string, check: Check, style?: 'callback' | 'promise'): void {
  const original = Reflect.get(holder, name);
  if (typeof original !== 'function') return;
  const guarded = new Proxy(original, {
    apply(target, self, args) {
      try {
        check(args);
      } catch (error) {
        if (style === 'promise') return Promise.reject(error);
        if (style === 'callback' && typeof args.at(-1) === 'function')
          return process.nextTick(args.at(-1), error);
        throw error;
      }
      return Reflect.apply(target, self, args);
    },
    construct(target, args, newTarget) {
      check(args);
      return Reflect.construct(target, args, newTarget);
    },
  });
  Reflect.set(holder, name, guarded);
}

export function guardFs(name: string, check: Check): void {
  guard(fs, `${name}Sync`, check);
  guard(fs, name, check, 'callback');
  guard(fs.promises, name, check, 'promise');
}

/** From now on, an attempt to change anything else, or to start a process or a thread, fails with EACCES. */
export function confine({ writable, mayStart, onWrite, onRefusal }: Confinement): void {
  const isInside = (file: string) =>
    writable.some((folder) => file === folder || file.startsWith(folder + path.sep));

  function refuse(attempt: string, isReported = true): never {
    if (isReported) onRefusal(attempt);
    throw Object.assign(new Error(`The program ${attempt}.`), { code: 'EACCES' });
  }
  function checkPath(value: unknown, suffix = ''): void {
    const given = pathIn(value);
    if (given === undefined) return;
    const file = given + suffix;
    const real = realPath(file);
    if (isInside(real) && isInside(entryPath(file))) onWrite?.(real);
    else refuse(`tried to change "${given}", which is outside its own folder`, !DRAFT.test(file));
  }
  function checkWrite([file]: unknown[]): void {
    if (!STREAMS.test(pathIn(file) ?? '')) checkPath(file);
  }
  function checkStart(file: unknown): void {
    const name = pathIn(file) ?? '';
    if (!mayStart(name)) refuse('tried to start another process or thread, which could change any file');
  }

  for (const [name, positions] of Object.entries(CHANGES)) {
    guardFs(name, (args) => {
      if (name.endsWith('File') && positions[0] === 0) return checkWrite(args);
      if (name === 'mkdir' && fs.existsSync(args[0] as string)) return;
      for (const position of positions) checkPath(args[position]);
      // With no link in the copy, nothing below a path that has been checked leads out.
      if (name === 'cp') {
        const options = typeof args[2] === 'object' ? args.splice(2, 1)[0] : {};
        args.splice(2, 0, { ...Object(options), dereference: true });
      }
    });
  }
  guardFs('open', (args) => opensForWriting(args[1]) && checkWrite(args));
  guardFs('readFile', (args) => opensForWriting(Object(args[1]).flag) && checkWrite(args));
  for (const name of ['mkdtemp', 'mkdtempDisposable']) guardFs(name, ([prefix]) => checkPath(prefix, 'X'));
  guardFs('symlink', () => refuse('tried to make a link, which could lead outside its own folder'));
  guardOpenFiles(() => refuse('tried to change the date, owner or permissions of an open file'));

  const processes = process.getBuiltinModule('node:child_process');
  guard(processes.ChildProcess.prototype, 'spawn', ([options]) => checkStart(Object(options).file));
  for (const name of ['spawnSync', 'execFileSync']) guard(processes, name, ([file]) => checkStart(file));
  guard(processes, 'execSync', () => checkStart(''));
  guard(process, 'execve', () => checkStart(''));
  guard(process.getBuiltinModule('node:worker_threads'), 'Worker', ([file]) => checkStart(file));
  syncBuiltinESMExports();
}

function guardOpenFiles(refuse: Check): void {
  for (const name of CHANGES_OPEN_FILE) guardFs(`f${name}`, refuse);
  const { open } = fs.promises;
  fs.promises.open = async (...args) => {
    const handle = await open(...args);
    for (const name of CHANGES_OPEN_FILE) guard(handle, name, refuse, 'promise');
    return handle;
  };
}
