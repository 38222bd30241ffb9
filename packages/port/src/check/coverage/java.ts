// Puts calls of java/coverage/Probe.java into a copy of a program's source. Every line keeps its number.
import fs from 'node:fs';
import path from 'node:path';
import type { JavaFile } from '../../course/java-file.js';
import {
  childrenOf,
  constantText,
  descendants,
  isComparison,
  isLoop,
  isPure,
  isSynthetic,
  type Node,
  nodesIn,
  type Of,
  sourceOf,
} from '../../javac/tree.js';
import { isTypeName } from '../../javac/types.js';
import { packageFile } from '../../paths.js';
import { costOf, sizesIn } from './costs.js';
import { Insertions, type Span } from './insertions.js';

/** By its full name, a variable called `coverage` would hide the class. So it is imported. */
const PROBE = 'Probe$';
const KINDS = { comparison: 0, PLUS: 1, MINUS: 2, MULTIPLY: 3, DIVIDE: 4, REMAINDER: 4, cast: 5, size: 6 };
const OF_TYPE: Record<string, number> = { long: 8, float: 16, double: 16 };
const NUMBERS = ['char', 'byte', 'short', 'int', 'long', 'float', 'double'];

/** The cases of a comparison's site. */
export const [LESS, EQUAL, GREATER] = [1, 2, 4];

/** A place at which the probe is called. */
export interface Site {
  node: Node;
  kind: 'statement' | 'comparison' | 'switch' | 'other';
}

/** What the probe saw in one run. */
export interface Observation {
  steps: number;
  /** How many it ran, each counting once. */
  statements: number;
  /** Whether it was stopped for its steps. */
  ranOut: boolean;
  /** For each site, a bit for each case that it met. */
  cases: number[];
  /** For the site of a comparison, the operands that came nearest each other. */
  operands: Record<number, [number, number]>;
  /** For each direct call: `+` if it met a new case, `x` if it could not end, and otherwise `.`. */
  calls: string;
}

export interface Instrumented {
  sources: { path: string; text: string }[];
  sites: Site[];
}

export function instrument(files: JavaFile[]): Instrumented {
  const sites: Site[] = [];
  const sources = files.map((file) => ({ path: file.path, text: new Instrumenter(sites).textOf(file) }));
  const probe = fs.readFileSync(packageFile('java/coverage/Probe.java'), 'utf8');
  const home = path.join(files[0].root, 'coverage', `${PROBE}.java`);
  return { sources: [...sources, { path: home, text: probe.replace(/\bProbe\b/g, () => PROBE) }], sites };
}

/** A file's text with the probe imported. */
export function withProbe(text: string, file: JavaFile): string {
  const declaration = /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*package\s[^;]*;/;
  const at = file.package ? (declaration.exec(text)?.[0].length ?? 0) : 0;
  return `${text.slice(0, at)}import coverage.${PROBE};${text.slice(at)}`;
}

/** The statements of a file that coverage counts. */
export function statementsIn(file: JavaFile): Node[] {
  return nodesIn(file).filter(isStatement);
}

export function spanOf({ start, end }: Node): Span {
  return [start, end];
}

/** The body of a lambda or of a rule counts too, even if it is an expression. */
function isStatement(node: Node): boolean {
  const { parent } = node;
  if (!parent || isSynthetic(node) || /^(Block|Class|EmptyStatement)$/.test(node.kind)) return false;
  if (parent.kind === 'Block' || parent.kind === 'Case') {
    if (!parent.statements?.includes(node)) return parent.kind === 'Case' && parent.body === node;
    // `int a = 1, b = 2;` is one statement, and `int a;` does nothing.
    const declared = parent.statements.filter(({ start }) => start === node.start);
    if (node.kind === 'Variable') return node === declared.find((each) => 'initializer' in each);
    return !callsOtherConstructor(node);
  }
  if (parent.kind === 'If') return node !== parent.condition;
  if (parent.kind === 'LambdaExpression') return node === parent.body;
  return isLoop(parent) && 'statement' in parent && parent.statement === node;
}

/** Nothing may come before `this(…)` or `super(…)`. */
function callsOtherConstructor(node: Node): boolean {
  const call = node.kind === 'ExpressionStatement' && node.expression;
  return call && call.kind === 'MethodInvocation' && call.symbol.kind === 'CONSTRUCTOR';
}

/** Java gives a constant expression rules of its own, which a call inside it would end. */
function isConstant(node: Node): boolean {
  if (constantText(node) !== undefined || isTypeName(node)) return true;
  return (
    /^(Binary|Unary|TypeCast|ConditionalExpression)$/.test(node.kind) && childrenOf(node).every(isConstant)
  );
}

function isNumber(node: Node): boolean {
  return NUMBERS.includes(node.type?.kind);
}

class Instrumenter {
  readonly #insertions = new Insertions();

  constructor(private readonly sites: Site[]) {}

  textOf(file: JavaFile): string {
    for (const node of nodesIn(file).filter((each) => !isSynthetic(each))) {
      if (isStatement(node)) this.#statement(node);
      if (isLoop(node)) this.#round(node as Of<'WhileLoop'>);
      if (!isConstant(node)) this.#expression(node);
    }
    return withProbe(this.#insertions.applyTo(file.text), file);
  }

  #site(node: Node, kind: Site['kind']): number {
    return this.sites.push({ node, kind }) - 1;
  }

  #statement(node: Node): void {
    const { parent } = node;
    const call = `${PROBE}.at(${this.#site(node, 'statement')},${1 + costOf(node, isStatement)});`;
    // The tree leaves out the brackets that an expression may have round it.
    const afterArrow = (): Span => [node.file.text.lastIndexOf('->', node.start) + 2, parent.end];
    if (parent.kind === 'LambdaExpression') {
      const returns = parent.signature.returns.kind === 'void' ? '' : 'return ';
      this.#insertions.wrap(afterArrow(), `{${call}${returns}`, ';}');
    } else if (parent.kind === 'Case' && parent.body === node) {
      const yields = parent.parent.kind === 'SwitchExpression' && node.kind !== 'Throw' ? 'yield ' : '';
      this.#insertions.wrap(afterArrow(), `{${call}${yields}`, '}');
    } else if (parent.kind === 'Block' || parent.kind === 'Case') this.#insertions.wrap(spanOf(node), call);
    else this.#insertions.wrap(spanOf(node), `{${call}`, '}');
  }

  /** Each round of a loop costs what its heading does, even if its body is empty. */
  #round(loop: Of<'WhileLoop'>): void {
    const cost = 1 + costOf(loop, isStatement);
    this.#insertions.wrap(spanOf(loop.statement), `{${PROBE}.spend(${cost});`, '}');
  }

  #expression(node: Node): void {
    const { parent } = node;
    const isCondition =
      ('condition' in (parent ?? {}) && (parent as Of<'If'>).condition === node) ||
      (parent?.kind === 'Binary' && /^CONDITIONAL/.test(parent.operator));
    if (node.kind === 'Binary' && isNumber(node.leftOperand) && isNumber(node.rightOperand))
      this.#binary(node);
    else if (node.kind === 'CompoundAssignment') this.#compound(node);
    else if (node.kind === 'TypeCast' && isNumber(node.expression) && /^(int|long)$/.test(node.type.kind))
      this.#operand(
        node.expression,
        this.#site(node, 'other'),
        KINDS.cast + (OF_TYPE[node.type.kind] ?? 0),
        '0',
      );
    else if ('cases' in node && /^(int|char)$/.test(node.expression.type.kind))
      this.#operand(node.expression, this.#site(node, 'switch'), KINDS.comparison, '0');
    else if (isCondition && isPlainTest(node))
      this.#insertions.wrap(spanOf(node), `${PROBE}.test(${this.#site(node, 'other')},`, ')');

    const { sizes, steps } = sizesIn(node);
    for (const size of sizes.filter((each) => isNumber(each) && !isConstant(each)))
      this.#operand(size, this.#site(size, 'other'), KINDS.size, `${steps}`);
  }

  #binary(node: Of<'Binary'>): void {
    const kind = isComparison(node) ? KINDS.comparison : arithmeticKind(node.operator, node);
    if (kind === undefined) return;
    const site = this.#site(node, isComparison(node) ? 'comparison' : 'other');
    this.#insertions.wrap(spanOf(node.leftOperand), `${PROBE}.left(`, ')');
    this.#operand(node.rightOperand, site, kind, `${PROBE}.left()`);
  }

  /** The variable is read a second time, so that must do no harm. */
  #compound(node: Of<'CompoundAssignment'>): void {
    const kind = arithmeticKind(node.operator.replace('_ASSIGNMENT', ''), node);
    const variable = sourceOf(node.variable);
    if (
      kind &&
      isNumber(node.variable) &&
      isNumber(node.expression) &&
      isPure(node.variable) &&
      !variable.includes('\n')
    )
      this.#operand(node.expression, this.#site(node, 'other'), kind, variable);
  }

  #operand(node: Node, site: number, kind: number, other: string): void {
    this.#insertions.wrap(spanOf(node), `${PROBE}.right(${site},${kind},`, `,${other})`);
  }
}

function arithmeticKind(operator: string, { type }: Node): number | undefined {
  return operator in KINDS ? KINDS[operator as 'PLUS'] + (OF_TYPE[type.kind] ?? 0) : undefined;
}

/** What a test assigns or binds is known to be set only if nothing stands between the test and its branch. */
function isPlainTest(node: Node): boolean {
  return (
    node.type.kind === 'boolean' &&
    !(node.kind === 'Binary' && /^CONDITIONAL/.test(node.operator)) &&
    !descendants(node).some(({ kind }) => kind === 'Assignment' || kind.endsWith('Pattern'))
  );
}
