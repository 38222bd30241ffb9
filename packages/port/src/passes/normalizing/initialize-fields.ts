// In Java every field holds its default before any initializer runs. In TypeScript a field is not there until its
// turn comes. So a field that can be used sooner is declared sooner, and given its value in its turn.
import { canReach, chainedCall, constructorsOf, isAlwaysInitialized } from '../../analysis/initialization.js';
import { isStaticStep } from '../../analysis/program.js';
import * as Java from '../../javac/tree.js';
import { ancestors, asSuper, has, isOwn, isStatic, superclassOf } from '../../javac/types.js';
import { assign, block, defaultValue, field, statement } from '../../tree/make.js';
import type { Expression, Member, Node } from '../../tree/nodes.js';
import { isStaticMember } from '../../tree/queries.js';
import { find } from '../../tree/walk.js';
import { type Context, eachFile } from '../context.js';

export const initializeFields = eachFile((file, cx) => {
  for (const node of find(file, 'Class')) {
    arrange(cx, node, false);
    if (!cx.loading.isLate(node.symbol)) arrange(cx, node, true);
    putObjectFieldsFirst(node);
  }
});

/** A block that gives a field its value. */
export function settingOf(node: Node<'Field'>): Node<'Initializer'> {
  const body = block([statement(assign(field(node.symbol), node.value as Expression))]);
  return { kind: 'Initializer', isStatic: isStatic(node.symbol), body, origin: node.origin };
}

/** TypeScript rejects a static initializer that names a field of the objects before that is declared. */
function putObjectFieldsFirst(node: Node<'Class'>): void {
  const steps = node.members.filter(({ kind }) => kind === 'Field' || kind === 'Initializer');
  const namesOwnField = (step: Member) =>
    find(step, 'FieldAccess').some(({ object, symbol }) => object && symbol.owner === node.symbol);
  const position = node.members.findIndex(
    (each) => steps.includes(each) && isStaticMember(each) && namesOwnField(each),
  );
  if (position < 0) return;
  const later = node.members.slice(position);
  const moved = later.filter((each) => steps.includes(each) && !isStaticMember(each));
  node.members.splice(position, later.length, ...moved, ...later.filter((each) => !moved.includes(each)));
}

function codeOf({ origin }: Member): Java.Node | undefined {
  return origin?.kind === 'Variable' ? origin.initializer : origin;
}

function arrange(cx: Context, node: Node<'Class'>, isStatic: boolean): void {
  const steps = node.members.filter(
    (each) =>
      (each.kind === 'Initializer' || (each.kind === 'Field' && !each.symbol.isPerTest)) &&
      isStaticMember(each) === isStatic,
  );
  const fields = steps.filter((each) => each.kind === 'Field');
  const working = steps.filter((step) => codeOf(step) && codeOf(step)?.kind !== 'Literal');
  const reached = new Map(
    working.map((step) => [
      step,
      isStatic ? new Set(cx.program.reachedFrom(codeOf(step) as Java.Node).map(Java.symbolOf)) : undefined,
    ]),
  );
  const reaches = (step: Member, symbol: Java.Sym) =>
    reached.get(step)?.has(symbol) ?? canReach(cx.program, codeOf(step) as Java.Node, symbol);
  const early = new Set(
    fields.filter((each) =>
      working.some((step) => steps.indexOf(step) <= steps.indexOf(each) && reaches(step, each.symbol)),
    ),
  );
  // An enum's constants have to keep their order.
  const constants = fields.filter(({ symbol }) => symbol.kind === 'ENUM_CONSTANT');
  if (constants.some((each) => early.has(each))) for (const each of constants) early.add(each);

  const hoisted: Member[] = [];
  const members = node.members.flatMap((member): Member[] => {
    if (member.kind !== 'Field' || !fields.includes(member)) return [member];
    const { symbol } = member;
    member.isEarly = !isStatic && isReachedFromAbove(cx, node.symbol, symbol);
    const isMoved = member.isEarly || early.has(member);
    const setting = isMoved && member.value && symbol.constant === undefined ? [settingOf(member)] : [];
    const isUsedFirst = () => working.some((step) => reaches(step, symbol));
    if (setting.length > 0 || (!member.value && (isMoved || needsDefault(cx, member) || isUsedFirst())))
      member.value = defaultValue(symbol.type);
    if (!isMoved) return [member];
    hoisted.push(member);
    return setting;
  });
  members.splice(
    Math.max(
      node.members.findIndex((each) => each === working[0] || hoisted.includes(each)),
      0,
    ),
    0,
    ...hoisted,
  );
  node.members = members;
}

function needsDefault({ program }: Context, { symbol, origin }: Node<'Field'>): boolean {
  // V8 boxes every double that goes into a field that began as undefined.
  const isChangingDouble = symbol.type.kind === 'double' && !has(symbol, 'final');
  return isChangingDouble || !isAlwaysInitialized(program, origin as Java.Of<'Variable'>);
}

/** Whether a superclass can use a field while it makes the object, by way of a method that this class overrides. */
function isReachedFromAbove({ program }: Context, owner: Java.Sym, symbol: Java.Sym): boolean {
  return ancestors(owner.type).some(({ symbol: each }) => {
    const node = program.classOf(each);
    if (!node) return false;
    const above = superclassOf(each);
    const copiesItems =
      above &&
      !isOwn(above.symbol) &&
      (asSuper(above, 'java.util.Collection') ?? asSuper(above, 'java.util.Map'));
    if (
      copiesItems &&
      constructorsOf(node).some((method) =>
        chainedCall(method)?.arguments.some(({ type }) => type.kind === 'class'),
      )
    )
      return true;
    const code = node.members.filter(
      (member) =>
        Java.isConstructor(member) || (/^(Variable|Block)$/.test(member.kind) && !isStaticStep(member)),
    );
    return each !== owner && code.some((member) => canReach(program, member, symbol));
  });
}
