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

export const WINE_ENV = {
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download .NET and a browser engine, and adds entries to the desktop's menu.
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=',
  LC_ALL: 'C.UTF-8',
  DISPLAY: '',
  JAVA_HOME: windowsPath(JDK),
};
