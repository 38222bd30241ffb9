// What the terminal and the page both say.
import path from 'node:path';
import {
  type Check,
  type Comparison,
  type LibraryUse,
  overallVerdict,
  type Pair,
  type PairResult,
  type Reason,
  type Verdict,
} from '../model.js';
import { count, listOf } from '../text.js';

export const SIGNS = { same: '✓', different: '✗', unknown: '?', idle: '·' };
export const VERDICTS: Record<Verdict, string> = {
  same: 'Same',
  different: 'Different',
  unknown: 'Could not compare',
};

export function stateOf(check: Check): keyof typeof SIGNS {
  if (check.difference) return 'different';
  if (check.limits?.some((limit) => limit.hidesDifferences)) return 'unknown';
  return check.idle ? 'idle' : 'same';
}

export function titleOf({ files }: Pair): string {
  return `${path.basename(files.java)} and ${path.basename(files.ts)}`;
}

const NO_VERDICT: Partial<Record<Reason, string>> = {
  'java-does-not-compile': 'The original does not compile.',
  'java-cannot-run': 'The original could not be run.',
  'port-cannot-run': 'The port could not be run.',
  'java-varies': 'What the original does varies, so there is no one thing for a port to do.',
  'did-not-end': 'They agree as far as both got, but were stopped before the end.',
  'outside-files': 'A program tried to reach outside its copy of your folders.',
  unseen: 'They agree in all that was seen, but a difference could be hidden.',
};

/** The verdict on one scenario, with all that it does not cover. */
export function verdictLine(comparison: Comparison): string {
  return `${VERDICTS[comparison.verdict]}. ${sentenceOn(comparison)}`;
}

function sentenceOn({ verdict, reason, limits }: Comparison): string {
  if (verdict === 'different') return 'The port does not do what the original does.';
  const obstacle = reason ? NO_VERDICT[reason] : 'They were not run.';
  const opening = verdict === 'same' ? 'The port does what the original does.' : obstacle;
  return opening + provisos(limits.map(({ text }) => text));
}

function provisos(texts: string[]): string {
  return texts.length > 0 ? ` Note: ${texts.join('; ')}.` : '';
}

/** The verdict on everything, and a sentence that says how much that is. */
export function summarize(results: PairResult[]): { verdict: Verdict; sentence: string } {
  const all = results.flatMap((result) => result.comparisons);
  const skipped = results.flatMap((result) => result.skipped);
  const verdict = overallVerdict(all);
  if (all.length === 1 && skipped.length === 0) return { verdict, sentence: sentenceOn(all[0]) };
  const agreeing = results.filter(({ comparisons }) => overallVerdict(comparisons) === 'same').length;
  const scenarios = `${all.filter((each) => each.verdict === 'same').length} of ${count(all.length, 'scenario')}`;
  const texts = all.flatMap(({ verdict, limits }) =>
    verdict === 'different' ? [] : limits.map(({ text }) => text),
  );
  const limits = [...new Set(texts)].map(
    (text) => `in ${count(texts.filter((each) => each === text).length, 'scenario')}, ${text}`,
  );
  if (skipped.length > 0)
    limits.unshift(`${count(skipped.length, 'scenario')} for another edition did not run`);
  return {
    verdict,
    sentence: `${agreeing} of ${count(results.length, 'pair')} and ${scenarios} agree.${provisos(limits)}`,
  };
}

/** Names the library that Java really ran on. `given` is what --stdlib named. */
export function basisOf(results: PairResult[], jdkVersion: string, given: string[]): string {
  const uses = results.flatMap(({ comparisons }) => comparisons.flatMap(({ library }) => library ?? []));
  if (uses.length === 0) return `The JDK is ${jdkVersion}.`;
  const all = (pick: (use: LibraryUse) => string | string[]) => [...new Set(uses.flatMap(pick))];
  const [course, standIn] = [all((use) => use.course), all((use) => use.standIn)];
  const parts = [
    ...(course.length > 0 ? [`the course's own library, ${listOf(course)}`] : []),
    ...(standIn.length > 0
      ? [`the stand-in's ${listOf(standIn.sort())}, which the course's library lacks`]
      : []),
  ];
  const library =
    given.length + course.length === 0
      ? 'the stand-in library'
      : parts.join(', and ') || 'no class of the library';
  const editions = all(
    ({ edition, editionFoundIn }) => edition + (editionFoundIn ? ` (found from ${editionFoundIn})` : ''),
  );
  const edition = `${editions}` === '2025' ? '' : ` The edition was ${listOf(editions)}.`;
  return `Java ran on JDK ${jdkVersion} with ${library}.${edition}`;
}
