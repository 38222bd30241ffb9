// Reads a DateTimeFormatter's pattern into items, each of which can write and read one part of a date.
import { IllegalArgumentException, UnsupportedOperationException } from '../../java/exceptions.js';
import { DAY_NAMES, MONTH_NAMES, padded } from './calendar-math.js';
import { UnsupportedTemporalTypeException } from './exceptions.js';

/** The parts of a date and a time, by Java's names for them. */
export type Fields = Map<string, number>;

export interface Item {
  write(fields: Fields): string;
  /** Returns where it stopped, or `~index` if it failed there. `reserved` digits are left for the items after it. */
  read(text: string, index: number, fields: Fields, reserved: number): number;
  /** How many digits it takes, if that is fixed. */
  width?: number;
}

/** Each letter's field, and the most times that it may be repeated. */
const LETTERS: Record<string, [field: string, most: number]> = {
  y: ['YearOfEra', 19],
  u: ['Year', 19],
  Y: ['WeekBasedYear', 19],
  M: ['MonthOfYear', 5],
  L: ['MonthOfYear', 5],
  d: ['DayOfMonth', 2],
  D: ['DayOfYear', 3],
  E: ['DayOfWeek', 5],
  a: ['AmPmOfDay', 1],
  H: ['HourOfDay', 2],
  k: ['ClockHourOfDay', 2],
  K: ['HourOfAmPm', 2],
  h: ['ClockHourOfAmPm', 2],
  m: ['MinuteOfHour', 2],
  s: ['SecondOfMinute', 2],
  S: ['NanoOfSecond', 9],
};
const MISSING_LETTERS = 'GgQqwWecFBAnNVvzOXxZp';

export function itemsOf(pattern: string): Item[] {
  const open: Item[][] = [[]];
  const close = () => open.at(-2)?.push(optional(open.pop() as Item[]));
  for (const [token, letter] of pattern.matchAll(/([a-zA-Z])\1*|'(?:''|[^'])*'?|./gs)) {
    const items = open[open.length - 1];
    if (letter) items.push(fieldItem(letter, token.length));
    else if (token === '[') open.push([]);
    else if (token === ']') close() ?? refuse('Pattern invalid as it contains ] without previous [');
    else if ('{}#'.includes(token)) refuse(`Pattern includes reserved character: '${token}'`);
    else if (token[0] !== "'") items.push(literal(token));
    else if (token.split("'").length % 2 === 0)
      refuse(`Pattern ends with an incomplete string literal: ${pattern}`);
    else items.push(literal(token.slice(1, -1).replaceAll("''", "'") || "'"));
  }
  while (open.length > 1) close();
  return open[0];
}

function refuse(problem: string): never {
  throw new IllegalArgumentException(problem);
}

function fieldItem(letter: string, count: number): Item {
  if (MISSING_LETTERS.includes(letter))
    throw new UnsupportedOperationException(
      `DateTimeFormatter: the letter ${letter} is not supported. Use only ${Object.keys(LETTERS).join(' ')}.`,
    );
  const [field, most] = LETTERS[letter] ?? refuse(`Unknown pattern letter: ${letter}`);
  if (letter === 'S' && count > most) refuse(`Minimum width must be from 0 to 9 inclusive but was ${count}`);
  if (count > most) refuse(`Too many pattern letters: ${letter}`);
  const cut = (names: string[]) =>
    names.map((name) => name.slice(0, count === 4 ? undefined : count === 5 ? 1 : 3));
  if (letter === 'a') return named(field, ['AM', 'PM'], 0);
  if (letter === 'E') return named(field, cut(DAY_NAMES), 1);
  if (field === 'MonthOfYear' && count > 2) return named(field, cut(MONTH_NAMES), 1);
  if (letter === 'S')
    return fixed(
      field,
      count,
      (nanos) => Math.floor(nanos / 10 ** (9 - count)),
      (n) => n * 10 ** (9 - count),
    );
  if (most === 19 && count === 2)
    return fixed(
      field,
      2,
      (year) => Math.abs(year) % 100,
      (n) => 2000 + n,
    );
  return (count === most && most < 19) || (count === 2 && letter !== 'D')
    ? fixed(field, count)
    : varying(field, count);
}

function valueIn(fields: Fields, field: string): number {
  const value = fields.get(field);
  if (value !== undefined) return value;
  throw new UnsupportedTemporalTypeException(
    `Unsupported field: ${field === 'WeekBasedYear' ? 'DayOfWeek' : field}`,
  );
}

/** A field that is read twice must be the same both times. */
function store(fields: Fields, field: string, value: number, start: number, end: number): number {
  const old = fields.get(field);
  fields.set(field, value);
  return old === undefined || old === value ? end : ~start;
}

function digitsAt(text: string, index: number): string {
  return (/^\d*/.exec(text.slice(index, index + 40)) as string[])[0];
}

export function literal(word: string, anyCase = false): Item {
  const fold = (text: string) => (anyCase ? text.toUpperCase() : text);
  return {
    write: () => word,
    read: (text, index) =>
      fold(text.slice(index, index + word.length)) === word ? index + word.length : ~index,
  };
}

function named(field: string, names: string[], first: number): Item {
  return {
    write: (fields) => names[valueIn(fields, field) - first],
    read(text, index, fields) {
      const found = names.findLastIndex((name) => text.startsWith(name, index));
      return found < 0 ? ~index : store(fields, field, found + first, index, index + names[found].length);
    },
  };
}

function fixed(field: string, width: number, shown = (n: number) => n, meant = (n: number) => n): Item {
  return {
    width,
    write: (fields) => padded(shown(valueIn(fields, field)), width),
    read(text, index, fields) {
      const digits = digitsAt(text, index).slice(0, width);
      return digits.length < width
        ? ~index
        : store(fields, field, meant(Number(digits)), index, index + width);
    },
  };
}

/** With four letters or more, a number that needs more digits than that has a plus sign. */
function varying(field: string, least: number): Item {
  const needsPlus = (digits: string) => least >= 4 && digits.length > least;
  return {
    write(fields) {
      const digits = padded(valueIn(fields, field), least);
      return digits[0] !== '-' && needsPlus(digits) ? `+${digits}` : digits;
    },
    read(text, index, fields, reserved) {
      const sign = /^[+-]?/.exec(text.slice(index))?.[0] ?? '';
      if (sign === '+' && least < 4) return ~index;
      const start = index + sign.length;
      const all = digitsAt(text, start);
      if (all.length < least) return ~start;
      const digits = all.slice(
        0,
        Math.min(Math.max(all.length - reserved, least), field === 'DayOfYear' && least > 1 ? 3 : 19),
      );
      const isWrong = sign === '-' ? Number(digits) === 0 : needsPlus(digits) !== (sign === '+');
      return isWrong ? ~index : store(fields, field, Number(sign + digits), start, start + digits.length);
    },
  };
}

/** A point and as many digits as are needed, as in ISO 8601. */
export function fraction(): Item {
  return {
    write: (fields) => `.${padded(valueIn(fields, 'NanoOfSecond'), 9)}`.replace(/\.?0*$/, ''),
    read(text, index, fields) {
      if (text[index] !== '.') return index;
      const digits = digitsAt(text, index + 1).slice(0, 9);
      return store(fields, 'NanoOfSecond', Number(digits.padEnd(9, '0')), index, index + 1 + digits.length);
    },
  };
}

/** An offset from Greenwich, which a local date has none of and passes over. */
export function anyOffset(shape: RegExp): Item {
  return { write: () => '', read: (text, index) => index + (shape.exec(text.slice(index))?.[0].length ?? 0) };
}

export function optional(items: Item[]): Item {
  return {
    write(fields) {
      try {
        return items.map((item) => item.write(fields)).join('');
      } catch {
        // The value lacks one of the fields.
        return '';
      }
    },
    read(text, index, fields) {
      const trial = new Map(fields);
      const end = readAll(items, text, index, trial);
      if (end >= 0) for (const [field, value] of trial) fields.set(field, value);
      return end < 0 ? index : end;
    },
  };
}

export function readAll(items: Item[], text: string, start: number, fields: Fields): number {
  let index = start;
  for (let i = 0; i < items.length && index >= 0; i++) {
    let reserved = 0;
    for (let j = i + 1; items[j]?.width; j++) reserved += items[j].width ?? 0;
    index = items[i].read(text, index, fields, reserved);
  }
  return index;
}
