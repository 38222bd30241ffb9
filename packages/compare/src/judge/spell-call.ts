// A traced call, as source code.
import { Double } from '@course/stdlib';
import type { Evidence, Side } from '../model.js';
import type { Value } from '../trace/format.js';
import { type Call, numbersIn } from './same-call.js';

/** A trace does not tell an int from a double, so these are the calls whose numbers Java writes with no `.0`. */
const TAKES_INTS =
  /^(\w*Picture|Thread)\.|\.(setCanvasSize|setPenColor|pause|show|enableTimer|setLocation\w+|setDefault\w+)$/;

/** A call as source code, with one argument marked. An array shows the neighbours of one element. */
export function spellCall({ name, values }: Call, side: Side, argument = -1, element = 0): Evidence {
  const spellNumber = (value: number) =>
    side === 'java' && !TAKES_INTS.test(name) ? Double.toString(value) : `${value}`;
  const parts = values.map((value) => spellValue(value, spellNumber, element));
  const opening = `${name.replace(/^Std(Draw|Audio|Stats)\./, '')}(`;
  const text = `${opening}${parts.join(', ')})`;
  if (parts[argument] === undefined) return { text };
  const start = parts.slice(0, argument).reduce((sum, part) => sum + part.length + 2, opening.length);
  return { text, span: [start, start + parts[argument].length] };
}

function spellValue(value: Value, spellNumber: (value: number) => string, element: number): string {
  if (typeof value === 'number') return spellNumber(value);
  if (typeof value === 'string')
    return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}…` : value);
  if (typeof value !== 'object' || value === null) return `${value}`;
  if ('code' in value) return value.code;
  if ('font' in value) return `Font(${value.font.map((part) => JSON.stringify(part)).join(', ')})`;
  if ('color' in value) {
    const [alpha, ...channels] = [24, 16, 8, 0].map((shift) => (value.color >> shift) & 255);
    return `Color(${(alpha === 255 ? channels : [...channels, alpha]).join(', ')})`;
  }
  const numbers = numbersIn(value) ?? [];
  const [from, to] = numbers.length <= 4 ? [0, 4] : [element, element + 2];
  const shown = Array.from(numbers.slice(from, to), spellNumber);
  return `[${[...(from > 0 ? ['…'] : []), ...shown, ...(to < numbers.length ? ['…'] : [])].join(', ')}]`;
}
