// Object, Comparable, Class and their kin.
import { isPlainValue } from '../analysis/boxes.js';
import { type ClassType, constantText, enclosing, type Node as JavacNode, type Type } from '../javac/tree.js';
import {
  ancestors,
  asSuper,
  BOXES,
  innermost,
  isInterface,
  isOwn,
  isPrimitive,
  isString,
  isVague,
  nameOf,
  primitiveOf,
} from '../javac/types.js';
import { Refusal } from '../problems.js';
import {
  callGlobal,
  callLibrary,
  callMethod,
  construct,
  infix,
  library,
  literal,
  objectLiteral,
  sequence,
  template,
  self as thisKeyword,
} from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { isEffectFree, isNeverNull, isPure, isReal, unwrapped } from '../tree/queries.js';
import { copyOf } from '../tree/walk.js';
import { required } from '../typescript/nulls.js';
import { textOf } from '../typescript/text.js';
import { isFunctionType } from './classes.js';
import { libraryFunction, method, type Rule, type Rules, refuse, type Site } from './rule.js';

/** `'double'`, where a value or an array's elements are doubles that have no box. */
export function kindArgument({ cx }: Site, { type }: Expression): Expression[] {
  const kind = cx.boxes.bareRealIn(innermost(type));
  return kind ? [literal(kind)] : [];
}

function classNameOf(type: Type): string | undefined {
  const primitive = primitiveOf(type);
  return primitive ? BOXES[primitive] : isString(type) ? 'String' : undefined;
}

/** `a.equals(b)`, or with `takesNull`, `Objects.equals(a, b)`. */
function equality({ cx }: Site, a: Expression, given: Expression, takesNull = false): Expression {
  const b = unwrapped(given);
  const [ours, theirs] = [classNameOf(a.type), classNameOf(b.type)];
  const isChecked = !takesNull && !isNeverNull(a);
  if (isChecked) a.isAsserted = false;
  if (ours && theirs && ours !== theirs && !takesNull) {
    // 'a' and "a" are one value in TypeScript, and so are 1 and 1.0.
    const effects = [required(a), b].filter((side) => !isEffectFree(side));
    return sequence(...effects, { ...literal(false), leading: [`/* no ${ours} equals any ${theirs} */`] });
  }
  if (!ours || ours !== theirs || [a, b].some(({ type }) => cx.boxes.kindIn(type)))
    return callLibrary(isChecked ? 'isEqual' : takesNull ? 'Objects.equals' : 'equals', a, given);
  if (isReal(primitiveOf(a.type))) return callGlobal('Object.is', takesNull ? a : required(a), b);
  return isChecked ? callLibrary('isEqual', a, b) : infix(a, '===', b);
}

export const equalsRule: Rule = (site) => equality(site, site.self, site.args[0]);

function isSuper({ self }: Site): boolean {
  return self.kind === 'Super';
}

/** Whether a value's class is sure to have a method of the course's, which can then be called as it is. */
function declares({ cx, self, node }: Site): boolean {
  const isDeclared = (type: Type) =>
    type.kind === 'class' &&
    cx.program
      .membersOf(type.symbol)
      .some((member) => member.kind === 'Method' && member.symbol.overrides.includes(node.method));
  if (self.type.kind !== 'class') return false;
  const { symbol } = self.type;
  const inherits =
    symbol.kind === 'RECORD' || (symbol.kind === 'ENUM' && isOwn(symbol) && node.method.name !== 'hashCode');
  return inherits || ancestors(self.type).some(isDeclared);
}

/** Object's own `clone`. A class of the JDK that overrides it copies more than its fields. */
function shallowCopy(site: Site): Expression {
  const { node, self } = site;
  const object = isSuper(site) ? thisKeyword() : self;
  const owner = isSuper(site) ? node.origin && enclosing(node.origin, 'Class')?.symbol.type : self.type;
  const isCloneable = owner && ancestors(owner).some(({ symbol }) => symbol.name === 'Cloneable');
  const hasLibraryPart =
    owner &&
    ancestors(owner).some(
      ({ symbol }) => !isOwn(symbol) && symbol.kind === 'CLASS' && symbol.name !== 'Object',
    );
  if (node.method.owner?.name !== 'Object' || !isPure(object) || hasLibraryPart) return refuse(site);
  if (!isCloneable)
    throw new Refusal(
      node.origin,
      'clone() in a class that is not Cloneable cannot be translated.',
      'Add "implements Cloneable".',
    );
  return callGlobal(
    'Object.assign',
    callGlobal('Object.create', callGlobal('Object.getPrototypeOf', object)),
    copyOf(object),
  );
}

/** As in an `equals` method, where it does not matter what class an array or a lambda has. */
function isComparedWithOwnClass({ node: { origin } }: Site): boolean {
  const sides =
    origin?.parent.kind === 'Binary' ? [origin.parent.leftOperand, origin.parent.rightOperand] : [];
  return sides.some(({ type }) => {
    const [named] = nameOf(type) === 'java.lang.Class' ? (type as ClassType).arguments : [];
    return named?.kind === 'class' && isOwn(named.symbol) && !isInterface(named.symbol);
  });
}

/** Whether some `toString` of the course's returns anything but text that it puts together. */
function mayGiveNullText({ cx: { program } }: Site): boolean {
  const isMade = (value: JavacNode) =>
    value.kind === 'Binary' || value.kind === 'MethodInvocation' || constantText(value) !== undefined;
  return program.nodes.some(
    (node) =>
      node.kind === 'Method' &&
      node.symbol.name === 'toString' &&
      !program.inflowsOf(node.symbol).every(isMade),
  );
}

function getClass(site: Site): Expression {
  const { self, cx, node } = site;
  const hasNoName = (type: Type) =>
    type.kind === 'array' ||
    (type.kind === 'class' &&
      type.symbol.function !== undefined &&
      !isPlainValue(type) &&
      type.symbol.name !== 'Comparable');
  const mayHaveNoName = isVague(self.type) && [...cx.boxes.hidden].some(hasNoName);
  if (self.type.kind === 'array' || (mayHaveNoName && !isComparedWithOwnClass(site)))
    throw new Refusal(
      node.origin,
      'getClass() of what may be an array or a lambda cannot be translated.',
      'Use instanceof.',
    );
  const box = classNameOf(self.type);
  if (box)
    return sequence(
      ...[required(self)].filter((each) => !isEffectFree(each)),
      callLibrary('JavaClass.of', literal(box)),
    );
  return callLibrary('classOf', isSuper(site) ? thisKeyword() : self);
}

function comparesItems({ self }: Site): boolean {
  return ['List', 'Set'].some((name) => asSuper(self.type, `java.util.${name}`));
}

export const OBJECT_RULES: Rules = {
  'Object.new': () => objectLiteral([]),
  'Object.equals': (site) => {
    if (isSuper(site)) return infix(thisKeyword(), '===', site.args[0]);
    return declares(site) ? method('equals')(site) : equalsRule(site);
  },
  'Object.hashCode': (site) => {
    if (isSuper(site)) return callLibrary('System.identityHashCode', thisKeyword());
    return declares(site) ? method('hashCode')(site) : callLibrary('hashCode', required(site.self));
  },
  'Object.toString': (site) => {
    const { type } = site.self;
    if (type.kind === 'class' && (isFunctionType(type.symbol) || nameOf(type) === 'java.util.Comparator'))
      return refuse(site);
    if (!isSuper(site)) {
      if (declares(site)) return method('toString')(site);
      return mayGiveNullText(site)
        ? callLibrary('toStringOf', site.self)
        : callLibrary('Strings.valueOf', required(site.self));
    }
    const hash = callLibrary('Integer.toHexString', callLibrary('hashCode', thisKeyword()));
    return template(callMethod(callLibrary('classOf', thisKeyword()), 'getName'), literal('@'), hash);
  },
  'Object.getClass': getClass,
  'Object.clone': shallowCopy,
  'Comparable.compareTo': (site) => {
    const { type } = site.self;
    return (type.kind === 'class' && isOwn(type.symbol) ? method('compareTo') : libraryFunction('compare'))(
      site,
    );
  },
  'Iterable.iterator': ({ self }) => callLibrary('iteratorOf', required(self)),
  'Iterable.forEach': libraryFunction('forEach'),
  'Iterator.remove': libraryFunction('removeFrom'),
  'AutoCloseable.close': method('close'),
  'Throwable.getLocalizedMessage': method('getMessage'),
  'AssertionError.new': ({ cx, args }) => {
    const isDetail = args.length === 1 && !asSuper(unwrapped(args[0]).type, 'java.lang.Throwable');
    return construct(library('AssertionError'), isDetail ? [textOf(cx, args[0])] : args.map(unwrapped));
  },
  ...Object.fromEntries(
    Object.entries({ '': 'Index', Array: 'Array index', String: 'String index' }).map(
      ([kind, words]): [string, Rule] => [
        `${kind}IndexOutOfBoundsException.new`,
        ({ args: [index] }) =>
          index && isPrimitive(index.type)
            ? construct(library(`${kind}IndexOutOfBoundsException`), [
                template(literal(`${words} out of range: `), index),
              ])
            : undefined,
      ],
    ),
  ),
  // Of the collections, only lists and sets have these of their own.
  'Collection.equals': (site) => (comparesItems(site) ? undefined : equalsRule(site)),
  'Collection.hashCode': (site) =>
    comparesItems(site) ? undefined : callLibrary('hashCode', required(site.self)),
  'Objects.hash': (site) => {
    if (site.node.passesArray)
      return callLibrary('Arrays.hashCode', ...site.args, ...kindArgument(site, unwrapped(site.args[0])));
    const hashed = site.args.map(unwrapped).map((each) => {
      const kind = site.cx.boxes.bareRealIn(each.type);
      if (!kind) return each;
      return isPrimitive(each.type)
        ? callLibrary(`${BOXES[kind]}.hashCode`, each)
        : callLibrary('hashCode', each, literal(kind));
    });
    return callLibrary('Objects.hash', ...hashed);
  },
  'Objects.hashCode': (site) =>
    callLibrary('hashCode', unwrapped(site.args[0]), ...kindArgument(site, unwrapped(site.args[0]))),
  'Objects.toString(Object)': ({ cx, args }) => textOf(cx, args[0]),
  'Objects.toString': (site) => {
    const [value, ifNull] = [unwrapped(site.args[0]), site.args[1]];
    const kind = kindArgument(site, value);
    return callLibrary(
      'Objects.toString',
      kind.length > 0 ? callLibrary('typed', value, ...kind) : value,
      ifNull,
    );
  },
  'Objects.equals': (site) => {
    const [a, b] = site.args.map(unwrapped);
    const hasBoxes = site.args.some((each) =>
      site.cx.boxes.kindIn(each.kind === 'Upcast' ? each.operand.type : each.type),
    );
    return !hasBoxes && classNameOf(a.type) && classNameOf(a.type) === classNameOf(b.type)
      ? equality(site, a, b, true)
      : undefined;
  },
};
