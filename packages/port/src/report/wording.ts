// What the terminal and the page both say.
import { stripVTControlCharacters } from 'node:util';
import { count, describeComparison } from '@course/compare';
import type { CheckedRun, Finding, Verdict } from '../check/model.js';

/** Those that need attention come first. */
export const VERDICTS: Verdict[] = ['different', 'refused', 'not checked', 'same'];

export function having(findings: Finding[], verdict: Verdict): Finding[] {
  return findings.filter((finding) => finding.verdict === verdict);
}

/** `5 same, 1 different, 0 not checked, 1 refused` */
export function tally(findings: Finding[]): string {
  const order: Verdict[] = ['same', 'different', 'not checked', 'refused'];
  return order.map((verdict) => `${having(findings, verdict).length} ${verdict}`).join(', ');
}

export function translatedOf(translations: { text?: string }[]): string {
  const written = translations.filter(({ text }) => text !== undefined);
  return `Translated ${written.length.toLocaleString('en-US')} of ${count(translations.length, 'file')}`;
}

/** The first difference, with its lines and hints, as the compare tool tells it. */
export function differenceIn({ comparison, remark }: CheckedRun): string {
  const notes = comparison.reason === 'only-port-failed' ? [remark] : [];
  return stripVTControlCharacters(describeComparison({ ...comparison, checks: [], notes }));
}
