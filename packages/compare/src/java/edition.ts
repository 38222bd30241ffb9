// Finds out which edition a copy of the library is, by trying it.
import fs from 'node:fs';
import path from 'node:path';
import { EDITIONS, type Edition, type EditionName, WorkingPlan } from '@course/stdlib/tools';
import { MAX_OUTPUT } from '../sides/limits.js';
import { runOriginal } from '../sides/run-original.js';
import { cachePath, saveInCache } from './cache.js';
import type { Toolchain } from './compile.js';
import { STAND_IN_SOURCES } from './stand-in.js';

const PROBE = path.join(STAND_IN_SOURCES, 'harness/Probe.java');
const PROBED_CLASSES = ['StdDraw', 'Picture', 'StdStats', 'StdIn'];

/** An edition, and the name of the copy of the library that it was found from. */
export interface FoundEdition {
  name: EditionName;
  foundIn: string;
}

/** The edition of the toolchain's library, which was opened from these places. */
export async function editionOfLibrary(
  places: string[],
  tools: Toolchain,
): Promise<FoundEdition | undefined> {
  const traits = await cachedTraits(tools);
  const names = places.map((place) => path.basename(place));
  const copy = PROBED_CLASSES.flatMap((probed) =>
    names.filter((name) => path.parse(name).name === probed),
  )[0];
  return nearest(traits, copy ?? [...new Set(tools.library.course.values())].join(' and '));
}

/** A jar, or the classes in a folder. */
function compiledIn(place: string): string[] {
  if (fs.statSync(place).isFile()) return [place];
  const names = fs.readdirSync(place, { recursive: true, encoding: 'utf8' }).sort();
  return names.filter((name) => name.endsWith('.class')).map((name) => path.join(place, name));
}

/** What the probe prints, from the cache if it has been run on the same classes before. */
async function cachedTraits(tools: Toolchain): Promise<string> {
  const cached = cachePath('traits', [PROBE, ...[...tools.library.course.keys()].flatMap(compiledIn)]);
  if (fs.existsSync(cached)) return fs.readFileSync(cached, 'utf8');
  const traits = await probe(tools);
  if (traits) {
    const made = path.join(fs.mkdtempSync(path.join(tools.scratch, 'traits')), 'traits');
    fs.writeFileSync(made, traits);
    saveInCache(made, cached);
  }
  return traits;
}

async function probe(tools: Toolchain): Promise<string> {
  const { classPath } = tools.library;
  const program = { className: 'harness.Probe', classPath, ownClasses: [], locate: String };
  const scenario = { input: 'word', timeout: 120 };
  const task = { scenario, folders: [], base: new WorkingPlan(), files: {}, mentioned: [] };
  const { stdout, status } = await runOriginal(
    { ...task, pixelFrames: 0, maxOutput: MAX_OUTPUT },
    program,
    tools,
  );
  return status === 0 ? stdout.toString() : '';
}

/**
 * The edition that has the most of the traits, and of several, the newest. A course may mix classes of two editions.
 * The density then decides, since every drawing shows it.
 */
function nearest(printed: string, foundIn: string): FoundEdition | undefined {
  const traits = [...printed.matchAll(/^(\w+) (true|false|[\d.]+)$/gm)];
  if (traits.length === 0) return undefined;
  const score = (name: EditionName) =>
    traits
      .filter(([, trait, value]) => EDITIONS[name][trait as keyof Edition] === JSON.parse(value))
      .reduce((sum, [, trait]) => sum + (trait === 'density' ? traits.length : 1), 0);
  const names = Object.keys(EDITIONS) as EditionName[];
  const [name] = names.sort((a, b) => score(b) - score(a) || (Number(b) || 0) - (Number(a) || 0));
  return { name, foundIn };
}
