import type { Node } from 'typescript-7/ast';
import type { Checker } from 'typescript-7/sync';
import type { Explanation } from '../../mistake.js';

/** One of the compiler's errors, with what is needed to reword it. */
export interface CompilerError {
  /** The compiler's own words. */
  text: string;
  /** What stands between quotes in them. */
  quoted: string[];
  /** The text that the compiler marked. */
  marked: string;
  /** The first token of that text. */
  token: Node;
  checker: Checker;
  libraryNames(): string[];
}

/** Rewords the errors that have one of some numbers. What it leaves out stays as the compiler put it. */
export type Rewording = [
  codes: number[],
  reword: (complaint: CompilerError) => Partial<Explanation> | undefined,
];

/** The compiler's "Did you mean", if it has one. */
export const suggestionIn = (text: string): string | undefined =>
  /Did you mean .*?'([^']+)'\?/.exec(text)?.[1];
