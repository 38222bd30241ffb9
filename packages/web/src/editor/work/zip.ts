// A project as a zip of a folder that runs under Node, and back.
import { unzipSync, zipSync } from 'fflate';
import type { FolderKit } from '../model.js';
import { bytesOf, contentOf, type Files, isGoodName, LARGEST_MB, Problem } from './files.js';

const GUIDE = 'START-HERE.md';
const MOST_FILES = 1000;
/** What tools and systems put in a folder. */
const NOT_WORK =
  /(^|\/)(node_modules\/|__MACOSX\/|\.|(package(-lock)?\.json|tsconfig\.json|vitest\.config\.js|START-HERE\.md|hand-in\.json|assignment\.checks|course-stdlib-[^/]*\.tgz|Thumbs\.db)$)|\/$/;

export interface Folder {
  start?: string;
  edition?: string;
  kit: FolderKit;
  library: Uint8Array;
}

function settingsOf({ start = 'File.ts', edition, kit, library }: Folder): Files {
  const files: Files = new Map(kit.settings.map(({ name, text }) => [name, text]));
  const manifest = {
    ...JSON.parse(String(files.get('package.json'))),
    stdlib: edition && { edition },
    dependencies: { '@course/stdlib': `file:${kit.library}` },
  };
  const guide = `With Node 20.19 or later, type these in this folder:\n\n    npm install\n    npx stdlib-run "${start}"\n`;
  return files
    .set('package.json', `${JSON.stringify(manifest, undefined, 2)}\n`)
    .set(GUIDE, guide)
    .set(kit.library, library);
}

/** With no `folder`, the zip has only the files. */
export function toZip(files: Files, folder?: Folder): Uint8Array {
  const all = [...(folder ? settingsOf(folder) : []), ...files];
  const level = (name: string) => (name.endsWith('.tgz') ? 0 : 6);
  return zipSync(
    Object.fromEntries(all.map(([name, content]) => [name, [bytesOf(content), { level: level(name) }]])),
  );
}

/** The student's files in a zip, less a folder that holds them all. */
export function fromZip(bytes: Uint8Array): Files {
  let [size, count] = [0, 0];
  const allNames: string[] = [];
  function filter({ name: given, originalSize }: { name: string; originalSize: number }): boolean {
    const name = given.replaceAll('\\', '/');
    if (name.split('/').includes('..')) throw new Problem(`This zip has a file outside its folder: ${name}`);
    if (!name.startsWith('__MACOSX/')) allNames.push(name);
    if (NOT_WORK.test(name)) return false;
    if (!isGoodName(name)) throw new Problem(`This zip has a file whose name cannot be used: ${name}`);
    size += originalSize;
    if (size > LARGEST_MB * 2 ** 20 || ++count > MOST_FILES)
      throw new Problem(`A zip may hold ${MOST_FILES} files and ${LARGEST_MB} MB, and this one has more.`);
    return true;
  }
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(bytes, { filter });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('This file is not a zip, or it is damaged.');
  }
  if (count === 0) throw new Problem('This zip has no program or data in it.');
  const [top = ''] = /^[^/]*\//.exec(allNames[0]) ?? [];
  const shared = allNames.every((name) => name.startsWith(top)) ? top.length : 0;
  return new Map(
    Object.entries(entries).map(([name, content]) => [
      name.replaceAll('\\', '/').slice(shared),
      contentOf(content),
    ]),
  );
}
