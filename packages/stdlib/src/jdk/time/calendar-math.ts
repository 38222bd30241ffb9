// The Gregorian calendar, run backwards as far as is wanted. Days are counted from 1 January 1970.

export const MONTH_NAMES =
  'January February March April May June July August September October November December'.split(' ');
export const DAY_NAMES = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
export const DAY_MS = 86_400_000;

/** A date, with months from 1. */
export type CivilDate = [year: number, month: number, day: number];

export function floorMod(a: number, b: number): number {
  return ((a % b) + b) % b;
}

export function isLeap(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

export function monthLength(month: number, isLeapYear: boolean): number {
  return month === 2 ? 28 + Number(isLeapYear) : 30 + ((month + (month >> 3)) & 1);
}

/** The days from 1 March to the start of a month, and the year that this March is in. The leap day then comes last. */
export function sinceMarch(year: number, month: number): [year: number, days: number] {
  return [month < 3 ? year - 1 : year, Math.floor((153 * ((month + 9) % 12) + 2) / 5)];
}

export function dayNumber(...[year, month, day]: CivilDate): number {
  const [y, days] = sinceMarch(year, month);
  return 365 * y + Math.floor(y / 4) - Math.floor(y / 100) + Math.floor(y / 400) + days + day - 719_469;
}

/** The date of a day, in the calendar that `numberOf` counts by. */
export function dateOf(day: number, numberOf = dayNumber, yearLength = 365.2425): CivilDate {
  let year = 1971 + Math.floor(day / yearLength);
  while (numberOf(year, 1, 1) > day) year--;
  let month = 12;
  while (numberOf(year, month, 1) > day) month--;
  return [year, month, day - numberOf(year, month, 1) + 1];
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(day: number): number {
  return floorMod(day + 3, 7) + 1;
}

/** A whole number with zeros in front, after any sign. */
export function padded(value: number | bigint, width: number): string {
  return (value < 0 ? '-' : '') + String(value < 0 ? -value : value).padStart(width, '0');
}
