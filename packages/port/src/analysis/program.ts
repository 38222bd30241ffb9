// An index of the whole course: where each symbol is declared, used and given a value.

import { append } from '../collections.js';
import {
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
} from '../javac/tree.js';
import { isLocal, isOwn, isStatic, isSubclass, shortName, signatureOf } from '../javac/types.js';
import { expandMethodReferences } from './method-references.js';

export class Program {
  readonly nodes: Node[];
  readonly classes: Of<'Class'>[];
  readonly #declarations = new Map<Sym, Node>();
  readonly #uses = new Map<Sym, Node[]>();
  readonly #writes = new Map<Sym, Node[]>();
  readonly #merged = new Map<Sym, Sym>();
  /** The expressions whose values go into each slot. */
  readonly inflows = new Map<Sym, Node[]>();

  constructor(readonly files: SourceFile[]) {
    for (const file of files) expandMethodReferences(file);
    this.nodes = files.flatMap(nodesIn);
    this.classes = this.nodes.filter((node) => node.kind === 'Class');
    for (const node of this.nodes) this.#index(node);
    for (const node of this.nodes) if (node.kind === 'Method') this.#mergeWithOverridden(node.symbol);
    for (const node of this.nodes) this.#noteFlows(node);
  }

  declarationOf(symbol: Sym): Node | undefined {
    return this.#declarations.get(symbol);
  }

  /** A class of the JDK or the library has no declaration here. */
  classOf(symbol: Sym): Of<'Class'> | undefined {
    const node = this.#declarations.get(symbol);
    return node?.kind === 'Class' ? node : undefined;
  }

  membersOf(symbol: Sym): Node[] {
    return this.classOf(symbol)?.members ?? [];
  }

  usesOf(symbol: Sym): Node[] {
    return this.#uses.get(symbol) ?? [];
  }

  /** The assignments, `++` and `--` that change a variable. */
  writesOf(symbol: Sym): Node[] {
    return this.#writes.get(symbol) ?? [];
  }

  /** Whether a variable changes after its declaration. */
  isWritten(symbol: Sym): boolean {
    return this.#writes.has(symbol);
  }

  /** The local variable that an expression names, if it never changes. */
  fixedLocal(node: Node): Sym | undefined {
    const symbol = symbolOf(node);
    return symbol && isLocal(symbol) && !this.isWritten(symbol) ? symbol : undefined;
  }

  parametersOf(method: Sym): Sym[] {
    const node = this.#declarations.get(method);
    return node?.kind === 'Method' ? node.parameters.map((parameter) => parameter.symbol) : [];
  }

  /** A slot is a variable, or a method's result. Methods that override each other share their slots. */
  slotOf(symbol: Sym): Sym {
    const other = this.#merged.get(symbol);
    return other ? this.slotOf(other) : symbol;
  }

  inflowsOf(symbol: Sym): Node[] {
    return this.inflows.get(this.slotOf(symbol)) ?? [];
  }

  /** The slot that an expression reads. */
  slotRead(node: Node): Sym | undefined {
    if (node.kind === 'Assignment') return this.slotRead(node.variable);
    const symbol = node.kind === 'MethodInvocation' ? node.symbol : symbolOf(node);
    return symbol && this.slotOf(symbol);
  }

  subclassesOf(symbol: Sym): Sym[] {
    return this.classes
      .map((node) => node.symbol)
      .filter((other) => other !== symbol && isSubclass(other, symbol));
  }

  /** The nodes that running a node can reach, through the course's own methods. */
  reachedFrom(start: Node): Node[] {
    const bodies = new Set([start]);
    const reached: Node[] = [];
    for (const body of bodies) {
      for (const node of descendants(body)) {
        reached.push(node);
        if (!isCall(node) || !isOwn(node.symbol)) continue;
        for (const next of this.#bodiesOf(node.symbol)) bodies.add(next);
      }
    }
    return reached;
  }

  #bodiesOf(method: Sym): Node[] {
    const owner = method.owner as Sym;
    const isSame = (member: Node) =>
      member.kind === 'Method'
        ? this.slotOf(member.symbol) === this.slotOf(method)
        : method.kind === 'CONSTRUCTOR' && member.kind === 'Variable' && !isStatic(member.symbol);
    const owners =
      method.kind === 'METHOD' && !isStatic(method) ? [owner, ...this.subclassesOf(owner)] : [owner];
    return owners.flatMap((symbol) => this.membersOf(symbol).filter(isSame));
  }

  #index(node: Node): void {
    if (node.kind === 'Class' || node.kind === 'Method' || node.kind === 'Variable') {
      this.#declarations.set(node.symbol, node);
    } else if ((node.kind === 'NewClass' || symbolOf(node)) && 'symbol' in node) {
      append(this.#uses, node.symbol, node);
    }
    const written = symbolOf(targetOf(node));
    if (written) append(this.#writes, written, node);
  }

  #mergeWithOverridden(method: Sym): void {
    for (const above of method.overrides.filter(isOwn)) {
      const theirs = [above, ...this.parametersOf(above)];
      [method, ...this.parametersOf(method)].forEach((symbol, i) => {
        const [a, b] = [this.slotOf(symbol), this.slotOf(theirs[i] ?? symbol)];
        if (a !== b) this.#merged.set(a, b);
      });
    }
  }

  #noteFlows(node: Node): void {
    const flow = (to: Sym | undefined, from: Node | undefined) => {
      if (!to || !from) return;
      if (from.kind !== 'ConditionalExpression') return append(this.inflows, this.slotOf(to), from);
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

function isMainMethod(node: Node): node is Of<'Method'> {
  if (node.kind !== 'Method' || node.symbol.name !== 'main' || !isStatic(node.symbol)) return false;
  const { parameters, returns } = signatureOf(node.symbol);
  return returns.kind === 'void' && parameters.map(shortName).join() === 'String[]';
}

/** The `main` that `java Foo` would run. */
export function mainOf(file: SourceFile): Of<'Method'> | undefined {
  const mains = file.classes.flatMap((top) => top.members.filter(isMainMethod));
  return mains.find((main) => `/${file.name}`.endsWith(`/${main.symbol.owner?.name}.java`)) ?? mains[0];
}
