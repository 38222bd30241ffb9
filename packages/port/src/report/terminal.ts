// The findings as text.
import { styled, visible } from '@course/compare';
import type { Finding } from '../check/model.js';
import { describeProblem } from '../problems.js';
import type { Translation } from '../translate.js';
import { differenceIn, having, VERDICTS } from './wording.js';

const COLOURS = {
  same: 'green',
  different: 'red',
  refused: 'red',
  'not checked': 'yellow',
  caution: 'yellow',
} as const;
const LABEL_WIDTH = 'not checked'.length;

function row(label: keyof typeof COLOURS, text: string): string {
  return `${styled(COLOURS[label], label.padEnd(LABEL_WIDTH))}  ${visible(text)}`;
}

/** A line for each program. What needs attention comes last, where it stays on the screen. */
export function describeFindings(findings: Finding[]): string[] {
  return VERDICTS.toReversed()
    .flatMap((verdict) => having(findings, verdict))
    .map(({ verdict, translation, summary, runs }) => {
      if (verdict === 'refused') return row(verdict, summary);
      const line = row(verdict, `${translation.file.name}${verdict === 'not checked' ? ':' : ''} ${summary}`);
      const run = runs.find(({ outcome }) => outcome === 'different');
      if (!run) return line;
      const details = `The run: ${visible(run.trial.scenario.name ?? '')}\n${differenceIn(run)}`;
      return `${line}\n\n${details.replace(/^(?=.)/gm, '    ')}\n`;
    });
}

export function describeCautions(translations: Translation[]): string[] {
  return translations.flatMap(({ cautions }) =>
    cautions.map((caution) => row('caution', describeProblem(caution))),
  );
}
