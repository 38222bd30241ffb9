// Gathers what the runs of a whole course show of each file.
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describeComparison, listOf, readText } from '@course/compare';
import { formatMistakes, type Mistake } from '@course/run';
import { append } from '../collections.js';
import type { Course } from '../course/find.js';
import { classNameOf, type JavaFile } from '../course/java-file.js';
import { hasTests } from '../javac/suites.js';
import { relativeName } from '../paths.js';
import { describeProblem } from '../problems.js';
import { codeOf, type Translation } from '../translate.js';
import type { Span } from './coverage/insertions.js';
import { spanOf, statementsIn } from './coverage/java.js';
import { Data } from './data.js';
import type { Attempts, CheckedRun, Finding, FirstDifference, RunSummary, Source } from './model.js';
import type { Port } from './runner.js';
import type { SuiteFinding } from './suites/check.js';
import { type Judgement, notChecked, shareOf, verdictOn } from './verdict.js';

const MOST_INPUT_SHOWN = 300;

export interface Evidence {
  attempts: Map<JavaFile, Attempts>;
  suites: Map<JavaFile, SuiteFinding>;
  /** By each port's path, what stdlib-run would refuse it for. */
  mistakes: Map<string, Mistake[]>;
  course: Course;
  out: string;
  instrumentPort: Port['instrument'];
  /** The course's copies of library classes that a file's Java ran on. */
  copiesUsed(file: JavaFile): JavaFile[];
}

/** A file is credited with what any run of the course reached in it. */
export function findingsOn(translations: Translation[], evidence: Evidence): Finding[] {
  const visits = new Map<string, { owner: JavaFile; run: CheckedRun }[]>();
  for (const [owner, { runs }] of evidence.attempts)
    for (const run of runs) for (const file of run.reached.keys()) append(visits, file, { owner, run });

  return translations.filter(needsFinding).map((translation) => {
    const { file, name, hasMain, refusal } = translation;
    if (refusal || hasTests(file)) return { ...unchecked(translation), ...evidence.suites.get(file) };
    const { runs, leftOut } = evidence.attempts.get(file) ?? { runs: [], leftOut: [] };
    const different = runs.find(({ outcome }) => outcome === 'different');
    const sourceOf = (source: string, text: string, spans: Span[]): Source => {
      const counted = (visits.get(source) ?? []).filter(({ run }) => different || run.outcome === 'same');
      const reached = new Set(counted.flatMap(({ run }) => run.reached.get(source) ?? []));
      const unreached = spans.filter(([start]) => !reached.has(start));
      return { file: relativeName(evidence.out, source), text, statements: spans.length, unreached };
    };
    const port = fs.realpathSync(path.join(evidence.out, codeOf(translation).name));
    const sources = {
      java: sourceOf(file.path, file.text, statementsIn(file).map(spanOf)),
      ts: sourceOf(port, readText(port), evidence.instrumentPort(port).statements),
    };
    const data = new Data(evidence.course, file);
    const found = {
      names: { java: file.name, ts: name },
      home: relativeName(evidence.course.folder, data.home),
      runs: runs.map((run) => summaryOf(run, data)),
      leftOut,
      sources,
    };
    const mistakes = evidence.mistakes.get(path.join(evidence.out, name)) ?? [];
    if (mistakes.length > 0 && !different) return { ...found, ...unrunnable(mistakes, evidence.out) };
    const users =
      hasMain || different ? [] : (visits.get(file.path) ?? []).filter(({ owner }) => owner !== file);
    const doubt = users.find(({ run }) => run.outcome === 'different');
    const judgement = doubt
      ? notChecked(`${doubt.owner.name} uses it, and is different.`)
      : verdictOn({ runs: [...runs, ...users.map(({ run }) => run)], leftOut }, shareOf(sources), hasMain);
    const difference = different && differenceIn(different, evidence.copiesUsed(file), evidence.out);
    return { ...found, ...judgement, difference };
  });
}

function unrunnable(mistakes: Mistake[], out: string): Judgement & Pick<Finding, 'difference'> {
  const nameOf = (file: string) => relativeName(out, file);
  const places = mistakes.flatMap(({ place }) =>
    place ? { file: nameOf(place.file), line: place.line } : [],
  );
  const difference = { text: formatMistakes(mistakes, nameOf), places };
  return { verdict: 'different', summary: 'since stdlib-run would refuse its port', difference };
}

/** An interface, say, has nothing to run. */
export function needsFinding({ file, hasMain, refusal }: Translation): boolean {
  return hasMain || !!refusal || statementsIn(file).length > 0;
}

/** The finding on a file that was refused, or that no run was asked for. */
export function unchecked({ file, name, refusal }: Translation): Finding {
  const bare = { names: { java: file.name, ts: name }, runs: [], leftOut: [] };
  if (!refusal) return { ...bare, ...notChecked('It was translated with --no-check.') };
  const code = file.text.split('\n')[refusal.line - 1]?.trim() ?? '';
  return { ...bare, verdict: 'refused', summary: describeProblem(refusal), refusal: { ...refusal, code } };
}

function summaryOf({ trial, outcome, remark, javaSucceeded }: CheckedRun, data: Data): RunSummary {
  const { name = '', args = [], input, events } = trial.scenario;
  const text = typeof input === 'string' && trial.origin !== 'calls' ? input.trimEnd() : '';
  const shown = text.length > MOST_INPUT_SHOWN ? `${text.slice(0, MOST_INPUT_SHOWN)}…` : text;
  const standsAlone = input === undefined && !events && !trial.files?.size;
  return {
    ...{ name, origin: trial.origin, outcome, remark, javaSucceeded },
    input: shown || undefined,
    args: standsAlone ? args.map((argument) => data.fromHome(`${argument}`)) : undefined,
  };
}

function differenceIn({ comparison, remark }: CheckedRun, copies: JavaFile[], out: string): FirstDifference {
  const { first, reason } = comparison;
  const notes = reason === 'only-port-failed' ? [remark] : [];
  if (copies.length > 0) {
    const names = listOf(copies.map((copy) => `${classNameOf(copy)}.java`));
    notes.push(
      `Java ran on your ${names}, and the port on the library. If you have edited such a class, add --keep and its name.`,
    );
  }
  const places = [first?.java.place, first?.ts.place].flatMap((place) =>
    place ? [place, ...(place.callers ?? [])] : [],
  );
  return {
    text: stripVTControlCharacters(describeComparison({ ...comparison, checks: [], notes })),
    places: places.map(({ file, line }) => ({ file: relativeName(out, file), line })),
  };
}
