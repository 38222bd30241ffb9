// What the terminal and the page both say.
import path from 'node:path';
import { count, listOf } from '@course/compare';
import type { Finding, Verdict } from '../check/model.js';
import { append } from '../collections.js';
import { NEW_FOLDER } from '../course/delivery.js';
import type { PortedCourse } from '../port.js';
import { causeOf } from '../problems.js';

const MOST_NAMES_SHOWN = 5;

/** Those that need attention come first. */
export const VERDICTS: Verdict[] = ['different', 'refused', 'not checked', 'partly checked', 'same'];

export function having(findings: Finding[], verdict: Verdict): Finding[] {
  return findings.filter((finding) => finding.verdict === verdict);
}

/** `5 same, 2 partly checked, 1 different, 0 not checked, 1 refused` */
export function tally(findings: Finding[]): string {
  const order: Verdict[] = ['same', 'partly checked', 'different', 'not checked', 'refused'];
  return order.map((verdict) => `${having(findings, verdict).length} ${verdict}`).join(', ');
}

export interface Cause {
  cause: string;
  /** The files that it stops. The first is one that has the cause in it, if any is. */
  findings: Finding[];
}

/** Why files were refused, with the cause that stops the most first. */
export function rankedCauses(findings: Finding[]): Cause[] {
  const byCause = new Map<string, Finding[]>();
  for (const finding of findings) if (finding.refusal) append(byCause, causeOf(finding.refusal), finding);
  const isIndirect = ({ refusal }: Finding) => Number(refusal?.what.startsWith('It uses '));
  return [...byCause]
    .map(([cause, stopped]) => ({ cause, findings: stopped.sort((a, b) => isIndirect(a) - isIndirect(b)) }))
    .sort((a, b) => b.findings.length - a.findings.length);
}

export function translatedOf(translations: { text?: string }[]): string {
  const written = translations.filter(({ text }) => text !== undefined);
  return `Translated ${written.length.toLocaleString('en-US')} of ${count(translations.length, 'file')}`;
}

function some(names: string[]): string {
  const more = names.length - MOST_NAMES_SHOWN;
  return listOf(more > 1 ? [...names.slice(0, MOST_NAMES_SHOWN), `${more} more`] : names);
}

/** What became of the user's edits, and of what could not be brought along. */
export function describeDelivery({ delivery, course, translations }: PortedCourse, out: string): string[] {
  const { kept, behind, replaced, backups } = delivery;
  const left = translations
    .filter(({ name, refusal }) => refusal && delivery.has(name))
    .map(({ name }) => name);
  return [
    kept.length > 0 && `Kept your ${some(kept)}. To replace ${kept.length > 1 ? 'them' : 'it'}, add --force.`,
    ...behind.map(
      ({ name, java }) =>
        `Both ${java.name} and your ${name} have changed. Bring the Java's change into your port: the new translation is ${path.join(out, NEW_FOLDER, name)}`,
    ),
    replaced.length > 0 && `Replaced ${some(replaced)}. What was there is in ${path.join(out, backups)}`,
    left.length > 0 && `Left ${some(left)} unchanged and unchecked, since the Java is refused.`,
    course.brokenLinks.length > 0 &&
      `Left out ${some(course.brokenLinks)}: there is nothing where the link leads.`,
  ].filter((sentence) => sentence !== false);
}
