import { checkInt } from '../../java/checks.js';
import { IllegalArgumentException } from '../../java/exceptions.js';
import { requireString, requireValue } from '../../java/null-checks.js';
import { checkEnglish, Locale } from '../formats/locale.js';
import { ParseException } from '../formats/parse-exception.js';
import { floorMod } from '../time/calendar-math.js';
import { DATE_PATTERNS } from '../time/formatter.js';
import { Calendar } from './calendar.js';
import { FIELD_NAMES } from './calendar-fields.js';
import { type Piece, piecesOf, type Reading, read, written } from './date-pattern.js';
import { JavaDate } from './java-date.js';

const TIME_PATTERNS = ['h:mm:ss\u202fa zzzz', 'h:mm:ss\u202fa z', 'h:mm:ss\u202fa', 'h:mm\u202fa'];

/** Writes and reads a {@link JavaDate} in English, as `java.text.DateFormat`. */
export abstract class DateFormat {
  /** A style: `Tuesday, April 12, 1955`. */
  static readonly FULL: number = 0;
  /** A style: `April 12, 1955`. */
  static readonly LONG: number = 1;
  /** A style: `Apr 12, 1955`. */
  static readonly MEDIUM: number = 2;
  /** A style: `4/12/55`. */
  static readonly SHORT: number = 3;
  /** The same as `MEDIUM`. */
  static readonly DEFAULT: number = 2;

  /** @internal */
  protected pieces: Piece[] = [];
  #isLenient = true;

  /** A short format for a date and a time. */
  static getInstance(): DateFormat {
    return new SimpleDateFormat();
  }

  /** A format for a date, as it is written in the United States. */
  static getDateInstance(style: number = DateFormat.DEFAULT, locale: Locale = Locale.US): DateFormat {
    return new SimpleDateFormat(styled(DATE_PATTERNS, 'date', style), locale);
  }

  /** A format for a time. */
  static getTimeInstance(style: number = DateFormat.DEFAULT, locale: Locale = Locale.US): DateFormat {
    return new SimpleDateFormat(styled(TIME_PATTERNS, 'time', style), locale);
  }

  /** A format for a date and a time. */
  static getDateTimeInstance(
    dateStyle: number = DateFormat.DEFAULT,
    timeStyle: number = DateFormat.DEFAULT,
    locale: Locale = Locale.US,
  ): DateFormat {
    const time = styled(TIME_PATTERNS, 'time', timeStyle);
    return new SimpleDateFormat(`${styled(DATE_PATTERNS, 'date', dateStyle)}, ${time}`, locale);
  }

  /**
   * A date, or some milliseconds since the start of 1970, as text.
   * @throws IllegalArgumentException if it is given anything else
   */
  format(date: unknown): string {
    requireValue('DateFormat.format', 'date', date);
    if (date instanceof JavaDate) return written(this.pieces, date.getTime());
    if (typeof date === 'bigint' || Number.isInteger(date))
      return written(this.pieces, BigInt(date as number));
    throw new IllegalArgumentException('Cannot format given Object as a Date');
  }

  /**
   * The date at the start of some text.
   * @throws ParseException if the text does not start with a date in this format
   */
  parse(text: string): JavaDate {
    requireString('DateFormat.parse', 'text', text);
    const readings = read(this.pieces, text, this.#isLenient);
    const failure = (index: number) => new ParseException(`Unparseable date: "${text}"`, index);
    if (typeof readings === 'number') throw failure(readings);
    // A year of two digits is within the hundred years that began 80 years ago.
    const earliest = Calendar.getInstance();
    earliest.add(Calendar.YEAR, -80);
    try {
      const date = this.#dateOf(readings, earliest.get(Calendar.YEAR));
      return date.before(earliest.getTime()) ? this.#dateOf(readings, earliest.get(Calendar.YEAR) + 1) : date;
    } catch (error) {
      throw error instanceof IllegalArgumentException ? failure(text.length) : error;
    }
  }

  /** Sets whether `parse` takes 32 January for 1 February. If not, it is an error. */
  setLenient(isLenient: boolean): void {
    this.#isLenient = isLenient;
  }

  #dateOf(readings: Reading[], firstYear: number): JavaDate {
    const calendar = Calendar.getInstance();
    calendar.clear();
    calendar.setLenient(this.#isLenient);
    for (const { field, value, isShortYear } of readings)
      calendar.set(
        FIELD_NAMES.indexOf(field),
        isShortYear ? firstYear + floorMod(value - firstYear, 100) : value,
      );
    // With the year of a week, Java minds only the week and its day.
    if (readings.some(({ letter }) => letter === 'Y')) {
      for (const field of ['WEEK_OF_YEAR', 'DAY_OF_WEEK'] as const)
        calendar.set(FIELD_NAMES.indexOf(field), readings.find((each) => each.field === field)?.value ?? 1);
    }
    return calendar.getTime();
  }
}

/**
 * A {@link DateFormat} made from a pattern, as `java.text.SimpleDateFormat`.
 *
 * ```ts
 * StdOut.println(new SimpleDateFormat('yyyy-MM-dd HH:mm').format(new JavaDate()));
 * ```
 */
export class SimpleDateFormat extends DateFormat {
  #pattern = '';

  /**
   * Takes a pattern such as `dd/MM/yyyy`.
   * @throws IllegalArgumentException if it is malformed
   */
  constructor(pattern = 'M/d/yy, h:mm\u202fa', locale: Locale = Locale.US) {
    super();
    checkEnglish('new SimpleDateFormat', locale);
    this.applyPattern(pattern);
  }

  /**
   * Changes to another pattern.
   * @throws IllegalArgumentException if it is malformed
   */
  applyPattern(pattern: string): void {
    requireString('SimpleDateFormat', 'pattern', pattern);
    this.pieces = piecesOf(pattern);
    this.#pattern = pattern;
  }

  /** The pattern. */
  toPattern(): string {
    return this.#pattern;
  }
}

function styled(patterns: string[], what: string, style: number): string {
  checkInt('DateFormat', 'style', style);
  if (style in patterns) return patterns[style];
  throw new IllegalArgumentException(`Illegal ${what} style ${style}`);
}
