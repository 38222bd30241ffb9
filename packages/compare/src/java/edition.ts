// Finds out which edition a copy of the library is, by trying it.
import fs from 'node:fs';
import path from 'node:path';
import { EDITIONS, type Edition, type EditionName } from '@course/stdlib/tools';
import { CannotCompare } from '../model.js';
import { cachePath, keep } from './cache.js';
import type { Toolchain } from './compile.js';
import { launch } from './launch.js';
import { isLibraryCopy, Library } from './library.js';
import { STAND_IN_SOURCES } from './stand-in.js';

const PROBE = path.join(STAND_IN_SOURCES, 'harness/Probe.java');
const TELLING_CLASSES = ['StdDraw', 'Picture', 'StdStats', 'StdIn'];
const LIBRARY_JAR = /^(stdlib|algs4)[\w.-]*\.jar$/;
const JAR_FOLDERS = ['.', 'lib', '.lift'];

/** An edition, and the name of the copy that showed it. */
export interface FoundEdition {
  name: EditionName;
  foundIn: string;
}

/** The edition of the course's library that Java runs on. */
export async function editionOfLibrary(tools: Toolchain): Promise<FoundEdition | undefined> {
  const places = [...tools.library.course.keys()];
  const areJars = places.every((place) => fs.statSync(place).isFile());
  const traits = await remembered(areJars ? places : undefined, tools, () => probe(tools));
  return nearest(traits, [...new Set(tools.library.course.values())].join(' and '));
}

/** The edition of a copy of the library in a program's folder, or of a jar of it there or one folder up. */
export async function editionBeside(folder: string, tools: Toolchain): Promise<FoundEdition | undefined> {
  const copies = (extension: string) =>
    TELLING_CLASSES.map((name) => path.join(folder, name + extension)).filter(
      (file) => fs.existsSync(file) && isLibraryCopy(file),
    );
  const jars = [folder, path.dirname(folder)]
    .flatMap((base) => JAR_FOLDERS.map((name) => path.join(base, name)))
    .flatMap(jarsIn);
  const files = [copies('.java'), copies('.class'), jars.slice(0, 1)].find((found) => found.length > 0);
  if (!files) return undefined;
  const traits = await remembered(files, tools, async () => {
    try {
      const places = files[0].endsWith('.class') ? [copyClasses(folder, tools.scratch)] : files;
      const library = await Library.open(places, tools.library.standIn, tools.compiler, tools.scratch);
      return await probe({ ...tools, library });
    } catch (error) {
      // The copy is not going to be run, so it need not work.
      if (error instanceof CannotCompare) return '';
      throw error;
    }
  });
  return nearest(traits, path.basename(files[0]));
}

function jarsIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).flatMap((name) => (LIBRARY_JAR.test(name) ? path.join(folder, name) : []));
  } catch {
    return [];
  }
}

/** The telling classes and those inside them, apart from whatever else their folder holds. */
function copyClasses(folder: string, scratch: string): string {
  const copy = fs.mkdtempSync(path.join(scratch, 'copy'));
  for (const name of fs.readdirSync(folder)) {
    if (name.endsWith('.class') && TELLING_CLASSES.includes(name.split(/[$.]/)[0]))
      fs.copyFileSync(path.join(folder, name), path.join(copy, name));
  }
  return copy;
}

/** What the probe prints for some files, from the cache if it has been run on them before. */
async function remembered(
  files: string[] | undefined,
  tools: Toolchain,
  run: () => Promise<string>,
): Promise<string> {
  const kept = files && cachePath('traits', [PROBE, ...files]);
  if (kept && fs.existsSync(kept)) return fs.readFileSync(kept, 'utf8');
  const traits = await run();
  if (kept && traits) {
    const made = path.join(fs.mkdtempSync(path.join(tools.scratch, 'traits')), 'traits');
    fs.writeFileSync(made, traits);
    keep(made, kept);
  }
  return traits;
}

async function probe(tools: Toolchain): Promise<string> {
  const results = fs.mkdtempSync(path.join(tools.scratch, 'probe'));
  const program = { className: 'harness.Probe', classPath: tools.library.classPath, ownClasses: [] };
  const setup = { cwd: results, results, assets: [], pixelFrames: 0 };
  const { stdout, status } = await launch(program, { input: 'word', timeout: 120 }, setup, tools);
  return status === 0 ? stdout.toString() : '';
}

/** The edition that has the most of the traits, and of several, the newest. */
function nearest(printed: string, foundIn: string): FoundEdition | undefined {
  const traits = [...printed.matchAll(/^(\w+) (true|false|[\d.]+)$/gm)];
  if (traits.length === 0) return undefined;
  const score = (name: EditionName) =>
    traits.filter(([, trait, value]) => EDITIONS[name][trait as keyof Edition] === JSON.parse(value)).length;
  const names = Object.keys(EDITIONS) as EditionName[];
  const [name] = names.sort((a, b) => score(b) - score(a) || (Number(b) || 0) - (Number(a) || 0));
  return { name, foundIn };
}
