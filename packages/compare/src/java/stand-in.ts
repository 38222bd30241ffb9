import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { CannotCompare } from '../model.js';
import { cachePath, saveInCache } from './cache.js';
import { type Jdk, runJavac } from './jdk.js';

export const STAND_IN_SOURCES = fileURLToPath(new URL('../java', import.meta.url));
export const STAND_IN_PACKAGE = 'edu.princeton.cs.algs4';

function sourcesOf(packageName: string): string[] {
  const folder = path.join(STAND_IN_SOURCES, ...packageName.split('.'));
  return fs.readdirSync(folder).map((file) => path.join(folder, file));
}

/** The simple names of the stand-in's public classes. */
export function standInClasses(): string[] {
  return sourcesOf(STAND_IN_PACKAGE).map((file) => path.parse(file).name);
}

/** The folder of the stand-in's and the harness's classes. They are compiled once, and kept in the user's cache. */
export async function buildStandIn(jdk: Jdk, scratch: string, signal: AbortSignal): Promise<string> {
  const sources = ['harness', 'standin', STAND_IN_PACKAGE].flatMap(sourcesOf);
  const cached = cachePath(jdk.version, sources);
  if (fs.existsSync(path.join(cached, 'harness/Launcher.class'))) return cached;

  const built = path.join(scratch, 'stand-in');
  // Plain string concatenation spares each run the start-up of invokedynamic.
  const flags = ['-encoding', 'UTF-8', '-XDstringConcat=inline', '-d', built];
  const names = sources.map((file) => path.relative(STAND_IN_SOURCES, file));
  const { ok, said } = await runJavac(jdk.javac, [...flags, ...names], { cwd: STAND_IN_SOURCES, signal });
  if (!ok) throw new CannotCompare(`JDK ${jdk.version} could not compile the stand-in library:\n${said}`);
  saveInCache(built, cached);
  return built;
}
