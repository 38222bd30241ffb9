// The words of a trial that can be changed: its arguments, and those of its input and its made-up files.
import { nameFor } from '../inputs/files.js';
import { nameOfRun } from '../inputs/made-up.js';
import type { Trial } from '../model.js';

const MOST_CHARACTERS = 4000;
const FILE_NAME = /\w\.(txt|csv|png|jpe?g|gif|wav|midi?)$/i;

export interface Token {
  text: string;
  kind: 'int' | 'double' | 'word';
  isArgument: boolean;
}

/** Gives a token's new text, or nothing to leave it. */
export type Change = (token: Token, index: number) => string | undefined;

function tokenOf(text: string, isArgument: boolean): Token {
  const kind = /^-?\d+$/.test(text) ? 'int' : /^-?\d*\.?\d+(e-?\d+)?$/i.test(text) ? 'double' : 'word';
  return { text, kind, isArgument };
}

export function tokensOf(trial: Trial): Token[] {
  const tokens: Token[] = [];
  withTokens(trial, (token) => void tokens.push(token));
  return tokens;
}

export function withToken(trial: Trial, index: number, text: string): Trial {
  return withTokens(trial, (_, i) => (i === index ? text : undefined));
}

export function withTokens(trial: Trial, change: Change): Trial {
  let index = 0;
  const changed = (isArgument: boolean) => (text: string) =>
    FILE_NAME.test(text) ? text : (change(tokenOf(text, isArgument), index++) ?? text);
  return withTexts(withArguments(trial, argumentsOf(trial).map(changed(true))), (text) =>
    text.replace(/[^\s,;]+/g, changed(false)),
  );
}

export function argumentsOf({ scenario }: Trial): string[] {
  return (scenario.args ?? []).map(String);
}

export function withArguments(trial: Trial, args: string[]): Trial {
  return derived(trial, { args });
}

/** Changes its standard input, and each text file that was made up for an argument. */
export function withTexts(trial: Trial, change: (text: string) => string): Trial {
  const { input } = trial.scenario;
  const before =
    input !== undefined && input.length <= MOST_CHARACTERS ? Buffer.from(input).toString() : undefined;
  const after = before === undefined ? undefined : change(before);
  const files = new Map(trial.files);
  const args = argumentsOf(trial).map((name) => {
    const old = name.endsWith('.txt') && trial.files?.get(name);
    if (!old) return name;
    const content = Buffer.from(change(old.toString()));
    files.delete(name);
    files.set(nameFor(content, 'txt'), content);
    return nameFor(content, 'txt');
  });
  return after === before
    ? derived({ ...trial, files }, { args })
    : derived({ ...trial, files, inputFile: undefined }, { args, input: after });
}

export function withSeed(trial: Trial, seed: number): Trial {
  return derived(trial, { seed });
}

function derived(trial: Trial, changes: Trial['scenario']): Trial {
  const scenario = { ...trial.scenario, ...changes };
  return {
    ...trial,
    origin: 'made up',
    scenario: { ...scenario, name: nameOfRun(scenario, trial.inputFile) },
  };
}

/** The same for trials that would be the same run. */
export function keyOf({ scenario: { args = [], input = '', seed = 1, events } }: Trial): string {
  return JSON.stringify([args.map(String), Buffer.from(input).toString('latin1'), `${seed}`, events]);
}
