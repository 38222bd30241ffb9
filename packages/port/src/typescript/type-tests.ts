// How a running program tells whether a value is of a Java type.
import type { Node as JavacNode, Sym, Type } from '../javac/tree.js';
import {
  ancestors,
  erasure,
  isInterface,
  isOwn,
  isString,
  isSubtype,
  isVague,
  nameOf,
  primitiveOf,
  shortName,
} from '../javac/types.js';
import type { Context } from '../passes/context.js';
import { Refusal } from '../problems.js';
import { hasRunTimeClass } from '../tables/classes.js';
import { find } from '../tree/walk.js';

/** The JDK's types that the library's `isInstance` knows. */
const KNOWN_BY_NAME =
  /^java\.(lang\.(CharSequence|Iterable|Number|Comparable)|util\.(Deque|Queue|Sorted(Map|Set)))$/;
/** These share their class here with another of Java's. */
const SHARED = /^java\.(util\.Vector|lang\.StringBuffer|io\.\w*(Reader|Writer|Stream))$/;

/** The class to test for with `instanceof`, or else the name to give to `isInstance`. */
export function testFor(cx: Context, from: Type, tested: Type, at: JavacNode | undefined): Sym | string {
  const type = erasure(tested);
  const isFunction =
    from.kind === 'class' &&
    !isOwn(from.symbol) &&
    /^java\.(util\.function|lang\.Runnable)/.test(nameOf(from));
  if (type.kind === 'class' && !isFunction) {
    const { symbol } = type;
    if (isOwn(symbol)) return isInterface(symbol) ? markOf(symbol) : symbol;
    if (isString(type) || primitiveOf(type) || KNOWN_BY_NAME.test(nameOf(type))) return nameOf(type);
    if (hasRunTimeClass(symbol) && !SHARED.test(nameOf(type))) return symbol;
  }
  const arrays = [...cx.boxes.hidden].filter(({ kind }) => kind === 'array');
  if (type.kind === 'array' && isVague(from) && arrays.every((each) => isSubtype(erasure(each), type)))
    return 'java.lang.Array';
  throw new Refusal(
    at,
    `TypeScript cannot tell, as a program runs, whether this is a ${shortName(type)}.`,
    'Keep the value in a variable of its own type, so that it needs no test or cast.',
  );
}

function markOf(symbol: Sym): string {
  return symbol.binaryName ?? symbol.name;
}

/** The course's interfaces that some code tests for, or casts to. */
export function testedInterfaces({ files }: Context): Set<Sym> {
  const tests = files.flatMap((file) => find(file, 'InstanceOf', 'Cast'));
  const types = tests.flatMap((node) => {
    const type = erasure(node.kind === 'Cast' ? node.type : node.tested);
    return type.kind === 'class' && !isSubtype(node.kind === 'Cast' ? node.operand.type : node.from, type)
      ? [type.symbol]
      : [];
  });
  return new Set(types.filter((symbol) => isOwn(symbol) && isInterface(symbol)));
}

/** The names that the objects of a type have to be marked with. */
export function marksOf(type: Type, tested: Set<Sym>): string[] {
  return [
    ...new Set(
      ancestors(type)
        .filter(({ symbol }) => tested.has(symbol))
        .map(({ symbol }) => markOf(symbol)),
    ),
  ];
}
