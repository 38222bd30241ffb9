// TypeScript's one catch takes everything, so it sorts out what it was thrown, and throws the rest on.
import type { ClassType } from '../../javac/tree.js';
import { nameOf } from '../../javac/types.js';
import {
  block,
  callLibrary,
  declare,
  ifThen,
  infix,
  local,
  newVariable,
  prefix,
  throwing,
  variable,
} from '../../tree/make.js';
import type { Node, Statement } from '../../tree/nodes.js';
import { find } from '../../tree/walk.js';
import { classReference, typeNode } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

/** JavaScript throws errors of its own in place of these. */
const NATIVE =
  /^java\.lang\.(Throwable|(Runtime|NullPointer)?Exception|(StackOverflow|OutOfMemory|VirtualMachine)?Error)$/;

export const mergeCatches = eachFile((file, cx) => {
  for (const node of find(file, 'Try'))
    if (node.catches.length > 0 && node.catches[0].origin) node.catches = [merged(cx, node.catches)];
});

function typesOf({ variable: { symbol } }: Node<'Catch'>): ClassType[] {
  return (symbol.type.kind === 'union' ? symbol.type.parts : [symbol.type]) as ClassType[];
}

function merged(cx: Context, catches: Node<'Catch'>[]): Node<'Catch'> {
  const [first] = catches;
  const isShared = (each: Node<'Catch'>) =>
    each.variable.symbol.name === first.variable.symbol.name && !cx.flows.written.has(each.variable.symbol);
  const caught = newVariable(isShared(first) ? first.variable.symbol.name : 'caught');
  const isNative = catches.flatMap(typesOf).some((type) => NATIVE.test(nameOf(type)));
  const thrown = isNative ? newVariable('thrown') : caught;
  const start = isNative ? [declare(caught, callLibrary('toThrowable', variable(thrown)))] : [];
  for (const each of catches) {
    const { symbol } = each.variable;
    const uses = find(each.block, 'Variable').filter((use) => use.symbol === symbol);
    if (isShared(each)) for (const use of uses) use.symbol = caught;
    else if (uses.length > 0)
      each.block.statements.unshift({
        kind: 'Declaration',
        variables: [
          { ...local(symbol, variable(caught)), annotation: typeNode(cx, symbol.type, each.origin) },
        ],
      });
  }
  const test = (each: Node<'Catch'>) =>
    typesOf(each)
      .map(({ symbol }) => infix(variable(caught), 'instanceof', classReference(symbol, each.origin)))
      .reduce((left, right) => infix(left, '||', right));
  const takesAll = (each: Node<'Catch'>) => nameOf(each.variable.symbol.type) === 'java.lang.Throwable';
  const throwOn = throwing(variable(thrown));
  if (catches.length === 1) {
    first.block.statements.unshift(
      ...start,
      ...(takesAll(first) ? [] : [ifThen(prefix('!', test(first)), throwOn)]),
    );
    return { ...first, variable: local(thrown) };
  }
  const chain = catches.reduceRight<Statement>(
    (rest, each) => (takesAll(each) ? each.block : ifThen(test(each), each.block, rest)),
    throwOn,
  );
  return { kind: 'Catch', variable: local(thrown), block: block([...start, chain]) };
}
