// What the page asks of the type checker's worker.
import type { Mistake } from '@course/run/core';
import type { Built } from '../model.js';

/** A project's TypeScript, by name. */
export type Sources = Map<string, string>;

/** A statement at which a debugger can pause. */
export interface Step {
  file: string;
  line: number;
}

/** What a name means. */
export interface Description {
  /** One for each form of a method. */
  declarations: string[];
  comment: string;
}

export interface Completion {
  name: string;
  kind: string;
  /** Whether it is a name of the library that the file has yet to import. */
  needsImport?: boolean;
}

/** Files are named as in the project. */
export interface Service {
  check(sources: Sources, file: string): Mistake[];
  /** `steps` is empty unless the program is built `forDebugging`. */
  build(
    sources: Sources,
    file: string,
    forDebugging: boolean,
  ): { mistakes: Mistake[]; built?: Built; steps: Step[] };
  /** Compiles a JavaScript module for a worker, and lists the names that it imports. */
  toCommonJs(module: string): { code: string; imports: Array<[specifier: string, names: string[]]> };
  complete(sources: Sources, file: string, position: number): Completion[];
  /** Describes the name at a position, or else the `completion` that was offered there. */
  describe(sources: Sources, file: string, position: number, completion?: string): Description | undefined;
}

/** The first message. Both are gzipped. */
export interface Start {
  compiler: Blob;
  types: Blob;
}

export interface Question {
  method: keyof Service;
  args: unknown[];
}

/** Each message, the first included, gets one of these, in order. */
export interface Answer {
  value?: unknown;
  error?: string;
}
