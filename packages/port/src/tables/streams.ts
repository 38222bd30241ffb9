// Streams, collectors and Optional. A stream is made by its own class, so that a collection need not load it.
import { type ClassType, isCall, type Type } from '../javac/tree.js';
import { asSuper, elementOf, isOwn } from '../javac/types.js';
import {
  arrow,
  callLibrary,
  callMethod,
  construct,
  library,
  literal,
  newVariable,
  variable,
} from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { required } from '../typescript/nulls.js';
import { typeArguments, typeNode } from '../typescript/types.js';
import { holding, kindsIn } from './collections.js';
import { forEachName, forEachOf, kept, libraryFunction, type Rule, type Rules, type Site } from './rule.js';
import { asString } from './strings.js';

const OF_PRIMITIVES: Record<string, string> = {
  int: 'IntStream',
  long: 'LongStream',
  double: 'DoubleStream',
};

/** For a call whose stream or Optional has items of a new type. */
function told(rule: Rule = kept): Rule {
  return (site) => {
    const call = rule(site) as Expression;
    return kindsIn(site, site.node.type).length > 0
      ? holding(site, withItemType(site, call), site.node.type)
      : call;
  };
}

function of(owner: string): Rule {
  return told(({ node, args }) => callLibrary(`${owner}.${node.passesArray ? 'from' : 'of'}`, ...args));
}

/** The type that a collector gives. */
function resultOf({ node }: Site): Type {
  return (node.type as ClassType).arguments[2];
}

function toldCollector(site: Site, collector: Expression, result: Type): Expression {
  const kinds = kindsIn(site, result);
  if (kinds.length > 0) return callMethod(withItemType(site, collector), 'holding', ...kinds);
  // From a parameter that is a Collection, TypeScript would infer items that may be booleans.
  const user = site.node.origin?.parent.parent;
  return user && isCall(user) && isOwn(user.symbol) ? withItemType(site, collector) : collector;
}

/** Before a dot, TypeScript cannot infer the items' type from where a call is used. */
function withItemType({ cx, node }: Site, call: Expression): Expression {
  if (call.kind !== 'Apply' || call.callee.kind !== 'Property') return call;
  if (!/^(empty|to\w*(List|Set)|minBy|maxBy)$/.test(call.callee.name)) return call;
  return { ...call, typeArguments: [typeNode(cx, (node.type as ClassType).arguments[0], node.origin)] };
}

/** For a collector that makes a collection, a map or an Optional. */
const collecting: Rule = (site) => toldCollector(site, kept(site), resultOf(site));

/** The lists that a grouping makes unasked have to be told of doubles too. */
const grouping: Rule = (site) => {
  const list = asSuper(resultOf(site), 'java.util.Map')?.arguments[1];
  const needsTelling = site.args.length === 1 && list && kindsIn(site, list).length > 0;
  const lists = needsTelling ? [toldCollector(site, callLibrary('Collectors.toList'), list)] : [];
  return collecting({ ...site, args: [...site.args, ...lists] });
};

/** A function that puts a double in a real box, if the program's Doubles have them. */
function boxer({ cx }: Site, type: Type): Expression | undefined {
  const x = newVariable('x');
  return cx.boxes.kindIn(type) && arrow([x], callLibrary('boxed', variable(x), literal('double')));
}

const givingDouble: Rule = (site) => {
  const box = boxer(site, resultOf(site));
  return box && callLibrary('Collectors.collectingAndThen', kept(site), box);
};

export const STREAM_RULES: Rules = {
  ...forEachOf(['Collection'], () =>
    forEachName('stream parallelStream', () => libraryFunction('Stream.from')),
  ),
  'Arrays.stream': told(({ node, args }) => {
    const owner = OF_PRIMITIVES[elementOf(node.signature.parameters[0]).kind] ?? 'Stream';
    return callLibrary(`${owner}.from`, ...args);
  }),
  ...forEachOf(['CharSequence'], () =>
    forEachName('chars codePoints', (name) => (site) => callLibrary(`IntStream.${name}`, asString(site))),
  ),
  'String.lines': ({ self }) => callLibrary('Stream.from', callLibrary('Strings.lines', self)),
  'BufferedReader.lines': libraryFunction('Stream.lines'),
  ...forEachOf(['Random', 'RandomGenerator'], () =>
    Object.fromEntries(
      Object.entries(OF_PRIMITIVES).map(([kind, owner]) => [`${kind}s`, libraryFunction(`${owner}.random`)]),
    ),
  ),
  ...forEachOf(['Stream', ...Object.values(OF_PRIMITIVES)], (owner) => ({
    of: of(owner),
    ...forEachName('map mapToObj flatMap iterate generate empty ofNullable', () => told()),
  })),
  'Stream.builder': ({ cx, node }) =>
    construct(library('StreamBuilder'), [], typeArguments(cx, node.type as ClassType, node.origin)),
  'Builder.build': told(),
  'Pattern.splitAsStream': ({ object, args }) =>
    callLibrary('Stream.from', callMethod(object(), 'split', ...args)),
  // The argument only says what type of array to make.
  'Stream.toArray': ({ object }) => callMethod(object(), 'toArray'),
  'DoubleStream.boxed': (site) => {
    const box = boxer(site, (site.node.type as ClassType).arguments[0]);
    return box && callMethod(site.object(), 'mapToObj', box);
  },
  ...forEachOf(['Optional'], () => forEachName('of ofNullable map', () => told())),
  'Optional.stream': told(({ object }) =>
    callLibrary('Stream.ofNullable', callMethod(object(), 'orElse', literal(null))),
  ),
  ...forEachOf(['Collectors'], () => ({
    ...forEachName(
      'toList toSet toMap toUnmodifiableList toUnmodifiableSet toUnmodifiableMap minBy maxBy reducing',
      () => collecting,
    ),
    ...forEachName('groupingBy partitioningBy', () => grouping),
    ...forEachName('averagingInt averagingLong averagingDouble summingDouble', () => givingDouble),
  })),
  'Iterator.forEachRemaining': ({ self, args }) => callLibrary('forEachRemaining', self, required(args[0])),
};
