// Follows values through the part of a course that one program can reach.
import {
  type Call,
  isCall,
  type Node,
  type Of,
  receiverOf,
  type SourceFile,
  type Sym,
  symbolOf,
} from '../../javac/tree.js';
import { isOwn, isStatic } from '../../javac/types.js';
import { methodOf, Symbols } from './symbols.js';

const KEEPS_TEXT = /^String\.(trim|strip|toUpperCase|toLowerCase|toCharArray|charAt)$/;

/** `Integer.parseInt` or `In.new` for a call of the JDK or the library, and otherwise nothing. */
export function calleeOf(node: Node): string {
  if (!isCall(node) || isOwn(node.symbol)) return '';
  return `${node.symbol.owner?.name}.${node.kind === 'NewClass' ? 'new' : node.symbol.name}`;
}

/** The expressions and variables that a value passes through. An array counts as its elements. */
export interface Holders {
  nodes: Node[];
  names: string[];
}

export class Flow {
  readonly symbols: Symbols;
  readonly main: Of<'Method'>;
  /** The static fields and blocks of the program's own file, which run before `main`. */
  readonly initializers: Node[];
  readonly reached: Node[];
  readonly #isReached: Set<Node>;

  /** The first file has the program's `main`. */
  constructor(files: SourceFile[]) {
    const [file] = files;
    this.symbols = new Symbols(files);
    this.main = mainOf(file);
    this.initializers = file.classes
      .flatMap((top) => top.members)
      .filter((member) => member.kind === 'Block' || (member.kind === 'Variable' && isStatic(member.symbol)));
    this.#isReached = new Set(
      [...this.initializers, this.main].flatMap((node) => this.symbols.reachedFrom(node)),
    );
    this.reached = [...this.#isReached];
  }

  calls(callees: RegExp): Call[] {
    return this.reached.filter((node): node is Call => callees.test(calleeOf(node)));
  }

  callsAny(callees: RegExp): boolean {
    return this.calls(callees).length > 0;
  }

  usesOf(symbol: Sym): Node[] {
    return this.symbols.usesOf(symbol).filter((node) => this.#isReached.has(node));
  }

  /** Where a value goes. With `isWhole`, it does not follow an array into its elements. */
  holders(start: Node[], { isWhole = false } = {}): Holders {
    const [nodes, slots] = [new Set(start), new Set<Sym>()];
    for (const node of nodes) {
      const { parent } = node;
      const slot = this.#slotFilledBy(node, isWhole);
      if (slot && !slots.has(slot)) {
        slots.add(slot);
        for (const use of this.usesOf(slot)) nodes.add(slot.kind === 'METHOD' ? use.parent : use);
      }
      const isPassedOn =
        parent.kind === 'TypeCast' ||
        parent.kind === 'Assignment' ||
        (parent.kind === 'ConditionalExpression' && parent.condition !== node) ||
        (parent.kind === 'ArrayAccess' && parent.expression === node && !isWhole);
      if (isPassedOn && parent.parent.kind !== 'ExpressionStatement') nodes.add(parent);
      if (parent.kind === 'MemberSelect' && KEEPS_TEXT.test(calleeOf(parent.parent)))
        nodes.add(parent.parent);
    }
    return { nodes: [...nodes], names: [...slots].map((slot) => slot.name) };
  }

  /** Where a value comes from: the expressions behind it that are not variables. */
  origins(start: Node): Node[] {
    const nodes = new Set([start]);
    const origins: Node[] = [];
    for (const node of nodes) {
      const inflows = this.symbols.inflowsOf(node);
      const reached = inflows.filter((inflow) => this.#isReached.has(inflow));
      // Of the fields' initializers in other files, none is known to be reached.
      for (const inflow of reached.length > 0 ? reached : inflows) nodes.add(inflow);
      if (inflows.length === 0) origins.push(node);
    }
    return origins;
  }

  #slotFilledBy(node: Node, isWhole: boolean): Sym | undefined {
    const { parent } = node;
    if (parent.kind === 'Variable') return parent.symbol;
    if (parent.kind === 'Return') return methodOf(parent)?.symbol;
    if (parent.kind === 'EnhancedForLoop') return isWhole ? undefined : parent.variable.symbol;
    if (isCall(parent)) return this.symbols.parametersOf(parent.symbol)[parent.arguments.indexOf(node)];
    if (parent.kind !== 'Assignment' || parent.expression !== node) return undefined;
    let target = parent.variable;
    while (target.kind === 'ArrayAccess') target = target.expression;
    return symbolOf(target);
  }
}

/** Java prefers the class that is named after the file, and then a `main` that takes arguments. */
function mainOf(file: SourceFile): Of<'Method'> {
  const mains = file.classes
    .flatMap((top) => top.members.filter((member) => member.kind === 'Method'))
    .filter(({ symbol, parameters }) => symbol.name === 'main' && parameters.length <= 1)
    .sort((a, b) => b.parameters.length - a.parameters.length);
  return mains.find((main) => `/${file.name}`.endsWith(`/${main.symbol.owner?.name}.java`)) ?? mains[0];
}

/** The call that an expression is an argument or the receiver of. */
export function callOn(node: Node): Call | undefined {
  const { parent } = node;
  if (isCall(parent)) return parent.arguments.includes(node) ? parent : undefined;
  return isCall(parent.parent) && receiverOf(parent.parent) === node ? parent.parent : undefined;
}
