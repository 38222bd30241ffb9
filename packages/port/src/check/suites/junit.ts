// Runs a class of tests under the course's own JUnit.
import fs from 'node:fs';
import path from 'node:path';
import type { Session } from '@course/compare';
import { append } from '../../collections.js';
import type { JavaFile } from '../../course/java-file.js';
import type { Libraries } from '../../course/libraries.js';
import { packageFile } from '../../paths.js';
import type { TestOutcome } from './protocol.js';

const TEST_JAR =
  /^(junit|hamcrest|assertj|opentest4j|apiguardian|byte-buddy|univocity|org\.(junit|hamcrest)).*\.jar$/i;
/** The jar that can run tests, and the name to ask for it by. */
const RUNNERS = {
  4: [/^(junit(-?4[\w.-]*)?|org\.junit_4.*)\.jar$/i, 'junit-4.13.2.jar'],
  5: [/^junit-platform-(launcher|console-standalone)/i, 'junit-platform-console-standalone.jar'],
} as const;

/** The outcomes of a method's runs, by `Class#method`. */
export type Outcomes = Map<string, TestOutcome[]>;

interface Task {
  session: Session;
  libraries: Libraries;
  /** The file of tests, and all that it uses. */
  files: JavaFile[];
  folders: string[];
  seconds: number;
}

/** The outcomes, or why there are none. */
export async function underJUnit({
  session,
  libraries,
  files,
  folders,
  seconds,
}: Task): Promise<Outcomes | string> {
  const [file] = files;
  const version = file.code.includes('org.junit.jupiter') ? 5 : 4;
  const [runnerJar, example] = RUNNERS[version];
  const jars = libraries.jarsAbove(file, TEST_JAR);
  if (!jars.some((jar) => runnerJar.test(path.basename(jar))))
    return `Its tests were not compared with JUnit, since the course has no jar that runs them. Put ${example} and any others that they use in a folder named lib. To run the port alone: npx vitest run`;

  const name = `RunJUnit${version}`;
  const suites = file.classes
    .filter(({ symbol }) => symbol.isSuite)
    .map(({ symbol }) => `${symbol.name}.class`);
  const text = fs
    .readFileSync(packageFile(`java/suites/${name}.java`), 'utf8')
    .replace('/* the suites */', () => suites.join());
  // A class of tests need not be public.
  const runner = {
    path: path.join(path.dirname(file.path), `${name}.java`),
    text: file.package ? `package ${file.package}; ${text}` : text,
  };
  const original = await session.compile(runner.path, {
    sources: [runner, ...files, ...libraries.collectionsFor(files)],
    stdlib: libraries.placesFor(file),
    classPath: jars,
  });
  const { observed, ending, refused } = await original.run({ timeout: seconds }, { folders });
  if (refused || ending.how === 'stopped' || observed === undefined)
    return refused ?? `JUnit did not finish its tests. ${ending.error?.text.split('\n')[0] ?? ''}`.trim();
  const outcomes: Outcomes = new Map();
  for (const [, test, outcome] of observed.matchAll(/^(\S+) (\w+)$/gm))
    append(outcomes, test, outcome as TestOutcome);
  return outcomes;
}
