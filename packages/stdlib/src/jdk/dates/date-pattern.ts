// The letters of a SimpleDateFormat's pattern: what each writes, and what it reads.
import { IllegalArgumentException } from '../../java/exceptions.js';
import { DAY_NAMES, MONTH_NAMES, padded } from '../time/calendar-math.js';
import { type CalendarFields, type FieldName, fieldsAt } from './calendar-fields.js';
import { offsetText, zoneName } from './zone.js';

/** A run of one letter, or text that stands for itself. */
export type Piece = { letter: string; count: number } | string;
type Run = Exclude<Piece, string>;

const FIELDS: Record<string, FieldName> = {
  G: 'ERA',
  y: 'YEAR',
  Y: 'YEAR',
  M: 'MONTH',
  L: 'MONTH',
  w: 'WEEK_OF_YEAR',
  W: 'WEEK_OF_MONTH',
  D: 'DAY_OF_YEAR',
  d: 'DAY_OF_MONTH',
  F: 'DAY_OF_WEEK_IN_MONTH',
  E: 'DAY_OF_WEEK',
  u: 'DAY_OF_WEEK',
  a: 'AM_PM',
  H: 'HOUR_OF_DAY',
  k: 'HOUR_OF_DAY',
  K: 'HOUR',
  h: 'HOUR',
  m: 'MINUTE',
  s: 'SECOND',
  S: 'MILLISECOND',
  z: 'ZONE_OFFSET',
  Z: 'ZONE_OFFSET',
  X: 'ZONE_OFFSET',
};
/** The zones that can be read by name, with their hours ahead of Greenwich. */
const ZONES: Record<string, number> = {
  UTC: 0,
  GMT: 0,
  EST: -5,
  EDT: -4,
  CST: -6,
  CDT: -5,
  MST: -7,
  MDT: -6,
  PST: -8,
  PDT: -7,
  CET: 1,
  CEST: 2,
};

export function piecesOf(pattern: string): Piece[] {
  return Array.from(pattern.matchAll(/([a-zA-Z])\1*|'(?:''|[^'])*'?|./gs), ([token, letter]) => {
    if (letter && !(letter in FIELDS))
      throw new IllegalArgumentException(`Illegal pattern character '${letter}'`);
    if (letter === 'X' && token.length > 3)
      throw new IllegalArgumentException(`invalid ISO 8601 format: length=${token.length}`);
    if (letter) return { letter, count: token.length };
    if (token[0] !== "'") return token;
    if (token.split("'").length % 2 === 0) throw new IllegalArgumentException('Unterminated quote');
    return token.slice(1, -1).replaceAll("''", "'") || "'";
  });
}

/** The full names of a field's values, by value, if a run stands for a name. */
function namesOf({ letter, count }: Run): string[] | undefined {
  if (letter === 'E') return ['', DAY_NAMES[6], ...DAY_NAMES.slice(0, 6)];
  if (FIELDS[letter] === 'MONTH') return count > 2 ? MONTH_NAMES : undefined;
  return { G: ['BC', 'AD'], a: ['AM', 'PM'] }[letter];
}

export function written(pieces: Piece[], time: bigint): string {
  const fields = fieldsAt(time);
  return pieces.map((piece) => (typeof piece === 'string' ? piece : textOf(piece, fields, time))).join('');
}

function textOf(run: Run, fields: CalendarFields, time: bigint): string {
  const { letter, count } = run;
  const value = fields[FIELDS[letter]];
  const name = namesOf(run)?.[value];
  if (name) return count < 4 ? name.slice(0, 3) : name;
  const offset = offsetText(fields.ZONE_OFFSET + fields.DST_OFFSET);
  if (letter === 'z') return zoneName(Number(time), count > 3);
  if (letter === 'Z') return offset.replace(':', '');
  if (letter === 'X')
    return offset === '+00:00' ? 'Z' : [offset.slice(0, 3), offset.replace(':', ''), offset][count - 1];
  const weekYear = value + Number(fields.MONTH === 11 && fields.WEEK_OF_YEAR === 1);
  const shown =
    { Y: weekYear, M: value + 1, L: value + 1, k: value || 24, h: value || 12, u: value - 1 || 7 }[letter] ??
    value;
  return padded(FIELDS[letter] === 'YEAR' && count === 2 ? shown % 100 : shown, count);
}

/** One field that was read. A year of two digits has yet to be given its century. */
export interface Reading {
  field: FieldName;
  value: number;
  letter: string;
  isShortYear?: boolean;
}

/** The fields in some text, or else the index of its mistake. As in Java, more text may follow them. */
export function read(pieces: Piece[], text: string, isLenient: boolean): Reading[] | number {
  const readings: Reading[] = [];
  let index = 0;
  for (const [i, piece] of pieces.entries()) {
    if (typeof piece === 'string') {
      if (!text.startsWith(piece, index)) return index;
      index += piece.length;
      continue;
    }
    const start = index;
    while (text[index] === ' ' || text[index] === '\t') index++;
    const next = pieces[i + 1];
    const isHemmedIn = typeof next === 'object' && !namesOf(next) && FIELDS[next.letter] !== 'ZONE_OFFSET';
    const field = FIELDS[piece.letter];
    const names = namesOf(piece);
    const rest = text.slice(index);
    const found = names
      ? nameIn(text.slice(start), names)
      : field === 'ZONE_OFFSET'
        ? zoneIn(rest, piece)
        : numberIn(isHemmedIn ? text.slice(index, start + piece.count) : rest, piece, isLenient);
    if (!found) return index;
    const isShortYear = field === 'YEAR' && piece.count <= 2 && /^\d\d$/.test(rest.slice(0, found.length));
    readings.push({ field, value: found.value, letter: piece.letter, isShortYear });
    index += found.length;
  }
  return readings;
}

type Found = { value: number; length: number } | undefined;

function nameIn(text: string, names: string[]): Found {
  for (const list of [names, names.map((name) => name.slice(0, 3))]) {
    const value = list.findIndex((name) => name !== '' && text.toLowerCase().startsWith(name.toLowerCase()));
    if (value >= 0) return { value, length: list[value].length };
  }
  return undefined;
}

function numberIn(text: string, { letter }: Run, isLenient: boolean): Found {
  const [digits] = /^-?\d+/.exec(text) ?? [];
  if (!digits) return undefined;
  const number = Number(BigInt.asIntN(32, BigInt(digits)));
  const top = { k: 24, h: 12, u: 7 }[letter];
  if (top && !isLenient && (number < 1 || number > top)) return undefined;
  const value =
    { M: number - 1, L: number - 1, u: (number % 7) + 1 }[letter] ?? (number === top ? 0 : number);
  return { value, length: digits.length };
}

function zoneIn(text: string, { letter, count }: Run): Found {
  const iso = [/^([+-])(\d\d)/, /^([+-])(\d\d)(\d\d)/, /^([+-])(\d\d):(\d\d)/][count - 1];
  const match =
    letter === 'X'
      ? iso.exec(text)
      : (/^([+-])(\d\d)(\d\d)/.exec(text) ?? /^GMT([+-])(\d\d?):(\d\d)/.exec(text));
  if (match) {
    const [all, sign, hours, minutes = '0'] = match;
    if (Number(hours) > 23 || Number(minutes) > 59) return undefined;
    return { value: Number(`${sign}60000`) * (60 * Number(hours) + Number(minutes)), length: all.length };
  }
  if (letter === 'X') return text[0] === 'Z' ? { value: 0, length: 1 } : undefined;
  const name = Object.keys(ZONES).find((each) => text.toUpperCase().startsWith(each));
  return name ? { value: ZONES[name] * 3_600_000, length: name.length } : undefined;
}
