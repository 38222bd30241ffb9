// A teacher's mistake must not pass for a student's, so bad options are refused before anything runs.
import { IllegalArgumentException } from '../index.js';
import { describe } from '../java/checks.js';

/** What an option must be, in words and as a test. */
export type Rule = [description: string, holds: (value: unknown) => boolean];

export const PATH: Rule = ['a path', (value) => typeof value === 'string'];

export function wholeNumber(least: number, most: number): Rule {
  return [
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  ];
}

export function isRecord(value: unknown): value is object {
  return typeof value === 'object' && !Array.isArray(value) && value !== null;
}

/** Refuses an option that has no rule, or that breaks its rule. */
export function checkAgainst(method: string, options: unknown, rules: Record<string, Rule>): void {
  function refuse(problem: string): never {
    throw new IllegalArgumentException(`${method}: ${problem}.`);
  }
  const names = Object.keys(rules).join(', ');
  if (!isRecord(options)) refuse(`the options must be an object, with any of these: ${names}`);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) refuse(`"${name}" is not one of its options: ${names}`);
    const [description, holds] = rules[name];
    if (value !== undefined && !holds(value))
      refuse(`${name} must be ${description}, but it is ${describe(value)}`);
  }
}
