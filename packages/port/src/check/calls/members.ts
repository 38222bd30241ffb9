// The methods and constructors of a class that another class could call.
import type { JavaFile } from '../../course/java-file.js';
import { classNameOf } from '../../course/java-file.js';
import { descendants, type Node, nodesIn, type Of, type Sym, symbolOf, type Type } from '../../javac/tree.js';
import { ancestors, has, isStatic } from '../../javac/types.js';

export type Method = Of<'Method'>;

/** The classes of some files. */
export class Classes {
  readonly #nodes: Map<Sym, Of<'Class'>>;

  constructor(files: JavaFile[]) {
    const classes = files.flatMap(nodesIn).filter((node) => node.kind === 'Class');
    this.#nodes = new Map(classes.map((node) => [node.symbol, node]));
  }

  constructorsOf(symbol: Sym): Method[] {
    const isInner = symbol.nesting !== 'TOP_LEVEL' && !isStatic(symbol);
    if (isInner || has(symbol, 'abstract') || has(symbol, 'private') || symbol.kind === 'ENUM') return [];
    return this.#openMembers(symbol).filter((method) => method.symbol.kind === 'CONSTRUCTOR');
  }

  /** With those that it inherits from classes of the course. */
  methodsOf(symbol: Sym): Method[] {
    const all = ancestors(symbol.type)
      .flatMap((above) => this.#openMembers(above.symbol))
      .filter(({ symbol: method }) => method.kind === 'METHOD' && method.name !== 'main')
      .filter(({ symbol: method }) => method.owner === symbol || !isStatic(method));
    return [...new Set(all)].filter(
      (method) => !all.some((other) => other.symbol.overrides.includes(method.symbol)),
    );
  }

  /** Whether its objects print as something other than an address. */
  hasText(type: Type): boolean {
    return (
      type.kind === 'class' &&
      this.methodsOf(type.symbol).some(
        ({ symbol, parameters }) => symbol.name === 'toString' && parameters.length === 0,
      )
    );
  }

  constantsOf(symbol: Sym): string[] {
    const members = this.#nodes.get(symbol)?.members ?? [];
    return members.flatMap((node) =>
      node.kind === 'Variable' && node.symbol.kind === 'ENUM_CONSTANT' ? node.name : [],
    );
  }

  #openMembers(symbol: Sym): Method[] {
    const methods = this.#nodes.get(symbol)?.members.filter((member) => member.kind === 'Method') ?? [];
    return methods.filter(
      ({ body, symbol: method }) =>
        body &&
        // A port exports a static method that is not public only if another file uses it.
        (isStatic(method) ? has(method, 'public') : !has(method, 'private') && !has(method, 'protected')),
    );
  }
}

/** The class that a file is named after. */
export function mainClassOf(file: JavaFile): Sym | undefined {
  return file.classes.find(({ symbol }) => symbol.name === classNameOf(file))?.symbol;
}

/** Null is passed only to a method that looks for it. */
export function isTestedForNull(parameter: Of<'Variable'>): boolean {
  const isTest = (node: Node) =>
    node.kind === 'Binary' &&
    /EQUAL_TO$/.test(node.operator) &&
    symbolOf(node.leftOperand) === parameter.symbol &&
    node.rightOperand.type.kind === 'null';
  return descendants(parameter.parent).some(isTest);
}
