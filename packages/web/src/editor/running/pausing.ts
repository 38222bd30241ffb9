// The program's side of the debugger.
import { DEBUGGER, PauseBox } from './pause-box.js';

/** Together these keep a pause within its box. */
const [MOST_VARIABLES, LONGEST_VALUE] = [100, 300];
const MOST_ITEMS = 30;

function shown(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_VALUE));
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth > 1) return '…';
  const items: string[] = [];
  const isList =
    Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
  if (isList) {
    for (const item of value as Iterable<unknown>) {
      if (items.push(items.length < MOST_ITEMS ? shown(item, depth + 1) : '…') > MOST_ITEMS) break;
    }
    return `[${items.join(', ')}]`;
  }
  if (value.toString && value.toString !== Object.prototype.toString) return String(value);
  const hidden = Reflect.get(value, Symbol.for('private fields'))?.call(value) ?? [];
  for (const [name, field] of [...Object.entries(value), ...hidden].slice(0, MOST_ITEMS))
    items.push(`${name}: ${shown(field, depth + 1)}`);
  return `${value.constructor === Object ? '' : `${value.constructor?.name ?? ''} `}{ ${items.join(', ')} }`;
}

function variable([name, read]: [string, () => unknown]): Array<[string, string]> {
  try {
    const value = read();
    return typeof value === 'function' ? [] : [[name.slice(0, 60), shown(value).slice(0, LONGEST_VALUE)]];
  } catch {
    // Its declaration has yet to run.
    return [];
  }
}

/** `showAll` brings the page's pictures and output up to date. */
export function installDebugger(memory: SharedArrayBuffer, showAll: () => void): void {
  const box = new PauseBox(memory);
  // A toString of the student's has steps too.
  let isLooking = false;
  Reflect.set(globalThis, DEBUGGER, {
    stops: (step: number) => !isLooking && box.stops(step),
    pause(step: number, getters: Array<[string, () => unknown]>) {
      isLooking = true;
      const variables = getters.slice(0, MOST_VARIABLES).flatMap(variable);
      isLooking = false;
      showAll();
      box.wait({ step, variables });
    },
  });
}
