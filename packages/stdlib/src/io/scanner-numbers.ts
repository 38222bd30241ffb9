// The spellings of numbers that java.util.Scanner accepts, which are not quite those of parseInt and parseDouble.
import { withAsciiDigits } from '../java/numbers/parse.js';

const GROUPED_DECIMAL = /^[+-]?\d{1,3}(?:,\d\d\d)+(?![\d,])/;
/** In any base, but the first digit is never a letter. */
const GROUPED_WHOLE = /^[+-]?\d\w{0,2}(?:,\w\w\w)+$/;
const SCANNER_REAL =
  /^[+-]?(?:[\d.]+(?:[eE][+-]?\d+)?|NaN|Infinity|0[xX][\da-fA-F]*\.[\da-fA-F]+[pP][+-]?\d+)$/;

/** A token in ASCII digits, without the commas of a correctly grouped number such as 12,345.6. */
function ungrouped(token: string, grouped: RegExp): string {
  const text = withAsciiDigits(token);
  return /^[+-]?0/.test(token) ? text : text.replace(grouped, (digits) => digits.replaceAll(',', ''));
}

/** A token as parseInt spells it. */
export function normalizeInteger(token: string): string {
  return ungrouped(token, GROUPED_WHOLE);
}

/** A token as parseDouble spells it, or nothing if Scanner would refuse it. */
export function normalizeDouble(token: string): string {
  const text = ungrouped(token, GROUPED_DECIMAL);
  const isHexInOtherDigits = /x/i.test(text) && text !== token;
  return SCANNER_REAL.test(text) && !isHexInOtherDigits ? text : '';
}
