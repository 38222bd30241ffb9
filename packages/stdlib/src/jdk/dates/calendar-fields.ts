// Between a moment and the fields of Java's Calendar, which is Julian until October 1582.
import { IllegalArgumentException } from '../../java/exceptions.js';
import { DAY_MS, dateOf, dayNumber, floorMod, sinceMarch, weekdayOf } from '../time/calendar-math.js';
import { divided } from '../time/fields.js';
import { offsetAt, offsetForWall, standardOffsetAt } from './zone.js';

/** In the order of their numbers. */
export const FIELD_NAMES = [
  'ERA',
  'YEAR',
  'MONTH',
  'WEEK_OF_YEAR',
  'WEEK_OF_MONTH',
  'DAY_OF_MONTH',
  'DAY_OF_YEAR',
  'DAY_OF_WEEK',
  'DAY_OF_WEEK_IN_MONTH',
  'AM_PM',
  'HOUR',
  'HOUR_OF_DAY',
  'MINUTE',
  'SECOND',
  'MILLISECOND',
  'ZONE_OFFSET',
  'DST_OFFSET',
] as const;

export type FieldName = (typeof FIELD_NAMES)[number];
export type CalendarFields = Record<FieldName, number>;

const FIRST_GREGORIAN_DAY = -141_427;

function julianNumber(year: number, month: number, day: number): number {
  const [y, days] = sinceMarch(year, month);
  return 365 * y + Math.floor(y / 4) + days + day - 719_471;
}

/** The month counts from 0. It and the day may be out of range. */
export function dayOf(year: number, month: number, day: number): number {
  const date = [year + Math.floor(month / 12), floorMod(month, 12) + 1, day] as const;
  return dayNumber(...date) >= FIRST_GREGORIAN_DAY ? dayNumber(...date) : julianNumber(...date);
}

/** From 1 for Sunday. */
function weekday(day: number): number {
  return (weekdayOf(day) % 7) + 1;
}

/** The Sunday on or before a day. In the United States, the first week is the one that has the first day. */
function weekStart(day: number): number {
  return day - weekday(day) + 1;
}

/** The year as a number that goes through 0. */
export function signedYear({ ERA, YEAR }: CalendarFields): number {
  return ERA === 0 ? 1 - YEAR : YEAR;
}

export function fieldsAt(time: bigint, offset = offsetAt(Number(time))): CalendarFields {
  const [day, millis] = divided(time + BigInt(offset), BigInt(DAY_MS)).map(Number);
  const [year, month, date] = day >= FIRST_GREGORIAN_DAY ? dateOf(day) : dateOf(day, julianNumber, 365.25);
  const [newYear, first] = [dayOf(year, 0, 1), dayOf(year, month - 1, 1)];
  const weekSince = (start: number) => (weekStart(day) - weekStart(start)) / 7 + 1;
  const hour = Math.floor(millis / 3_600_000);
  const standard = standardOffsetAt(Number(time));
  return {
    ERA: year > 0 ? 1 : 0,
    YEAR: year > 0 ? year : 1 - year,
    MONTH: month - 1,
    WEEK_OF_YEAR: weekStart(day) + 6 >= dayOf(year + 1, 0, 1) ? 1 : weekSince(newYear),
    WEEK_OF_MONTH: weekSince(first),
    DAY_OF_MONTH: date,
    DAY_OF_YEAR: day - newYear + 1,
    DAY_OF_WEEK: weekday(day),
    DAY_OF_WEEK_IN_MONTH: Math.floor((day - first) / 7) + 1,
    AM_PM: Math.floor(hour / 12),
    HOUR: hour % 12,
    HOUR_OF_DAY: hour,
    MINUTE: Math.floor(millis / 60_000) % 60,
    SECOND: Math.floor(millis / 1000) % 60,
    MILLISECOND: millis % 1000,
    ZONE_OFFSET: standard,
    DST_OFFSET: offset - standard,
  };
}

/** The moment at which the clocks show some milliseconds past the start of a day. */
export function momentOf(day: number, millis: number, offset?: number): bigint {
  const wall = BigInt(day) * BigInt(DAY_MS) + BigInt(millis);
  return BigInt.asIntN(64, wall - BigInt(offset ?? offsetForWall(Number(wall))));
}

/** What a program has set, from the oldest to the newest, over the fields of a moment if there are any. */
export function resolve(changes: Map<FieldName, number>, base: CalendarFields | undefined): bigint {
  const order = [...changes.keys()];
  const age = (name: FieldName) => (changes.has(name) ? order.indexOf(name) + 2 : base ? 1 : 0);
  const value = (name: FieldName, fallback = 0) => changes.get(name) ?? base?.[name] ?? fallback;
  /** Of some sets of fields that each say enough, the one that was changed last. An incomplete one is a last resort. */
  function newest(...choices: FieldName[][]): FieldName {
    const ranked = choices.map((names) => ({
      name: names[0],
      rank: [Number(names.every(age)), Math.max(...names.map(age)), age(names[0])],
    }));
    ranked.sort((a, b) => b.rank[0] - a.rank[0] || b.rank[1] - a.rank[1] || b.rank[2] - a.rank[2]);
    return ranked[0].name;
  }

  if (value('ERA') >>> 1 !== 0) throw new IllegalArgumentException('Invalid era');
  const year = value('ERA', 1) === 0 ? 1 - value('YEAR', 1970) : value('YEAR', 1970);
  const first = dayOf(year, value('MONTH'), 1);
  const wanted = floorMod(value('DAY_OF_WEEK', 1) - 1, 7);
  const from = (start: number) => start + floorMod(wanted + 1 - weekday(start), 7);
  const nth = value('DAY_OF_WEEK_IN_MONTH', 1);
  const days: Partial<CalendarFields> = {
    DAY_OF_MONTH: dayOf(year, value('MONTH'), value('DAY_OF_MONTH', 1)),
    WEEK_OF_MONTH: weekStart(first) + 7 * (value('WEEK_OF_MONTH') - 1) + wanted,
    DAY_OF_WEEK_IN_MONTH:
      nth < 0 ? from(dayOf(year, value('MONTH') + 1, 1) + 7 * nth) : from(first) + 7 * (nth - 1),
    DAY_OF_YEAR: dayOf(year, 0, 1) + value('DAY_OF_YEAR') - 1,
    WEEK_OF_YEAR: weekStart(dayOf(year, 0, 1)) + 7 * (value('WEEK_OF_YEAR') - 1) + wanted,
  };
  const weeks: FieldName[] = ['WEEK_OF_MONTH', 'DAY_OF_WEEK_IN_MONTH', 'WEEK_OF_YEAR'];
  const byWeek = weeks.filter((name) => age(name) > 0 || name === 'DAY_OF_WEEK_IN_MONTH');
  const day =
    days[
      newest(['DAY_OF_MONTH'], ['DAY_OF_YEAR'], ...byWeek.map((name): FieldName[] => [name, 'DAY_OF_WEEK']))
    ];
  const hour =
    newest(['HOUR_OF_DAY'], ['HOUR', 'AM_PM']) === 'HOUR'
      ? value('HOUR') + 12 * value('AM_PM')
      : value('HOUR_OF_DAY');
  const millis = ((60 * hour + value('MINUTE')) * 60 + value('SECOND')) * 1000 + value('MILLISECOND');
  const isZoneSet = changes.has('ZONE_OFFSET') || changes.has('DST_OFFSET');
  return momentOf(day as number, millis, isZoneSet ? value('ZONE_OFFSET') + value('DST_OFFSET') : undefined);
}
