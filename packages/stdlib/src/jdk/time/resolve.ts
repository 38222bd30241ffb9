// Between the parts of a date and a time, and the fields that a pattern names.
import {
  type CivilDate,
  dateOf,
  dayNumber,
  isLeap,
  monthLength,
  padded,
  weekdayOf,
} from './calendar-math.js';
import { DateTimeException } from './exceptions.js';
import { checkDate, checkDayOfYear, checkedField, nanoOfDay } from './fields.js';
import type { Fields } from './pattern.js';
import type { Parts } from './temporal.js';

export function fieldsOf({ date, nanoOfDay }: Parts): Fields {
  return new Map(
    Object.entries({ ...(date && dateFields(date)), ...(nanoOfDay !== undefined && timeFields(nanoOfDay)) }),
  );
}

function dateFields([year, month, day]: CivilDate): Record<string, number> {
  const number = dayNumber(year, month, day);
  return {
    Year: year,
    YearOfEra: year > 0 ? year : 1 - year,
    // In the United States, a week belongs to the year of its Saturday.
    WeekBasedYear: dateOf(number + 6 - (weekdayOf(number) % 7))[0],
    MonthOfYear: month,
    DayOfMonth: day,
    DayOfYear: number - dayNumber(year, 1, 0),
    DayOfWeek: weekdayOf(number),
  };
}

function timeFields(nanos: number): Record<string, number> {
  const hour = Math.floor(nanos / 3600e9);
  return {
    AmPmOfDay: Math.floor(hour / 12),
    HourOfDay: hour,
    ClockHourOfDay: hour || 24,
    HourOfAmPm: hour % 12,
    ClockHourOfAmPm: hour % 12 || 12,
    MinuteOfHour: Math.floor(nanos / 60e9) % 60,
    SecondOfMinute: Math.floor(nanos / 1e9) % 60,
    NanoOfSecond: nanos % 1e9,
  };
}

/** Unless it is strict, Java takes 31 April for the 30th, and 24:00 for the start of the next day. */
export function partsOf(fields: Fields, isStrict: boolean): Parts {
  const date = dateIn(fields, isStrict);
  const hour = hourIn(fields, isStrict);
  const [minute, second, nano] = ['MinuteOfHour', 'SecondOfMinute', 'NanoOfSecond'].map((name) =>
    fields.get(name),
  );
  const hasGap =
    (minute === undefined && second !== undefined) || (second === undefined && nano !== undefined);
  if (date) checkAgainst(date, fields);
  if (hour === undefined || hasGap) return { date };
  checkedField('MinuteOfHour', minute ?? 0);
  if (isStrict || hour !== 24 || minute || second || nano)
    return { date, nanoOfDay: nanoOfDay(hour, minute ?? 0, second ?? 0, nano ?? 0) };
  return { date: date && dateOf(dayNumber(...date) + 1), nanoOfDay: 0 };
}

function dateIn(fields: Fields, isStrict: boolean): CivilDate | undefined {
  const [ofEra, month, day, ofYear] = ['YearOfEra', 'MonthOfYear', 'DayOfMonth', 'DayOfYear'].map((name) =>
    fields.get(name),
  );
  if (ofEra !== undefined) checkedField('YearOfEra', ofEra);
  const year = fields.get('Year') ?? ofEra;
  if (year === undefined) return undefined;
  if (month !== undefined && day !== undefined) {
    checkDate(year, month, isStrict || day > 31 ? day : Math.min(day, 28));
    return [year, month, Math.min(day, monthLength(month, isLeap(year)))];
  }
  if (ofYear === undefined) return undefined;
  checkDayOfYear(year, ofYear);
  return dateOf(dayNumber(year, 1, ofYear));
}

function hourIn(fields: Fields, isStrict: boolean): number | undefined {
  const clock = (name: 'ClockHourOfDay' | 'ClockHourOfAmPm', top: number) => {
    const hour = fields.get(name);
    return hour === undefined || (hour === 0 && !isStrict) ? hour : checkedField(name, hour) % top;
  };
  const whole = clock('ClockHourOfDay', 24) ?? fields.get('HourOfDay');
  const [inHalf, half] = [clock('ClockHourOfAmPm', 12) ?? fields.get('HourOfAmPm'), fields.get('AmPmOfDay')];
  const hour =
    whole ??
    (inHalf === undefined || half === undefined ? undefined : 12 * half + checkedField('HourOfAmPm', inHalf));
  if (hour === undefined || hour > 24 || half === undefined || half === Math.floor(hour / 12) % 2)
    return hour;
  const time = [hour, fields.get('MinuteOfHour') ?? 0].map((part) => padded(part, 2)).join(':');
  throw conflict('AmPmOfDay', 1 - half, half, time);
}

/** A field that was not needed, such as the day of the week, must still fit. */
function checkAgainst(date: CivilDate, fields: Fields): void {
  for (const [name, actual] of Object.entries(dateFields(date))) {
    const given = fields.get(name);
    const isUsed = name === 'DayOfMonth' && fields.has('MonthOfYear');
    if (given !== undefined && given !== actual && !isUsed)
      throw conflict(name, actual, given, date.map((part, i) => padded(part, i === 0 ? 4 : 2)).join('-'));
  }
}

function conflict(name: string, actual: number, given: number, origin: string): Error {
  return new DateTimeException(
    `Conflict found: Field ${name} ${actual} differs from ${name} ${given} derived from ${origin}`,
  );
}
