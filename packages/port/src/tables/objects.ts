// Object, Comparable, Class and their kin. The templates are explained in members.ts.
import { nonNull } from '../emit/expressions/conversions.js';
import { realKindOf } from '../emit/expressions/text.js';
import { enclosing, isKeyword, isPure, type Node, receiverOf, type Sym, type Type } from '../javac/tree.js';
import { asSuper, isObject, isOwn, isString, primitiveOf } from '../javac/types.js';
import type { Rules, Site } from './members.js';
import { outOfReach } from './out-of-reach.js';

/** `, 'double'` where a generic value is one. */
export function kindArgument({ cx }: Site, node: Node | undefined): string {
  const kind = node && realKindOf(cx, node);
  return kind ? `, '${kind}'` : '';
}

export function refuse({ node }: Site): never {
  throw outOfReach(
    node,
    node.symbol.owner ?? node.symbol,
    node.symbol.kind === 'CONSTRUCTOR' ? undefined : node.symbol,
  );
}

/** `getName` or `getSimpleName`. A class is its constructor, which knows only its name in TypeScript. */
function nameOfClass(site: Site): string {
  const { cx, node, from, fill } = site;
  if (from?.kind !== 'MethodInvocation' && from?.kind !== 'MemberSelect') return refuse(site);
  const object = from.kind === 'MethodInvocation' ? receiverOf(from) : from.expression;
  const type = object?.type ?? (enclosing(node, 'Class')?.symbol.type as Type);
  const isFull = node.symbol.name === 'getName';
  const isThrowable = type.kind === 'union' || asSuper(type, 'java.lang.Throwable');
  if (isThrowable && object && from.kind === 'MethodInvocation')
    return isFull ? `${nonNull(cx, object)}.toString().split(':')[0]` : fill('$0.name');
  const { program, names } = cx.facts;
  const isKept = (each: Sym) =>
    isOwn(each) &&
    names.of(each) === (isFull ? each.nesting === 'TOP_LEVEL' && each.qualifiedName : each.name);
  if (type.kind !== 'class' || ![type.symbol, ...program.subclassesOf(type.symbol)].every(isKept)) {
    cx.caution(
      node,
      "This gives the class's name in TypeScript, which has no package or outer class, and is Number for any number.",
      'Write the name as a string.',
    );
  }
  return fill('$0.name');
}

/** Object's own `clone`. A class of the JDK that overrides it copies more than its fields. */
function shallowCopy(site: Site): string {
  const { node, from, fill } = site;
  if (node.symbol.owner?.name !== 'Object' || (from && !isPure(from))) return refuse(site);
  return fill('^Object.assign(^Object.create(^Object.getPrototypeOf($0)), $0)');
}

export const OBJECT_RULES: Rules = {
  'Object.new': '({})',
  'Object.equals': ({ from, fill }) => fill(isKeyword(from, 'super') ? '(this === $1)' : '@equals($0, $1)'),
  'Object.hashCode': (site) =>
    site.fill(
      isKeyword(site.from, 'super')
        ? '@System.identityHashCode(this)'
        : `@hashCode($0${kindArgument(site, site.from)})`,
    ),
  'Object.toString': (site) =>
    site.fill(
      isKeyword(site.from, 'super')
        ? "(this.constructor.name + '@' + @Integer.toHexString(@hashCode(this)))"
        : `@Strings.valueOf($0${kindArgument(site, site.from)})`,
    ),
  'Object.getClass': ({ from, fill }) =>
    fill(
      from && (isObject(from.type) || from.type.kind === 'variable')
        ? '($0 as object).constructor'
        : '$0.constructor',
    ),
  'Object.clone': shallowCopy,
  'Class.getSimpleName': nameOfClass,
  'Class.getName': nameOfClass,
  'Comparable.compareTo': ({ from, fill }) => {
    const isOwnClass = from?.type.kind === 'class' && isOwn(from.type.symbol);
    return fill(!from || isOwnClass ? '$0.compareTo($1)' : '@compare($0, $1)');
  },
  'Iterable.iterator': '@iteratorOf($0)',
  'Iterable.forEach': '[...$0].forEach($1)',
  'Iterator.remove': '$0.remove!()',
  'AutoCloseable.close': '$0.close()',
  'Throwable.getLocalizedMessage': '$0.getMessage()',
  'Thread.new': refuse,
  'Objects.hash': ({ cx, node, args, fill }) => {
    if (node.passesArray) return undefined;
    const hashed = args.map((each, i) => {
      const box = { double: 'Double', float: 'Float' }[primitiveOf(each.type) as string];
      const text = fill(`$${i + 1}`);
      return box ? `${cx.library(box)}.hashCode(${text})` : text;
    });
    return `${cx.library('Objects')}.hash(${hashed.join(', ')})`;
  },
  'Objects.hashCode': (site) => site.fill(`@hashCode($1${kindArgument(site, site.args[0])})`),
  'Objects.toString(Object)': '%1',
  'Objects.equals': ({ args, fill }) =>
    args.every(({ type }) => isString(type)) ? fill('($1 === $2)') : undefined,
  'Function.identity': '((x) => x)',
  'UnaryOperator.identity': '((x) => x)',
};
