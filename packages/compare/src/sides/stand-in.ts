import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { CannotCompare } from '../model.js';
import { type Jdk, runJavac } from './jdk.js';

export const STAND_IN_SOURCES = fileURLToPath(new URL('../java', import.meta.url));

/** The folder of the stand-in's classes. They are compiled once, and kept in the user's cache if there is one. */
export async function buildStandIn(jdk: Jdk, scratch: string): Promise<string> {
  const sources = ['standin', 'edu/princeton/cs/algs4'].flatMap((name) => {
    const folder = path.join(STAND_IN_SOURCES, name);
    return fs.readdirSync(folder).map((file) => path.join(folder, file));
  });
  const hash = sources.reduce((sum, file) => sum.update(fs.readFileSync(file)), createHash('sha256'));
  const cache = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'stdlib-compare');
  const kept = path.join(cache, `${jdk.version}-${hash.digest('hex').slice(0, 16)}`);
  if (fs.existsSync(path.join(kept, 'standin/Launcher.class'))) return kept;

  const built = path.join(scratch, 'stand-in');
  // Plain string concatenation spares each run the start-up of invokedynamic.
  const { ok, said } = await runJavac(jdk.javac, [
    '-encoding',
    'UTF-8',
    '-XDstringConcat=inline',
    '-d',
    built,
    ...sources,
  ]);
  if (!ok) throw new CannotCompare(`JDK ${jdk.version} could not compile the stand-in library:\n${said}`);
  const draft = `${kept}.${process.pid}`;
  try {
    fs.cpSync(built, draft, { recursive: true });
    fs.renameSync(draft, kept);
  } catch {
    // The cache is read-only, or another run has just filled it.
    if (fs.existsSync(draft)) fs.rmSync(draft, { recursive: true });
  }
  return built;
}
