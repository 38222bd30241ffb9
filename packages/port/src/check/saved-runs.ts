// The runs as a file of scenarios, which stdlib-compare replays. Those that the user gave or added are never dropped.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { readScenarios, readText, type Scenario } from '@course/compare';
import { append } from '../collections.js';
import type { Course } from '../course/find.js';
import type { JavaFile } from '../course/java-file.js';
import { CHECKS_FOLDER, hashOf, readStored, replaceFile, store } from '../course/store.js';
import { relativeName } from '../paths.js';
import { programCalled } from './given.js';
import { nameFor } from './inputs/files.js';
import type { CheckedRun, Trial } from './model.js';

const SCENARIOS_FILE = 'scenarios.json';
/** Lists the scenarios that the tool made up or found in comments, and so may replace. */
const OWN_FILE = 'made-up.json';
const INPUTS_FOLDER = 'inputs';
const MOST_INLINE_BYTES = 2000;

/** An entry of the file, with its paths as they are spelled there. */
interface SavedPair {
  java: string;
  ts?: string;
  folders?: string[];
  scenarios: object[];
}

/** A program that was checked, with all that a replay has to be told. */
export interface Replay {
  file: JavaFile;
  port: string;
  runs: CheckedRun[];
  sources: string[];
  stdlib: string[];
  encoding?: string;
}

export class SavedRuns {
  readonly #home: string;
  readonly #file: string;
  readonly #pairs: SavedPair[];
  readonly #own: Set<string>;
  /** The scenarios of the pairs, as the compare tool reads them. */
  readonly #read: ReturnType<typeof readScenarios>;

  constructor(private readonly out: string) {
    this.#home = path.join(out, CHECKS_FOLDER);
    this.#file = path.join(this.#home, SCENARIOS_FILE);
    const isEmpty = !fs.existsSync(this.#file) || /^\s*\[\s*\]\s*$/.test(readText(this.#file));
    this.#own = new Set(readStored(out, OWN_FILE, { scenarios: [] as string[] }).scenarios);
    this.#read = isEmpty ? [] : readScenarios(this.#file, (scenario) => !this.#isOwn(scenario));
    this.#pairs = isEmpty ? [] : JSON.parse(readText(this.#file));
  }

  /** The folder that the saved ports are of, as far as their names tell. */
  get course(): string | undefined {
    const { java, ts } = this.#pairs.find((pair) => pair.ts) ?? {};
    if (!java || !ts) return undefined;
    const levels = relativeName(this.out, path.resolve(this.#home, ts)).split('/');
    return path.resolve(this.#home, java, ...levels.map(() => '..'));
  }

  /** The user's own runs, for each program of the course. */
  trialsFor(course: Course): Map<JavaFile, Trial[]> {
    const trials = new Map<JavaFile, Trial[]>();
    for (const { java, folders, scenarios } of this.#read) {
      const program = programCalled(java, course);
      if (program)
        for (const scenario of scenarios)
          append(trials, program, { origin: 'given', scenario, folders, isSaved: true });
    }
    return trials;
  }

  /** Replaces the made-up runs of these programs, and adds the runs that were given for them. */
  save(replays: Replay[], course: Course): void {
    const replaced = new Set(replays.map(({ file }) => file));
    const earlier = this.#pairs.flatMap((pair) => {
      const java = path.resolve(this.#home, pair.java);
      const program = programCalled(java, course);
      const isStale = program ? replaced.has(program) : !fs.existsSync(java);
      const scenarios = pair.scenarios.filter((scenario) => !isStale || !this.#isOwn(scenario));
      return scenarios.length > 0
        ? { ...pair, java: program ? this.#relative(program.path) : pair.java, scenarios }
        : [];
    });
    const pairs = [...earlier, ...replays.flatMap((replay) => this.#pairsOf(replay))];
    pairs.sort((a, b) => a.java.localeCompare(b.java, 'en'));
    const own = pairs.flatMap(({ scenarios }) => scenarios.filter((each) => this.#isOwn(each)).map(keyOf));
    const text = `${JSON.stringify(pairs, null, 2)}\n`;
    store(this.out, OWN_FILE, { scenarios: [...new Set(own)] });
    replaceFile(this.#file, text);
  }

  #isOwn(scenario: object): boolean {
    return this.#own.has(keyOf(scenario));
  }

  #pairsOf({ file, port, runs, sources, stdlib, encoding }: Replay): SavedPair[] {
    const groups = new Map<string, object[]>();
    for (const { trial } of runs.filter(isWorthSaving)) {
      const folders = [
        ...trial.folders.map((each) => this.#relative(each)),
        ...(trial.files?.size ? [INPUTS_FOLDER] : []),
      ];
      const scenario = this.#scenarioOf(trial);
      if (trial.origin !== 'given') this.#own.add(keyOf(scenario));
      append(groups, JSON.stringify(folders), scenario);
    }
    const relative = (places: string[]) =>
      places.length > 0 ? places.map((each) => this.#relative(each)) : undefined;
    return [...groups].map(([folders, scenarios]) => ({
      java: this.#relative(file.path),
      ts: this.#relative(port),
      folders: JSON.parse(folders),
      ...{ sources: relative(sources), stdlib: relative(stdlib), encoding },
      scenarios,
    }));
  }

  #scenarioOf(trial: Trial): Scenario & { inputFile?: string } {
    const { input, args, seed, ...rest } = trial.scenario;
    for (const [name, content] of trial.files ?? []) this.#keep(name, content);
    const bytes = Buffer.from(input ?? '');
    const source = trial.inputFile
      ? { inputFile: this.#relative(trial.inputFile) }
      : bytes.length <= MOST_INLINE_BYTES && isUtf8(bytes)
        ? { input: `${bytes}` || undefined }
        : { inputFile: this.#keep(nameFor(bytes, 'txt'), bytes) };
    return { ...rest, args: args?.length ? args : undefined, ...source, seed: seed === 1 ? undefined : seed };
  }

  #keep(name: string, content: Uint8Array): string {
    replaceFile(path.join(this.#home, INPUTS_FOLDER, name), content);
    return `${INPUTS_FOLDER}/${name}`;
  }

  #relative(place: string): string {
    return relativeName(this.#home, place) || '.';
  }
}

function keyOf(scenario: object): string {
  return hashOf(JSON.stringify(scenario));
}

/** A run that could not be judged would only spoil the verdict of a replay. Direct calls need their driver. */
function isWorthSaving({ outcome, isCutShort, trial: { origin, isSaved } }: CheckedRun): boolean {
  return origin === 'given' ? !isSaved : origin !== 'calls' && !isCutShort && outcome !== 'undecided';
}
