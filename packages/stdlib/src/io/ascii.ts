/** The bytes that the tokenizer looks for. The bundler inlines an enum, where a constant would be loaded for each byte. */
export enum Ascii {
  LF = 10,
  CR = 13,
  SPACE = 32,
  PLUS = 43,
  MINUS = 45,
  POINT = 46,
  ZERO = 48,
  NINE = 57,
  UPPER_E = 69,
  LOWER_E = 101,
}
