// The ranges of the parts of dates and times, with Java's words for a value outside them.
import { checkedLong, checkInt } from '../../java/checks.js';
import { ArithmeticException } from '../../java/exceptions.js';
import { type CivilDate, isLeap, MONTH_NAMES, monthLength } from './calendar-math.js';
import { DateTimeException } from './exceptions.js';

/** A long, which may be given as a number. */
export type Whole = number | bigint;

export const SECOND = 1_000_000_000n;
export const DAY = 86_400n * SECOND;

const RANGES = {
  Year: [-999_999_999, 999_999_999],
  YearOfEra: [1, 999_999_999, '999999999/1000000000'],
  MonthOfYear: [1, 12],
  DayOfMonth: [1, 31, '28/31'],
  DayOfYear: [1, 366, '365/366'],
  EpochDay: [-365_243_219_162, 365_241_780_471],
  HourOfDay: [0, 23],
  ClockHourOfDay: [1, 24],
  HourOfAmPm: [0, 11],
  ClockHourOfAmPm: [1, 12],
  MinuteOfHour: [0, 59],
  SecondOfMinute: [0, 59],
  SecondOfDay: [0, 86_399],
  NanoOfSecond: [0, 999_999_999],
  NanoOfDay: [0, 86_399_999_999_999],
} as const;

export function checkedField(name: keyof typeof RANGES, value: Whole): number {
  if (typeof value !== 'bigint') checkedLong('A date or a time', name, value);
  const [least, most, spelt = most] = RANGES[name];
  if (value >= least && value <= most) return Number(value) + 0;
  throw new DateTimeException(`Invalid value for ${name} (valid values ${least} - ${spelt}): ${value}`);
}

export function checkDate(...[year, month, day]: CivilDate): void {
  checkedField('Year', year);
  checkedField('MonthOfYear', month);
  if (checkedField('DayOfMonth', day) <= monthLength(month, isLeap(year))) return;
  throw new DateTimeException(
    day === 29
      ? `Invalid date 'February 29' as '${year}' is not a leap year`
      : `Invalid date '${MONTH_NAMES[month - 1].toUpperCase()} ${day}'`,
  );
}

export function checkDayOfYear(year: number, day: number): void {
  checkedField('Year', year);
  if (checkedField('DayOfYear', day) === 366 && !isLeap(year))
    throw new DateTimeException(`Invalid date 'DayOfYear 366' as '${year}' is not a leap year`);
}

export function nanoOfDay(hour: number, minute: number, second: number, nano: number): number {
  const minutes = 60 * checkedField('HourOfDay', hour) + checkedField('MinuteOfHour', minute);
  return (60 * minutes + checkedField('SecondOfMinute', second)) * 1e9 + checkedField('NanoOfSecond', nano);
}

/** An amount that a program gave. */
export function amountOf(value: Whole): bigint {
  return checkedLong('A date or a time', 'the amount', value);
}

/** A result that has to fit in a long. */
export function exactLong(value: bigint): bigint {
  if (BigInt.asIntN(64, value) === value) return value;
  throw new ArithmeticException('long overflow');
}

/** A result that has to fit in an int. */
export function exactInt(value: number): number {
  if (Math.abs(value + 0.5) > 2 ** 31) throw new ArithmeticException('integer overflow');
  checkInt('A period', 'each part', value);
  return value | 0;
}

/** The quotient rounded down, and what is left. */
export function divided(a: bigint, b: bigint): [quotient: bigint, remainder: bigint] {
  const remainder = ((a % b) + b) % b;
  return [(a - remainder) / b, remainder];
}
