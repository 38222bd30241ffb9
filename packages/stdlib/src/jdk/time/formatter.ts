import { requireString } from '../../java/null-checks.js';
import { notNull } from '../../java/runtime-checks.js';
import { checkEnglish, Locale } from '../formats/locale.js';
import type { FormatStyle } from './enums.js';
import { DateTimeException, DateTimeParseException } from './exceptions.js';
import { anyOffset, fraction, type Item, itemsOf, literal, optional, readAll } from './pattern.js';
import { fieldsOf, partsOf } from './resolve.js';
import type { Parts, Temporal } from './temporal.js';

/** By style, from the fullest. */
export const DATE_PATTERNS = ['EEEE, MMMM d, y', 'MMMM d, y', 'MMM d, y', 'M/d/yy'];
const LONGEST_QUOTE = 64;

const isoDate = () => itemsOf('uuuu-MM-dd');
const isoTime = () => [...itemsOf('HH:mm'), optional([...itemsOf(':ss'), fraction()])];
const isoBoth = () => [...isoDate(), literal('T', true), ...isoTime()];
const withOffset = (items: () => Item[]) => () => [...items(), anyOffset(/^(Z|[+-]\d\d:\d\d)/i)];

/**
 * Writes and reads dates and times in English, as `java.time.format.DateTimeFormatter`. A pattern has the letters
 * `y u Y` for the year, `M L` the month, `d D E` the day, `a H k K h` the hour, and `m s S` the rest.
 *
 * ```ts
 * StdOut.println(LocalDate.of(2024, 3, 1).format(DateTimeFormatter.ofPattern('EEE d MMM yyyy'))); // Fri 1 Mar 2024
 * ```
 */
export class DateTimeFormatter {
  /** `2024-03-01`. */
  static readonly ISO_LOCAL_DATE: DateTimeFormatter = new DateTimeFormatter(isoDate, true);
  /** `14:30:00`. */
  static readonly ISO_LOCAL_TIME: DateTimeFormatter = new DateTimeFormatter(isoTime, true);
  /** `2024-03-01T14:30:00`. */
  static readonly ISO_LOCAL_DATE_TIME: DateTimeFormatter = new DateTimeFormatter(isoBoth, true);
  /** `2024-03-01`. It also reads an offset from Greenwich, and ignores it. */
  static readonly ISO_DATE: DateTimeFormatter = new DateTimeFormatter(withOffset(isoDate), true);
  /** `14:30:00`. It also reads an offset from Greenwich, and ignores it. */
  static readonly ISO_TIME: DateTimeFormatter = new DateTimeFormatter(withOffset(isoTime), true);

  readonly #makeItems: () => Item[];
  readonly #isStrict: boolean;
  #items: Item[] | undefined;

  private constructor(makeItems: () => Item[], isStrict: boolean) {
    this.#makeItems = makeItems;
    this.#isStrict = isStrict;
  }

  /**
   * A formatter for a pattern such as `dd/MM/yyyy`.
   * @throws IllegalArgumentException if the pattern is malformed
   */
  static ofPattern(pattern: string, locale: Locale = Locale.US): DateTimeFormatter {
    requireString('DateTimeFormatter.ofPattern', 'pattern', pattern);
    const items = itemsOf(pattern);
    checkEnglish('DateTimeFormatter.ofPattern', locale);
    return new DateTimeFormatter(() => items, false);
  }

  /** A formatter for dates as they are written in the United States. */
  static ofLocalizedDate(style: FormatStyle): DateTimeFormatter {
    return DateTimeFormatter.ofPattern(DATE_PATTERNS[notNull(style).ordinal()]);
  }

  /**
   * A date or a time as text.
   * @throws UnsupportedTemporalTypeException if the pattern has a part that the value lacks
   */
  format(value: Temporal): string {
    const fields = fieldsOf(notNull(value).parts());
    this.#items ??= this.#makeItems();
    return this.#items.map((item) => item.write(fields)).join('');
  }

  /** @internal The parts that a class needs, from some text. */
  read(text: string, className: string): Required<Parts> {
    requireString(`${className}.parse`, 'text', text);
    const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
    const start = `Text '${quoted}' could not be parsed`;
    const fields = new Map<string, number>();
    this.#items ??= this.#makeItems();
    const end = readAll(this.#items, text, 0, fields);
    if (end < 0) throw new DateTimeParseException(`${start} at index ${~end}`, text, ~end);
    if (end < text.length)
      throw new DateTimeParseException(`${start}, unparsed text found at index ${end}`, text, end);
    try {
      const { date, nanoOfDay } = partsOf(fields, this.#isStrict);
      if ((date || !className.includes('Date')) && (nanoOfDay !== undefined || !className.includes('Time')))
        return { date, nanoOfDay } as Required<Parts>;
      throw new DateTimeException(
        `Unable to obtain ${className} from TemporalAccessor: it has only ${[...fields.keys()].join(', ')}`,
      );
    } catch (error) {
      if (!(error instanceof DateTimeException)) throw error;
      throw new DateTimeParseException(`${start}: ${error.message}`, text, 0, error);
    }
  }
}
