// The model solution, compiled as any student's work is.
import { listOf } from '@course/compare/text';
import { formatMistakes } from '@course/run/mistake';
import type { Path } from '../../assignment/parse.js';
import type { Files } from '../../files.js';
import type { Compiled, Runner } from '../../marking/runner.js';
import { Refusal } from '../../refusal.js';
import type { AssignmentFolder } from './folder.js';

export class Model {
  readonly #compiled = new Map<string, Promise<Compiled>>();

  constructor(
    private readonly folder: AssignmentFolder,
    private readonly runner: Runner,
  ) {}

  /** Starts on several programs at once, which is quicker than on each by itself. */
  compileAll(names: string[]): void {
    const programs = [...new Set(names)]
      .filter((name) => !this.#compiled.has(name))
      .flatMap((name) => this.folder.program(name) ?? []);
    if (programs.length === 0) return;
    const all = this.runner.compile(programs);
    for (const [i, { name }] of programs.entries()) {
      const one = all.then((compiled) => compiled[i]);
      // Whoever asks for it is told.
      one.catch(() => {});
      this.#compiled.set(name, one);
    }
  }

  /** @throws Refusal if it is missing, or does not pass the checks */
  async compiled(name: string, place: Path): Promise<Compiled> {
    this.compileAll([name]);
    const compiled = await this.#compiled.get(name);
    if (!compiled) {
      const near = this.folder.programsNear(name).slice(0, 10);
      this.folder.refuse(
        place,
        `needs the model's ${name}, which is not there.${near.length > 0 ? ` The model has ${listOf(near)}.` : ''}`,
      );
    }
    if (compiled.mistakes.length > 0)
      throw new Refusal(`The model does not pass the checks.\n${formatMistakes(compiled.mistakes)}`);
    return compiled;
  }

  /** The teacher's own modules among those of some programs. */
  providedFor(names: string[]): Files {
    const { provided = [] } = this.folder.assignment;
    const sources = names.flatMap((name) => [...(this.folder.program(name)?.sources ?? [])]);
    return new Map(sources.filter(([name]) => provided.includes(name)));
  }

  /** What a student must write for a program: the program, or what the teacher's modules import. */
  async toHandIn(name: string): Promise<string[]> {
    const { provided = [] } = this.folder.assignment;
    const { files } = await this.compiled(name, []);
    const imported = files
      .filter(({ file }) => provided.includes(file))
      .flatMap(({ imports }) => Object.values(imports));
    return [name, ...imported].filter((each) => !provided.includes(each));
  }
}
