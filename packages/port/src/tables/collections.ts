// Arrays, collections and comparators.
import { isContainer } from '../analysis/boxes.js';
import type { ClassType, Type } from '../javac/tree.js';
import { asSuper, BOXES, elementOf, isOwn, isPrimitive, isString, nameOf } from '../javac/types.js';
import { Refusal } from '../problems.js';
import {
  apply,
  array,
  callLibrary,
  callMethod,
  conditional,
  construct,
  defaultValue,
  library,
  literal,
  spread,
} from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { isEffectFree, unwrapped } from '../tree/queries.js';
import { required } from '../typescript/nulls.js';
import { classReference, typeArguments } from '../typescript/types.js';
import { kindArgument } from './objects.js';
import {
  forEachName,
  forEachOf,
  libraryFunction,
  method,
  type Rule,
  type Rules,
  refuse,
  type Site,
} from './rule.js';

/** A collection has to be told that its numbers are doubles, if anything prints, hashes or compares them. */
export function holding(site: Pick<Site, 'cx'>, made: Expression, type: Type): Expression {
  const kinds = kindsIn(site, type);
  return kinds.length > 0 ? callMethod(made, 'holding', ...kinds) : made;
}

/** The arguments of `holding`, if a type needs it. */
export function kindsIn({ cx }: Pick<Site, 'cx'>, type: Type): Expression[] {
  const canBeTold = isContainer(type) || /^java\.util\.(Optional|stream\.Stream)$/.test(nameOf(type));
  if (type.kind !== 'class' || !canBeTold || !cx.boxes.looksAtReals) return [];
  const kinds = type.arguments.map((each) => cx.boxes.bareRealIn(each) ?? null);
  return kinds.slice(0, kinds.findLastIndex(Boolean) + 1).map((kind) => literal(kind));
}

/** A boolean as a Uint8Array holds it. */
export function flag(value: Expression): Expression {
  return value.kind === 'Literal' ? literal(Number(value.value)) : conditional(value, literal(1), literal(0));
}

function withKind(name: string): Rule {
  return (site) => {
    const array = unwrapped(site.args[0]);
    return callLibrary(`Arrays.${name}`, array, ...kindArgument(site, array));
  };
}

/** Among doubles, -0.0 comes before 0.0, and NaN comes last. */
function inOrder(name: string, comparatorCounts: number[]): Rule {
  return ({ cx, args }) => {
    const kind = cx.boxes.bareRealIn(elementOf(unwrapped(args[0]).type));
    const order = kind && !comparatorCounts.includes(args.length) ? [library(`${BOXES[kind]}.compare`)] : [];
    return callLibrary(`Arrays.${name}`, unwrapped(args[0]), ...args.slice(1), ...order);
  };
}

/** A longer copy is padded with the type's default, which the library cannot always tell from the elements. */
function padded(name: string): Rule {
  return (site) => {
    const { args } = site;
    const held = elementOf(args[0].type);
    if (nameOf(args[args.length - 1].type) === 'java.lang.Class') return refuse(site);
    const isPlainlyNull =
      held.kind === 'array' || (held.kind === 'class' && (isString(held) || isOwn(held.symbol)));
    return callLibrary(
      `Arrays.${name}`,
      ...args,
      ...(isPlainlyNull ? [] : [isPrimitive(held) ? defaultValue(held) : literal(null)]),
    );
  };
}

/** Only the comparators that the library makes have more methods than `compare`. */
function combinator(name: string): Rule {
  return ({ self, args }) => {
    const isMade =
      self.origin?.kind === 'MethodInvocation' &&
      self.origin.symbol.owner?.qualifiedName === 'java.util.Comparator';
    return callMethod(isMade ? self : callLibrary('Comparator.of', required(self)), name, ...args);
  };
}

/** Java fills the array that it is given. That matters unless the array is new and has no room to spare. */
function toArray(site: Site): Expression {
  const [into] = site.args.map(unwrapped);
  const hasNoRoom = (size: Expression) =>
    (size.kind === 'Literal' && size.value === 0) ||
    (size.origin?.kind === 'MethodInvocation' &&
      size.origin.symbol.name === 'size' &&
      isSameList(site, size));
  const isOnlyForType = into?.type.kind !== 'array' || (into.kind === 'NewArray' && hasNoRoom(into.sizes[0]));
  return callMethod(site.object(), 'toArray', ...(isOnlyForType ? [] : [required(into)]));
}

function isSameList({ self }: Site, size: Expression): boolean {
  const list = size.kind === 'Apply' && size.callee.kind === 'Property' ? size.callee.object : undefined;
  return (
    list !== undefined &&
    'symbol' in list &&
    'symbol' in self &&
    list.symbol === self.symbol &&
    isEffectFree(self, false)
  );
}

/** `of(a, b, c)`, or else `of(array)`. */
function factory(each: string, whole: string): Rule {
  return (site) =>
    holding(site, callLibrary(site.node.passesArray ? whole : each, ...site.args), site.node.type);
}

/** With no item to go by, TypeScript can guess the wrong type. */
function withItemTypes({ cx, node }: Site, name: string): Expression {
  return apply(library(name), [], typeArguments(cx, node.type as ClassType, node.origin));
}

/** The library would take null for the natural order. */
function copy(site: Site): undefined {
  site.args[0] = required(site.args[0]);
}

/** The enum that `Suit.class` names, which the library takes as it is. */
function enumIn(site: Site): Expression {
  const given = unwrapped(site.args[0]);
  if (given.kind !== 'ClassLiteral') return refuse(site);
  return classReference((given.named as ClassType).symbol, site.node.origin);
}

/** Vector's older methods take the index last. The two can change places if neither affects the other. */
function indexFirst(name: string): Rule {
  return (site) => {
    const { args } = site;
    const canSwap = args.some(({ kind }) => kind === 'Literal') || args.every((each) => isEffectFree(each));
    return canSwap ? callMethod(site.object(), name, args[1], args[0]) : refuse(site);
  };
}

export const COLLECTION_RULES: Rules = {
  ...forEachOf(['Arrays'], () => ({
    ...forEachName('toString deepToString hashCode deepHashCode', withKind),
    ...forEachName('copyOf copyOfRange', padded),
    sort: inOrder('sort', [2, 4]),
    parallelSort: inOrder('sort', [2, 4]),
    binarySearch: inOrder('binarySearch', [3, 5]),
    fill: ({ cx, args }) => {
      if (!cx.flagArrays.has(cx.flows.groupOf(args[0]))) return undefined;
      return callLibrary('Arrays.fill', ...args.slice(0, -1), flag(args[args.length - 1]));
    },
    equals: (site) =>
      site.args.length > 2
        ? refuse(site)
        : callLibrary('Arrays.equals', ...site.args, ...kindArgument(site, unwrapped(site.args[0]))),
    deepEquals: (site) =>
      callLibrary('Arrays.deepEquals', ...site.args, ...kindArgument(site, unwrapped(site.args[0]))),
    asList: factory('Arrays.asList', 'Arrays.listOf'),
  })),
  ...forEachOf(['Comparator'], () => ({
    ...forEachName(
      'reversed thenComparing thenComparingInt thenComparingLong thenComparingDouble',
      combinator,
    ),
    'comparing(Function)': ({ cx, args }) => {
      const key = asSuper(args[0].type, 'java.util.function.Function')?.arguments[1];
      return key && cx.boxes.bareRealIn(key) ? callLibrary('Comparator.comparingDouble', ...args) : undefined;
    },
  })),
  // Java would check, as the program runs, that the two are arrays of one type.
  'System.arraycopy': ({ node, args }) => {
    if ([args[0], args[2]].every((each) => /^(array|null)$/.test(unwrapped(each).type.kind)))
      return undefined;
    const what = 'A copy from or to an array that is held as an Object cannot be translated.';
    throw new Refusal(node.origin, what, 'Give the variable the type of the array.');
  },
  'List.of()': (site) => holding(site, withItemTypes(site, 'List.of'), site.node.type),
  'List.of': factory('List.of', 'List.copyOf'),
  ...forEachOf(['Collections'], () =>
    forEachName(
      'emptyList emptySet emptyMap',
      (name) => (site) => withItemTypes(site, `Collections.${name}`),
    ),
  ),
  'Collections.addAll': ({ node, args: [into, items] }) =>
    node.passesArray ? callMethod(into, 'addAll', required(items)) : undefined,
  'List.remove(Object)': method('removeElement'),
  'Collection.remove(Object)': (site) =>
    asSuper(site.self.type, 'java.util.Set') ? undefined : method('removeElement')(site),
  'Collection.toArray': toArray,
  // A copy keeps its source's order only if Java can see that the source is sorted.
  ...forEachOf(['TreeSet', 'TreeMap'], () => ({
    'new(Collection)': unsorted,
    'new(Map)': unsorted,
    'new(SortedSet)': copy,
    'new(SortedMap)': copy,
  })),
  ...forEachOf(['EnumSet'], () =>
    forEachName('allOf noneOf', (name) => (site) => callLibrary(`EnumSet.${name}`, enumIn(site))),
  ),
  'EnumMap.new(Class)': (site) => {
    site.args[0] = enumIn(site);
    return undefined;
  },
  'Vector.addElement': method('addLast'),
  'Vector.elementAt': method('get'),
  'Vector.elements': libraryFunction('elementsOf'),
  'Vector.insertElementAt': indexFirst('add'),
  'Vector.setElementAt': indexFirst('set'),
  'Vector.removeElementAt': method('remove'),
  'Vector.firstElement': method('getFirst'),
  'Vector.lastElement': method('getLast'),
  'Vector.removeAllElements': method('clear'),
  ...forEachOf(['PriorityQueue'], () =>
    forEachName('new(Collection) new(PriorityQueue) new(SortedSet)', () => copy),
  ),
  'SortedSet.getFirst': method('first'),
  'SortedSet.getLast': method('last'),
  'Queue.length': method('size'),
};

function unsorted(site: Site): Expression | undefined {
  const { cx, node, args } = site;
  const { type } = unwrapped(args[0]);
  if (!/^java\.util\.(Collection|Set|Map|(Sorted|Navigable|Tree)\w+)$/.test(nameOf(type))) return undefined;
  const made = node.type as ClassType;
  const sorted = construct(
    classReference(made.symbol, node.origin),
    [array([spread(args[0])])],
    typeArguments(cx, made, node.origin),
  );
  return holding(site, sorted, made);
}
