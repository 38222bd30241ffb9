// Object, Comparable, Class and their kin. The templates are explained in members.ts.
import { nonNull } from '../emit/conversions.js';
import { realKindOf } from '../emit/text.js';
import { type Call, isKeyword, type Node, receiverOf } from '../javac/tree.js';
import { ancestors, isObject, isOwn, isString, primitiveOf } from '../javac/types.js';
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

/** A class is its constructor, which has a name. */
function simpleName(site: Site): string {
  const { from } = site;
  return from?.kind === 'MethodInvocation' || from?.kind === 'MemberSelect'
    ? site.fill('$0.name')
    : refuse(site);
}

function isThrowable({ from }: Site): boolean {
  const object = from?.kind === 'MethodInvocation' ? receiverOf(from) : undefined;
  return (
    object !== undefined &&
    ancestors(object.type).some(({ symbol }) => symbol.name === 'Throwable' && !isOwn(symbol))
  );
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
  'Object.clone': '^Object.assign(^Object.create(^Object.getPrototypeOf(this)), this)',
  'Class.getSimpleName': simpleName,
  'Class.getName': (site) =>
    isThrowable(site)
      ? `${nonNull(site.cx, receiverOf(site.from as Call) as Node)}.toString().split(':')[0]`
      : simpleName(site),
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
