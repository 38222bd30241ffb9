import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { inFolder, runAll } from './batch.js';
import { CRASHES, HANGS, Worker } from './worker.js';

const FLAGS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-Xmx1g',
  '-Duser.language=en',
  '-Duser.country=US',
];
const RUNNER = fileURLToPath(new URL('RunPrograms.java', import.meta.url));
const COMPILING_PATIENCE = 900_000;
const RUNNING_PATIENCE = 120_000;

/** The major version of the JDK on the PATH, or 0. */
export function jdkVersion() {
  return Number(/javac (\d+)/.exec(spawnSync('javac', ['-version']).stdout)?.[1] ?? 0);
}

/** One JVM, which compiles and runs batch after batch. */
export class Java {
  #worker = new Worker('java', [...FLAGS, RUNNER]);
  #cache;

  /** If there is a `cache` folder, results are kept in it. */
  constructor(cache) {
    this.#cache = cache && path.join(cache, `jdk${jdkVersion()}`);
    if (cache) fs.mkdirSync(this.#cache, { recursive: true });
  }

  /** By each program's name, its `runs`, or the `error` that makes it no fair test. */
  async run(programs) {
    const fileOf = (name) => path.join(this.#cache, `${name}.json`);
    const known = programs.filter(({ name }) => this.#cache && fs.existsSync(fileOf(name)));
    const results = await this.#compileAndRun(programs.filter((program) => !known.includes(program)));
    for (const [name, result] of results) {
      if (this.#cache && result.runs) fs.writeFileSync(fileOf(name), JSON.stringify(result));
    }
    for (const { name } of known) results.set(name, JSON.parse(fs.readFileSync(fileOf(name), 'utf8')));
    return results;
  }

  close() {
    this.#worker.close();
  }

  async #compileAndRun(programs) {
    if (programs.length === 0) return new Map();
    return inFolder(
      programs.flatMap(({ files }) => files),
      async (folder) => {
        const [{ output, ending }] = await this.#worker.ask([[folder]], COMPILING_PATIENCE);
        if (ending) throw new Error(`javac ${ending}:\n${output}`);
        const errorIn = (name) => output.split('\n').find((line) => line.startsWith(name));
        const compiled = programs.filter(({ name }) => !errorIn(name));
        const runs = await runAll(this.#worker, folder, compiled, RUNNING_PATIENCE);
        const resultOf = (name) => {
          const error =
            errorIn(name) ??
            runs
              .get(name)
              .map((run) => run.ending)
              .find(isUnfair);
          return error ? { error } : { runs: runs.get(name) };
        };
        return new Map(programs.map(({ name }) => [name, resultOf(name)]));
      },
    );
  }
}

function isUnfair(ending) {
  return [HANGS, CRASHES, 'java.lang.OutOfMemoryError', 'java.lang.StackOverflowError'].includes(ending);
}
