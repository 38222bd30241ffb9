// Where the Windows suite keeps Wine's drive C:, and what is on it.
import os from 'node:os';
import path from 'node:path';

const CACHE = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache');
export const PREFIX = path.join(CACHE, 'course-stdlib-ci/wine');
export const DRIVE = path.join(PREFIX, 'drive_c');

/** A student's folder, with the library installed. Real ones have spaces and accents in their paths. */
export const COURSE = path.join(DRIVE, 'my café');
export const NODE = path.join(DRIVE, 'node/node.exe');
export const JDK = path.join(DRIVE, 'jdk/Library/lib/jvm');

/** A path on the drive, as a Windows program writes it. */
export const windowsPath = (...parts) => path.win32.join('C:\\', path.relative(DRIVE, path.join(...parts)));

/**
 * TypeScript's compiler reserves its pipe's name with a first instance that takes no client. Wine 8 gives it one all the
 * same, who then waits for ever. So this takes that instance before the real client comes.
 */
const SKIP_RESERVED_PIPE = `
  const fs = process.getBuiltinModule('node:fs');
  const { openSync } = fs;
  const taken = new Set();
  fs.openSync = (file, ...rest) => {
    if (/pipe.typescript-sync/.test(file) && !taken.has(file)) {
      openSync(file, ...rest);
      taken.add(file);
    }
    return openSync(file, ...rest);
  };`;

export const WINE_ENV = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(SKIP_RESERVED_PIPE)}`,
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download .NET and a browser engine, and adds entries to the desktop's menu.
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=',
  LC_ALL: 'C.UTF-8',
  DISPLAY: '',
  JAVA_HOME: windowsPath(JDK),
};
