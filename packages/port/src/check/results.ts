// The findings of earlier commands, for a report on the whole folder after only a part of it is checked.
import fs from 'node:fs';
import path from 'node:path';
import { editionOfCourse } from '@course/stdlib/tools';
import { hashOf, readStored, store } from '../course/store.js';
import { relativeName } from '../paths.js';
import { outputsOf, type Translation, type TypedCourse, withUsed } from '../translate.js';
import type { Finding } from './model.js';
import { notChecked } from './verdict.js';

const RESULTS_FILE = 'results.json';

interface Result {
  finding: Finding;
  /** The files that the finding rests on, from the folder of ports. The first is its Java. */
  files: string[];
  /** Of those files and the edition, when it was made. */
  hash: string;
}

export class Results {
  #results: Result[];

  constructor(private readonly out: string) {
    this.#results = readStored(out, RESULTS_FILE, { results: [] as Result[] }).results;
  }

  get isEmpty(): boolean {
    return this.#results.length === 0;
  }

  /** Call it before the checks, so that a file which is edited during them counts as changed. */
  basisOf(translations: Translation[], { uses }: TypedCourse): Map<string, Omit<Result, 'finding'>> {
    const byFile = new Map(translations.map((translation) => [translation.file, translation]));
    return new Map(
      translations.map(({ file, name }) => {
        const used = withUsed([file], uses);
        const ports = outputsOf(used.flatMap((each) => byFile.get(each) ?? []));
        const files = [
          ...used.map((each) => relativeName(this.out, each.path)),
          ...ports.map((port) => port.name),
        ];
        return [name, { files, hash: this.#hashOf(name, files) }];
      }),
    );
  }

  /** Saves new findings. A file that was not run keeps an earlier finding that still holds. Returns all there are. */
  update(
    findings: Finding[],
    basis: Map<string, Omit<Result, 'finding'>>,
    { wereRun }: { wereRun: boolean },
  ): Finding[] {
    const isCurrent = ({ finding, files, hash }: Result) => this.#hashOf(finding.names.ts, files) === hash;
    const isKept = (result: Result) =>
      basis.has(result.finding.names.ts)
        ? !wereRun && result.finding.verdict !== 'refused' && isCurrent(result)
        : fs.existsSync(path.resolve(this.out, result.files[0]));
    const earlier = this.#results.filter(isKept);
    const added = findings
      .filter(({ names }) => !earlier.some(({ finding }) => finding.names.ts === names.ts))
      .map((finding) => ({ finding, ...(basis.get(finding.names.ts) as Omit<Result, 'finding'>) }));
    this.#results = [...earlier, ...added].sort((a, b) =>
      a.finding.names.java < b.finding.names.java ? -1 : 1,
    );
    store(this.out, RESULTS_FILE, { results: this.#results });
    const changed = notChecked('It, its port or a class that it uses has changed since it was checked.');
    return this.#results.map((result) =>
      isCurrent(result) ? result.finding : { names: result.finding.names, ...changed, runs: [], leftOut: [] },
    );
  }

  #hashOf(port: string, files: string[]): string {
    const contents = files
      .map((name) => path.resolve(this.out, name))
      .map((file) => fs.existsSync(file) && hashOf(fs.readFileSync(file)));
    return hashOf(`${contents} ${editionOfCourse(path.dirname(path.join(this.out, port)))}`);
  }
}
