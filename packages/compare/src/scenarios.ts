// Works out what to compare, from the command line or from a file of scenarios.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { checkOptions, inputEvents } from '@course/stdlib/tools';
import { type Options, SCENARIO_OPTIONS } from './command-line.js';
import { existing, readJson } from './files.js';
import { CannotCompare, type Pair, type Scenario } from './model.js';

const PORT_EXTENSION = /\.[cm]?[tj]s$/;
const USUAL_FILES = ['scenarios.json', 'examples/scenarios.json'];
const KEYS = ['name', 'args', 'input', 'inputFile', ...SCENARIO_OPTIONS];
const MOST_SECONDS = 86_400;

/** A scenario as a file has it, before it is checked. */
type Given = Partial<Scenario> & { inputFile?: string };

interface ListedPair {
  java: string;
  ts?: string;
  folders?: unknown;
  sources?: unknown;
  stdlib?: unknown;
  encoding?: unknown;
  scenarios: Given[];
}

/** The pair that the command line names, if it names files. */
export function pairFromCommandLine(words: string[], options: Options): Pair | undefined {
  const programs = words.slice(0, 2);
  const [java, ts] = [/\.java$/, PORT_EXTENSION].map((ending) => programs.find((word) => ending.test(word)));
  if (!java && !ts) return undefined;
  if (!java || !ts || options.scenarios) {
    throw new CannotCompare(
      'Name either a Java program and its port, as in: stdlib-compare Foo.java Foo.ts\nor a file of scenarios. See --help.',
    );
  }
  const args = words.slice(2);
  const scenario = scenarioOf({ name: args.join(' '), args }, options, '.', 'The options');
  return {
    files: { java: existing(java), ts: existing(ts) },
    folders: [process.cwd()],
    build: { uses: options.source?.map((name) => existing(name)) },
    scenarios: [scenario],
  };
}

/** The file of scenarios that the command line names, or else the usual one in `home`. */
export function scenarioFile(options: Options, home: string): string {
  if (options.scenarios) return existing(options.scenarios);
  const file = USUAL_FILES.map((name) => path.join(home, name)).find(existsSync);
  if (file) return file;
  throw new CannotCompare(
    'Name a Java program and its port, as in: stdlib-compare Foo.java Foo.ts\nSee --help.',
  );
}

/** The pairs in a file of scenarios: those named, or all. `home` is where the usual files are looked for. */
export function pairsFromFile(names: string[], options: Options, home: string): Pair[] {
  const file = scenarioFile(options, home);
  const listed = pairsListedIn(file);
  const unknown = names.find((name) => !listed.map(nameOf).includes(name));
  if (unknown !== undefined)
    throw new CannotCompare(`${file} has no pair "${unknown}". It has ${listed.map(nameOf).join(', ')}.`);
  const folder = path.dirname(file);
  return listed
    .filter((pair) => names.length === 0 || names.includes(nameOf(pair)))
    .map((pair) => ({
      files: { java: existing(pair.java, folder), ts: existing(pair.ts ?? '', folder) },
      ...foldersAndScenarios(pair, options, folder),
    }));
}

/**
 * The originals in a file of scenarios, whose ports need not exist yet or be named. A scenario that fails `keep`, which is
 * given it as the file spells it, is dropped unchecked.
 * @throws CannotCompare if the file is missing or wrong
 */
export function readScenarios(
  name: string,
  keep: (scenario: object) => boolean = () => true,
): Array<{ java: string; ts?: string } & Omit<Pair, 'files'>> {
  const file = existing(name);
  const folder = path.dirname(file);
  const pairs = pairsListedIn(file, { needsPorts: false }).map((pair) => ({
    ...pair,
    scenarios: pair.scenarios.filter(keep),
  }));
  return pairs
    .filter(({ scenarios }) => scenarios.length > 0)
    .map((pair) => ({
      java: path.resolve(folder, pair.java),
      ts: pair.ts && path.resolve(folder, pair.ts),
      ...foldersAndScenarios(pair, {}, folder),
    }));
}

function pairsListedIn(file: string, { needsPorts = true } = {}): ListedPair[] {
  const listed = readJson(file);
  const isPair = (pair: Record<string, unknown>) =>
    typeof pair?.java === 'string' &&
    (typeof pair.ts === 'string' || !needsPorts) &&
    Array.isArray(pair.scenarios) &&
    pair.scenarios.length > 0;
  if (!Array.isArray(listed) || listed.length === 0 || !listed.every(isPair)) {
    throw new CannotCompare(
      `${file} must be a list like [{ "java": "Foo.java", "ts": "Foo.ts", "scenarios": [{ "args": [1] }] }].`,
    );
  }
  return listed;
}

function nameOf(pair: ListedPair): string {
  return path.parse(pair.java).name;
}

function foldersAndScenarios(pair: ListedPair, options: Options, folder: string): Omit<Pair, 'files'> {
  const paths = (names: unknown) =>
    [names].flat().map((name) => existing(`${name}`, folder, { mayBeFolder: true }));
  return {
    folders: paths(pair.folders ?? '.'),
    build: {
      uses: [...paths(pair.sources ?? []), ...(options.source ?? []).map((name) => existing(name))],
      stdlib: pair.stdlib === undefined || options.stdlib ? undefined : paths(pair.stdlib),
      encoding: options.encoding ?? (pair.encoding === undefined ? undefined : `${pair.encoding}`),
    },
    scenarios: pair.scenarios.map((given, i) =>
      scenarioOf(
        { name: `scenario ${i + 1}`, ...given },
        options,
        folder,
        `Scenario ${i + 1} of ${nameOf(pair)}`,
      ),
    ),
  };
}

/** A checked scenario. The command line's options outrank what is given. */
function scenarioOf(given: Given, options: Options, folder: string, subject: string): Scenario {
  const stray = Object.keys(given).find((key) => !KEYS.includes(key));
  if (stray) throw new CannotCompare(`${subject} has "${stray}", which is not one of ${KEYS.join(', ')}.`);
  const inputFile = options.input
    ? existing(options.input)
    : given.inputFile && existing(`${given.inputFile}`, folder);
  const scenario: Scenario = {
    name: `${given.name}`,
    args: given.args,
    input: inputFile ? readFileSync(inputFile) : given.input,
    seed:
      options.seed && /^-?\d+$/.test(options.seed)
        ? BigInt(options.seed)
        : (numeric(options.seed) ?? given.seed ?? 1),
    frames: numeric(options.frames) ?? given.frames,
    seconds: numeric(options.seconds) ?? given.seconds,
    timeout: numeric(options.timeout) ?? given.timeout,
    events: options.events ? readJson(existing(options.events)) : given.events,
    edition: (options.edition ??
      (typeof given.edition === 'number' ? `${given.edition}` : given.edition) ??
      (process.env.STDLIB_EDITION?.trim().toLowerCase() || undefined)) as Scenario['edition'],
  };
  checkScenario(scenario, subject);
  return scenario;
}

/** Text that is no number stays text, so that the check can quote it. */
function numeric(text: string | undefined): number | undefined {
  return (text === undefined || Number.isNaN(Number(text)) ? text : Number(text)) as number | undefined;
}

/** @throws CannotCompare naming the subject, and what is wrong with it */
export function checkScenario({ name: _, timeout, seconds, ...shared }: Scenario, subject: string): void {
  for (const [key, value] of Object.entries({ timeout, seconds })) {
    if (value === undefined || (typeof value === 'number' && value > 0 && value <= MOST_SECONDS)) continue;
    throw new CannotCompare(
      `${subject}: ${key} must be a number of seconds above 0, at most ${MOST_SECONDS}, but it is ${value}.`,
    );
  }
  try {
    checkOptions(shared);
    inputEvents(shared.events ?? []);
  } catch (error) {
    throw new CannotCompare(`${subject}: ${(error as Error).message.replace('runProgram: ', '')}`);
  }
}
