// Writes a site into a folder. It replaces or deletes only what an export wrote there, and no one has changed since.
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@course/run';
import { hashOf, type Site } from './site.js';

/** The list of what was written, with a hash of each file. */
export const MANIFEST = 'stdlib-web.json';
const VERSION = 1;

/** Git may change the ends of lines. */
const fingerprint = (content: string | Uint8Array) =>
  hashOf(Buffer.from(Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n'), 'latin1'));

function readManifest(out: string): Record<string, string> {
  const file = path.join(out, MANIFEST);
  if (!lstatSync(file, { throwIfNoEntry: false })) return {};
  try {
    const { version, files } = JSON.parse(readFileSync(file, 'utf8'));
    if (
      version === VERSION &&
      Object.keys(files).every((name) => /^(?!.*(^|\/)\.\.(\/|$))[^/\\:][^\\]*$/.test(name))
    )
      return files;
  } catch {
    // The same is said of a manifest that is not ours.
  }
  throw new Refusal(`${file} is damaged, or comes from a later version. Choose another folder with --out.`);
}

/** A file's fingerprint, or undefined if there is room for one. A link or a folder matches nothing. */
function stateOf(out: string, name: string): string | undefined {
  let place = out;
  for (const [i, part] of name.split('/').entries()) {
    place = path.join(place, part);
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!(i === name.split('/').length - 1 ? stats.isFile() : stats.isDirectory())) return 'in the way';
  }
  return fingerprint(readFileSync(place));
}

/** @throws Refusal before it changes anything, if that would lose someone's work */
export function writeSite(site: Site, out: string): void {
  if (lstatSync(out, { throwIfNoEntry: false })?.isFile())
    throw new Refusal(`${out} is a file. --out needs a folder.`);
  const earlier = readManifest(out);
  const files = Object.fromEntries([...site.files].map(([name, text]) => [name, fingerprint(text)]));
  const states = new Map(Object.keys({ ...earlier, ...files }).map((name) => [name, stateOf(out, name)]));

  for (const name of site.files.keys()) {
    if ([undefined, earlier[name], files[name]].includes(states.get(name))) continue;
    const problem = earlier[name]
      ? 'has been changed since it was exported'
      : 'is in the way, and no export wrote it';
    throw new Refusal(
      `${path.join(out, name)} ${problem}. Nothing was written. Move it or delete it, or choose another folder with --out.`,
    );
  }

  // Pages go last, so that none is ever without its parts.
  const isPage = (name: string) => Number(name.endsWith('.html'));
  for (const [name, text] of [...site.files].sort(([a], [b]) => isPage(a) - isPage(b))) {
    if (states.get(name) === files[name]) continue;
    mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
    writeFileSync(path.join(out, name), text);
  }
  for (const name of Object.keys(earlier)) {
    if (name in files || states.get(name) !== earlier[name]) continue;
    const file = path.join(out, name);
    rmSync(file);
    for (let folder = path.dirname(file); readdirSync(folder).length === 0; folder = path.dirname(folder))
      rmdirSync(folder);
  }
  writeFileSync(path.join(out, MANIFEST), `${JSON.stringify({ version: VERSION, files }, undefined, 2)}\n`);
}
