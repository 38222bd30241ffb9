// A class of the course can build on some of the library's. It can override only the methods that the library
// calls just where Java does.
import type { ClassType, Sym } from '../../javac/tree.js';
import { ancestors, asSuper, isObject, isOwn, nameOf, superclassOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { canBeExtended, isFunctionType } from '../../tables/classes.js';
import { refusalOfArea } from '../../tables/out-of-reach.js';
import {
  as,
  callGlobal,
  ifThen,
  infix,
  keyword,
  literal,
  local,
  newVariable,
  property,
  returning,
  self,
  superKeyword,
  variable,
} from '../../tree/make.js';
import type { Node } from '../../tree/nodes.js';
import { find } from '../../tree/walk.js';
import { isMarker, slotType } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

const OVERRIDABLE = new Set(
  `toString equals hashCode clear isEmpty add addAll remove contains containsAll removeAll retainAll removeIf forEach
  get set indexOf lastIndexOf sort replaceAll offer poll peek element addFirst addLast getFirst getLast removeFirst
  removeLast push pop offerFirst offerLast pollFirst pollLast peekFirst peekLast empty search first last floor ceiling
  put containsKey containsValue putAll getOrDefault putIfAbsent replace merge compute computeIfAbsent computeIfPresent
  firstKey lastKey floorKey ceilingKey removeEldestEntry`.split(/\s+/),
);

export const checkLibrarySubclasses = eachFile((file, cx) => {
  for (const node of find(file, 'Class')) {
    const { symbol, origin } = node;
    const outsider = (symbol.supertypes as ClassType[]).find(
      (type) =>
        !isOwn(type.symbol) &&
        !isObject(type) &&
        !isMarker(type) &&
        !isFunctionType(type.symbol) &&
        !canBeExtended(type.symbol),
    );
    if (outsider)
      throw (
        refusalOfArea(origin, nameOf(outsider)) ??
        new Refusal(
          origin,
          `A class that builds on ${outsider.symbol.name} cannot be translated.`,
          'Keep one in a field instead.',
        )
      );
    const base = libraryBaseOf(symbol);
    if (
      !base ||
      /^java\.lang\.(Enum|Number|Record)$/.test(nameOf(base)) ||
      asSuper(base, 'java.lang.Throwable')
    )
      continue;
    for (const member of node.members) if (member.kind === 'Method') checkOverride(cx, member, base);
  }
});

function libraryBaseOf(symbol: Sym): ClassType | undefined {
  const above = superclassOf(symbol);
  return above && isOwn(above.symbol) ? libraryBaseOf(above.symbol) : above;
}

function checkOverride(cx: Context, method: Node<'Method'>, base: ClassType): void {
  const { symbol, parameters, origin } = method;
  const { name } = symbol;
  const inherited = ancestors(base).map((type) => type.symbol);
  if (!symbol.overrides.some(({ owner }) => inherited.includes(owner as Sym) && owner?.name !== 'Object'))
    return;
  const [isMap, isSet, isList] = ['Map', 'Set', 'List'].map(
    (each) => asSuper(base, `java.util.${each}`) !== undefined,
  );
  const isCollection =
    (isMap || asSuper(base, 'java.util.Collection')) && nameOf(base) !== 'java.util.Vector';
  const removesObject =
    name === 'remove' &&
    !isMap &&
    !isSet &&
    parameters.length === 1 &&
    parameters[0].symbol.type.kind !== 'int';
  if (name !== 'toString' && (!isCollection || !OVERRIDABLE.has(name) || removesObject))
    throw new Refusal(
      origin,
      `A class that overrides ${base.symbol.name}'s ${name} cannot be translated.`,
      `Keep a ${base.symbol.name} in a field instead.`,
    );
  const hasOverloads = isMap ? /^(remove|replace)$/.test(name) : isList && /^(add|addAll|remove)$/.test(name);
  if (!hasOverloads) return;
  const twins = cx.program
    .membersOf(symbol.owner as Sym)
    .filter(
      (each) => each.kind === 'Method' && each.symbol.name === name && !each.symbol.overrides.every(isOwn),
    );
  if (twins.length > 1)
    throw new Refusal(
      origin,
      `A class that overrides two of the methods called ${name} cannot be translated.`,
      `Keep a ${base.symbol.name} in a field instead.`,
    );
  passOnOtherOverloads(cx, method);
}

/** The library has one method for all the overloads of a name, and tells them apart by the number of arguments. */
function passOnOtherOverloads(cx: Context, method: Node<'Method'>): void {
  const { symbol, parameters, origin } = method;
  const args = newVariable('args');
  const isOther = infix(property(variable(args), 'length'), '!==', literal(parameters.length));
  const inherited = callGlobal(
    'Reflect.apply',
    property(superKeyword(), symbol.name),
    self(),
    variable(args),
  );
  const value = as(variable(args), {
    kind: 'TupleType',
    parts: parameters.map((each) => slotType(cx, each.symbol, origin)),
  });
  method.body?.statements.unshift(ifThen(isOther, returning(inherited)), {
    kind: 'Destructuring',
    skipped: 0,
    variables: parameters,
    value,
  });
  method.parameters = [{ ...local(args), isRest: true, annotation: keyword('unknown[]') }];
  method.returns = keyword('any');
}
