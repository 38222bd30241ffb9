// A Double and an Integer are both a number here, yet 2.0 must print as "2.0". This finds which of them generic code holds.

import { append } from '../collections.js';
import type { Node, Primitive, Sym, Type } from '../javac/tree.js';
import { innermost, isOwn, isString, partsOf, primitiveOf, signatureOf } from '../javac/types.js';
import type { Program } from './program.js';

export type NumberKind = 'int' | 'float' | 'double';

export class BoxedNumbers {
  /** The types that each of the course's type variables stands for. */
  readonly #instances = new Map<Sym, Type[]>();
  /** The folders in which some program prints a collection of doubles. */
  readonly #printing = new Set<string>();

  constructor(readonly program: Program) {
    for (const node of program.nodes) {
      if (node.kind === 'NewClass' || node.kind === 'Class') {
        const types = node.kind === 'Class' ? node.symbol.supertypes : [node.type];
        for (const type of types)
          if (type.kind === 'class' && isOwn(type.symbol)) this.#match(type.symbol.type, type);
      } else if (
        node.kind === 'MethodInvocation' &&
        isOwn(node.symbol) &&
        node.symbol.typeParameters.length > 0
      ) {
        for (const [i, type] of signatureOf(node.symbol).parameters.entries())
          this.#match(type, node.signature.parameters[i]);
      }
      if (node.type?.kind === 'class' && node.type.arguments.length > 0 && isPrinted(node))
        this.#printing.add(folderOf(node));
    }
  }

  /** The kinds of number that an expression, or the elements of an array, can be. */
  kindsOf(node: Node): Set<NumberKind> {
    return numberKinds(this.primitivesOf(node));
  }

  kindsOfType(type: Type): Set<NumberKind> {
    return numberKinds(this.#primitivesOfType(type));
  }

  /** The primitives that it can box. */
  primitivesOf(node: Node, seen = new Set<Node>()): Primitive[] {
    const type = innermost(node.type);
    if (type.kind === 'variable' || primitiveOf(type) || isString(type)) return this.#primitivesOfType(type);
    if (seen.has(node)) return [];
    seen.add(node);
    return this.#sourcesOf(node).flatMap((source) => this.primitivesOf(source, seen));
  }

  #primitivesOfType(type: Type, seen = new Set<Type>()): Primitive[] {
    const primitive = primitiveOf(type);
    if (primitive) return [primitive];
    if (type.kind !== 'variable' || seen.has(type)) return [];
    seen.add(type);
    return (this.#instances.get(type.symbol) ?? []).flatMap((each) => this.#primitivesOfType(each, seen));
  }

  /** Whether a collection made here might be printed. */
  mayBePrinted(node: Node): boolean {
    return this.#printing.has(folderOf(node));
  }

  #sourcesOf(node: Node): Node[] {
    if (node.kind === 'ArrayAccess' || node.kind === 'TypeCast') return [node.expression];
    if (node.kind === 'ConditionalExpression') return [node.trueExpression, node.falseExpression];
    if (node.kind === 'NewArray') return node.initializers ?? [];
    const slot = this.program.slotRead(node);
    if (!slot) return [];
    const loop = this.program.declarationOf(slot)?.parent;
    if (loop?.kind === 'EnhancedForLoop') return [loop.expression];
    const stored = this.program
      .usesOf(slot)
      .flatMap(({ parent }) =>
        parent.kind === 'ArrayAccess' &&
        parent.parent.kind === 'Assignment' &&
        parent.parent.variable === parent
          ? [parent.parent.expression]
          : [],
      );
    return [...this.program.inflowsOf(slot), ...stored];
  }

  #match(declared: Type, actual: Type | undefined): void {
    if (declared.kind === 'variable' && actual) append(this.#instances, declared.symbol, actual);
    if (declared.kind === 'array' && actual?.kind === 'array') this.#match(declared.element, actual.element);
    if (declared.kind === 'class' && actual?.kind === 'class') {
      for (const [i, argument] of declared.arguments.entries()) this.#match(argument, actual.arguments[i]);
    }
  }
}

function numberKinds(primitives: Primitive[]): Set<NumberKind> {
  const numbers = primitives.filter((each) => /int|short|byte|float|double/.test(each));
  return new Set(numbers.map((each) => (each === 'float' || each === 'double' ? each : 'int')));
}

function folderOf(node: Node): string {
  return node.file.name.replace(/[^/]*$/, '');
}

function isPrinted(node: Node): boolean {
  const { parent, type } = node;
  const holdsReals = partsOf(type).some(
    (part) => part.kind === 'variable' || /double|float/.test(primitiveOf(part) ?? ''),
  );
  if (!holdsReals || !parent || (type.kind === 'class' && isOwn(type.symbol))) return false;
  if (parent.kind === 'MemberSelect') return /^(toString|hashCode)$/.test(parent.identifier);
  if (parent.kind === 'MethodInvocation')
    return !isOwn(parent.symbol) && /^(print|format|append|valueOf)/.test(parent.symbol.name);
  return (parent.kind === 'Binary' || parent.kind === 'CompoundAssignment') && isString(parent.type);
}
