// Finds the variables and results whose TypeScript type should include null. Elsewhere a `!` stands for what Java assumes.
import { enclosing, isNullLiteral, type Node, type Sym } from '../javac/tree.js';
import { isField, isObject, isOwn, isPrimitive } from '../javac/types.js';
import { mayReturnNull } from '../tables/classes.js';
import { isAlwaysInitialized } from './initialization.js';
import { findNarrowed } from './null-narrowing.js';
import type { Program } from './program.js';

export class Nulls {
  readonly #nullable = new Set<Sym>();
  /** The reads of a nullable variable that TypeScript can tell are not null. */
  #narrowed = new Set<Node>();

  constructor(readonly program: Program) {
    const tested = this.#findTested();
    const fixed = this.#findFixed();
    const add = (slot: Sym) => {
      const type = slot.type.kind === 'method' ? slot.type.returns : slot.type;
      if (!isPrimitive(type) && !isObject(type) && !fixed.has(slot)) this.#nullable.add(slot);
    };
    for (const [slot, values] of program.inflows)
      if (values.some(isNullLiteral) && program.declarationOf(slot)) add(slot);
    for (const node of program.nodes) {
      const absent = valueThatMayBeAbsent(node);
      if (absent) this.#nullable.add(absent);
    }
    for (const slot of tested) {
      const declaration = program.declarationOf(slot);
      if (isField(slot) && declaration?.kind === 'Variable' && !isAlwaysInitialized(program, declaration))
        add(slot);
    }
    for (let size = -1; size !== this.#nullable.size; ) {
      size = this.#nullable.size;
      this.#narrowed = new Set();
      findNarrowed(program, (node) => this.mayBeNull(node), this.#narrowed);
      for (const slot of tested) {
        if (program.declarationOf(slot) && program.inflowsOf(slot).some((from) => this.mayBeNull(from)))
          add(slot);
      }
    }
  }

  /** Whether a variable's type, or a method's result, includes null. */
  isNullable(symbol: Sym | undefined): boolean {
    return symbol !== undefined && this.#nullable.has(this.program.slotOf(symbol));
  }

  /** Whether an expression's type includes null, as TypeScript sees it. */
  mayBeNull(node: Node): boolean {
    if (isNullLiteral(node)) return true;
    if (node.kind === 'ConditionalExpression') {
      return (
        !isPrimitive(node.type) &&
        (this.mayBeNull(node.trueExpression) || this.mayBeNull(node.falseExpression))
      );
    }
    if (node.kind === 'MethodInvocation' && !isOwn(node.symbol))
      return !isPrimitive(node.type) && mayReturnNull(node.symbol);
    if (!this.isNullable(this.program.slotRead(node))) return false;
    return node.kind === 'Assignment' ? this.mayBeNull(node.expression) : !this.#narrowed.has(node);
  }

  /** The slots that are compared with null, and those whose values go there. */
  #findTested(): Set<Sym> {
    const tested = new Set<Sym>();
    const add = (node: Node) => {
      const slot = this.program.slotRead(node);
      if (slot) tested.add(slot);
    };
    for (const node of this.program.nodes) {
      if (node.kind !== 'Binary' || !node.operator.endsWith('EQUAL_TO')) continue;
      if (isNullLiteral(node.rightOperand)) add(node.leftOperand);
      if (isNullLiteral(node.leftOperand)) add(node.rightOperand);
    }
    // A parameter is often tested only to reject null, which says nothing of where its values come from.
    const isOnlyChecked = (slot: Sym) =>
      slot.kind === 'PARAMETER' &&
      this.program.usesOf(slot).some((use) => use.parent.kind === 'Binary' && rejects(use.parent));
    // One that is never tested itself, and whose members are used, is plainly not meant to be null.
    const direct = new Set(tested);
    const isTrusted = (slot: Sym) =>
      slot.kind === 'PARAMETER' &&
      !direct.has(slot) &&
      this.program.usesOf(slot).some(({ parent }) => parent.kind === 'MemberSelect');
    for (const slot of tested) {
      if (isOnlyChecked(slot) || isTrusted(slot)) tested.delete(slot);
      else this.program.inflowsOf(slot).forEach(add);
    }
    return tested;
  }

  /** The slots whose types are dictated by the library, or cannot be written down. */
  #findFixed(): Set<Sym> {
    const fixed = new Set<Sym>();
    for (const node of this.program.nodes) {
      if (node.kind === 'Method' && !node.symbol.overrides.every(isOwn))
        fixed.add(this.program.slotOf(node.symbol));
      if (node.kind === 'Method' && node.symbol.isVarArgs)
        fixed.add(this.program.slotOf(node.parameters[node.parameters.length - 1].symbol));
      if (node.kind === 'Variable' && node.symbol.owner?.kind === 'RECORD' && !enclosing(node, 'Block'))
        fixed.add(node.symbol);
      if (node.kind === 'Variable' && /Lambda|Enhanced|Catch|Pattern/.test(node.parent.kind))
        fixed.add(node.symbol);
    }
    return fixed;
  }
}

/** In `map.compute(key, (k, v) -> …)`, `v` is null for a new key. */
function valueThatMayBeAbsent(node: Node): Sym | undefined {
  const isCompute = node.kind === 'MethodInvocation' && node.symbol.name === 'compute' && !isOwn(node.symbol);
  const remapping = isCompute ? node.arguments[1] : undefined;
  return remapping?.kind === 'LambdaExpression' ? remapping.parameters[1].symbol : undefined;
}

/** Whether a test is the condition of `if (…) throw`, or a part of it. */
function rejects(test: Node): boolean {
  const { parent } = test;
  if (parent.kind === 'Binary') return rejects(parent);
  const action = parent.kind === 'If' ? parent.thenStatement : undefined;
  return (action?.kind === 'Block' ? action.statements[0] : action)?.kind === 'Throw';
}
