import { existsSync } from 'node:fs';
import path from 'node:path';

/** The full path of a program on the PATH, if it is there. */
export function findProgram(name) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const files = folders.flatMap((folder) => [name, `${name}.exe`].map((file) => path.join(folder, file)));
  return files.find((file) => existsSync(file));
}

/** Returns `thing`, or skips the test with its reason if there is none. In CI, where all is installed, it fails instead. */
export function need(context, thing, description) {
  if (thing) return thing;
  if (process.env.CI) throw new Error(`CI must have ${description}`);
  return context.skip(`needs ${description}`);
}

/** The path of a program that the test cannot do without. */
export function needProgram(context, name) {
  return need(context, findProgram(name), `${name} on the PATH`);
}

/** The path of a browser that the test can drive. */
export function needChromium(context) {
  return need(context, findProgram('chromium') ?? findProgram('google-chrome'), 'Chromium on the PATH');
}
