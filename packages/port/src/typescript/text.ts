// Values as the text that Java would make of them.
import { isPlainValue } from '../analysis/boxes.js';
import type { Sym, Type } from '../javac/tree.js';
import { ancestors, isOwn, isString, isVague, nameOf } from '../javac/types.js';
import type { Context } from '../passes/context.js';
import { printsItself } from '../tables/classes.js';
import { callLibrary, conditional, literal, template } from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { isNeverNull, unwrapped } from '../tree/queries.js';
import { inPlaceOf } from '../tree/walk.js';

function hasToString(cx: Context, type: Type): boolean {
  const declares = (symbol: Sym) =>
    isOwn(symbol)
      ? cx.program
          .membersOf(symbol)
          .some(
            (member) =>
              member.kind === 'Method' &&
              member.body &&
              member.symbol.overrides.some(({ name }) => name === 'toString'),
          )
      : printsItself(symbol);
  return (
    isPlainValue(type) ||
    nameOf(type) === 'java.lang.CharSequence' ||
    ancestors(type).some(({ symbol }) => declares(symbol))
  );
}

/** Whether JavaScript makes Java's text of every value of a type. */
function printsAsItIs(cx: Context, type: Type): boolean {
  if (isVague(type)) return [...cx.boxes.hidden].every((each) => hasToString(cx, each));
  if (type.kind === 'null' || hasToString(cx, type)) return true;
  const isAbstract =
    type.kind === 'class' &&
    isOwn(type.symbol) &&
    type.symbol.modifiers.includes('abstract') &&
    !type.symbol.function;
  return (
    isAbstract &&
    cx.program
      .subclassesOf(type.symbol)
      .every((each) => each.modifiers.includes('abstract') || hasToString(cx, each.type))
  );
}

/** An expression that a template string, or the library's `print`, turns into Java's text. */
export function textPart(cx: Context, given: Expression): Expression {
  const node = inPlaceOf(given, unwrapped(given));
  const real = cx.boxes.bareRealIn(node.type);
  if (real && isNeverNull(node))
    return callLibrary(
      real === 'double' ? 'Double.toString' : 'Float.toString',
      Object.assign(node, { isAsserted: node.origin !== undefined && cx.nulls.mayBeNull(node.origin) }),
    );
  if (real) return callLibrary('Strings.valueOf', node, literal(real));
  if (node.kind === 'Conditional' && isVague(node.type))
    return conditional(node.test, textPart(cx, node.ifTrue), textPart(cx, node.ifFalse));
  return printsAsItIs(cx, node.type) ? node : callLibrary('Strings.valueOf', node);
}

/** Whether JavaScript holds an expression as a string, and never as null. */
export function isAlwaysString(node: Expression): boolean {
  return node.type.kind === 'char' || (isString(node.type) && isNeverNull(node));
}

/** An expression of type string. */
export function textOf(cx: Context, node: Expression): Expression {
  const part = textPart(cx, node);
  const isMadeText = part.kind === 'Apply' && part.type.kind === 'none';
  const isTypedAsString = isAlwaysString(part) && !(part.origin && cx.nulls.mayBeNull(part.origin));
  return isMadeText || isTypedAsString ? part : template(part);
}
