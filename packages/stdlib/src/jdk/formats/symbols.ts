import { notNull } from '../../java/runtime-checks.js';
import { conventionsOf, Locale } from './locale.js';

/** The signs in a number. Money has separators of its own. */
export interface Signs {
  decimal: string;
  grouping: string;
  moneyDecimal: string;
  moneyGrouping: string;
  minus: string;
  currency: string;
  currencyCode: string;
}

/** The signs that a {@link DecimalFormat} writes numbers with, as `java.text.DecimalFormatSymbols`. */
export class DecimalFormatSymbols {
  /** @internal */
  signs: Readonly<Signs>;

  /** Starts with a locale's signs. */
  constructor(locale: Locale = Locale.US) {
    const [decimal, grouping, currency, currencyCode] = conventionsOf('new DecimalFormatSymbols', locale);
    this.signs = {
      decimal,
      grouping,
      moneyDecimal: decimal,
      moneyGrouping: grouping,
      minus: '-',
      currency,
      currencyCode,
    };
  }

  /** The same as `new DecimalFormatSymbols(locale)`. */
  static getInstance(locale: Locale = Locale.US): DecimalFormatSymbols {
    return new DecimalFormatSymbols(locale);
  }

  /** What comes before the fraction. */
  getDecimalSeparator(): string {
    return this.signs.decimal;
  }

  /** Sets what comes before the fraction. */
  setDecimalSeparator(decimal: string): void {
    this.signs = { ...this.signs, decimal };
  }

  /** What comes between the thousands. */
  getGroupingSeparator(): string {
    return this.signs.grouping;
  }

  /** Sets what comes between the thousands. */
  setGroupingSeparator(grouping: string): void {
    this.signs = { ...this.signs, grouping };
  }

  /** What marks a negative number. */
  getMinusSign(): string {
    return this.signs.minus;
  }

  /** Sets what marks a negative number. */
  setMinusSign(minus: string): void {
    this.signs = { ...this.signs, minus };
  }

  /** What marks money. */
  getCurrencySymbol(): string {
    return this.signs.currency;
  }

  /** Sets what marks money. */
  setCurrencySymbol(currency: string): void {
    this.signs = { ...this.signs, currency: notNull(currency) };
  }
}
