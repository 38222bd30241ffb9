// Judges the cases of a vitest file.
import type { SuiteCheck } from '../assignment/checks.js';
import { failureOf } from './ending.js';
import type { Excerpt, Finding, Trial } from './finding.js';
import type { Ending } from './recording.js';
import { judgeText } from './text.js';

/** What became of one case. */
export interface CaseRecording {
  name: string;
  failure?: Finding & { expected?: string; actual?: string };
  /** The last program that it ran. */
  run?: Ending & { trial: Trial; output: Excerpt };
}

export interface SuiteRecording extends Ending {
  /** Those that came to an end, in order. */
  cases: CaseRecording[];
}

export interface CaseResult {
  name: string;
  trial?: Trial;
  /** With none, it has passed. */
  findings: Finding[];
}

function findingsOf({ failure, run }: CaseRecording, check: SuiteCheck): Finding[] {
  if (!failure) return [];
  const { expected, actual, ...finding } = failure;
  const texts = expected && actual && judgeText('the value', expected, actual, { spacing: 'exact' })?.texts;
  const cause = run && failureOf(run, check);
  return [
    ...(run?.refused ? [{ message: run.refused }] : []),
    ...(cause && run.stoppedBy ? [cause] : []),
    texts ? { ...finding, texts } : finding,
    // The case may have cut the input short on purpose, so an error comes second.
    ...(cause && !run.stoppedBy ? [cause] : []),
    ...(run?.output.lines.length
      ? [{ message: 'This is what the program printed last.', texts: { actual: run.output } }]
      : []),
  ];
}

/** A result for each case that the model has. */
export function judgeSuite(check: SuiteCheck, actual: SuiteRecording): CaseResult[] {
  const left = [...actual.cases];
  let cause = failureOf(actual, check) ?? {
    message: 'The program ended the tests before this one was over.',
  };
  return check.cases.map((name) => {
    const index = left.findIndex((each) => each.name === name);
    if (index >= 0) {
      const [found] = left.splice(index, 1);
      return { name, trial: found.run?.trial, findings: findingsOf(found, check) };
    }
    const findings = [cause];
    cause = { message: 'It was not reached, since an earlier case did not end.' };
    return { name, findings };
  });
}
