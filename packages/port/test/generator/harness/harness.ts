import { fitted, measuring } from '../language/probes.js';
import { randomProgram } from '../program.js';
import { named } from './batch.js';
import { Java } from './java.js';
import { runPorts } from './ports.js';

const BATCH = 500;

/**
 * Compares batches of programs with their ports.
 *
 * A failure has a `kind`: 'wrong', 'refused', 'ill-typed', or 'invalid' if Java itself could not run the program. Its
 * `cause` is the same for failures that are likely to be one fault.
 */
export class Harness {
  #java;
  #options;

  /** `patience` is how many milliseconds a run of a port may take. `cache` is a folder for Java's results. */
  constructor({ cache, ...options } = {}) {
    this.#java = new Java(cache);
    this.#options = { modes: ['exact', 'plain'], checksTypes: false, patience: 120_000, ...options };
  }

  /** The failures among the programs of `count` seeds in a row. `onProgress` is told how many are done and have failed. */
  async search(firstSeed, count, { sections, onProgress } = {}) {
    const failures = [];
    for (let done = 0; done < count; ) {
      const seeds = Array.from({ length: Math.min(BATCH, count - done) }, (_, i) => firstSeed + done + i);
      failures.push(...(await this.check(await this.generate(seeds, sections))).filter(Boolean));
      done += seeds.length;
      onProgress?.(done, failures.length);
    }
    return failures;
  }

  /** The programs of some seeds, with their probes fitted. */
  async generate(seeds, sections) {
    const programs = seeds.map((seed) => randomProgram(seed, sections));
    const trials = programs.map(({ tree, inputs }) => named({ tree: measuring(tree), inputs }));
    const results = await this.#java.run(
      trials.filter(({ files }) => files.some(({ text }) => text.includes('"@'))),
    );
    return programs.map((program, i) => {
      const printed = results.get(trials[i].name)?.runs?.map(({ output }) => output);
      return { ...program, tree: fitted(program.tree, printed?.join('') ?? '') };
    });
  }

  /** For each program, its first failure, or undefined. `changes` override the options. */
  async check(programs, changes = {}) {
    const options = { ...this.#options, ...changes };
    const sources = programs.map(named);
    const distinct = [...new Map(sources.map((source) => [source.name, source])).values()];
    const java = await this.#java.run(distinct);
    const ports = await runPorts(
      distinct.filter(({ name }) => java.get(name).runs),
      options,
    );
    return sources.map(({ name, files }, i) => {
      const { error, runs } = java.get(name);
      const about = { program: programs[i], name, files };
      if (error)
        return {
          ...about,
          kind: 'invalid',
          cause: error.replace(/^\S+: /, '').replace(/\d+/g, ''),
          detail: error,
        };
      for (const mode of options.modes) {
        const port = ports[mode].get(name);
        const failure = failureOf(port, runs, programs[i].inputs);
        if (failure) return { ...about, ...failure, mode, port: port.text };
      }
      return undefined;
    });
  }

  close() {
    this.#java.close();
  }
}

function failureOf({ refusal, typeError, runs }, javaRuns, inputs) {
  if (refusal) {
    const cause = refusal.what.replace(/P[\da-f]{14}/g, 'Main').replace(/\d+/g, '');
    return { kind: 'refused', cause, detail: `Line ${refusal.line}: ${refusal.what}` };
  }
  for (const [i, input] of inputs.entries()) {
    const [expected, actual] = [linesOf(javaRuns[i]), linesOf(runs[i])];
    const parting = expected.findIndex((line, at) => line !== actual[at]);
    if (parting < 0) continue;
    const cause =
      expected
        .slice(0, parting + 1)
        .findLast((line) => line.startsWith('# '))
        ?.slice(2) ?? 'start';
    return { kind: 'wrong', cause, input, expected, actual, parting };
  }
  return typeError && { kind: 'ill-typed', cause: typeError.split(' ')[0], detail: typeError };
}

function linesOf({ output, ending }) {
  return `${output}[${ending || 'ends normally'}]`.split('\n');
}
