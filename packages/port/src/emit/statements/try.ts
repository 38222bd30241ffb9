// Writes try, catch and finally. TypeScript's one catch takes everything, so it sorts out what it was thrown.
import type { Node, Of } from '../../javac/tree.js';
import { nameOf, partsOf } from '../../javac/types.js';
import type { Context } from '../context.js';
import { expression } from '../expressions/expressions.js';
import { className } from '../types.js';
import { block } from './statements.js';
import { declarations } from './variables.js';

/** JavaScript throws errors of its own in place of these. */
const NATIVE = /^java\.lang\.(Throwable|(Runtime|NullPointer)?Exception|(StackOverflow|OutOfMemory)?Error)$/;

export function tryStatement(cx: Context, node: Of<'Try'>): string {
  const guarded = withResources(cx, node.resources, node.block);
  const handler = node.catches.length > 0 ? catchClause(cx, node.catches) : '';
  const last = node.finallyBlock ? ` finally ${block(cx, node.finallyBlock)}` : '';
  return handler || last ? `try ${guarded}${handler}${last}` : guarded;
}

function withResources(cx: Context, [first, ...others]: Node[], body: Of<'Block'>): string {
  if (!first) return block(cx, body);
  const opening = first.kind === 'Variable' ? `${declarations(cx, [first])};` : '';
  const name = first.kind === 'Variable' ? cx.local(first.symbol) : expression(cx, first);
  // Java passes over a resource that is null.
  const mayBeNull = first.kind !== 'Variable' || first.initializer?.kind !== 'NewClass';
  return `{\n${opening}\ntry ${withResources(cx, others, body)} finally { ${name}${mayBeNull ? '?' : ''}.close(); }\n}`;
}

function catchClause(cx: Context, catches: Of<'Catch'>[]): string {
  const symbols = catches.map(({ parameter }) => parameter.symbol);
  const typesOf = (i: number) => partsOf(symbols[i].type).filter((type) => type.kind === 'class');
  const isShared = symbols.every((symbol) => symbol.name === symbols[0].name);
  const name = isShared ? cx.local(symbols[0]) : cx.freshName(['e', 'error'], catches);
  const test = (i: number) =>
    typesOf(i)
      .map(({ symbol }) => `${name} instanceof ${className(cx, symbol, catches[i])}`)
      .join(' || ');
  const isNative = symbols.some((_, i) => typesOf(i).some((type) => NATIVE.test(nameOf(type))));
  const thrown = isNative ? cx.freshName(['thrown'], catches) : name;
  const conversion = isNative ? `const ${name} = ${cx.library('toThrowable')}(${thrown});` : '';
  if (catches.length === 1) {
    const takesAll = nameOf(symbols[0].type) === 'java.lang.Throwable';
    const filter = takesAll ? '' : `if (!(${test(0)})) throw ${thrown};`;
    return ` catch (${thrown}) ${block(cx, catches[0].block, [conversion, filter].filter(Boolean).join('\n'))}`;
  }
  const branches = catches.map((each, i) => {
    const isUsed = !isShared && cx.facts.program.usesOf(symbols[i]).length > 0;
    return `if (${test(i)}) ${block(cx, each.block, isUsed ? `const ${cx.local(symbols[i])} = ${name};` : '')} else `;
  });
  return ` catch (${thrown}) {\n${conversion}\n${branches.join('')}throw ${thrown};\n}`;
}
