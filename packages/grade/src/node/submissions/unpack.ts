// Reads one submission into memory, zips within zips included, unless it is past a limit.
import { baseName, joinNames, leavesFolder } from '../../files.js';
import { HAND_IN_LABEL, readLabel } from '../../marking/hand-in.js';
import type { HandedFile } from '../../marking/work.js';
import { Refusal } from '../../refusal.js';
import { asUtf8 } from '../disk.js';
import { IGNORED_FOLDERS, type Item, listZip, SYSTEM_FILES } from './archive.js';

const MIB = 2 ** 20;
/** A zip may be larger than what is taken from it, since students zip node_modules too. */
export const LIMITS = { zipBytes: 200 * MIB, zipEntries: 50_000, bytes: 64 * MIB, files: 2000, depth: 4 };
/** A project's settings, and the rest of a starter kit. The grader has its own. */
export const SETTINGS =
  /^(package(-lock)?\.json|pnpm-.*\.yaml|tsconfig\.json|vitest\.config\.js|\.npmrc|\.gitignore|course-stdlib-.*\.tgz|assignment\.checks)$/;

export interface Attempt extends Item {
  /** Larger for a later one. */
  attempt: number;
}

export interface Unpacked {
  files: HandedFile[];
  notes: string[];
}

const isZip = ({ path, kind }: Item) => kind === 'file' && /\.zip$/i.test(path);

/** @throws Refusal with the reason, if the submission cannot be taken */
export async function unpack(items: Attempt[], title: string): Promise<Unpacked> {
  const files: HandedFile[] = [];
  const [notes, leftOut] = [new Set<string>(), new Set<string>()];
  const totals = { bytes: 0, zipBytes: 0, files: 0 };

  function isWanted({ path, kind }: Item): boolean {
    const clutter = IGNORED_FOLDERS.exec(path)?.[1] ?? SETTINGS.exec(baseName(path))?.[0];
    if (clutter) leftOut.add(clutter);
    else if (kind === 'link') notes.add(`${path} is a link, and was not followed.`);
    return !clutter && kind === 'file' && !SYSTEM_FILES.test(path);
  }

  /** All of a zip is measured before any of it is read. */
  function admit(found: Item[], holder: string): void {
    for (const item of found) totals[isZip(item) ? 'zipBytes' : 'bytes'] += item.size;
    totals.files += found.length;
    if (totals.zipBytes > LIMITS.zipBytes)
      throw new Refusal(`${holder} holds more than ${LIMITS.zipBytes / MIB} MiB of zips.`);
    if (totals.bytes > LIMITS.bytes)
      throw new Refusal(`${holder} holds more than ${LIMITS.bytes / MIB} MiB.`);
    if (totals.files > LIMITS.files)
      throw new Refusal(`${holder} holds more than ${LIMITS.files.toLocaleString('en-US')} files.`);
  }

  async function take(all: Attempt[], holder: string, prefix: string, depth: number): Promise<void> {
    const stray = all.find(({ path }) => leavesFolder(path));
    if (stray) throw new Refusal(`${holder} has a path that leaves its folder: ${stray.path}`);
    const wanted = all.filter(isWanted).sort((a, b) => a.attempt - b.attempt || (a.path < b.path ? -1 : 1));
    admit(wanted, holder);
    for (const item of wanted) {
      const [path, bytes, { attempt }] = [joinNames(prefix, item.path), await item.read(), item];
      const label = baseName(path) === HAND_IN_LABEL ? readLabel(bytes) : undefined;
      if (label !== undefined) {
        if (label !== title) notes.add(`It was packed for another assignment: ${label}.`);
      } else if (!isZip(item)) files.push({ path, bytes: asUtf8(path, bytes), attempt });
      else if (depth === LIMITS.depth) throw new Refusal(`${path} lies inside ${depth} other zips.`);
      else {
        const inside = await listZip(bytes, path, LIMITS.zipEntries);
        await take(
          inside.map((each) => ({ ...each, attempt })),
          path,
          path,
          depth + 1,
        );
      }
    }
  }

  await take(items, 'The submission', '', 0);
  if (leftOut.size > 0) notes.add(`Left out: ${[...leftOut].sort().join(', ')}.`);
  return { files, notes: [...notes] };
}
