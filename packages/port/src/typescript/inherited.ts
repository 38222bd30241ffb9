// An interface has no code in TypeScript. Its default methods become functions, and what implements it calls those.
import type { Node as JavacNode, Signature, Sym } from '../javac/tree.js';
import { asSuper, newSymbol, VOID } from '../javac/types.js';
import type { Context } from '../passes/context.js';
import {
  apply,
  block,
  callLibrary,
  callMethod,
  global,
  local,
  namedType,
  newVariable,
  reference,
  returning,
  self,
  statement,
  variable,
} from '../tree/make.js';
import type { Node } from '../tree/nodes.js';
import { slotType, typeNode, typeParameters } from './types.js';

/** An interface's method, as a class has it, with no body. */
export function headingOf(
  cx: Context,
  method: Sym,
  { parameters, returns }: Signature,
  at: JavacNode | undefined,
): Node<'Method'> {
  const declared = cx.program.parametersOf(method);
  return {
    kind: 'Method',
    symbol: newSymbol('METHOD', cx.names.of(method), { kind: 'method', parameters, returns }),
    typeParameters: typeParameters(cx, method.typeParameters, at),
    parameters: parameters.map((type, i) => ({
      ...local(newVariable(declared[i]?.name ?? 'abc'[i], type)),
      annotation: declared[i] ? slotType(cx, declared[i], at, type) : typeNode(cx, type, at),
    })),
    returns: slotType(cx, method, at, returns),
    leading: [''],
  };
}

export function forwardedDefault(
  cx: Context,
  method: Sym,
  signature: Signature,
  at: JavacNode | undefined,
): Node<'Method'> {
  const heading = headingOf(cx, method, signature, at);
  const call = apply(reference(method), [
    self(),
    ...heading.parameters.map(({ symbol }) => variable(symbol)),
  ]);
  return { ...heading, body: block([signature.returns.kind === 'void' ? statement(call) : returning(call)]) };
}

/** What lets `for…of` walk over an object that Java can iterate. */
export function iteratorBridge(cx: Context, owner: Sym['type'], at: JavacNode | undefined): Node<'Method'> {
  const item = asSuper(owner, 'java.lang.Iterable')?.arguments[0] ?? { kind: 'wildcard' };
  return {
    kind: 'Method',
    symbol: newSymbol('METHOD', 'iterator', VOID),
    key: global('Symbol.iterator'),
    parameters: [],
    returns: namedType(global('Iterator'), [typeNode(cx, item, at)]),
    body: block([returning(callLibrary('iterate', callMethod(self(), 'iterator')))]),
    leading: [''],
  };
}
