import type { Node } from './javac/tree.js';

/** Something to tell the user about a line of a Java file. */
export interface Problem {
  /** The file's name within the course, with forward slashes. */
  file: string;
  line: number;
  what: string;
  advice: string;
  /** A few words that all refusals of its kind share, if `what` is not such. */
  cause?: string | undefined;
}

/** Thrown where a construct cannot be translated. It stops the work on one file. */
export class Refusal extends Error {
  constructor(
    readonly node: Node | undefined,
    what: string,
    readonly advice: string,
    override readonly cause?: string,
  ) {
    super(what);
  }
}

/** Thrown when the command cannot do its work at all. */
export class CannotPort extends Error {}

export function describeProblem({ file, line, what, advice }: Problem): string {
  return `${file}:${line}: ${what} ${advice}`.trim();
}

export function causeOf({ cause, what }: Problem): string {
  return cause ?? what;
}
