// The same feedback for a terminal, and for Gradescope.
import { visible } from '@course/compare/text';
import { formatMistakes } from '@course/run/mistake';
import type { Excerpt, Finding, Trial } from '../judge/finding.js';
import { type Result, type TestResult, verdictOf } from '../marking/result.js';
import { commandOf, passedOf, pointsOf, remarksOn, VERDICTS } from './wording.js';

const indented = (text: string) => text.replace(/^(?=.)/gm, '    ');

function listing(caption: string, { start, lines, mark, hasMore }: Excerpt): string[] {
  const width = String(start + lines.length).length;
  const rows = lines.map(
    (line, i) => `${i === mark?.line ? '>' : ' '} ${String(start + i).padStart(width)} | ${line}`,
  );
  return [`${caption}:`, ...rows, ...(hasMore ? ['  …'] : [])];
}

function findingLines({ message, mistakes, texts }: Finding): string[] {
  return [
    message,
    ...(mistakes ? [formatMistakes(mistakes)] : []),
    ...(texts?.expected ? listing('Expected', texts.expected) : []),
    ...(texts ? listing(texts.expected ? 'Got' : 'Output', texts.actual) : []),
  ];
}

function failureLines(trial: Trial | undefined, findings: Finding[]): string[] {
  return [
    ...(trial
      ? [
          commandOf(trial) + (trial.seed === undefined ? '' : `, with the seed ${trial.seed}`),
          ...trial.events,
        ]
      : []),
    ...(trial?.input ? listing('Input', trial.input) : []),
    ...findings.flatMap(findingLines),
  ];
}

/** Why a test did not pass. It is empty if it did. */
export function testText(test: TestResult): string {
  const { trial, findings, cases, hint, wasNotRun } = test;
  if (verdictOf(test) === 'passed') return '';
  if (wasNotRun) return visible(`It was not run. ${findings[0].message}`);
  const lines = cases?.flatMap((each) =>
    each.findings.length > 0
      ? [`Failed: ${each.name}`, indented(failureLines(each.trial, each.findings).join('\n'))]
      : `Passed: ${each.name}`,
  );
  return visible(
    [...(lines ?? failureLines(trial, findings)), ...(hint ? [`Hint: ${hint}`] : [])].join('\n'),
  );
}

/** What is said of the submission as a whole. */
export function generalText(result: Result): string {
  return visible([...result.obstacles.flatMap(findingLines), ...remarksOn(result)].join('\n'));
}

/** Each test's verdict, and the whole of the first that failed. */
export function resultText(result: Result): string {
  const first = result.tests.find((test) => verdictOf(test) !== 'passed' && !test.wasNotRun);
  const lines = result.tests.map((test) => {
    const line = visible(`${VERDICTS[verdictOf(test)].padEnd(6)}  ${test.name}  (${pointsOf([test])})`);
    return test === first ? `${line}\n${indented(testText(test))}` : line;
  });
  const total = `${passedOf(result.tests)}: ${pointsOf(result.tests)} points.`;
  return [lines.join('\n'), generalText(result), total].filter(Boolean).join('\n\n');
}
