// Compares a class of tests with its port, test by test.
import path from 'node:path';
import { count, type Session } from '@course/compare';
import type { Libraries } from '../../course/libraries.js';
import { annotationOn, roleOf, titleOf } from '../../javac/suites.js';
import { lineOf, nodesIn, type Of } from '../../javac/tree.js';
import { relativeName } from '../../paths.js';
import { type Translation, type TypedCourse, withUsed } from '../../translate.js';
import { Data } from '../data.js';
import type { Finding, RunSummary } from '../model.js';
import { slowdown } from '../runner.js';
import { notChecked } from '../verdict.js';
import { type Outcomes, underJUnit } from './junit.js';
import type { Case, TestOutcome } from './protocol.js';
import { underVitest } from './vitest.js';

/** On an idle machine. A suite that takes longer is "not checked". */
const SECONDS = { java: 60, ts: 180 };
const MOST_LINES_SHOWN = 12;

export type SuiteFinding = Pick<Finding, 'verdict' | 'summary' | 'runs' | 'difference'>;

interface Settings {
  session: Session;
  libraries: Libraries;
  typed: TypedCourse;
  out: string;
}

interface Pair {
  method: Of<'Method'>;
  name: string;
  java: TestOutcome;
  ts: Case | undefined;
}

export async function checkSuite(
  { file, name }: Translation,
  { session, libraries, typed, out }: Settings,
): Promise<SuiteFinding> {
  const { folders, home } = new Data(typed.course, file);
  const files = withUsed([file], typed.uses);
  const java = await underJUnit({
    session,
    libraries,
    files,
    folders: [home, ...folders],
    seconds: SECONDS.java * slowdown(),
  });
  if (typeof java === 'string') return { ...notChecked(java), runs: [] };

  const cases = await underVitest(path.join(out, name), session.newFolder(), {
    cwd: path.join(out, path.relative(typed.course.folder, home)),
    edition: await libraries.editionOf(file),
    timeout: Math.ceil(1000 * SECONDS.ts * slowdown()),
  });
  if ('why' in cases) {
    if (cases.ranOut) return { ...notChecked(`The port did not finish its tests. ${cases.why}`), runs: [] };
    const text = cases.why.split('\n').slice(0, MOST_LINES_SHOWN).join('\n');
    return {
      verdict: 'different',
      summary: 'since the port of its tests does not run',
      runs: [],
      difference: { text, places: [] },
    };
  }
  const methods = nodesIn(file)
    .filter((node) => node.kind === 'Method')
    .filter(({ symbol }) => roleOf(symbol) === 'test');
  return judged(
    methods.flatMap((method) => pairsOf(method, java, cases)),
    relativeName(out, file.path),
  );
}

/** A method is one test, or one for each row of arguments. Its cases are taken out of `cases`, since two titles may be alike. */
function pairsOf(method: Of<'Method'>, java: Outcomes, cases: Case[]): Pair[] {
  const { symbol } = method;
  const [title, owner] = [titleOf(symbol), symbol.owner ?? symbol];
  const hasRows = annotationOn(symbol, /^ParameterizedTest$/) !== undefined;
  const runs = java.get(`${owner.binaryName}#${symbol.name}`) ?? ['skipped'];
  const outcomes = hasRows ? runs : [runs.includes('failed') ? 'failed' : runs[0]];
  const isIts = (each: Case) =>
    (each.group ? each.group === titleOf(owner) : owner.nesting === 'TOP_LEVEL') &&
    (hasRows ? each.title.startsWith(`${title} (`) : each.title === title);
  return outcomes.map((outcome) => {
    const [ts] = cases.some(isIts) ? cases.splice(cases.findIndex(isIts), 1) : [];
    return { method, name: ts?.title ?? title, java: outcome, ts };
  });
}

function agree({ java, ts }: Pair): boolean {
  return java === (ts?.outcome ?? 'skipped');
}

function summaryOf(pair: Pair): RunSummary {
  const { name, java, ts } = pair;
  const said = (outcome: TestOutcome) => (outcome === 'skipped' ? 'was skipped' : outcome);
  const remark = agree(pair)
    ? `It ${said(java)} in both.`
    : `It ${said(java)} under JUnit, but its port ${ts ? said(ts.outcome) : 'is missing'}.`;
  return {
    name,
    origin: 'test',
    outcome: agree(pair) ? 'same' : 'different',
    remark,
    javaSucceeded: java === 'passed',
  };
}

function judged(pairs: Pair[], file: string): SuiteFinding {
  const runs = pairs.map(summaryOf);
  const wrong = pairs.filter((pair) => !agree(pair));
  if (wrong.length > 0) {
    const [first] = wrong;
    const line = lineOf(first.method.body ?? first.method);
    const text = [`${path.posix.basename(file)}:${line}: ${summaryOf(first).remark}`, first.ts?.message]
      .filter(Boolean)
      .join('\n');
    const summary = `on ${wrong.length} of ${count(pairs.length, 'test')}`;
    return { verdict: 'different', summary, runs, difference: { text, places: [] } };
  }
  const [failed, skipped] = ['failed', 'skipped'].map(
    (outcome) => pairs.filter(({ java }) => java === outcome).length,
  );
  if (skipped === pairs.length) return { ...notChecked('JUnit ran none of its tests.'), runs };
  const parts = [
    `on ${count(pairs.length - skipped, 'test')}`,
    failed > 0 && `both fail ${failed}`,
    skipped > 0 && `both skip ${skipped} more`,
  ];
  return { verdict: 'same', summary: parts.filter(Boolean).join('; '), runs };
}
