// Loads node-canvas, on whichever thread asks.
import fs from 'node:fs';
import { createRequire, Module } from 'node:module';
import path from 'node:path';
import { IllegalStateException } from '../../java/exceptions.js';
import { entryFile, load } from '../../runtime/node/modules.js';
import { errorCode } from '../../runtime/standard-streams.js';

const COPY_PREFIX = 'stdlib-canvas-';
const STALE_COPY_MS = 60_000;
/** RTLD_LAZY and RTLD_NODELETE. Node unloads an addon with its last thread, which then runs the addon's clean-up. */
const KEEP_LOADED = 1 | (process.platform === 'darwin' ? 0x80 : 0x1000);

type Addon = typeof import('canvas');

let loaded: Addon | undefined;

/** node-canvas, or an error that says what to install. */
export function loadCanvas(): Addon {
  loaded ??= loadWithHinting();
  return loaded;
}

function loadWithHinting(): Addon {
  const { FREETYPE_PROPERTIES } = process.env;
  // FreeType reads this as it starts, except on Windows. It gives system fonts Java's hinting: for ours, see hinting.ts.
  process.env.FREETYPE_PROPERTIES = 'truetype:interpreter-version=35';
  try {
    if (!process.getBuiltinModule('node:worker_threads').isMainThread) openAddonForWorker();
    return load('canvas');
  } catch (error) {
    throw new IllegalStateException(adviceFor(error), { cause: error });
  } finally {
    if (FREETYPE_PROPERTIES === undefined) delete process.env.FREETYPE_PROPERTIES;
    else process.env.FREETYPE_PROPERTIES = FREETYPE_PROPERTIES;
  }
}

function adviceFor(error: unknown): string {
  const [cause] = String(error).split('\n');
  // The binary's package is the first thing that canvas's own files can fail to find.
  const isInsideCanvas = errorCode(error) === 'MODULE_NOT_FOUND' && Object(error).requireStack?.length > 1;
  const binaries = isInsideCanvas ? binaryPackages() : {};
  const name = Object.keys(binaries).find((each) => cause.includes(`'${each}'`));
  return name
    ? `Drawing needs the package "${name}", which is not installed. Run "npm install --no-save ${name}@${binaries[name]}".`
    : `Drawing needs the "canvas" package, which did not load (${cause}). Delete node_modules and run "npm install" again, without --omit=optional.`;
}

/** The packages that hold the addon, one for each system, and their versions. */
function binaryPackages(): Record<string, string> {
  return load('canvas/package.json').optionalDependencies;
}

/**
 * The addon keeps fonts in one cache for the whole process, and crashes on those of a thread that has ended. So each of
 * the program's workers loads a copy of the file, with a cache of its own. The windows' thread lasts to the end.
 * node-canvas then finds the addon in `require.cache`.
 */
function openAddonForWorker(): void {
  const inCanvas = createRequire(load.resolve('canvas'));
  const isWindowThread = process.argv[1] === entryFile('window-thread');
  for (const name of Object.keys(binaryPackages())) {
    try {
      const file = inCanvas.resolve(name);
      if (load.cache[file]) continue;
      const addon = new Module(file);
      if (isWindowThread) process.dlopen(addon, path.toNamespacedPath(file), KEEP_LOADED);
      else openCopy(addon, file);
      load.cache[file] = Object.assign(addon, { loaded: true });
    } catch (error) {
      // Those for other systems are missing, or do not open. If that goes for ours too, node-canvas will say so.
      if (!['MODULE_NOT_FOUND', 'ERR_DLOPEN_FAILED'].includes(errorCode(error) ?? '')) throw error;
    }
  }
}

function openCopy(module: object, file: string): void {
  const temporary = process.getBuiltinModule('node:os').tmpdir();
  const folder = fs.mkdtempSync(path.join(temporary, COPY_PREFIX));
  try {
    const copy = path.join(folder, path.basename(file));
    fs.copyFileSync(file, copy);
    process.dlopen(module, copy, KEEP_LOADED);
  } finally {
    if (process.platform === 'win32') removeStaleCopies(temporary);
    else fs.rmSync(folder, { recursive: true });
  }
}

/** Windows cannot delete a file that is loaded, so each worker clears up after earlier ones. */
function removeStaleCopies(temporary: string): void {
  for (const name of fs.readdirSync(temporary).filter((each) => each.startsWith(COPY_PREFIX))) {
    const folder = path.join(temporary, name);
    try {
      if (Date.now() - fs.statSync(folder).mtimeMs > STALE_COPY_MS) fs.rmSync(folder, { recursive: true });
    } catch {
      // It is still loaded, or another worker has just removed it.
    }
  }
}
