// Node's `console`, with Node's own way of showing values. It loads at the first call that is more than plain text.
import { format, inspect } from 'node-inspect-extracted';
import type { Descriptor } from './protocol.js';

/** A console that prints through `write`. */
export function newConsole(write: (descriptor: Descriptor, text: string) => void): Partial<Console> {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = '';
  const printer =
    (descriptor: Descriptor) =>
    (...args: unknown[]) =>
      write(descriptor, `${indent}${format(...args).replaceAll('\n', `\n${indent}`)}\n`);
  const [log, error] = [printer(1), printer(2)];

  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    indent += '  ';
  }
  function timeLog(label = 'default', ...args: unknown[]): void {
    const start = timers.get(label);
    if (start === undefined) error(`Warning: No such label '${label}'`);
    else log('%s: %sms', label, Number((performance.now() - start).toFixed(3)), ...args);
  }

  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    dir: (value, options) => log('%s', inspect(value, { customInspect: false, ...options })),
    assert(condition, ...args) {
      if (!condition) error(args.length > 0 ? `Assertion failed: ${format(...args)}` : 'Assertion failed');
    },
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log('%s: %d', label, counts.get(label));
    },
    countReset: (label = 'default') => void counts.delete(label),
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    time: (label = 'default') => void timers.set(label, performance.now()),
    timeLog,
    timeEnd(label = 'default') {
      timeLog(label);
      timers.delete(label);
    },
  };
}
