// What constructors do before anything else.
import {
  descendants,
  isConstructor,
  isKeyword,
  isSynthetic,
  type Node,
  type Of,
  receiverOf,
  type Sym,
  symbolOf,
} from '../javac/tree.js';
import { has, isOwn, isStatic } from '../javac/types.js';

export function constructorsOf(node: Of<'Class'>): Of<'Method'>[] {
  return node.members.filter((member): member is Of<'Method'> => isConstructor(member));
}

/** The call of `this(…)` or `super(…)` with which a constructor starts, if only by javac's doing. */
export function chainedCall(method: Of<'Method'>): Of<'MethodInvocation'> | undefined {
  const first = method.body?.statements[0];
  const call = first?.kind === 'ExpressionStatement' ? first.expression : undefined;
  return call?.kind === 'MethodInvocation' && call.symbol.kind === 'CONSTRUCTOR' ? call : undefined;
}

/** The call of `this(…)` with which a constructor starts. */
export function delegation(method: Of<'Method'>): Of<'MethodInvocation'> | undefined {
  const call = chainedCall(method);
  return isKeyword(call?.methodSelect, 'this') ? call : undefined;
}

/** A constructor's statements after the chained call. */
export function ownStatements(method: Of<'Method'>): Node[] {
  return (method.body?.statements ?? [])
    .slice(chainedCall(method) ? 1 : 0)
    .filter((node) => !isSynthetic(node));
}

/** Whether a field is given a value before anything could read its default. */
export function isAlwaysInitialized(field: Of<'Variable'>): boolean {
  if (field.initializer || has(field.symbol, 'final')) return true;
  if (isStatic(field.symbol) || field.parent.kind !== 'Class') return false;
  return constructorsOf(field.parent).every(
    (each) => delegation(each) || assignsFirst(ownStatements(each), field.symbol),
  );
}

function assignsFirst(statements: Node[], field: Sym): boolean {
  const isOfThis = (node: Node) =>
    node.kind === 'Identifier' || (node.kind === 'MemberSelect' && isKeyword(node.expression, 'this'));
  const couldRead = (node: Node) =>
    node.kind === 'Return' ||
    (symbolOf(node) === field && isOfThis(node)) ||
    (isKeyword(node, 'this') && node.parent.kind !== 'MemberSelect') ||
    (node.kind === 'MethodInvocation' &&
      isOwn(node.symbol) &&
      !isStatic(node.symbol) &&
      (!receiverOf(node) || isOfThis(node.methodSelect)));
  for (const statement of statements) {
    const step = statement.kind === 'ExpressionStatement' ? statement.expression : statement;
    if (step.kind === 'Assignment' && symbolOf(step.variable) === field && isOfThis(step.variable)) {
      return !descendants(step.expression).some(couldRead);
    }
    if (descendants(statement).some(couldRead)) return false;
  }
  return false;
}
