// A lambda is an arrow function where the library takes those, and an object for one of the course's interfaces.
import type { ClassType, Signature, Sym } from '../../javac/tree.js';
import { ancestors, has, isOwn, nameOf, signatureOf, substitute } from '../../javac/types.js';
import { isFunctionType } from '../../tables/classes.js';
import { outOfReach } from '../../tables/out-of-reach.js';
import {
  apply,
  callLibrary,
  global,
  arrow as lambda,
  library,
  literal,
  local,
  objectLiteral,
} from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { rewrite } from '../../tree/walk.js';
import { forwardedDefault, iteratorBridge } from '../../typescript/inherited.js';
import { marksOf, testedInterfaces } from '../../typescript/type-tests.js';
import { typeNode } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

export function lowerLambdas(cx: Context): void {
  const tested = testedInterfaces(cx);
  eachFile((file) => rewrite(file, { Lambda: (node) => lowered(cx, node, tested) }))(cx);
}

function lowered(cx: Context, node: Node<'Lambda'>, tested: Set<Sym>): Expression | undefined {
  const { type, origin } = node;
  if (type.kind !== 'class') return undefined;
  const arrow = functionOf(node);
  if (isFunctionType(type.symbol)) return arrow;
  if (nameOf(type) === 'java.util.Comparator')
    return isForLibrary(cx, node) ? arrow : callLibrary('Comparator.of', arrow);
  if (nameOf(type) === 'java.lang.Iterable') {
    const value = lambda([], callLibrary('iterate', apply(arrow)));
    return objectLiteral([{ kind: 'Entry', key: global('Symbol.iterator'), value }]);
  }
  const isIterable = ancestors(type).some((each) => nameOf(each) === 'java.lang.Iterable');
  if (!isOwn(type.symbol) && !/Closeable$|Comparable$/.test(nameOf(type)))
    throw outOfReach(origin, type.symbol);
  const entry: Node<'Entry'> = { kind: 'Entry', key: cx.names.of(type.symbol.function as Sym), value: arrow };
  const others = [...defaultsOf(cx, type, node), ...(isIterable ? [iteratorBridge(cx, type, origin)] : [])];
  const object = objectLiteral([entry, ...others.map((each) => ({ ...each, leading: undefined }))]);
  const marks = marksOf(type, tested).map((mark) => literal(mark));
  return marks.length > 0
    ? apply(library('implement'), [object, ...marks], [typeNode(cx, type, origin)])
    : object;
}

function functionOf(node: Node<'Lambda'>): Expression {
  const { bound, parameters } = node;
  if (!bound) return node;
  const { operand } = bound.value as Node<'NotNull'>;
  return callLibrary('bind', operand, {
    ...node,
    bound: undefined,
    parameters: [local(bound.symbol), ...parameters],
    leading: undefined,
  });
}

/** Whether it is handed to a method of the library as the order to use. */
function isForLibrary(cx: Context, node: Expression): boolean {
  const parent = cx.flows.parents.get(node);
  if (parent?.kind === 'Upcast') return isForLibrary(cx, parent);
  if ((parent?.kind !== 'Call' && parent?.kind !== 'New') || isOwn(parent.method)) return false;
  return (
    nameOf(signatureOf(parent.method).parameters[parent.arguments.indexOf(node)]) === 'java.util.Comparator'
  );
}

function defaultsOf(cx: Context, type: ClassType, { origin }: Node): Node<'Method'>[] {
  const all = ancestors(type).flatMap((above) =>
    cx.program
      .membersOf(above.symbol)
      .flatMap((member) => (member.kind === 'Method' ? [{ above, method: member.symbol }] : [])),
  );
  const isOverridden = (method: Sym) => all.some((other) => other.method.overrides.includes(method));
  return all
    .filter(
      ({ method }, i) =>
        has(method, 'default') &&
        !isOverridden(method) &&
        all.findIndex((each) => each.method === method) === i,
    )
    .map(({ above, method }) =>
      forwardedDefault(
        cx,
        method,
        substitute(method.type, above.symbol.typeParameters, above.arguments) as Signature,
        origin,
      ),
    );
}
