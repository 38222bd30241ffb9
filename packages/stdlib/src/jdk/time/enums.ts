// The days, the months, and the lengths of their names.
import { checkInt } from '../../java/checks.js';
import { Enum } from '../../java/enum.js';
import { notNull } from '../../java/runtime-checks.js';
import { checkEnglish, type Locale } from '../formats/locale.js';
import { monthLength } from './calendar-math.js';
import { DateTimeException } from './exceptions.js';
import { amountOf, divided, type Whole } from './fields.js';

/** How much of the name of a day or a month is written. */
export class TextStyle extends Enum {
  /** Its name in Java. */
  static readonly javaName = 'java.time.format.TextStyle';
  /** `Monday`. */
  static readonly FULL: TextStyle = new TextStyle();
  /** The same, in English. */
  static readonly FULL_STANDALONE: TextStyle = new TextStyle();
  /** `Mon`. */
  static readonly SHORT: TextStyle = new TextStyle();
  /** The same, in English. */
  static readonly SHORT_STANDALONE: TextStyle = new TextStyle();
  /** `M`. */
  static readonly NARROW: TextStyle = new TextStyle();
  /** The same, in English. */
  static readonly NARROW_STANDALONE: TextStyle = new TextStyle();
}

/** How fully a date is written. */
export class FormatStyle extends Enum {
  /** Its name in Java. */
  static readonly javaName = 'java.time.format.FormatStyle';
  /** `Tuesday, April 12, 1955`. */
  static readonly FULL: FormatStyle = new FormatStyle();
  /** `April 12, 1955`. */
  static readonly LONG: FormatStyle = new FormatStyle();
  /** `Apr 12, 1955`. */
  static readonly MEDIUM: FormatStyle = new FormatStyle();
  /** `4/12/55`. */
  static readonly SHORT: FormatStyle = new FormatStyle();
}

/** A day of the week, as `java.time.DayOfWeek`. */
export class DayOfWeek extends Enum {
  /** Its name in Java. */
  static readonly javaName = 'java.time.DayOfWeek';
  /** Day 1. */
  static readonly MONDAY: DayOfWeek = new DayOfWeek();
  /** Day 2. */
  static readonly TUESDAY: DayOfWeek = new DayOfWeek();
  /** Day 3. */
  static readonly WEDNESDAY: DayOfWeek = new DayOfWeek();
  /** Day 4. */
  static readonly THURSDAY: DayOfWeek = new DayOfWeek();
  /** Day 5. */
  static readonly FRIDAY: DayOfWeek = new DayOfWeek();
  /** Day 6. */
  static readonly SATURDAY: DayOfWeek = new DayOfWeek();
  /** Day 7. */
  static readonly SUNDAY: DayOfWeek = new DayOfWeek();

  /**
   * The day with a number.
   * @throws DateTimeException unless it is from 1 to 7
   */
  static of(number: number): DayOfWeek {
    return numbered(DayOfWeek.values(), 'DayOfWeek', number);
  }

  /** Its number, from 1 to 7. */
  getValue(): number {
    return this.ordinal() + 1;
  }

  /** The day that is some days later. */
  plus(count: Whole): DayOfWeek {
    return cycled(DayOfWeek.values(), this, amountOf(count));
  }

  /** The day that is some days earlier. */
  minus(count: Whole): DayOfWeek {
    return cycled(DayOfWeek.values(), this, -amountOf(count));
  }

  /** Its name in English. */
  getDisplayName(style: TextStyle, locale: Locale): string {
    return displayName(this, style, locale);
  }
}

/** A month of the year, as `java.time.Month`. */
export class Month extends Enum {
  /** Its name in Java. */
  static readonly javaName = 'java.time.Month';
  /** Month 1. */
  static readonly JANUARY: Month = new Month();
  /** Month 2. */
  static readonly FEBRUARY: Month = new Month();
  /** Month 3. */
  static readonly MARCH: Month = new Month();
  /** Month 4. */
  static readonly APRIL: Month = new Month();
  /** Month 5. */
  static readonly MAY: Month = new Month();
  /** Month 6. */
  static readonly JUNE: Month = new Month();
  /** Month 7. */
  static readonly JULY: Month = new Month();
  /** Month 8. */
  static readonly AUGUST: Month = new Month();
  /** Month 9. */
  static readonly SEPTEMBER: Month = new Month();
  /** Month 10. */
  static readonly OCTOBER: Month = new Month();
  /** Month 11. */
  static readonly NOVEMBER: Month = new Month();
  /** Month 12. */
  static readonly DECEMBER: Month = new Month();

  /**
   * The month with a number.
   * @throws DateTimeException unless it is from 1 to 12
   */
  static of(number: number): Month {
    return numbered(Month.values(), 'MonthOfYear', number);
  }

  /** Its number, from 1 to 12. */
  getValue(): number {
    return this.ordinal() + 1;
  }

  /** The month that is some months later. */
  plus(count: Whole): Month {
    return cycled(Month.values(), this, amountOf(count));
  }

  /** The month that is some months earlier. */
  minus(count: Whole): Month {
    return cycled(Month.values(), this, -amountOf(count));
  }

  /** Its name in English. */
  getDisplayName(style: TextStyle, locale: Locale): string {
    return displayName(this, style, locale);
  }

  /** How many days it has, in a leap year or another. */
  length(isLeapYear: boolean): number {
    return monthLength(this.getValue(), isLeapYear);
  }

  /** How many days it has in a year that is not a leap year. */
  minLength(): number {
    return this.length(false);
  }

  /** How many days it has in a leap year. */
  maxLength(): number {
    return this.length(true);
  }
}

function numbered<E>(all: E[], field: string, number: number): E {
  checkInt('of', field, number);
  if (number >= 1 && number <= all.length) return all[number - 1];
  throw new DateTimeException(`Invalid value for ${field}: ${number}`);
}

function cycled<E extends Enum>(all: E[], from: E, steps: bigint): E {
  return all[Number(divided(BigInt(from.ordinal()) + steps, BigInt(all.length))[1])];
}

function displayName(constant: Enum, style: TextStyle, locale: Locale): string {
  checkEnglish('getDisplayName', locale);
  const name = constant.name();
  return name[0] + name.slice(1, [name.length, 3, 1][notNull(style).ordinal() >> 1]).toLowerCase();
}
