// How to speak of a type to a beginner.

/** A type in words. */
export function described(type: string): string {
  if (/^(".*"|string)$/.test(type)) return 'a string';
  if (/^(-?[\d.]+|number)$/.test(type)) return 'a number';
  if (/^(true|false|boolean)$/.test(type)) return 'a boolean';
  if (/^(null|undefined)$/.test(type)) return type;
  if (type === 'void') return 'nothing (void)';
  if (/^(readonly )?\w+\[\]$/.test(type)) return `an array (${type})`;
  return `${/^[AEIOU]/.test(type) ? 'an' : 'a'} ${type}`;
}

/** How to get from one type to another. */
export function conversion(given: string, wanted: string): string {
  const [from, to] = [described(given), described(wanted)];
  if (from === 'a string' && to === 'a number') {
    return "To turn text into a number, use Integer.parseInt(...) or Double.parseDouble(...) from '@course/stdlib'.";
  }
  if (wanted === 'string' && from !== 'null') return 'To turn a value into text, use String(...).';
  if (wanted === 'Color') return 'Use a constant, such as StdDraw.RED, or new Color(red, green, blue).';
  if (wanted === 'void') return 'Change the return type of the function, or return nothing.';
  if (wanted === 'boolean') return 'Write a comparison, such as x > 0.';
  if (wanted === 'never')
    return 'Say what the empty array will hold where it is declared, as in a: number[] = [].';
  if (given === 'null') return `If it may be missing, declare its type as ${wanted} | null.`;
  if (given === `${wanted}[]`) return 'Pick one element, with an index in square brackets.';
  return 'Change the value, or the type that was declared for it.';
}
