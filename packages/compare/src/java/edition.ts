// Finds out which edition a copy of the library is, by trying it.
import fs from 'node:fs';
import path from 'node:path';
import { EDITIONS, type Edition, type EditionName } from '@course/stdlib/tools';
import { CannotCompare } from '../model.js';
import { cachePath, saveInCache } from './cache.js';
import type { Toolchain } from './compile.js';
import { launch } from './launch.js';
import { isLibraryCopy, Library } from './library.js';
import { STAND_IN_SOURCES } from './stand-in.js';

const PROBE = path.join(STAND_IN_SOURCES, 'harness/Probe.java');
const PROBED_CLASSES = ['StdDraw', 'Picture', 'StdStats', 'StdIn'];
const LIBRARY_JAR = /^(stdlib|algs4)[\w.-]*\.jar$/;
const JAR_FOLDERS = ['.', 'lib', '.lift'];

/** An edition, and the name of the copy of the library that it was found from. */
export interface FoundEdition {
  name: EditionName;
  foundIn: string;
}

/** The edition of the course's library that Java runs on. */
export async function editionOfLibrary(tools: Toolchain): Promise<FoundEdition | undefined> {
  const places = [...tools.library.course.keys()];
  const areJars = places.every((place) => fs.statSync(place).isFile());
  const traits = await cachedTraits(areJars ? places : undefined, tools, () => probe(tools));
  return nearest(traits, [...new Set(tools.library.course.values())].join(' and '));
}

/** The edition of a copy of the library in a program's folder, or of a jar of it there or one folder up. */
export async function editionBeside(folder: string, tools: Toolchain): Promise<FoundEdition | undefined> {
  const copies = (extension: string) =>
    PROBED_CLASSES.map((name) => path.join(folder, name + extension)).filter(
      (file) => fs.existsSync(file) && isLibraryCopy(file),
    );
  const jars = [folder, path.dirname(folder)]
    .flatMap((base) => JAR_FOLDERS.map((name) => path.join(base, name)))
    .flatMap(jarsIn);
  for (const files of [copies('.class'), copies('.java'), jars.slice(0, 1)]) {
    if (files.length === 0) continue;
    const traits = await cachedTraits(files, tools, () => probeCopy(files[0], tools));
    const found = nearest(traits, path.basename(files[0]));
    if (found) return found;
  }
  return undefined;
}

/** Tries a jar, or the sources or classes that lie with a file. Nothing is run but the library's own classes. */
async function probeCopy(file: string, tools: Toolchain): Promise<string> {
  let place = file;
  if (!file.endsWith('.jar')) {
    const { dir, ext } = path.parse(file);
    place = fs.mkdtempSync(path.join(tools.scratch, 'copy'));
    for (const entry of fs.readdirSync(dir, { withFileTypes: true })) {
      if (entry.isFile() && entry.name.endsWith(ext))
        fs.copyFileSync(path.join(dir, entry.name), path.join(place, entry.name));
    }
  }
  try {
    const library = await Library.open([place], tools.library.standIn, tools.compiler, tools.scratch);
    return await probe({ ...tools, library });
  } catch (error) {
    // The copy is not the one that will run, so it need not work.
    if (error instanceof CannotCompare) return '';
    throw error;
  }
}

function jarsIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).flatMap((name) => (LIBRARY_JAR.test(name) ? path.join(folder, name) : []));
  } catch {
    return [];
  }
}

/** What the probe prints for some files, from the cache if it has been run on them before. */
async function cachedTraits(
  files: string[] | undefined,
  tools: Toolchain,
  run: () => Promise<string>,
): Promise<string> {
  const cached = files && cachePath('traits', [PROBE, ...files]);
  if (cached && fs.existsSync(cached)) return fs.readFileSync(cached, 'utf8');
  const traits = await run();
  if (cached && traits) {
    const made = path.join(fs.mkdtempSync(path.join(tools.scratch, 'traits')), 'traits');
    fs.writeFileSync(made, traits);
    saveInCache(made, cached);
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
