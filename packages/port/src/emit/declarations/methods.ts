// Writes methods, as functions or as members.

import { unreserved } from '../../analysis/names.js';
import type { Node, Of, Signature, Sym } from '../../javac/tree.js';
import { has, isInterface, isOwn, isStatic, signatureOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import type { Context } from '../context.js';
import { statementList } from '../statements/statements.js';
import { slotType, typeParameters, typeText } from '../types.js';

export function parameterList(cx: Context, parameters: Of<'Variable'>[], isVarArgs = false): string {
  return parameters
    .map(
      (node, i) =>
        `${isVarArgs && i === parameters.length - 1 ? '...' : ''}${cx.local(node.symbol)}: ${slotType(cx, node.symbol, node.symbol.type, node)}`,
    )
    .join(', ');
}

export function functionBody(
  cx: Context,
  owner: Sym | undefined,
  body: Of<'Block'>,
  from = body.start,
): string {
  const [prelude, text] = cx.withPrelude(owner, () => statementList(cx, body.statements, from, body.end));
  return `{${prelude && `\n${prelude}`}${text}}`;
}

/** All from the type parameters to the result's type. `self` is the type of `this`, for a function that needs one. */
function signature(cx: Context, node: Of<'Method'>, self?: Sym): string {
  const { symbol } = node;
  const variables = typeParameters(cx, [...(self?.typeParameters ?? []), ...symbol.typeParameters], node);
  const parameters = [
    self && `this: ${typeText(cx, self.type, node)}`,
    parameterList(cx, node.parameters, symbol.isVarArgs),
  ];
  return `${variables}(${parameters.filter(Boolean).join(', ')}): ${slotType(cx, symbol, signatureOf(symbol).returns, node)}`;
}

function bodyOf(cx: Context, node: Of<'Method'>): string {
  if (has(node.symbol, 'native'))
    throw new Refusal(node, 'A native method cannot be translated.', 'Write it in Java.');
  return node.body
    ? ` ${functionBody(cx, node.symbol.owner, node.body, node.parameters.at(-1)?.end ?? node.start)}`
    : ';';
}

export function exported(cx: Context, symbol: Sym): string {
  return cx.facts.shapes.isExported(symbol) ? 'export ' : '';
}

/** A static method of a module, or an interface's method that has a body. */
export function functionDeclaration(cx: Context, node: Of<'Method'>): string {
  const { symbol } = node;
  const self = isStatic(symbol) ? undefined : symbol.owner;
  return `${exported(cx, symbol)}function ${cx.facts.names.of(symbol)}${signature(cx, node, self)}${bodyOf(cx, node)}`;
}

export function modifiers(cx: Context, symbol: Sym): string {
  return `${cx.facts.shapes.isPrivate(symbol) ? 'private ' : ''}${isStatic(symbol) ? 'static ' : ''}`;
}

export function methodMember(cx: Context, node: Of<'Method'>): string {
  const { symbol } = node;
  const name = cx.facts.names.of(symbol);
  if (isInterface(symbol.owner)) return `${name}${signature(cx, node)};`;
  const isAbstract = has(symbol, 'abstract');
  const head = `${modifiers(cx, symbol)}${isAbstract ? 'abstract ' : ''}${name}${signature(cx, node)}`;
  return head + bodyOf(cx, node) + iteratorBridge(cx, symbol, signatureOf(symbol), node);
}

/** What lets `for…of` walk over a class that Java can iterate. */
function iteratorBridge(cx: Context, method: Sym, { returns }: Signature, at: Node): string {
  const all = [method, ...method.overrides];
  const isIterable =
    method.name === 'iterator' && all.some(({ owner }) => owner?.qualifiedName === 'java.lang.Iterable');
  if (!isIterable || method.overrides.some(({ owner }) => !isInterface(owner))) return '';
  const item = returns.kind === 'class' && returns.symbol.name === 'Iterator' && returns.arguments[0];
  const type = item ? `: ${cx.global('Iterator')}<${typeText(cx, item, at)}>` : '';
  return `\n\n[${cx.global('Symbol')}.iterator]()${type} { return ${cx.library('iterate')}(this.iterator()); }`;
}

/** The heading of a method that a class has from an interface, and its parameters' names. */
function inheritedHeading(
  cx: Context,
  method: Sym,
  { parameters, returns }: Signature,
  at: Node,
): [string, string[]] {
  const declared = cx.facts.program.parametersOf(method);
  const names = parameters.map(
    (_, i) =>
      `${method.isVarArgs && i === parameters.length - 1 ? '...' : ''}${declared[i] ? unreserved(declared[i].name) : 'abc'[i]}`,
  );
  const list = parameters.map(
    (type, i) => `${names[i]}: ${declared[i] ? slotType(cx, declared[i], type, at) : typeText(cx, type, at)}`,
  );
  const variables = typeParameters(cx, method.typeParameters, at);
  return [
    `${cx.facts.names.of(method)}${variables}(${list.join(', ')}): ${slotType(cx, method, returns, at)}`,
    names,
  ];
}

/** An interface has no code in TypeScript, so each class hands a default method on to a function. */
export function forwardedDefault(cx: Context, method: Sym, type: Signature, at: Node): string {
  const [heading, names] = inheritedHeading(cx, method, type, at);
  const call = `${cx.reference(method)}.call(${['this', ...names].join(', ')})`;
  if (type.returns.kind === 'void') return `${heading} { ${call}; }`;
  // `call` loses the interface's type arguments.
  const cast = method.owner?.typeParameters.length ? ` as ${slotType(cx, method, type.returns, at)}` : '';
  return `${heading} { return ${call}${cast}; }`;
}

/** What TypeScript wants a class to declare of the methods that it only has from its interfaces. */
export function inheritedMembers(cx: Context, node: Of<'Class'>): string[] {
  const { program } = cx.facts;
  const above = node.symbol.supertypes[0];
  const isSupplied = (method: Sym) =>
    above.kind === 'class' &&
    program.classOf(above.symbol)?.fromInterfaces.some(({ symbol }) => symbol === method);
  return node.fromInterfaces.flatMap(({ symbol, signature: type }) => {
    if (isSupplied(symbol) || isStatic(symbol) || /^(equals|hashCode|toString)$/.test(symbol.name)) return [];
    if (has(symbol, 'default'))
      return isOwn(symbol)
        ? [forwardedDefault(cx, symbol, type, node) + iteratorBridge(cx, symbol, type, node)]
        : [];
    if (!has(node.symbol, 'abstract')) return [];
    return [
      `abstract ${inheritedHeading(cx, symbol, type, node)[0]};${iteratorBridge(cx, symbol, type, node)}`,
    ];
  });
}
