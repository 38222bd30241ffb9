// Java's types as TypeScript's.
import type * as Java from '../javac/tree.js';
import { ancestors, isObject, isOwn, nameOf, primitiveOf, substitute } from '../javac/types.js';
import type { Context } from '../passes/context.js';
import { isFunctionType, libraryNameOf } from '../tables/classes.js';
import { outOfReach } from '../tables/out-of-reach.js';
import { global, keyword, library, namedType, reference, union } from '../tree/make.js';
import type { Expression, Node, TypeNode } from '../tree/nodes.js';

/** The node to blame for a type that is out of reach. */
type Place = Java.Node | undefined;

const NOT_NUMBERS: Partial<Record<Java.Primitive, string>> = {
  boolean: 'boolean',
  char: 'string',
  long: 'bigint',
};
/** The JDK's types that say nothing that TypeScript could use. */
const MARKERS = /^java\.(lang\.(Cloneable|constant\.\w+)|io\.Serializable|util\.RandomAccess)$/;

/** The JDK's types that have no class here. */
const WITHOUT_CLASS: Record<string, () => TypeNode> = {
  'java.lang.String': () => keyword('string'),
  'java.lang.CharSequence': () => union(keyword('string'), namedType(library('StringBuilder'))),
  'java.lang.Number': () => namedType(library('JavaNumber')),
  'org.junit.jupiter.params.provider.Arguments': () => keyword('unknown[]'),
  'org.assertj.core.data.Offset': () => keyword('number'),
  'java.lang.Void': () => keyword('null'),
  'java.lang.Class': () => namedType(library('JavaClass')),
  'java.lang.Comparable': () => namedType(library('Ordered')),
  'java.lang.AutoCloseable': () => keyword('{ close(): void }'),
  'java.io.Closeable': () => keyword('{ close(): void }'),
};

/** It is also what `typeof` says. */
export function primitiveName(primitive: Java.Primitive): string {
  return NOT_NUMBERS[primitive] ?? 'number';
}

export function isMarker(type: Java.Type): boolean {
  return MARKERS.test(nameOf(type));
}

export function typeNode(cx: Context, type: Java.Type, at: Place): TypeNode {
  const primitive = primitiveOf(type);
  if (cx.boxes.kindIn(type))
    return namedType(library('Boxed'), primitive === 'char' ? [keyword('string')] : []);
  if (primitive) return keyword(primitiveName(primitive));
  if (isObject(type) || isMarker(type)) return keyword('unknown');
  switch (type.kind) {
    case 'array':
      return { kind: 'ArrayType', element: typeNode(cx, type.element, at) };
    case 'variable':
      return namedType(reference(type.symbol));
    case 'class':
      return classType(cx, type, at);
    case 'intersection':
    case 'union': {
      const parts = known(type.parts.map((part) => typeNode(cx, part, at)));
      return parts.length > 1
        ? { kind: 'CompositeType', operator: type.kind === 'union' ? '|' : '&', parts }
        : (parts[0] ?? keyword('unknown'));
    }
    default:
      return keyword(type.kind === 'none' ? 'unknown' : type.kind);
  }
}

function known(types: TypeNode[]): TypeNode[] {
  return types.filter((type) => !isUnknown(type));
}

export function isUnknown(type: TypeNode): boolean {
  return type.kind === 'Keyword' && type.text === 'unknown';
}

/** The type of a variable, or of a method's result. */
export function slotType(cx: Context, symbol: Java.Sym, at: Place, type = valueTypeOf(symbol)): TypeNode {
  if (cx.smallLongs.has(symbol)) return keyword('number');
  const isFlags = type.kind === 'array' && cx.flagArrays.has(cx.flows.groupOf(symbol));
  const plain = isFlags ? namedType(global('Uint8Array')) : typeNode(cx, type, at);
  return cx.nulls.isNullable(symbol) ? union(plain, keyword('null')) : plain;
}

function valueTypeOf({ type }: Java.Sym): Java.Type {
  return type.kind === 'method' ? type.returns : type;
}

function classType(cx: Context, type: Java.ClassType, at: Place): TypeNode {
  const { symbol } = type;
  if (symbol.nesting === 'ANONYMOUS') return typeNode(cx, symbol.supertypes.at(-1) as Java.Type, at);
  const special = isOwn(symbol) ? undefined : WITHOUT_CLASS[nameOf(type)];
  if (special) return special();
  if (!isFunctionType(symbol)) return namedType(classReference(symbol, at), typeArguments(cx, type, at));
  const { parameters, returns } = substitute(
    symbol.signature as Java.Type,
    symbol.typeParameters,
    type.arguments,
  ) as Java.Signature;
  return {
    kind: 'FunctionType',
    parameterTypes: parameters.map((each) => typeNode(cx, each, at)),
    returns: typeNode(cx, returns, at),
  };
}

/** A class, as a value or as the name of a type. */
export function classReference(symbol: Java.Sym, at: Place): Expression {
  if (isOwn(symbol)) return reference(symbol);
  if (symbol.qualifiedName === 'java.lang.Iterable') return global('Iterable');
  const name = libraryNameOf(symbol);
  if (!name) throw outOfReach(at, symbol);
  return library(name);
}

export function typeArguments(cx: Context, type: Java.ClassType, at: Place): TypeNode[] {
  if (nameOf(type) === 'java.lang.Enum') return [];
  const captured = cx.shapes.capturedBy(type.symbol).map((variable) => {
    for (let outer = type.outer; outer?.kind === 'class'; outer = outer.outer) {
      const holder = ancestors(outer).find(({ symbol }) => symbol === variable.owner);
      if (holder)
        return typeArgument(
          cx,
          variable,
          holder.arguments[holder.symbol.typeParameters.indexOf(variable)],
          at,
        );
    }
    return typeArgument(cx, variable, undefined, at);
  });
  return [
    ...captured,
    ...type.symbol.typeParameters.map((variable, i) => typeArgument(cx, variable, type.arguments[i], at)),
  ];
}

/** A missing argument, or `?`, is the parameter's bound. */
function typeArgument(cx: Context, variable: Java.Sym, argument: Java.Type | undefined, at: Place): TypeNode {
  if (argument && !isObject(argument)) return typeNode(cx, argument, at);
  const [bound] = variable.supertypes;
  const isPlain =
    bound.kind === 'class' && (bound.arguments.length === 0 || bound.symbol.name === 'Comparable');
  return isPlain ? typeNode(cx, bound, at) : keyword('unknown');
}

export function typeParameters(cx: Context, variables: Java.Sym[], at: Place): Node<'TypeParameter'>[] {
  return variables.map((variable) => {
    const bound = typeNode(cx, { kind: 'intersection', parts: variable.supertypes }, at);
    return {
      kind: 'TypeParameter',
      name: cx.names.of(variable),
      bound: isUnknown(bound) ? undefined : bound,
    };
  });
}

/** Whether two types are written alike. */
export function areSameType(cx: Context, a: Java.Type, b: Java.Type, at: Place): boolean {
  const key = (type: Java.Type) =>
    JSON.stringify(typeNode(cx, type, at), (name, value) =>
      name === 'symbol' ? `${value.file} ${value.binaryName ?? value.name}` : value,
    );
  return a === b || key(a) === key(b);
}
