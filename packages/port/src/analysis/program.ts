// An index of some files that use each other: where each symbol is declared, used and given a value.

import { append } from '../collections.js';
import { hasTests } from '../javac/suites.js';
import {
  childrenOf,
  enclosing,
  isCall,
  isConstructor,
  type Node,
  nodesIn,
  type Of,
  type Signature,
  type SourceFile,
  type Sym,
  symbolOf,
  targetOf,
} from '../javac/tree.js';
import {
  ancestors,
  has,
  isLocal,
  isOwn,
  isStatic,
  isString,
  isSubclass,
  shortName,
  signatureOf,
  substitute,
  VOID,
} from '../javac/types.js';

export class Program {
  readonly nodes: Node[];
  readonly classes: Of<'Class'>[];
  readonly #declarations = new Map<Sym, Node>();
  readonly #uses = new Map<Sym, Node[]>();
  readonly #writes = new Map<Sym, Node[]>();
  readonly #merged = new Map<Sym, Sym>();
  readonly #families = new Map<Sym, Of<'Method'>[]>();
  readonly #lambdaMethods = new Set<Sym>();
  /** The expressions whose values go into each slot. */
  readonly inflows = new Map<Sym, Node[]>();

  constructor(readonly files: SourceFile[]) {
    this.nodes = files.flatMap(nodesIn);
    this.classes = this.nodes.filter((node) => node.kind === 'Class');
    for (const node of this.nodes) this.#index(node);
    for (const node of this.classes) this.#mergeOverriding(node);
    for (const node of this.nodes) {
      if (node.kind === 'Method') append(this.#families, this.slotOf(node.symbol), node);
      if (node.kind === 'Class' && node.symbol.function)
        this.#noteFunction(node.symbol, node.symbol.function);
      this.#noteFlows(node);
    }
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

  /** A method, and those that override it or that it overrides. */
  familyOf(method: Sym): Of<'Method'>[] {
    return this.#families.get(this.slotOf(method)) ?? [];
  }

  /** Whether a lambda may stand for a method. It need not be of the method's own interface. */
  mayBeLambda(method: Sym): boolean {
    return this.#lambdaMethods.has(this.slotOf(method)) || Boolean(method.owner?.function);
  }

  /** The methods of interfaces that a record implements by one of its components. */
  accessorsOf(component: Sym): Sym[] {
    if (component.owner?.kind !== 'RECORD' || isStatic(component)) return [];
    return ancestors(component.owner.type)
      .slice(1)
      .flatMap(({ symbol }) => [symbol.function, ...this.membersOf(symbol).map(methodIn)])
      .filter(
        (method): method is Sym =>
          method?.name === component.name && signatureOf(method).parameters.length === 0,
      );
  }

  /** The nodes that running a node can reach, through the course's own methods. */
  reachedFrom(start: Node): Node[] {
    const reached = new Set([start]);
    for (const node of reached) {
      const next = node.kind === 'Class' ? [] : [...childrenOf(node), ...this.#runBy(node)];
      for (const each of next) reached.add(each);
    }
    return [...reached];
  }

  #runBy(node: Node): Node[] {
    const { type, parent } = node;
    const isHandedOver =
      type?.kind === 'class' &&
      isOwn(type.symbol) &&
      parent !== undefined &&
      (isCall(parent)
        ? !isOwn(parent.symbol)
        : isString(parent.type ?? VOID) || parent.kind === 'EnhancedForLoop');
    // The library may call the object's toString, compareTo or the like.
    const relatives = isHandedOver
      ? [...ancestors(type).map(({ symbol }) => symbol), ...this.subclassesOf(type.symbol)]
      : [];
    const callbacks = relatives
      .flatMap((each) => this.membersOf(each))
      .filter((member) => member.kind === 'Method' && !member.symbol.overrides.every(isOwn));
    if (!(isCall(node) || node.kind === 'MemberReference') || !isOwn(node.symbol)) return callbacks;
    const members = node.symbol.kind === 'CONSTRUCTOR' ? this.membersOf(node.symbol.owner as Sym) : [];
    const initializers = members.filter(
      (member) => /^(Variable|Block)$/.test(member.kind) && !isStaticStep(member),
    );
    return [...callbacks, ...this.familyOf(node.symbol), ...initializers];
  }

  #index(node: Node): void {
    if (node.kind === 'Class' || node.kind === 'Method' || node.kind === 'Variable') {
      this.#declarations.set(node.symbol, node);
    } else if (
      (node.kind === 'NewClass' || node.kind === 'MemberReference' || symbolOf(node)) &&
      'symbol' in node
    ) {
      append(this.#uses, node.symbol, node);
    }
    const written = symbolOf(targetOf(node));
    if (written) append(this.#writes, written, node);
  }

  /** A method that a class inherits can also stand for one of its interfaces, though it overrides nothing itself. */
  #mergeOverriding({ symbol: owner, members, standIns }: Of<'Class'>): void {
    for (const { symbol, overrides } of standIns)
      symbol.overrides = [...new Set([...symbol.overrides, ...overrides.filter((each) => !isOwn(each))])];
    for (const member of members) {
      if (member.kind !== 'Method') continue;
      for (const above of member.symbol.overrides.filter(isOwn)) this.#merge(member.symbol, above);
    }
    const seen = new Map<string, Sym>();
    for (const { symbol: holder, arguments: values } of ancestors(owner.type).slice(1)) {
      for (const member of this.membersOf(holder)) {
        const method = member.kind === 'Method' ? member.symbol : undefined;
        if (method?.kind !== 'METHOD' || isStatic(method) || has(method, 'private')) continue;
        const { parameters } = substitute(method.type, holder.typeParameters, values) as Signature;
        const key = `${method.name}(${parameters.map(shortName)})`;
        this.#merge(method, seen.get(key) ?? method);
        seen.set(key, method);
      }
    }
  }

  /** An interface may inherit its one method from several others. */
  #noteFunction({ type }: Sym, { name }: Sym): void {
    for (const member of ancestors(type).flatMap(({ symbol }) => this.membersOf(symbol)))
      if (member.kind === 'Method' && member.symbol.name === name && has(member.symbol, 'abstract'))
        this.#lambdaMethods.add(this.slotOf(member.symbol));
  }

  #merge(method: Sym, other: Sym): void {
    const theirs = [other, ...this.parametersOf(other)];
    [method, ...this.parametersOf(method)].forEach((symbol, i) => {
      const [a, b] = [this.slotOf(symbol), this.slotOf(theirs[i] ?? symbol)];
      if (a !== b) this.#merged.set(a, b);
    });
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

function methodIn(member: Node): Sym | undefined {
  return member.kind === 'Method' ? member.symbol : undefined;
}

/** Whether a member is a static field or a static block. */
export function isStaticStep(member: Node): boolean {
  if (member.kind === 'Block') return member.file.text.startsWith('static', member.start);
  return member.kind === 'Variable' && isStatic(member.symbol);
}

/** The method that a `return` leaves, unless it leaves a lambda. */
export function methodOf(node: Node): Of<'Method'> | undefined {
  const body = enclosing(node, 'Method', 'LambdaExpression');
  return body?.kind === 'Method' ? body : undefined;
}

function isMainMethod(node: Node): node is Of<'Method'> {
  if (node.kind !== 'Method' || node.symbol.name !== 'main' || has(node.symbol, 'private') || !node.body)
    return false;
  const { parameters, returns } = signatureOf(node.symbol);
  return returns.kind === 'void' && /^(String\[\])?$/.test(parameters.map(shortName).join());
}

/** An instance `main` is called on an object that is made with no arguments. */
function canBeStarted({ symbol, parent }: Of<'Method'>): boolean {
  const { members, symbol: owner } = parent as Of<'Class'>;
  const isPlainConstructor = (member: Node) =>
    member.kind === 'Method' &&
    isConstructor(member) &&
    member.parameters.length === 0 &&
    !has(member.symbol, 'private');
  return isStatic(symbol) || (!has(owner, 'abstract') && members.some(isPlainConstructor));
}

/** The `main` that `java Foo` would run. One that takes the arguments comes before one that does not. */
export function mainOf(file: SourceFile): Of<'Method'> | undefined {
  if (hasTests(file)) return undefined;
  const mains = file.classes.flatMap((top) =>
    top.members
      .filter(isMainMethod)
      .filter(canBeStarted)
      .sort((a, b) => b.parameters.length - a.parameters.length),
  );
  return mains.find((main) => `/${file.name}`.endsWith(`/${main.symbol.owner?.name}.java`)) ?? mains[0];
}
