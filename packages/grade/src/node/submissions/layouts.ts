// How each platform names the files of a class.
import { decodeText } from '@course/stdlib/tools';
import { parse as parseYaml } from 'yaml';
import type { Student } from '../../marking/summary.js';
import { Refusal } from '../../refusal.js';
import type { Item } from './archive.js';

export const PLATFORMS = ['canvas', 'moodle', 'blackboard', 'brightspace', 'gradescope', 'folders'] as const;
export type Platform = (typeof PLATFORMS)[number];

/** Whose a file or folder at the top of the download is. */
export interface Owner {
  /** The same for all that belongs to one submission. */
  key: string;
  /** More than one for a group. */
  students: Student[];
  /** What the student called it. It is empty for a folder that the platform made, and missing for a receipt. */
  name?: string;
  /** Larger for a later one. It is NaN if the date could not be read. */
  attempt: number;
}

export interface Layout {
  /** The names at the top that show a download to be of this kind. */
  pattern: RegExp;
  /** The platform's own files. */
  own?: RegExp;
  /** Gives the way to find the owner of a name at the top. `source` is the name of the download. */
  reader(items: Item[], source: string): Promise<(top: string, isFolder: boolean) => Owner | undefined>;
}

const single = (name: string, id: string, rest: string | undefined, attempt = 0, isLate = false): Owner => ({
  key: id,
  students: [{ name, id, isLate }],
  name: rest,
  attempt,
});

const CANVAS =
  /^(?:(late_)?(anon)_([^_]+)|(.*?)(_late)?_([1-9]\d*))_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$/i;

const canvas: Layout = {
  pattern: CANVAS,
  reader: async () => (top) => {
    const [whole, anonymousLate, anon, anonymousId, name, late, id, fileId, original, typed] =
      CANVAS.exec(top) ?? [];
    if (!whole) return undefined;
    const label = anon ? `anon_${anonymousId}` : name;
    // Each upload gets a larger number than the one before.
    return single(
      label,
      anonymousId ?? id,
      original ?? typed,
      Number(fileId ?? 0),
      Boolean(anonymousLate ?? late),
    );
  },
};

const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$/;

const moodle: Layout = {
  pattern: MOODLE,
  reader: async () => (top) => {
    const [whole, name, id, original] = MOODLE.exec(top) ?? [];
    return whole ? single(name === 'Participant' ? `Participant ${id}` : name, id, original) : undefined;
  },
};

const BLACKBOARD = /^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;

const blackboard: Layout = {
  pattern: BLACKBOARD,
  async reader(items, source) {
    const matches = items.flatMap((item) => {
      const [whole, stem, , original] = BLACKBOARD.exec(item.path.split('/')[0]) ?? [];
      return whole
        ? { item, stem, isReceipt: original === undefined && item.kind === 'file' && item.size < 2 ** 20 }
        : [];
    });
    const receipts = new Map<string, { name: string; id: string }>();
    for (const { item, stem } of matches.filter(({ isReceipt }) => isReceipt)) {
      const [, name, id] = /^Name: *(.*) \((.+)\)\s*$/m.exec(decodeText(await item.read())) ?? [];
      if (id && stem.endsWith(`_${id}`)) receipts.set(stem, { name, id });
    }
    // Both the title and a user name may hold _. The title is what all have in common, as far as the zip's name agrees.
    const stems = matches.map(({ stem }) => stem);
    const common = [...(stems[0] ?? '').matchAll(/_/g)]
      .map(({ index }) => stems[0].slice(0, index + 1))
      .filter((prefix) => stems.every((stem) => stem.startsWith(prefix)));
    const title = common.findLast((prefix) => source.includes(`_${prefix}`)) ?? common.at(-1);
    return (top) => {
      const [whole, stem, time, original] = BLACKBOARD.exec(top) ?? [];
      if (!whole) return undefined;
      const id = receipts.get(stem)?.id ?? stem.slice(title?.length ?? stem.lastIndexOf('_') + 1);
      return single(receipts.get(stem)?.name ?? id, id, original, Number(time.replaceAll('-', '')));
    };
  },
};

const BRIGHTSPACE = /^(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b\d{4}\b(?:(?! - ).)*\d(?:(?! - ).)*)(?: - (.+))?$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Such as `Oct 5, 2023 1159 PM`, `5 October 2023 2359` or `2023-10-05 2359`. */
function timeOf(text: string): number {
  const [, date = '', hour, minute, half] =
    /^(.*\D)(\d\d?)[:_.h]?(\d\d)\s*(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  const numbers = date.match(/\d+/g)?.map(Number) ?? [];
  const named = MONTHS.findIndex((name) => date.toLowerCase().includes(name));
  const [year, month, day] =
    named >= 0 ? [Math.max(...numbers), named + 1, Math.min(...numbers)] : numbers[0] > 31 ? numbers : [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return Date.UTC(year, month - 1, day, hours, Number(minute));
}

const brightspace: Layout = {
  pattern: BRIGHTSPACE,
  own: /^index\.html$/,
  reader: async () => (top) => {
    const [whole, id, name, date, original = ''] = BRIGHTSPACE.exec(top) ?? [];
    return whole ? single(name, id, original, timeOf(date)) : undefined;
  },
};

const METADATA = 'submission_metadata.yml';
const GRADESCOPE = /^submission_(\d+)$/;

type Metadata = Record<string, { ':submitters'?: Record<string, string>[] } | undefined>;

async function metadataIn(items: Item[]): Promise<Metadata> {
  const file = items.find(({ path }) => path === METADATA);
  try {
    // With no types, an id keeps its leading zeros.
    const options = {
      schema: 'failsafe',
      customTags: ['binary' as const],
      logLevel: 'error' as const,
      maxAliasCount: -1,
    };
    return (file && parseYaml(decodeText(await file.read()).replace(/\r\n?/g, '\n'), options)) ?? {};
  } catch (cause) {
    throw new Refusal(`${METADATA} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

const gradescope: Layout = {
  pattern: GRADESCOPE,
  own: /^submission_metadata\.yml$/,
  async reader(items) {
    const metadata = await metadataIn(items);
    return (top) => {
      const [whole, number] = GRADESCOPE.exec(top) ?? [];
      if (!whole) return undefined;
      const students = (metadata[top]?.[':submitters'] || []).map((each) => ({
        name: `${each[':name'] ?? top}`,
        id: `${each[':sid'] || each[':email'] || number}`,
        isLate: false,
      }));
      if (students.length === 0) return single(top, number, '');
      return {
        key: students
          .map(({ id }) => id)
          .sort()
          .join(),
        students,
        name: '',
        attempt: Number(number),
      };
    };
  },
};

const folders: Layout = {
  pattern: /./,
  reader: async () => (top, isFolder) => {
    if (top === '' || top.startsWith('.') || (!isFolder && !/\.zip$/i.test(top))) return undefined;
    const [, before, late, after] = /^(.+?)(?:(_LATE)(_.*|))?$/.exec(isFolder ? top : top.slice(0, -4)) ?? [];
    const name = before + (after ?? '');
    return single(name, name, isFolder ? '' : top, 0, Boolean(late));
  },
};

/** The loosest patterns come last. */
export const LAYOUTS: Record<Platform, Layout> = {
  moodle,
  blackboard,
  brightspace,
  gradescope,
  canvas,
  folders,
};
