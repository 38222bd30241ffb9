// grades.csv, and the files that the platforms import.
import { stringify } from 'csv-stringify/sync';
import type { Checks } from '../../assignment/checks.js';
import { maxOf, scoreOf } from '../../marking/result.js';
import type { Entry } from '../../marking/summary.js';
import type { Platform } from '../submissions/layouts.js';

type Cell = string | number | undefined;

/** An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date. */
export const asText = (text: string): string => (/^(\p{L}|$)/u.test(text) ? text : `'${text}`);
/** An id must stay as it is to be matched, unless it would run as a formula. */
const asId = (id: string): string => (/^[\p{L}\d]/u.test(id) ? id : asText(id));

// The byte-order mark tells Excel that the file is UTF-8.
const table = (rows: Cell[][], bom: boolean) =>
  stringify(rows, { bom, record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ });

/** A score that is empty is not 0: the notes say why there is none. */
export function gradesCsv({ tests }: Checks, entries: Entry[]): string {
  const own = ['student', 'id', 'score', 'max', 'late', 'notes'];
  const heads = tests.map(({ name }) => (own.includes(name) ? `${name} (test)` : asText(name)));
  const rows = entries.map(({ name, id, isLate, tests: marks, remarks }) => [
    ...[asText(name), asId(id), scoreOf(marks), maxOf(tests)],
    ...marks.map(({ score }) => score),
    ...[isLate ? 'late' : '', asText(remarks.join(' '))],
  ]);
  return table([[...own.slice(0, 4), ...heads, ...own.slice(4)], ...rows], true);
}

/** The file that a platform imports, if its download says enough to write one. Work with no mark is left out. */
export function importFile(
  platform: Platform,
  { title, tests }: Checks,
  entries: Entry[],
): string | undefined {
  const rows = (cells: (entry: Entry, score: number) => Cell[]) =>
    entries.flatMap((entry) => {
      const score = scoreOf(entry.tests);
      return score === undefined ? [] : [cells(entry, score)];
    });
  switch (platform) {
    case 'canvas':
      return table(
        [
          ['Student', 'ID', 'Section', asId(title)],
          ['Points Possible', '', '', maxOf(tests)],
          ...rows(({ name, id }, score) => [asText(name), asId(id), '', score]),
        ],
        false,
      );
    case 'moodle':
      return table(
        [
          ['Identifier', 'Full name', 'Grade', 'Last modified (grade)'],
          ...rows(({ name, id }, score) => [`Participant ${id}`, asText(name), score, '-']),
        ],
        true,
      );
    case 'blackboard':
      return table([['Username', asId(title)], ...rows(({ id }, score) => [asId(id), score])], false);
    default:
      return undefined;
  }
}
