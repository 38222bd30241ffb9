import * as ts from 'typescript-7/ast';
import { GUARDS_NAME } from '../guards/name.js';
import type { Edit } from './edits.js';

/** The variable that holds an array or a string between its evaluation and its guard. */
export const HELD = '$$held';

/** How the rewritten code names one of the functions in guards/all.ts. */
export const guard = (name: keyof typeof import('../guards/all.js')): string => `${GUARDS_NAME}.${name}`;

interface Wrapping {
  start: number;
  end: number;
  before: string;
  after: string;
}

/** Collects changes to a file's text. Of two wrappings of the same text, the first is the outer one. */
export class Rewriter {
  readonly #wrappings: Wrapping[] = [];
  readonly #replacements: Edit[] = [];
  readonly #semicolons = new Set<number>();

  wrap(node: ts.Node, before: string, after: string): void {
    this.wrapRange(node.getStart(), node.end, before, after);
  }

  wrapRange(start: number, end: number, before: string, after: string): void {
    this.#wrappings.push({ start, end, before, after });
  }

  replace(node: ts.Node, text: string): void {
    this.#replacements.push({ start: node.getStart(), end: node.end, text });
  }

  /** Replaces the punctuation between two nodes. */
  between(first: ts.Node, second: ts.Node, text: string): void {
    this.#replacements.push({ start: first.end, end: second.getStart(), text });
  }

  /** A name for an expression's value, good until the next expression is evaluated. */
  hold(node: ts.Node): string {
    if (ts.isIdentifier(node) || ts.isThisExpression(node)) return node.getText();
    // A statement that began with a bracket would call the one before it, if that has no semicolon.
    if (startsStatementInList(node)) this.#semicolons.add(node.getStart());
    this.wrap(node, `(${HELD} = `, ')');
    return HELD;
  }

  edits(): Edit[] {
    const outerFirst = this.#wrappings.toSorted((a, b) => a.start - b.start || b.end - a.end);
    const insertion = (at: number, text: string) => (text ? { start: at, end: at, text } : []);
    return [
      ...outerFirst.toReversed().flatMap(({ end, after }) => insertion(end, after)),
      ...[...this.#semicolons].flatMap((start) => insertion(start, ';')),
      ...outerFirst.flatMap(({ start, before }) => insertion(start, before)),
      ...this.#replacements,
    ];
  }
}

/** The largest node that starts where this one does, short of a list of statements. */
function startedStatement(node: ts.Node): ts.Node {
  const isStarted = !ts.isExpressionStatement(node) && node.parent?.pos === node.pos;
  return isStarted ? startedStatement(node.parent) : node;
}

function startsStatementInList(node: ts.Node): boolean {
  const statement = startedStatement(node);
  return ts.isExpressionStatement(statement) && Array.isArray(Reflect.get(statement.parent, 'statements'));
}
