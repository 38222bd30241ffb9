// Small turns of phrase.

/** Lines with their line breaks. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** `2,000` */
export function withCommas(amount: number): string {
  return amount.toLocaleString('en-US');
}

/** `1 line`, `2,000 lines` */
export function count(amount: number, noun: string): string {
  return `${withCommas(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Spells out control characters, which would be invisible in a page and obeyed by a terminal. */
export function visible(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === '\r' ? '\\r' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** `a`, `a and b`, `a, b and c` */
export function listOf(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
