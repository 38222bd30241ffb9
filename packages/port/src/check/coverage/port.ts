// Makes a copy of a port's source note the statements that it reaches. Every line keeps its number.
import babel from 'prettier/plugins/babel';
import { Insertions, type Span } from './insertions.js';

/** Says how many statements a port may run. */
export const STEPS_VARIABLE = 'STDLIB_PORT_STEPS';

const STATEMENT = /^(?!Block|Empty).*Statement$|^VariableDeclaration$/;
const BODIES = ['body', 'consequent', 'alternate'];

/** What an instrumented port leaves in `globalThis.__observed`. */
export interface PortObservation {
  stepsLeft: number;
  /** By file, whether each statement was reached. */
  reached: Record<string, (1 | null)[]>;
}

export interface InstrumentedPort {
  text: string;
  statements: Span[];
}

/** A node of Babel's tree. */
interface Syntax {
  type: string;
  start: number;
  end: number;
  [part: string]: unknown;
}

/** A text that does not parse is left as it is, for its run to show the error. */
export function instrumentPort(file: string, text: string): InstrumentedPort {
  const program = parse(text);
  if (!program) return { text, statements: [] };
  const [insertions, statements] = [new Insertions(), [] as Span[]];
  const visit = (node: Syntax, parent: Syntax, key: string) => {
    const span: Span = [node.start, node.end];
    const mark = () => `__reach(${statements.push(span) - 1})`;
    if (parent.type === 'ArrowFunctionExpression' && key === 'body' && node.type !== 'BlockStatement')
      insertions.wrap(span, `(${mark()},`, ')');
    else if (BODIES.includes(key) && isCounted(node, parent)) {
      if (Array.isArray(parent[key])) insertions.wrap(span, `;${mark()};`);
      else insertions.wrap(span, `{${mark()};`, '}');
    } else if (/^(For|While|DoWhile)/.test(parent.type) && key === 'body')
      insertions.wrap(span, '{__reach();', '}');
    visitParts(node);
  };
  const visitParts = (node: Syntax) => {
    for (const [key, value] of Object.entries(node)) {
      for (const part of [value].flat() as Syntax[])
        if (typeof part?.type === 'string') visit(part, node, key);
    }
  };
  visitParts(program);
  return { text: `${insertions.applyTo(text)}\n${probeFor(file)}`, statements };
}

function parse(text: string): Syntax | undefined {
  try {
    return babel.parsers['babel-ts'].parse(text, { filepath: 'port.ts' } as never).program;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** What only loads a file or starts its `main` is no part of the program. A label must stay next to its loop. */
function isCounted(node: Syntax, parent: Syntax): boolean {
  if (!STATEMENT.test(node.type) || parent.type === 'LabeledStatement') return false;
  if (node.type === 'VariableDeclaration')
    return parent.type !== 'Program' && (node.declarations as Syntax[]).some(({ init }) => init);
  return !startsMain(node) && !startsMain(parent);
}

function startsMain({ type, test }: Syntax): boolean {
  return type === 'IfStatement' && ((test as Syntax).callee as Syntax | undefined)?.name === 'isMain';
}

/** Both declarations are hoisted, since a file in a cycle of imports is called before it has run. */
function probeFor(file: string): string {
  return `var __reached;
function __reach(statement = -1) {
  const seen = (globalThis.__observed ??= { stepsLeft: Number(process.env.${STEPS_VARIABLE}), reached: {} });
  __reached ??= seen.reached[${JSON.stringify(file)}] = [];
  if (statement >= 0) __reached[statement] = 1;
  if (--seen.stepsLeft < 0) throw new Error('It does not end');
}
`;
}
