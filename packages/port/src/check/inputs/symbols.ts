// An index of one program's files: where each symbol is declared, used and given a value.
import { append } from '../../collections.js';
import {
  constantText,
  descendants,
  enclosing,
  isCall,
  type Node,
  nodesIn,
  type Of,
  type SourceFile,
  type Sym,
  symbolOf,
  targetOf,
} from '../../javac/tree.js';
import { isOwn, isStatic } from '../../javac/types.js';

export class Symbols {
  readonly #declarations = new Map<Sym, Node>();
  readonly #uses = new Map<Sym, Node[]>();
  readonly #inflows = new Map<Sym, Node[]>();
  readonly #overriders = new Map<Sym, Node[]>();
  readonly #written = new Set<Sym | undefined>();

  constructor(files: SourceFile[]) {
    const nodes = files.flatMap(nodesIn);
    for (const node of nodes) this.#index(node);
    for (const node of nodes) this.#noteFlows(node);
  }

  /** A symbol of the JDK or the library has none. */
  declarationOf(symbol: Sym): Node | undefined {
    return this.#declarations.get(symbol);
  }

  usesOf(symbol: Sym): Node[] {
    return this.#uses.get(symbol) ?? [];
  }

  parametersOf(method: Sym): Sym[] {
    const node = this.#declarations.get(method);
    return node?.kind === 'Method' ? node.parameters.map((parameter) => parameter.symbol) : [];
  }

  /** The expressions that give a variable or a call its value. */
  inflowsOf(node: Node): Node[] {
    if (node.kind === 'Assignment') return this.inflowsOf(node.variable);
    const symbol = node.kind === 'MethodInvocation' ? node.symbol : symbolOf(node);
    return (symbol && this.#inflows.get(symbol)) ?? [];
  }

  /** The value of an int that is spelled out, or is in a variable that never changes. */
  constantOf(node: Node): number | undefined {
    const text = node.type?.kind === 'int' ? constantText(node) : undefined;
    if (text !== undefined) return Number(text);
    const symbol = symbolOf(node);
    const declaration = symbol && !this.#written.has(symbol) ? this.#declarations.get(symbol) : undefined;
    const initializer = declaration?.kind === 'Variable' ? declaration.initializer : undefined;
    return initializer?.kind === 'Literal' ? this.constantOf(initializer) : undefined;
  }

  /** The nodes that running a node can reach, through the course's own methods. */
  reachedFrom(start: Node): Node[] {
    const bodies = new Set([start]);
    const reached: Node[] = [];
    for (const body of bodies) {
      for (const node of descendants(body)) {
        reached.push(node);
        if (!(isCall(node) || node.kind === 'MemberReference') || !isOwn(node.symbol)) continue;
        for (const next of this.#bodiesOf(node.symbol)) bodies.add(next);
      }
    }
    return reached;
  }

  #bodiesOf(method: Sym): Node[] {
    const node = this.#declarations.get(method);
    const siblings =
      method.kind === 'CONSTRUCTOR' && node?.parent.kind === 'Class' ? node.parent.members : [];
    const fields = siblings.filter((member) => member.kind === 'Variable' && !isStatic(member.symbol));
    return [...(node ? [node] : []), ...fields, ...(this.#overriders.get(method) ?? [])];
  }

  #index(node: Node): void {
    if (node.kind === 'Class' || node.kind === 'Method' || node.kind === 'Variable') {
      this.#declarations.set(node.symbol, node);
      for (const above of node.symbol.overrides) append(this.#overriders, above, node);
    } else if ((node.kind === 'NewClass' || symbolOf(node)) && 'symbol' in node) {
      append(this.#uses, node.symbol, node);
    }
    this.#written.add(symbolOf(targetOf(node)));
  }

  #noteFlows(node: Node): void {
    const flow = (to: Sym | undefined, from: Node | undefined) => {
      if (!to || !from) return;
      if (from.kind !== 'ConditionalExpression') return append(this.#inflows, to, from);
      flow(to, from.trueExpression);
      flow(to, from.falseExpression);
    };
    if (node.kind === 'Variable') flow(node.symbol, node.initializer);
    else if (node.kind === 'Assignment') flow(symbolOf(node.variable), node.expression);
    else if (node.kind === 'Return') flow(methodOf(node)?.symbol, node.expression);
    else if (isCall(node)) {
      const parameters = this.parametersOf(node.symbol);
      if (node.passesArray === false) parameters.pop();
      for (const [i, parameter] of parameters.entries()) flow(parameter, node.arguments[i]);
    }
  }
}

/** The method that a `return` leaves, unless it leaves a lambda. */
export function methodOf(node: Node): Of<'Method'> | undefined {
  const body = enclosing(node, 'Method', 'LambdaExpression');
  return body?.kind === 'Method' ? body : undefined;
}
