// Sorts a download into submissions.
import path from 'node:path';
import { statsOf } from '@course/stdlib/tools';
import { isSource } from '../../files.js';
import type { Student } from '../../marking/summary.js';
import { Refusal } from '../../refusal.js';
import { IGNORED_FOLDERS, type Item, listFolder, listZip, SYSTEM_FILES } from './archive.js';
import { LAYOUTS, type Platform } from './layouts.js';
import type { Attempt } from './unpack.js';

export interface Submission {
  students: Student[];
  items: Attempt[];
}

export interface Class {
  platform: Platform;
  submissions: Submission[];
  /** Files that belong to no student. */
  strays: string[];
}

const topOf = ({ path }: Item) => path.split('/')[0];
const isLitter = (item: Item) => IGNORED_FOLDERS.test(topOf(item)) || SYSTEM_FILES.test(item.path);

/** The platform that explains at least half of the names at the top. */
function platformOf(items: Item[]): Platform {
  const tops = [...new Set(items.map(topOf))];
  const share = (platform: Platform) => {
    const { pattern, own } = LAYOUTS[platform];
    const others = tops.filter((top) => !own?.test(top));
    return others.filter((top) => pattern.test(top)).length / others.length;
  };
  return (Object.keys(LAYOUTS) as Platform[]).find((platform) => share(platform) >= 0.5) ?? 'folders';
}

/** Goes into a folder that holds the whole class, as zipping a folder or unzipping a download makes one. */
function unwrapped(items: Item[], isZip: boolean): Item[] {
  const tops = new Set(items.map(topOf));
  const [top] = tops;
  const inner = items
    .flatMap((item) => (item.path === top ? [] : { ...item, path: item.path.slice(top.length + 1) }))
    .filter((item) => !isLitter(item));
  if (tops.size !== 1 || inner.length === 0 || platformOf(items) !== 'folders') return items;
  const hasOwnWork = inner.some(({ path }) => !path.includes('/') && isSource(path));
  return platformOf(inner) !== 'folders' || (isZip && !hasOwnWork) ? unwrapped(inner, false) : items;
}

/**
 * `others` are places inside a folder that are not submissions.
 * @throws Refusal if the download cannot be read, or has no submission
 */
export async function readClass(source: string, others: string[], given?: Platform): Promise<Class> {
  const stats = statsOf(source);
  if (!stats) throw new Refusal(`There is no folder or zip ${source}.`);
  const away = others.map((other) => path.resolve(other));
  const listed = stats.isDirectory()
    ? listFolder(source, (file) => away.includes(file))
    : await listZip(source, source);
  const items = unwrapped(
    listed.filter((item) => !isLitter(item)),
    stats.isFile(),
  );
  const platform = given ?? platformOf(items);
  const { own, reader } = LAYOUTS[platform];
  const ownerOf = await reader(items, path.basename(path.resolve(source)));

  const byKey = new Map<string, Submission>();
  const strays: string[] = [];
  for (const item of items) {
    const top = topOf(item);
    const owner = ownerOf(top, item.kind === 'folder' || item.path !== top);
    if (!owner) {
      if (item.kind !== 'folder' && !own?.test(top)) strays.push(item.path);
      continue;
    }
    const submission = byKey.get(owner.key) ?? { students: owner.students, items: [] };
    byKey.set(owner.key, submission);
    if (owner.students[0].isLate) submission.students = owner.students;
    const name = [owner.name, item.path.slice(top.length + 1)].filter(Boolean).join('/');
    if (owner.name !== undefined && name)
      submission.items.push({ ...item, path: name, attempt: owner.attempt });
  }
  if (byKey.size === 0) {
    throw new Refusal(
      `${source} holds no submissions. Give a platform's download, or a folder with a folder or a zip for each student.\nTo try one student's folder: npx stdlib-grade check FOLDER --assignment ASSIGNMENT`,
    );
  }
  // Attempts whose order is not known count as one, so that two versions of a file are left to the teacher.
  for (const { items } of byKey.values())
    if (items.some(({ attempt }) => Number.isNaN(attempt))) for (const item of items) item.attempt = 0;
  const byName = ({ students: [a] }: Submission, { students: [b] }: Submission) =>
    a.name.localeCompare(b.name, 'en', { numeric: true }) || a.id.localeCompare(b.id, 'en');
  return { platform, submissions: [...byKey.values()].sort(byName), strays: strays.sort() };
}
