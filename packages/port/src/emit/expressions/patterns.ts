// Writes `instanceof`, and the patterns that it and `switch` take.
import { isKeyword, type Node, type Type } from '../../javac/tree.js';
import { isInterface, isObject, isOwn, isString, nameOf, primitiveOf, shortName } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { hasRunTimeClass } from '../../tables/classes.js';
import type { Context } from '../context.js';
import { className, typeText } from '../types.js';
import { expression } from './expressions.js';

/** Tests a value against a type or a pattern. `held` is a variable that has the value already. */
export function instanceTest(cx: Context, subject: Node, pattern: Node, held?: string): string {
  if (pattern.kind === 'DeconstructionPattern') {
    throw new Refusal(
      pattern,
      'A record pattern cannot be translated.',
      'Match the record by its type, and call its accessors.',
    );
  }
  const binding = pattern.kind === 'BindingPattern' ? pattern.variable.symbol : undefined;
  const type = binding?.type ?? pattern.type;

  const { program } = cx.facts;
  const isFixed = held || isKeyword(subject, 'this') || program.fixedLocal(subject);
  const text = held ?? expression(cx, subject);
  const tests = testsFor(cx, type, subject, pattern);
  const joined = (first: string, again: string) =>
    `(${tests.map((test, i) => test(i === 0 ? first : again)).join(' || ')})`;
  if (isFixed && (!binding || !program.isWritten(binding))) {
    // TypeScript knows the type after the test, so the variable itself serves.
    if (binding) cx.substitutions.set(binding, text);
    return joined(text, text);
  }
  if (!binding && tests.length === 1) return joined(text, text);
  const tested = cx.temporary('tested', 'unknown');
  const test = joined(`(${tested} = ${text})`, tested);
  if (!binding) return test;
  const name = cx.temporary(`${binding.name}_`, typeText(cx, type, pattern));
  cx.substitutions.set(binding, name);
  return `(${test} && (${name} = ${tested} as ${typeText(cx, type, pattern)}, true))`;
}

function testsFor(cx: Context, type: Type, subject: Node, at: Node): ((value: string) => string)[] {
  const primitive = primitiveOf(type);
  const refusal = (why: string) =>
    new Refusal(
      at,
      `instanceof ${shortName(type)} cannot be translated, since ${why}.`,
      'Test for a class of your own instead.',
    );
  if (isObject(type)) return [(value) => `${value} !== null`];
  if (type.kind === 'array') {
    cx.caution(
      at,
      'An array does not know the type of its elements in TypeScript, so this accepts any array.',
      'Test an element too.',
    );
    return [(value) => `${cx.global('Array')}.isArray(${value})`];
  }
  if (primitive === 'char' || (isString(type) && cx.facts.numbers.primitivesOf(subject).includes('char')))
    throw refusal('a char is a string in TypeScript');
  if (primitive || isString(type) || nameOf(type) === 'java.lang.Number') {
    const name = typeText(cx, type, at);
    const [own] = cx.facts.numbers.kindsOfType(type);
    if (own && [...cx.facts.numbers.kindsOf(subject)].some((kind) => kind !== own))
      throw refusal('an Integer and a Double are both a number in TypeScript');
    return [(value) => `typeof ${value} === '${name}'`];
  }
  if (type.kind !== 'class' || (!isOwn(type.symbol) && !hasRunTimeClass(type.symbol))) {
    typeText(cx, type, at);
    throw refusal('an interface leaves no trace in TypeScript');
  }
  if (!isOwn(type.symbol) || !isInterface(type.symbol))
    return [(value) => `${value} instanceof ${className(cx, type.symbol, at)}`];
  const { program } = cx.facts;
  const classes = program.subclassesOf(type.symbol).filter((each) => !isInterface(each));
  const tops = classes.filter((each) => !classes.some((other) => program.subclassesOf(other).includes(each)));
  const hasLambda = program.nodes.some(
    (node) => node.kind === 'LambdaExpression' && nameOf(node.type) === nameOf(type),
  );
  if (hasLambda || tops.some(({ nesting }) => nesting === 'ANONYMOUS' || nesting === 'LOCAL'))
    throw refusal('a class with no name implements it');
  return tops.length === 0
    ? [() => 'false']
    : tops.map((each) => (value) => `${value} instanceof ${className(cx, each, at)}`);
}
