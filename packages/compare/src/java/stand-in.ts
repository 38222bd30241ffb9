import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { CannotCompare } from '../model.js';
import { cachePath, saveInCache } from './cache.js';
import { type Jdk, runTool } from './jdk.js';

export const STAND_IN_SOURCES = fileURLToPath(new URL('../java', import.meta.url));
export const STAND_IN_PACKAGE = 'edu.princeton.cs.algs4';

/** In the folder of classes: the jar that starts harness/Server.java as an agent, and the classes that the JDK's own can see. */
export const SERVER_JAR = 'server.jar';
export const BOOT_CLASSES = 'boot-classes';
const MANIFEST = path.join(STAND_IN_SOURCES, 'server.mf');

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
  const sources = ['boot', 'harness', 'standin', STAND_IN_PACKAGE].flatMap(sourcesOf);
  const cached = cachePath(jdk.version, [...sources, MANIFEST]);
  if (fs.existsSync(path.join(cached, SERVER_JAR))) return cached;

  const built = path.join(scratch, 'stand-in');
  // Plain string concatenation spares each run the start-up of invokedynamic.
  const flags = ['-encoding', 'UTF-8', '-XDstringConcat=inline', '-d', built];
  const names = sources.map((file) => path.relative(STAND_IN_SOURCES, file));
  const { ok, said } = await runTool(jdk.javac, [...flags, ...names], { cwd: STAND_IN_SOURCES, signal });
  if (!ok) throw new CannotCompare(`JDK ${jdk.version} could not compile the stand-in library:\n${said}`);
  // The JDK's jar tool would take one more JVM, and it crashes under Wine.
  const jar = zipSync({ 'META-INF/MANIFEST.MF': fs.readFileSync(MANIFEST) });
  fs.writeFileSync(path.join(built, SERVER_JAR), jar);
  fs.mkdirSync(path.join(built, BOOT_CLASSES));
  fs.renameSync(path.join(built, 'boot'), path.join(built, BOOT_CLASSES, 'boot'));
  saveInCache(built, cached);
  return built;
}
