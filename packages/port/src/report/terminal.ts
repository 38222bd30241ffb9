// The findings as text.
import { styled, visible } from '@course/compare';
import type { Finding, Verdict } from '../check/model.js';
import { having, rankedCauses, VERDICTS } from './wording.js';

const COLOURS = {
  same: 'green',
  'partly checked': 'yellow',
  different: 'red',
  refused: 'red',
  'not checked': 'yellow',
} as const;
const MOST_CAUSES = 5;
const LABEL_WIDTH = 'partly checked'.length;

function row(label: Verdict, text: string): string {
  return `${styled(COLOURS[label], label.padEnd(LABEL_WIDTH))}  ${visible(text)}`;
}

/** A line for each file. What needs attention comes last, where it stays on the screen. */
export function describeFindings(findings: Finding[]): string[] {
  return VERDICTS.toReversed()
    .flatMap((verdict) => having(findings, verdict))
    .map(({ verdict, names, summary, runs, difference }) => {
      if (verdict === 'refused') return row(verdict, summary);
      const line = row(verdict, `${names.java}${verdict === 'not checked' ? ':' : ''} ${summary}`);
      if (!difference) return line;
      const run = runs.find(({ outcome }) => outcome === 'different');
      const details = visible(`${run ? `The run: ${run.name}\n` : ''}${difference.text}`);
      return `${line}\n\n${details.replace(/^(?=.)/gm, '    ')}\n`;
    });
}

/** With only a few refusals, their own lines say as much. */
export function describeCauses(findings: Finding[]): string[] {
  if (having(findings, 'refused').length <= MOST_CAUSES) return [];
  const lines = rankedCauses(findings)
    .slice(0, MOST_CAUSES)
    .map(({ cause, findings: stopped }) => `${`${stopped.length}`.padStart(6)}  ${cause}`);
  return ['What stops the most files:', ...lines];
}
