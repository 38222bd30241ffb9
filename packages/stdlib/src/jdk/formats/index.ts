export { Locale } from './locale.js';
export { DecimalFormat, NumberFormat } from './number-format.js';
export { ParseException } from './parse-exception.js';
export { DecimalFormatSymbols } from './symbols.js';
