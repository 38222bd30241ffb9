// Fills in the gradebook or worksheet that a teacher has downloaded. Nothing but the one column changes.
import fs from 'node:fs';
import { listOf } from '@course/compare/text';
import { statsOf } from '@course/stdlib/tools';
import { rounded, scoreOf } from '../../marking/result.js';
import type { Entry } from '../../marking/summary.js';
import { Refusal } from '../../refusal.js';
import type { Platform } from '../submissions/layouts.js';
import { readSheet, type Sheet } from './sheet.js';

/** The columns that hold each platform's own id, by their plain names. Brightspace's downloads have no id that it exports. */
const IDS: Record<Platform, string[]> = {
  canvas: ['id'],
  moodle: ['identifier'],
  blackboard: ['username'],
  brightspace: [],
  gradescope: ['sid', 'sisuserid', 'studentid', 'orgdefinedid', 'idnumber', 'email', 'emailaddress'],
  folders: [
    'id',
    'sid',
    'sisuserid',
    'sisloginid',
    'username',
    'studentid',
    'orgdefinedid',
    'idnumber',
    'email',
    'emailaddress',
  ],
};
const NAMES = ['student', 'fullname', 'name'];
const KNOWN = new Set([...Object.values(IDS).flat(), ...NAMES, 'lastname']);
/** What follows a title in the name of its column: Canvas's id, Blackboard's total and id, or Brightspace's kind. */
const AFTER_TITLE = /\s*(\(\d+\)|\[[^\]]*\]\s*\|\s*\d+|\|\s*\d+|Points Grade(\s*<.*>)?)\s*$/i;
const MOODLE_IDENTIFIER = /^\D+?(\d+)$/;

const plain = (text: string) =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
/** Brightspace puts # before an id, and a spreadsheet may put .0 after it. */
const idOf = (cell: string) =>
  cell
    .normalize('NFKC')
    .trim()
    .replace(/^#|(?<=^\d+)[.,]0+$/g, '')
    .toLowerCase();
/** The same for `Last, First` and `First Last`. */
const nameKey = (name: string) =>
  name
    .split(/[\s,_]+/)
    .map(plain)
    .filter(Boolean)
    .sort()
    .join(' ');

export interface GradebookOptions {
  platform: Platform;
  title: string;
  max: number;
  column?: string;
  /** Whether scores are scaled to the column's own maximum. */
  scale?: boolean;
}

export class Gradebook {
  readonly #sheet: Sheet;
  readonly #heads: string[];
  readonly #column: number;
  readonly #max: number | undefined;

  /** @throws Refusal if it cannot be read, or it is not clear which column to fill in */
  constructor(
    private readonly file: string,
    private readonly options: GradebookOptions,
  ) {
    if (!statsOf(file)?.isFile()) throw new Refusal(`There is no file ${file}.`);
    const given = plain(options.column ?? '');
    // Moodle's worksheet is in the teacher's own language.
    const isHeader = (row: string[]) =>
      row.map(plain).some((head) => KNOWN.has(head) || (given !== '' && head === given));
    this.#sheet = readSheet(fs.readFileSync(file), file, isHeader);
    this.#heads = this.#sheet.rows[this.#sheet.header].map(plain);
    this.#column = this.#findColumn();
    this.#max = this.#findMax();
    if (options.scale && !this.#max)
      throw new Refusal(`${file} does not give the column's maximum, which --scale needs.`);
    if (
      this.#idColumns().length === 0 &&
      !this.#heads.some((head) => NAMES.includes(head) || head === 'lastname')
    )
      throw new Refusal(
        `${file} has neither the ids of these submissions nor the students' names. Download it again with names.`,
      );
  }

  /** The filled-in file, and what the teacher should know of it. */
  fill(entries: Entry[]): { bytes: Uint8Array; remarks: string[] } {
    const { max, scale } = this.options;
    const rows = this.#sheet.rows.map((row) => [...row]);
    const below = rows.slice(this.#sheet.header + 1);
    const matches = entries.map((entry) => this.#rowsOf(entry, below));
    const remarks: string[] = [];
    if (this.#max && this.#max !== max && !scale)
      remarks.push(
        `The column is out of ${this.#max}, and the tests are out of ${max}. The points went in as they are: to scale them, add --scale.`,
      );
    // Where semicolons part the cells, commas may be decimal points.
    const hasDecimalCommas =
      this.#sheet.delimiter === ';' && below.flat().some((cell) => /^\d+,\d+$/.test(cell));
    for (const [i, entry] of entries.entries()) {
      const [[row, ...others], score] = [matches[i], scoreOf(entry.tests)];
      const who = entry.id === entry.name ? entry.name : `${entry.name} (${entry.id})`;
      if (!row) remarks.push(`${who} is not in the gradebook.`);
      else if (others.length > 0 || matches.some((found, j) => j !== i && found.includes(row)))
        remarks.push(`It is not clear which row is ${who}'s, so none was filled in.`);
      else if (/^ex$/i.test(row[this.#column]?.trim())) remarks.push(`${who} is excused, and stays so.`);
      else if (score !== undefined) {
        const text = `${scale ? rounded((score * Number(this.#max)) / max) : score}`;
        const old = row[this.#column]?.trim();
        if (old && old !== '-' && Number(old.replace(',', '.')) !== Number(text))
          remarks.push(`${who} had ${old}, and now has ${text}.`);
        while (row.length < this.#column) row.push('');
        row[this.#column] = hasDecimalCommas ? text.replace('.', ',') : text;
      }
    }
    return { bytes: this.#sheet.toBytes(rows), remarks };
  }

  #findColumn(): number {
    const { title, column } = this.options;
    const heads = this.#sheet.rows[this.#sheet.header];
    const wanted = plain(column ?? (this.#heads.includes('identifier') ? 'Grade' : title));
    const matching = (form: (head: string) => string) =>
      [...heads.keys()].filter((i) => plain(form(heads[i])) === wanted);
    const [exact, titled] = [
      matching((head) => head),
      matching((head) => head.normalize('NFKC').replace(AFTER_TITLE, '')),
    ];
    const found = exact.length > 0 ? exact : titled;
    if (found.length === 1) return found[0];
    const marks = heads.filter((head) => AFTER_TITLE.test(head));
    const choices = found.length > 1 ? found.map((i) => heads[i]) : marks.length > 0 ? marks : heads;
    throw new Refusal(
      `${this.file} has ${found.length > 1 ? 'more than one' : 'no'} column for "${column ?? title}". Name one with --column. It has ${listOf(choices.map((head) => `"${head}"`))}.`,
    );
  }

  #findMax(): number | undefined {
    const { rows, header } = this.#sheet;
    const inHead = /(?:MaxPoints|Total Pts): ?([\d.,]+)/i.exec(rows[header][this.#column])?.[1];
    const inRow = rows.find(([first]) => /Points Possible/i.test(first))?.[this.#column];
    const inColumn = rows
      .slice(header + 1)
      .map((row) => row[this.#heads.indexOf('maximumgrade')])
      .find(Boolean);
    return Number((inHead ?? inRow ?? inColumn ?? '').replace(',', '.')) || undefined;
  }

  #idColumns(): number[] {
    const { platform } = this.options;
    const columns = IDS[platform].map((head) => this.#heads.indexOf(head)).filter((column) => column >= 0);
    // In any language, a worksheet's first column has such as "Participant 7".
    const first = this.#sheet.rows[this.#sheet.header + 1]?.[0] ?? '';
    return platform === 'moodle' &&
      columns.length === 0 &&
      MOODLE_IDENTIFIER.test(first) &&
      this.#heads[0] !== 'firstname'
      ? [0]
      : columns;
  }

  /** A platform's own id is final. Names are the last resort, since two students may share one. */
  #rowsOf({ id, name }: Entry, rows: string[][]): string[][] {
    const { platform } = this.options;
    const key = (cell = '') =>
      idOf(platform === 'moodle' ? cell.trim().replace(MOODLE_IDENTIFIER, '$1') : cell);
    const columns = this.#idColumns();
    const byId = rows.filter((row) => columns.some((column) => key(row[column]) === idOf(id)));
    if (byId.length > 0 || (columns.length > 0 && platform !== 'folders' && platform !== 'gradescope'))
      return byId;
    const whole = this.#heads.findIndex((head) => NAMES.includes(head));
    const parts = whole >= 0 ? [whole] : ['firstname', 'lastname'].map((head) => this.#heads.indexOf(head));
    // Some sites put a student's number before the name.
    const keys = [name, name.replace(/^\d+ - | - \d+$/, '')].map(nameKey).filter(Boolean);
    return rows.filter((row) => keys.includes(nameKey(parts.map((column) => row[column] ?? '').join(' '))));
  }
}
