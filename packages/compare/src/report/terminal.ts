import { styleText } from 'node:util';
import {
  both,
  type Comparison,
  type Difference,
  LANGUAGE,
  type Pair,
  type PairResult,
  type Scenario,
  SIDES,
} from '../model.js';
import { codeAt, label } from '../source.js';
import { visible } from '../text.js';
import type { Place } from '../trace/format.js';
import { SIGNS, stateOf, summarize, titleOf, VERDICTS } from './wording.js';

const COLOURS = { same: 'green', different: 'red', unknown: 'yellow', idle: 'dim' } as const;
const LONGEST_CODE = 140;

/** Text in a colour or a weight, if standard output is a terminal that shows them. */
export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

function sign(state: keyof typeof SIGNS): string {
  return styled(COLOURS[state], SIGNS[state]);
}

function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

export function heading(pair: Pair): string {
  return styled('bold', visible(titleOf(pair)));
}

/** Each aspect on a line, then what went wrong. */
export function inFull(comparison: Comparison): string {
  const lines = comparison.checks.map(
    (check) => `  ${sign(stateOf(check))} ${check.aspect.padEnd(12)} ${visible(check.summary)}`,
  );
  return [lines.join('\n'), ...findings(comparison)].filter(Boolean).join('\n\n');
}

/** One line for a scenario that agrees. */
export function inBrief(comparison: Comparison): string {
  const details = findings(comparison).map((text) => `\n${indent(text, 4)}\n`);
  const limits = comparison.limits.map(({ text }) => styled('dim', ` (${visible(text)})`)).join('');
  return [
    `  ${sign(comparison.verdict)} ${visible(comparison.scenario.name ?? '')}${limits}`,
    ...details,
  ].join('\n');
}

export function skipped({ name = '', edition }: Scenario): string {
  return `  ${sign('idle')} ${visible(name)} (not run: it is for the ${edition} edition)`;
}

export function conclusion(results: PairResult[], basis: string): string {
  const { verdict, sentence } = summarize(results);
  return `\n${styled([COLOURS[verdict], 'bold'], `${VERDICTS[verdict]}.`)} ${sentence}\n${styled('dim', visible(basis))}`;
}

function findings({ first, obstacle, notes }: Comparison): string[] {
  return [...(first ? describe(first) : []), ...[obstacle ?? [], notes].flat().map(visible)];
}

function quote(place: Place): string {
  return styled('dim', `| ${visible(codeAt(place).slice(0, LONGEST_CODE))}`);
}

function describe(difference: Difference): string[] {
  const names = both((side) =>
    difference[side].place ? visible(label(difference[side].place)) : LANGUAGE[side],
  );
  const width = Math.max(names.java.length, names.ts.length);
  const row = (name: string, text: string) => `  ${styled('cyan', name.padStart(width))} ${text}`;
  const evidence = SIDES.map((side) => row(names[side], visible(difference[side].text)));
  const { text, span } = difference.ts;
  if (span) {
    const carets = '^'.repeat(Math.max(1, span[1] - span[0]));
    evidence.push(row('', ' '.repeat(visible(text.slice(0, span[0])).length) + styled('red', carets)));
  }
  const code = SIDES.flatMap((side) => {
    const { place } = difference[side];
    return place ? row(names[side], quote(place)) : [];
  });
  const callers = SIDES.flatMap((side) => difference[side].place?.callers ?? []);
  const callerWidth = Math.max(...callers.map((place) => label(place).length));
  const stack = callers.map(
    (place) => `  ${styled('cyan', visible(label(place)).padStart(callerWidth))} ${quote(place)}`,
  );
  return [
    `${styled('bold', `${visible(difference.title)}:`)}\n${[...evidence, ...code].join('\n')}`,
    ...(stack.length > 0 ? [`Called from:\n${stack.join('\n')}`] : []),
    ...difference.hints.map(
      (hint) => `${styled('yellow', 'Hint:')} ${visible(hint.text).replaceAll('\n', '\n  ')}`,
    ),
  ];
}
