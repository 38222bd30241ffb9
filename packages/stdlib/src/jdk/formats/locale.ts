import { hashCode } from '../../java/equality.js';
import { UnsupportedOperationException } from '../../java/exceptions.js';
import { rejectObject, requireString } from '../../java/null-checks.js';

/**
 * A language and a country, as `java.util.Locale`. It chooses how a {@link NumberFormat} writes numbers. The default is
 * always `Locale.US`, whatever the computer is set to.
 */
export class Locale {
  /** The United States. */
  static readonly US: Locale = new Locale('en', 'US');
  /** The United Kingdom. */
  static readonly UK: Locale = new Locale('en', 'GB');
  /** Canada, in English. */
  static readonly CANADA: Locale = new Locale('en', 'CA');
  /** Canada, in French. */
  static readonly CANADA_FRENCH: Locale = new Locale('fr', 'CA');
  /** France. */
  static readonly FRANCE: Locale = new Locale('fr', 'FR');
  /** Germany. */
  static readonly GERMANY: Locale = new Locale('de', 'DE');
  /** Italy. */
  static readonly ITALY: Locale = new Locale('it', 'IT');
  /** Japan. */
  static readonly JAPAN: Locale = new Locale('ja', 'JP');
  /** South Korea. */
  static readonly KOREA: Locale = new Locale('ko', 'KR');
  /** China. */
  static readonly CHINA: Locale = new Locale('zh', 'CN');
  /** English, in no country. */
  static readonly ENGLISH: Locale = new Locale('en');
  /** French, in no country. */
  static readonly FRENCH: Locale = new Locale('fr');
  /** German, in no country. */
  static readonly GERMAN: Locale = new Locale('de');
  /** Italian, in no country. */
  static readonly ITALIAN: Locale = new Locale('it');
  /** No language and no country. */
  static readonly ROOT: Locale = new Locale('');

  private readonly language: string;
  private readonly country: string;

  /** Takes two-letter codes, as in `new Locale('es', 'ES')`. */
  constructor(language: string, country = '') {
    requireString('new Locale', 'language', language);
    requireString('new Locale', 'country', country);
    this.language = language.toLowerCase();
    this.country = country.toUpperCase();
  }

  /** The same as `new Locale(language, country)`. */
  static of(language: string, country = ''): Locale {
    return new Locale(language, country);
  }

  /** `Locale.US`. */
  static getDefault(): Locale {
    return Locale.US;
  }

  /** Does nothing for `Locale.US`, and throws `UnsupportedOperationException` for any other. */
  static setDefault(locale: Locale): void {
    checkLocale('Locale.setDefault', locale);
    if (!locale.equals(Locale.US))
      throw new UnsupportedOperationException(
        `Locale.setDefault: it can only be Locale.US, but it is ${locale}.`,
      );
  }

  /** The language's code, such as `en`. */
  getLanguage(): string {
    return this.language;
  }

  /** The country's code, such as `US`, or an empty string. */
  getCountry(): string {
    return this.country;
  }

  /** Whether the other has the same language and country. */
  equals(other: unknown): boolean {
    return other instanceof Locale && String(other) === String(this);
  }

  /** A number that equal locales share. */
  hashCode(): number {
    return Math.imul(Math.imul(hashCode(this.language), 31 * 31) + hashCode(this.country), 31);
  }

  /** The codes as Java prints them: `en_US`. */
  toString(): string {
    return this.country ? `${this.language}_${this.country}` : this.language;
  }
}

/** What a locale's numbers are written with: the decimal and grouping signs, the currency, and two patterns. */
type Conventions = [
  decimal: string,
  grouping: string,
  sign: string,
  code: string,
  money: string,
  percent: string,
];

const [BEFORE, APART, AFTER] = ['¤#,##0.00', '¤\u00a0#,##0.00', '#,##0.00\u00a0¤'];
const [PERCENT, SPACED_PERCENT] = ['#,##0%', '#,##0\u00a0%'];

/** They are not taken from Intl, whose data changes with the version of Node or of the browser. */
const CONVENTIONS: Record<string, Conventions> = {
  '': ['.', ',', '¤', 'XXX', APART, PERCENT],
  en: ['.', ',', '¤', 'XXX', BEFORE, PERCENT],
  en_US: ['.', ',', '$', 'USD', BEFORE, PERCENT],
  en_GB: ['.', ',', '£', 'GBP', BEFORE, PERCENT],
  en_CA: ['.', ',', '$', 'CAD', BEFORE, PERCENT],
  fr: [',', '\u202f', '¤', 'XXX', AFTER, SPACED_PERCENT],
  fr_FR: [',', '\u202f', '€', 'EUR', AFTER, SPACED_PERCENT],
  fr_CA: [',', '\u00a0', '$', 'CAD', AFTER, SPACED_PERCENT],
  de: [',', '.', '¤', 'XXX', AFTER, SPACED_PERCENT],
  de_DE: [',', '.', '€', 'EUR', AFTER, SPACED_PERCENT],
  it: [',', '.', '¤', 'XXX', AFTER, PERCENT],
  it_IT: [',', '.', '€', 'EUR', AFTER, PERCENT],
  es_ES: [',', '.', '€', 'EUR', AFTER, SPACED_PERCENT],
  pt_BR: [',', '.', 'R$', 'BRL', APART, PERCENT],
  ja_JP: ['.', ',', '￥', 'JPY', '¤#,##0', PERCENT],
  ko_KR: ['.', ',', '₩', 'KRW', '¤#,##0', PERCENT],
  zh_CN: ['.', ',', '¥', 'CNY', BEFORE, PERCENT],
};

export function conventionsOf(method: string, locale: Locale): Conventions {
  checkLocale(method, locale);
  if (Object.hasOwn(CONVENTIONS, String(locale))) return CONVENTIONS[String(locale)];
  const known = Object.keys(CONVENTIONS).filter(Boolean).join(', ');
  throw new UnsupportedOperationException(`The locale ${locale} is not supported. Use one of ${known}.`);
}

/** Dates are written only as in the United States. */
export function checkEnglish(method: string, locale: Locale): void {
  checkLocale(method, locale);
  if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH))
    throw new UnsupportedOperationException(
      `${method}: a date's locale must be US or ENGLISH, but it is ${locale}.`,
    );
}

function checkLocale(method: string, locale: unknown): void {
  if (!(locale instanceof Locale)) rejectObject(method, 'locale', locale, 'be a Locale, such as Locale.US');
}
