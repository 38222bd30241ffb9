// Finds, among the files that a student handed in, those that an assignment asks for.
import { listOf } from '@course/compare/text';
import { baseName, type Files, folderOf, isSame, isSource, joinNames, toText } from '../files.js';

export interface HandedFile {
  /** Within the submission. A zip counts as a folder. */
  path: string;
  readonly bytes: Uint8Array;
  /** Larger for a later attempt. */
  attempt: number;
}

/** A program's files, by the names that it uses for them. */
export interface Program {
  name: string;
  sources: Files;
}

/** Why a program cannot be put together. If it is unclear which file was meant, only the teacher can say. */
export interface Obstacle {
  message: string;
  isUnclear: boolean;
}

/** It may take a comment for an import, which does no harm: the compiler has the last word. */
const IMPORT = /\b(?:from|import)\s*\(?\s*['"]([^'"\n]+)['"]/g;
/** What Canvas adds to a second upload, and a browser to a second download. */
const COPY_NUMBER = /(?:-\d+| ?\(\d+\))+(?=\.[^.]+$)/;

export const importsIn = (code: string): string[] => [...code.matchAll(IMPORT)].map(([, name]) => name);

/** The TypeScript file that a relative import stands for. */
export function importedFile(importer: string, specifier: string): string {
  const name = joinNames(folderOf(importer), specifier).replace(/\.(m?)js$/, '.$1ts');
  return isSource(name) ? name : `${name}.ts`;
}

const folded = (name: string) => name.normalize().toLowerCase();
const withoutCopyNumber = (name: string) => name.replace(COPY_NUMBER, '');
const depthOf = (name: string) => name.split('/').length;

export class Work {
  /** What the student and the teacher should know of how the files were taken. */
  readonly notes = new Set<string>();
  readonly #used = new Set<HandedFile>();
  readonly #passedOver = new Map<HandedFile, string>();
  /** The folder in which each program was found. */
  readonly #homes = new Map<string, string>();

  constructor(
    private readonly files: HandedFile[],
    private readonly starter: Files,
    private readonly handIn: string[],
  ) {}

  /** The file that is meant by a name: the latest, then the one nearest to `likely`, then the one spelled best. */
  find(name: string, likely = name): HandedFile | Obstacle {
    const wanted = baseName(name);
    const starter = this.starter.get(name);
    const rankOf = ({ path, attempt, bytes }: HandedFile) => [
      -attempt,
      Number(starter !== undefined && isSame(starter, bytes)),
      Number(folded(folderOf(path)) !== folded(folderOf(likely))),
      Number(!folded(`/${withoutCopyNumber(path)}`).endsWith(folded(`/${withoutCopyNumber(name)}`))),
      depthOf(path),
      Number(folded(baseName(path)) !== folded(wanted)),
      Number(baseName(path) !== wanted),
    ];
    const compare = (a: number[], b: number[]) => a.map((value, i) => value - b[i]).find(Boolean) ?? 0;
    const ranked = this.files
      .filter(({ path }) =>
        [baseName(path), withoutCopyNumber(baseName(path))].map(folded).includes(folded(wanted)),
      )
      .filter(({ path }) => !this.#belongsElsewhere(path, name))
      .map((file) => ({ file, rank: rankOf(file) }))
      .sort((a, b) => compare(a.rank, b.rank));
    if (ranked.length === 0) return { message: `${name} was not handed in.`, isUnclear: false };

    const [{ file: best, rank }, ...others] = ranked;
    const rivals = others.filter(
      (other) => compare(other.rank, rank) === 0 && !isSame(other.file.bytes, best.bytes),
    );
    if (rivals.length > 0) {
      const paths = [best, ...rivals.map(({ file }) => file)].map(({ path }) => path);
      return {
        message: `It is not clear which file is meant as ${name}: there are ${listOf(paths.slice(0, 5))}.`,
        isUnclear: true,
      };
    }
    this.#used.add(best);
    for (const { file } of others)
      this.#passedOver.set(
        file,
        file.attempt < best.attempt ? 'a later one was marked' : `${best.path} was marked`,
      );
    if (baseName(best.path) !== wanted) this.notes.add(`${best.path} was taken as ${name}.`);
    return best;
  }

  /** A program, and all that it imports. The teacher's `provided` modules take the place of the student's. */
  program(name: string, provided: Files): Program | Obstacle {
    const sources: Files = new Map();
    const queue = new Map([[name, name]]);
    for (const [wanted, likely] of queue) {
      const found = provided.has(wanted) ? undefined : this.find(wanted, likely);
      const file = found && 'bytes' in found ? found : undefined;
      if (
        found &&
        'isUnclear' in found &&
        (found.isUnclear || wanted === name || this.handIn.includes(wanted))
      )
        return found;
      const bytes = provided.get(wanted) ?? file?.bytes ?? this.starter.get(wanted);
      if (!bytes) continue;
      sources.set(wanted, bytes);
      if (file && !this.#homes.has(name))
        this.#homes.set(
          name,
          joinNames(file.path, ...wanted.split('/').map(() => '..')).replace(/^\.\..*/, ''),
        );
      for (const specifier of importsIn(toText(bytes)).filter((each) => /^\.\.?\//.test(each))) {
        const imported = importedFile(wanted, specifier);
        if (!queue.has(imported)) queue.set(imported, importedFile(file?.path ?? wanted, specifier));
      }
    }
    for (const file of this.files)
      if (provided.has(baseName(file.path))) this.#passedOver.set(file, "the teacher's own was used");
    return { name, sources };
  }

  /** The student's own data for a program: the other files in its folder, by their names from there. */
  dataFor(program: string): Map<string, HandedFile> {
    const home = this.#homes.get(program) ?? '';
    const prefix = home && `${home}/`;
    const files = this.files
      .filter(({ path }) => path.startsWith(prefix) && !isSource(path))
      .map((file) => [file.path.slice(prefix.length), file] as const);
    const renamed = files.map(([name, file]) => [withoutCopyNumber(name), file] as const);
    // Of two with one name, a map keeps the last.
    return new Map([...renamed, ...files].sort(([, a], [, b]) => a.attempt - b.attempt));
  }

  noteUse(file: HandedFile): void {
    this.#used.add(file);
  }

  /** The files that played no part in the marks. */
  unused(): string[] {
    return this.files
      .filter((file) => !this.#used.has(file))
      .map((file) =>
        this.#passedOver.has(file) ? `${file.path} (${this.#passedOver.get(file)})` : file.path,
      );
  }

  /** Whether a file is plainly another of those to hand in, as part2/Main.ts is when part1/Main.ts is wanted. */
  #belongsElsewhere(path: string, name: string): boolean {
    const fits = (wanted: string) => folded(`/${path}`).endsWith(folded(`/${wanted}`));
    return this.handIn.some(
      (other) => other !== name && fits(other) && (!fits(name) || other.length > name.length),
    );
  }
}
