// What the verdicts rest on.
import path from 'node:path';
import { listOf } from '@course/compare';
import type { Finding } from './model.js';

/** Names the JDK and the library, and says how to get the edition that the ports were checked in. */
export function basisOf(findings: Finding[], jdkVersion: string, stdlib: string[]): string[] {
  const uses = findings.flatMap(({ runs }) =>
    runs.flatMap(({ trial, comparison }) => (trial.scenario.edition ? [] : (comparison.library ?? []))),
  );
  const library =
    stdlib.length > 0 ? listOf(stdlib.map((place) => path.basename(place))) : 'the stand-in library';
  const editions = [...new Set(uses.map(({ edition }) => edition))].sort();
  const older = editions.filter((edition) => edition !== '2025');
  const advice =
    editions.length > 1
      ? `The course has copies of the ${listOf(editions)} editions of the library. Each saved scenario names its own.`
      : `The ports were checked in the course's edition of the library. To run them so, put "stdlib": { "edition": "${older[0]}" } in package.json.`;
  return [`Java ran on JDK ${jdkVersion} with ${library}.`, ...(older.length > 0 ? [advice] : [])];
}
