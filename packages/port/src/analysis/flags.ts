// An array of booleans takes eight times Java's memory. That slows a sieve, so a sieve's flags go in a Uint8Array.

import { append, reachable } from '../collections.js';
import { descendants, enclosing, type Node, type Sym, symbolOf, type Type } from '../javac/tree.js';
import { isOwn } from '../javac/types.js';
import type { Exactness } from './exactness.js';
import type { Program } from './program.js';

/** A slot, or a `new boolean[n]` that fills one. */
type Holder = Sym | Node;

export class Flags {
  readonly #packed = new Set<Holder>();
  readonly #program: Program;

  constructor(exactness: Exactness) {
    const { program } = exactness;
    this.#program = program;
    const values = program.nodes.filter((node) => isFlagArray(node.type) && this.#holderOf(node));
    const links = new Map<Holder, Holder[]>();
    const stored = new Set<Node>();
    for (const [slot, inflows] of program.inflows) {
      for (const from of inflows.filter((each) => isFlagArray(each.type))) {
        const source = this.#holderOf(from) ?? from;
        append(links, slot, source);
        append(links, source, slot);
        stored.add(from);
      }
    }
    for (const start of values.filter(isStruckOut)) {
      const group = reachable([this.#holderOf(start) as Holder], (each) => links.get(each));
      const isMadeHere = (each: Holder) =>
        'start' in each
          ? each.kind === 'NewArray' && !each.initializers && !exactness.needs(each, 'index')
          : isOwn(each) && program.inflowsOf(each).length > 0;
      const uses = values.filter((node) => group.has(this.#holderOf(node) as Holder));
      if ([...group].every(isMadeHere) && uses.every((use) => stored.has(use) || isPlainUse(program, use))) {
        for (const each of group) this.#packed.add(each);
      }
    }
  }

  isPackedSlot(symbol: Sym): boolean {
    return this.#packed.has(this.#program.slotOf(symbol));
  }

  isPacked(node: Node): boolean {
    return this.#packed.size > 0 && this.#packed.has(this.#holderOf(node) ?? node);
  }

  #holderOf(node: Node): Holder | undefined {
    return node.kind === 'NewArray' ? node : this.#program.slotRead(node);
  }
}

function isFlagArray(type: Type | undefined): boolean {
  return type?.kind === 'array' && type.element.kind === 'boolean';
}

/** Whether an array is written at strides, as in `isPrime[i * j] = false`, or with `j += i`. */
function isStruckOut({ parent: access }: Node): boolean {
  if (access.kind !== 'ArrayAccess' || access.parent.kind !== 'Assignment') return false;
  const loop = enclosing(access, 'ForLoop', 'WhileLoop');
  if (!loop || !enclosing(loop, 'ForLoop', 'WhileLoop')) return false;
  const index = access.index.kind === 'TypeCast' ? access.index.expression : access.index;
  const isStride = (node: Node) =>
    (node.kind === 'CompoundAssignment' || node.kind === 'Assignment') &&
    node.type.kind !== 'boolean' &&
    symbolOf(node.variable) === symbolOf(index);
  return index.kind === 'Binary'
    ? index.operator === 'MULTIPLY'
    : symbolOf(index) !== undefined && descendants(loop).some(isStride);
}

/** Whether it is a use that a Uint8Array can stand. */
function isPlainUse(program: Program, use: Node): boolean {
  const { parent } = use;
  switch (parent.kind) {
    case 'ArrayAccess': {
      const user = parent.parent;
      if (user.kind === 'Assignment' && user.variable === parent)
        return user.parent.kind === 'ExpressionStatement';
      return user.kind !== 'CompoundAssignment' || user.variable !== parent;
    }
    case 'MemberSelect':
      return parent.identifier === 'length';
    case 'MethodInvocation':
      return !isOwn(parent.symbol) && parent.symbol.name === 'fill';
    case 'EnhancedForLoop':
      return !program.isWritten(parent.variable.symbol);
    case 'Assignment':
      return parent.variable === use;
    default:
      return parent.kind === 'ExpressionStatement' || parent.kind === 'Binary';
  }
}
