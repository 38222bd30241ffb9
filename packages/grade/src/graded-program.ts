// What is done beside a program that is being graded, on any platform.
import type { Explanation } from '@course/run/mistake';
import { System } from '@course/stdlib';

/** The date follows the program's own clock, so that work which looks at it gets the same marks each time. */
export function useVirtualDate(): void {
  const now = () => Number(System.currentTimeMillis());
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
    apply: (target) => String(new target(now())),
  });
}

/** Two errors that stdlib-run never meets. */
export function explainImport(message: string): Explanation | undefined {
  const [, file, name] =
    /requested module '\.\/(.+)' does not provide an export named '(.+)'/.exec(message) ?? [];
  if (name)
    return {
      message: `The tests need ${file} to export ${name}.`,
      advice: 'Check its spelling, and put export before it.',
    };
  const [, module] = /Cannot find module '(.+)'/.exec(message) ?? [];
  if (!module) return undefined;
  return {
    message: `A program that is being graded cannot import ${module}.`,
    advice: 'Use the library, and your own .ts files.',
  };
}
