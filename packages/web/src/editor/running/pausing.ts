// The program's side of the debugger.
import { CALL, DEBUGGER, DebugChannel } from './debug-channel.js';

/** Together these keep a pause within the shared memory. */
const [MOST_VARIABLES, LONGEST_VALUE] = [100, 300];
const MOST_ITEMS = 30;

function formatValue(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_VALUE));
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth > 1) return '…';
  const items: string[] = [];
  const isList =
    Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
  if (isList) {
    for (const item of value as Iterable<unknown>) {
      if (items.push(items.length < MOST_ITEMS ? formatValue(item, depth + 1) : '…') > MOST_ITEMS) break;
    }
    return `[${items.join(', ')}]`;
  }
  if (value.toString && value.toString !== Object.prototype.toString) return String(value);
  const hidden = Reflect.get(value, Symbol.for('private fields'))?.call(value) ?? [];
  for (const [name, field] of [...Object.entries(value), ...hidden].slice(0, MOST_ITEMS))
    items.push(`${name}: ${formatValue(field, depth + 1)}`);
  return `${value.constructor === Object ? '' : `${value.constructor?.name ?? ''} `}{ ${items.join(', ')} }`;
}

function variable([name, read]: [string, () => unknown]): Array<[string, string]> {
  try {
    const value = read();
    return typeof value === 'function'
      ? []
      : [[name.slice(0, 60), formatValue(value).slice(0, LONGEST_VALUE)]];
  } catch {
    // Its declaration has yet to run.
    return [];
  }
}

/** `showAll` brings the page's pictures and output up to date. */
export function installDebugger(memory: SharedArrayBuffer, showAll: () => void): void {
  const channel = new DebugChannel(memory);
  // A toString of the student's has steps too.
  let isInspecting = false;
  let calls = 0;
  // A step ends in any call up to this one. Stepping over thus passes the calls that start after it.
  let lastStepped = -1;
  Reflect.set(globalThis, CALL, 0);
  Reflect.set(globalThis, DEBUGGER, {
    enter: () => ++calls,
    stops: (step: number, call: number) =>
      !isInspecting && (call <= lastStepped || channel.hasBreakpoint(step)),
    pause(step: number, getters: Array<[string, () => unknown]>) {
      isInspecting = true;
      const variables = getters.slice(0, MOST_VARIABLES).flatMap(variable);
      isInspecting = false;
      showAll();
      lastStepped = { continue: -1, over: calls, into: Infinity }[channel.wait({ step, variables })];
    },
  });
}
