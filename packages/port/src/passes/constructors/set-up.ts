// What a constructor has to do for its class, between `super(…)` and its own statements.
import type { Sym } from '../../javac/tree.js';
import { isStatic, newSymbol } from '../../javac/types.js';
import { assign, block, field, property, self, statement, variable } from '../../tree/make.js';
import type { Member, Node, Statement } from '../../tree/nodes.js';
import { isConstructor, isEffectFree, isStaticMember } from '../../tree/queries.js';
import { some } from '../../tree/walk.js';
import { slotType, typeNode } from '../../typescript/types.js';
import type { Context } from '../context.js';

/** Takes out of a class what its fields' own initializers cannot do. `outer` is the constructor's parameter. */
export function takeSetUp(cx: Context, node: Node<'Class'>, outer: Sym | undefined): Statement[] {
  const { symbol, origin } = node;
  giveEarlyFieldsToPrototype(cx, node);
  const steps = node.members.filter(
    (each) =>
      !isStaticMember(each) &&
      (each.kind === 'Initializer' || (each.kind === 'Field' && each.value && each.value.kind !== 'Literal')),
  );
  const first = steps.findIndex((step) => step.kind === 'Initializer' || mustWait(node, step, outer));
  const moved = first < 0 ? [] : steps.slice(first);
  const work = moved.flatMap((step): Statement[] => {
    if (step.kind === 'Initializer')
      return [{ ...step.body, leading: step.leading, trailing: step.trailing }];
    if (step.kind !== 'Field' || !step.value) return [];
    const setting = statement(assign(field(step.symbol), step.value));
    Object.assign(step, { value: undefined, annotation: slotType(cx, step.symbol, step.origin) });
    return [setting];
  });
  node.members = node.members.filter((each) => each.kind !== 'Initializer' || each.isStatic);
  if (!outer || !cx.shapes.declaresOuter(symbol)) return work;
  const annotation = typeNode(cx, outer.type, origin);
  node.members.unshift({
    kind: 'Field',
    symbol: newSymbol('FIELD', 'outer', outer.type),
    modifiers: ['readonly'],
    annotation,
  });
  return [statement(assign(property(self(), 'outer'), variable(outer))), ...work];
}

/** TypeScript sets fields before all else, but Java first works out the arguments of `this(…)`. */
function mustWait({ members }: Node<'Class'>, step: Member, outer: Sym | undefined): boolean {
  const mayUseOuter = (part: Node) =>
    (part.kind === 'Property' && part.name === 'outer') || (part.kind === 'This' && step.kind === 'Field');
  if (outer && some(step, mayUseOuter)) return true;
  const isSettled = (part: Node) =>
    isEffectFree(part) &&
    !some(
      part,
      (each) => each.kind === 'FieldAccess' && isStatic(each.symbol) && each.symbol.constant === undefined,
    );
  const earlier = members
    .filter(isConstructor)
    .flatMap(({ before = [], chained, parameters }) => [
      ...before,
      ...(chained?.receiver?.kind === 'This' ? chained.arguments : []),
      ...parameters,
    ]);
  return !isSettled(step) && !earlier.every(isSettled);
}

/** A field that a superclass's constructor can use has its default on the prototype, and is not declared again. */
function giveEarlyFieldsToPrototype(cx: Context, node: Node<'Class'>): void {
  const early = node.members.filter((each) => each.kind === 'Field').filter(({ isEarly }) => isEarly);
  if (early.length === 0) return;
  const settings = early.map(({ symbol, value }) =>
    statement(assign({ ...field(symbol), object: property(self(), 'prototype') }, value as Node<'Literal'>)),
  );
  for (const each of early)
    Object.assign(each, { value: undefined, annotation: slotType(cx, each.symbol, each.origin) });
  const leading = [
    '// A superclass can use these while it makes the object, and finds them with their defaults.',
  ];
  node.members.unshift({ kind: 'Initializer', isStatic: true, body: block(settings), leading });
}
