// Where values go in our tree: into variables and results, and which arrays can be the same array.
import { append } from '../collections.js';
import type { Sym, Type } from '../javac/tree.js';
import { isOwn, signatureOf } from '../javac/types.js';
import type { Expression, Node } from '../tree/nodes.js';
import { isLibraryCall, isNull, isWrite, symbolOf, unwrapped } from '../tree/queries.js';
import { childrenOf, isExpression } from '../tree/walk.js';
import type { Program } from './program.js';

/** The library's methods that give a new array with the elements of their first one. */
export const COPIES = /^(Arrays\.copyOf(Range)?|Array\.clone)$/;

/** Arrays that can meet in one variable. Whatever is true of the group is true of each. */
export class ArrayGroup {
  #merged: ArrayGroup | undefined;
  #rows: ArrayGroup | undefined;

  get root(): ArrayGroup {
    if (this.#merged) this.#merged = this.#merged.root;
    return this.#merged ?? this;
  }

  /** The group of its elements, where those are arrays. */
  get rows(): ArrayGroup {
    const { root } = this;
    root.#rows ??= new ArrayGroup();
    return root.#rows.root;
  }

  join(other: ArrayGroup): void {
    const [ours, theirs] = [this.root, other.root];
    if (ours === theirs) return;
    theirs.#merged = ours;
    if (ours.#rows && theirs.#rows) ours.#rows.join(theirs.#rows);
    else ours.#rows ??= theirs.#rows;
  }
}

export class Flows {
  /** Each node's parent. */
  readonly parents = new Map<Node, Node>();
  /** Every expression whose value is an array. */
  readonly arrays: Expression[] = [];
  /** The variables and fields that change after their declaration. */
  readonly written = new Set<Sym>();
  readonly #inflows = new Map<Sym, Expression[]>();
  readonly #uses = new Map<Sym, Expression[]>();
  readonly #groups = new Map<Sym | Expression, ArrayGroup>();
  /** The arrays that have been an Object, or in a collection, and so could be any other such. */
  readonly #untracked = new ArrayGroup();

  constructor(
    readonly program: Program,
    files: Node<'File'>[],
  ) {
    this.#untracked.join(this.#untracked.rows);
    for (const file of files) this.#visit(file, undefined, undefined);
  }

  /** The values that a variable is given, or that a method returns. */
  inflowsOf(symbol: Sym): Expression[] {
    return this.#inflows.get(this.program.slotOf(symbol)) ?? [];
  }

  /** The reads and writes of a variable, or the calls of a method. */
  usesOf(symbol: Sym): Expression[] {
    return this.#uses.get(this.program.slotOf(symbol)) ?? [];
  }

  groupOf(holder: Sym | Expression): ArrayGroup {
    const key = 'typeParameters' in holder ? this.program.slotOf(holder) : holder;
    const group = this.#groups.get(key) ?? new ArrayGroup();
    this.#groups.set(key, group);
    return group.root;
  }

  isTracked(group: ArrayGroup): boolean {
    return group.root !== this.#untracked.root;
  }

  /** `result` and `yielded` are where a `return` and a `yield` send their values. */
  #visit(node: Node, result: Sym | undefined, yielded: Expression | undefined): void {
    const inner = node.kind === 'Method' ? node.symbol : node.kind === 'Lambda' ? undefined : result;
    for (const child of childrenOf(node)) {
      this.parents.set(child, node);
      this.#visit(child, inner, node.kind === 'SwitchExpression' ? node : yielded);
    }
    if (node.kind === 'Field') this.#visitField(node);
    if (isExpression(node)) this.#visitExpression(node);
    else if ((node.kind === 'Local' || node.kind === 'Field') && node.value)
      this.#flow(node.symbol, node.value);
    else if (node.kind === 'Return' && node.value) this.#flow(result, node.value);
    else if (node.kind === 'Yield' && yielded) this.#link(this.groupOf(yielded), yielded.type, node.value);
    else if (node.kind === 'Method') this.#visitMethod(node);
    else if (node.kind === 'ForEach') {
      const { items, variable } = node;
      const from = items.type.kind === 'array' ? this.groupOf(items).rows : this.#untracked;
      this.#join(
        from,
        items.type.kind === 'array' ? items.type.element : items.type,
        this.groupOf(variable.symbol),
        variable.symbol.type,
      );
    }
  }

  #visitField({ symbol }: Node<'Field'>): void {
    for (const method of this.program.accessorsOf(symbol))
      for (const slot of [symbol, method]) this.#untracked.join(this.groupOf(slot));
  }

  /** The library, a lambda or generic code may be on the other side of such a method. */
  #visitMethod({ symbol, parameters }: Node<'Method'>): void {
    const { type, overrides } = symbol;
    const isOpen =
      overrides.some((other) => !isOwn(other) || other.type !== type) || this.program.mayBeLambda(symbol);
    if (isOpen)
      for (const slot of [symbol, ...parameters.map((each) => each.symbol)])
        this.#untracked.join(this.groupOf(slot));
  }

  #visitExpression(node: Expression): void {
    const used = node.kind === 'Call' ? node.method : symbolOf(node);
    if (used) append(this.#uses, this.program.slotOf(used), node);
    if (isWrite(node)) {
      const symbol = symbolOf(node.target);
      if (symbol) this.written.add(symbol);
      if (symbol) this.#flow(symbol, node.value);
      else this.#link(this.groupOf(node.target), node.target.type, node.value);
    } else if (node.kind === 'Call' || node.kind === 'New') this.#visitCall(node);
    else if (node.kind === 'Lambda') {
      for (const { symbol } of node.parameters) this.#untracked.join(this.groupOf(symbol));
      if (isExpression(node.body)) this.#flow(undefined, node.body);
    } else if (node.kind === 'Upcast' || node.kind === 'Cast')
      this.#link(this.groupOf(node), node.type, node.operand);
    if (node.type.kind === 'array') this.#visitArray(node, node.type);
  }

  #visitCall(node: Node<'Call' | 'New'>): void {
    const parameters = this.program.parametersOf(node.method);
    const declared = signatureOf(node.method).parameters;
    if (isLibraryCall(node, /^System\.arraycopy$/)) {
      const [from, , to] = node.arguments.map(unwrapped);
      this.#link(this.groupOf(to), to.type, from);
      return;
    }
    for (const [i, argument] of node.arguments.entries()) {
      if (isOwn(node.method)) this.#flow(parameters[i], argument);
      else if (declared[i]?.kind !== 'array' || node.passesArray === false) this.#flow(undefined, argument);
      else if (
        argument.type.kind === 'array' &&
        (passesElementsOn(node, i) || isLibraryCall(node, /\.fill$/))
      )
        this.#join(
          this.groupOf(argument).rows,
          argument.type.element,
          this.#untracked,
          argument.type.element,
        );
    }
  }

  #visitArray(node: Expression, type: Type & { kind: 'array' }): void {
    this.arrays.push(node);
    const group = this.groupOf(node);
    const sameAs = (...sources: Expression[]) => {
      for (const source of sources) this.#link(group, type, source);
    };
    const symbol =
      node.kind === 'Call' && isOwn(node.method) && this.program.declarationOf(node.method)
        ? node.method
        : symbolOf(node);
    if (symbol)
      this.#join(
        group,
        type,
        this.groupOf(symbol),
        symbol.type.kind === 'method' ? symbol.type.returns : symbol.type,
      );
    else if (node.kind === 'Element')
      this.#join(group, type, this.groupOf(node.array).rows, (node.array.type as typeof type).element);
    else if (node.kind === 'ArrayLiteral')
      for (const item of node.items) this.#link(group.rows, type.element, item);
    else if (node.kind === 'Conditional') sameAs(node.ifTrue, node.ifFalse);
    else if (node.kind === 'Assignment') sameAs(node.value);
    else if (node.kind === 'Sequence') sameAs(node.steps[node.steps.length - 1]);
    else if (node.kind === 'NotNull') sameAs(node.operand);
    else if (isLibraryCall(node, COPIES)) sameAs(node.receiver ?? node.arguments[0]);
    else if (
      node.kind === 'Call' &&
      (signatureOf(node.method).returns.kind !== 'array' || node.method.name === 'toArray')
    ) {
      this.#untracked.join(group);
      sameAs(...node.arguments);
    }
  }

  #flow(slot: Sym | undefined, value: Expression): void {
    if (!slot) {
      if (value.type.kind === 'array') this.#untracked.join(this.groupOf(value));
      return;
    }
    append(this.#inflows, this.program.slotOf(slot), value);
    this.#link(this.groupOf(slot), slot.type.kind === 'method' ? slot.type.returns : slot.type, value);
  }

  #link(group: ArrayGroup, type: Type, value: Expression): void {
    if (!isNull(value)) this.#join(group, type, this.groupOf(value), value.type);
  }

  /** Where only one side is known to be an array, the trail ends. */
  #join(a: ArrayGroup, aType: Type, b: ArrayGroup, bType: Type): void {
    if (aType.kind === 'array' && bType.kind === 'array') {
      a.join(b);
      this.#join(a.rows, aType.element, b.rows, bType.element);
    } else if (aType.kind === 'array') this.#untracked.join(a);
    else if (bType.kind === 'array') this.#untracked.join(b);
  }
}

/** Whether the library may pass the elements of an argument on: to a comparator, say, or into a collection. */
export function passesElementsOn(call: Node<'Call' | 'New'>, position: number): boolean {
  const declared = signatureOf(call.method).parameters[position];
  return declared?.kind === 'array' && declared.element.kind === 'variable' && !isLibraryCall(call, COPIES);
}

/** Whether an expression makes an array, or gets a new one from the library. */
export function makesArray(node: Expression, program: Program): boolean {
  if (node.kind !== 'Call') return node.kind === 'NewArray' || node.kind === 'ArrayLiteral';
  const { returns } = signatureOf(node.method);
  return !program.declarationOf(node.method) && (returns.kind === 'array' || isLibraryCall(node, COPIES));
}
