// Makes up many direct calls, keeps those that Java can finish, and compares them all in one run.
import { type Both, count, type Difference, type Place, readText } from '@course/compare';
import type { JavaFile } from '../../course/java-file.js';
import { lineOf } from '../../javac/tree.js';
import { boundsOf } from '../inputs/behaviour.js';
import { nameFor } from '../inputs/files.js';
import type { Attempts, CheckedRun, LeftOut } from '../model.js';
import type { ProgramCheck } from '../program.js';
import type { JavaRun } from '../runner.js';
import { Chance } from '../search/chance.js';
import { dictionaryOf } from '../search/dictionary.js';
import { type Draw, HARD_INTS, joined } from './arguments.js';
import { type Callable, DRIVER_SUFFIX } from './driver.js';

const STEPS_OF_CALL = 25_000;
const ROUNDS = { text: 30, media: 9 };
const MOST_CALLS_ON_OBJECT = 24;
const MOST_ATTEMPTS = 5;
/** For a method that reads. */
const INPUT = '3 2 1 0 4 1 2 0 3 1 2\n'.repeat(40);

interface Call {
  callable: Callable;
  label: string;
  /** What the driver reads. */
  line: string;
}

/** Calls that depend on those before them. */
type Series = Call[];

/** `port` is the file that has the class's code. */
export async function checkCalls(
  check: ProgramCheck,
  callables: Callable[],
  attempts: Attempts,
  port: string,
): Promise<void> {
  const { flow, files } = check.subject;
  const hasMedia = flow.callsAny(/^Std(Draw|Audio)|^Draw|Picture\.show/);
  let all = makeUpCalls(
    callables,
    new Chance(dictionaryOf(files.slice(1))),
    ROUNDS[hasMedia ? 'media' : 'text'],
  );
  for (let attempt = 0; attempt < MOST_ATTEMPTS && all.length > 0; attempt++) {
    const calls = all.flat();
    const java = await runJava(check, calls);
    if ('why' in java) return void attempts.leftOut.push({ ...java, cause: 'unusable' });
    // A call that ends the whole program hides the rest, so its method is called no more.
    const last = calls[java.calls.length];
    if (!java.calls.includes('x') && (!last || attempt === MOST_ATTEMPTS - 1)) {
      const run = await check.runner.compare(java);
      return void attempts.runs.push(
        run.outcome === 'different' ? await narrowed(check, all, run, port) : run,
      );
    }
    const isBad = (call: Call) => java.calls[calls.indexOf(call)] === 'x' || call.callable === last?.callable;
    all = all
      .map((series) => (series.some(isBad) ? series.slice(0, series.findIndex(isBad)) : series))
      .filter((series) => series.length > 0);
  }
  attempts.leftOut.push({ name: 'direct calls', cause: 'unusable', why: 'Java could not finish them.' });
}

function runJava(check: ProgramCheck, calls: Call[]): Promise<JavaRun | LeftOut> {
  const { flow, data } = check.subject;
  const content = Buffer.from(calls.map(({ line }) => `${line}\n`).join(''));
  const file = nameFor(content, 'txt');
  const scenario = {
    name: count(calls.length, 'direct call'),
    args: [file],
    input: INPUT,
    ...boundsOf(flow),
  };
  const files = new Map([[file, content]]);
  return check.runJava({ origin: 'calls', scenario, folders: data.folders, files }, STEPS_OF_CALL);
}

/** Finds the first call that differs by halving. The run is named after it, and points at its method, not at the driver. */
async function narrowed(
  check: ProgramCheck,
  all: Series[],
  whole: CheckedRun,
  port: string,
): Promise<CheckedRun> {
  const calls = all.flat();
  let [agreeing, differing, run] = [0, calls.length, whole];
  while (differing - agreeing > 1) {
    const middle = (agreeing + differing) >> 1;
    const java = await runJava(check, calls.slice(0, middle));
    const part = 'why' in java ? undefined : await check.runner.compare(java);
    if (part?.outcome === 'different') [differing, run] = [middle, part];
    else agreeing = middle;
  }
  const culprit = calls[differing - 1];
  const series = all.find((each) => each.includes(culprit)) as Series;
  const name = series
    .slice(0, series.indexOf(culprit) + 1)
    .map(({ label }) => label)
    .join('; ');
  const { first } = run.comparison;
  const declarations = declarationsOf(culprit.callable, port);
  for (const side of first ? (['java', 'ts'] as const) : []) {
    const evidence = (first as Difference)[side];
    const isOfClass = ({ file }: Place) => !file.includes(DRIVER_SUFFIX);
    const { place } = evidence;
    evidence.place =
      place && isOfClass(place)
        ? { ...place, callers: place.callers?.filter(isOfClass) }
        : declarations[side];
  }
  if (first) first.title = first.title.replace(/^Line \d+ of the output/, 'The result');
  const trial = { ...run.trial, scenario: { ...run.trial.scenario, name } };
  return { ...run, trial, remark: first ? `${first.title}.` : run.remark, reached: whole.reached };
}

function declarationsOf({ method }: Callable, port: string): Both<Place | undefined> {
  const name = method.symbol.kind === 'CONSTRUCTOR' ? 'constructor' : method.symbol.name;
  const heading = new RegExp(`^[\\s\\w*]*(?<![\\w$])${name.replaceAll('$', '\\$')}[(<](?!.*\\);$)`);
  const line =
    readText(port)
      .split('\n')
      .findIndex((text) => heading.test(text.trimEnd())) + 1;
  return {
    java: { file: (method.file as JavaFile).path, line: lineOf(method.body ?? method) },
    ts: line > 0 ? { file: port, line } : undefined,
  };
}

function makeUpCalls(callables: Callable[], chance: Chance, rounds: number): Series[] {
  const having = (role: Callable['role']) => callables.filter((callable) => callable.role === role);
  const [makers, methods] = [having('makes'), having('instance')];
  const callOf = (callable: Callable, draw: Draw): Call => {
    const values = callable.parameters.map((maker) => maker.make(draw));
    const { label, words } = joined(`${callable.name}(`, values, ')', callables.indexOf(callable));
    return { callable, label, line: [label, ...words].join('\t') };
  };
  // Chance alone could leave out an extreme, as the one int that has no absolute value.
  const atEdges = HARD_INTS.flatMap((edge) =>
    having('static')
      .filter(({ parameters }) => parameters.some(({ type }) => type === 'int'))
      .flatMap((callable) =>
        (callable.parameters.length > 1 ? [false, true, true] : [false]).map((isHard) => [
          callOf(callable, { chance, size: 3, isHard, edge }),
        ]),
      ),
  );
  const byChance = Array.from({ length: rounds }, (_, round) => {
    const draw = { chance, size: [3, 4, 2, 5, 1, 3, 0][round % 7], isHard: round % 3 === 2 };
    const statics = having('static').filter(({ parameters }) => parameters.length > 0 || round < 3);
    const alone = statics.map((callable) => [callOf(callable, draw)]);
    if (makers.length === 0) return alone;
    const length = methods.length === 0 ? 0 : Math.min(3 * methods.length + 2, MOST_CALLS_ON_OBJECT);
    // Some rounds dwell on one method, as it takes to fill or to empty a collection.
    const favourite = methods[round % methods.length];
    const later = Array.from({ length }, (_, i) =>
      i < length / 2 && round % 2 === 1 ? favourite : chance.pick(methods),
    );
    return [...alone, [makers[round % makers.length], ...later].map((callable) => callOf(callable, draw))];
  }).flat();
  return [...byChance, ...atEdges];
}
