// Writes Java's types in TypeScript.
import type { ClassType, Node, Primitive, Signature, Sym, Type } from '../javac/tree.js';
import { ancestors, isObject, isOwn, isPrimitive, primitiveOf, substitute } from '../javac/types.js';
import { BUILT_IN_TYPES, isFunctionType, libraryNameOf } from '../tables/classes.js';
import { outOfReach } from '../tables/out-of-reach.js';
import type { Context } from './context.js';

const NOT_NUMBERS: Partial<Record<Primitive, string>> = {
  boolean: 'boolean',
  char: 'string',
  long: 'bigint',
};
const ZEROS: Record<string, string> = { boolean: 'false', string: "'\\0'", bigint: '0n', number: '0' };

/** It is also what `typeof` says. */
export function primitiveText(primitive: Primitive): string {
  return NOT_NUMBERS[primitive] ?? 'number';
}

/** `at` is the node to blame for a type that is out of reach. */
export function typeText(cx: Context, type: Type, at: Node): string {
  const primitive = primitiveOf(type);
  if (primitive) return primitiveText(primitive);
  if (isObject(type)) return 'unknown';
  switch (type.kind) {
    case 'array':
      return `${typeText(cx, type.element, at)}[]`;
    case 'variable':
      return cx.facts.names.of(type.symbol);
    case 'class':
      return classText(cx, type, at);
    case 'intersection':
    case 'union': {
      const parts = type.parts.map((part) => typeText(cx, part, at)).filter((text) => text !== 'unknown');
      return `(${parts.join(type.kind === 'union' ? ' | ' : ' & ') || 'unknown'})`;
    }
    default:
      return type.kind;
  }
}

/** The type of a variable, or of a method's result. */
export function slotType(cx: Context, symbol: Sym, type: Type, at: Node): string {
  if (cx.facts.longs.isSmallVariable(symbol)) return 'number';
  const text = cx.facts.flags.isPackedSlot(symbol) ? cx.global('Uint8Array') : typeText(cx, type, at);
  return text + (cx.facts.nulls.isNullable(symbol) ? ' | null' : '');
}

function classText(cx: Context, type: ClassType, at: Node): string {
  const { symbol } = type;
  if (symbol.nesting === 'ANONYMOUS') return typeText(cx, symbol.supertypes.at(-1) as Type, at);
  const builtIn = BUILT_IN_TYPES[symbol.qualifiedName as string];
  if (builtIn) return builtIn.startsWith('@') ? cx.library(builtIn.slice(1), false) : builtIn;
  if (isFunctionType(symbol)) {
    const { parameters, returns } = substitute(
      symbol.signature as Type,
      symbol.typeParameters,
      type.arguments,
    ) as Signature;
    const list = parameters.map(
      (each, i) => `${parameters.length === 1 ? 'x' : 'abc'[i]}: ${typeText(cx, each, at)}`,
    );
    return `((${list.join(', ')}) => ${typeText(cx, returns, at)})`;
  }
  return className(cx, symbol, at, false) + typeArguments(cx, type, at);
}

/** A class's name, as a value or only as a type. */
export function className(cx: Context, symbol: Sym, at: Node, isValue = true): string {
  if (isOwn(symbol)) return cx.reference(symbol, isValue);
  if (symbol.qualifiedName === 'java.lang.Iterable') return cx.global('Iterable');
  const name = libraryNameOf(symbol);
  if (!name) throw outOfReach(at, symbol);
  return cx.library(name, isValue);
}

export function typeArguments(cx: Context, type: ClassType, at: Node): string {
  const captured = cx.facts.shapes.capturedBy(type.symbol).map((variable) => {
    for (let outer = type.outer; outer?.kind === 'class'; outer = outer.outer) {
      const holder = ancestors(outer).find(({ symbol }) => symbol === variable.owner);
      if (holder)
        return argumentText(
          cx,
          variable,
          holder.arguments[holder.symbol.typeParameters.indexOf(variable)],
          at,
        );
    }
    return 'unknown';
  });
  const own = type.symbol.typeParameters.map((variable, i) =>
    argumentText(cx, variable, type.arguments[i], at),
  );
  return angled([...captured, ...own]);
}

/** A missing argument, or `?`, is the parameter's bound. */
function argumentText(cx: Context, variable: Sym, argument: Type | undefined, at: Node): string {
  if (argument && !isObject(argument)) return typeText(cx, argument, at);
  const bound = variable.supertypes[0];
  const isPlain =
    bound.kind === 'class' && (bound.arguments.length === 0 || bound.symbol.name === 'Comparable');
  return isPlain ? typeText(cx, bound, at) : 'unknown';
}

export function typeParameters(cx: Context, variables: Sym[], at: Node): string {
  return angled(
    variables.map((variable) => {
      const bounds = variable.supertypes
        .map((bound) => typeText(cx, bound, at))
        .filter((text) => text !== 'unknown');
      return cx.facts.names.of(variable) + (bounds.length > 0 ? ` extends ${bounds.join(' & ')}` : '');
    }),
  );
}

function angled(list: string[]): string {
  return list.length > 0 ? `<${list.join(', ')}>` : '';
}

/** What a field or an element holds before it is given a value. */
export function defaultValue(type: Type): string {
  if (isPrimitive(type)) return ZEROS[primitiveText(type.kind as Primitive)];
  return isObject(type) ? 'null' : 'null!';
}
