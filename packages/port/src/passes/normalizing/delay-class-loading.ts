// A class whose static fields must wait for its first use gets a function that sets them, and each use calls that.
import { isLifted } from '../../analysis/shapes.js';
import { enclosing, type Sym } from '../../javac/tree.js';
import { has, isInterface, isOwn, isStatic, isSubclass, newSymbol, VOID } from '../../javac/types.js';
import {
  apply,
  arrow,
  assign,
  block,
  callLibrary,
  defaultValue,
  field,
  literal,
  sequence,
  statement,
  temporary,
  variable,
} from '../../tree/make.js';
import type { Expression, Member, Node, Statement } from '../../tree/nodes.js';
import { isConstructor, isEffectFree, isStaticMember, isWrite } from '../../tree/queries.js';
import { find, parentsIn, rewrite } from '../../tree/walk.js';
import type { Context } from '../context.js';
import { settingOf } from './initialize-fields.js';

export function delayClassLoading(cx: Context): void {
  const late = cx.files
    .flatMap((file) => find(file, 'Class'))
    .filter(({ symbol }) => cx.loading.isLate(symbol));
  if (late.length === 0) return;
  const initializers = new Map<Sym, Sym>();
  for (const { symbol: owner } of late) {
    const symbol = newSymbol(
      'FIELD',
      'initialize',
      { kind: 'none' },
      { owner, modifiers: ['public', 'static', 'final'] },
    );
    cx.names.add(symbol);
    initializers.set(owner, symbol);
  }
  const trigger = (owner: Sym): Expression => ({
    ...apply(field(initializers.get(owner) as Sym)),
    type: VOID,
  });
  for (const file of cx.files) triggerAtUses(cx, file, trigger);
  for (const node of late) {
    const work = [
      ...cx.loading.initializedBefore(node.symbol).map((above) => statement(trigger(above))),
      ...takeWork(node),
    ];
    const value = callLibrary(
      'staticInitializer',
      literal(node.symbol.binaryName ?? node.symbol.name),
      arrow([], block(work)),
    );
    const position =
      node.members.findLastIndex((member) => member.kind === 'Field' && isStaticMember(member)) + 1;
    const leading = ['', '// As in Java, the static fields are set when the class is first used.'];
    node.members.splice(position, 0, {
      kind: 'Field',
      symbol: initializers.get(node.symbol) as Sym,
      value,
      leading,
    });
    for (const member of node.members)
      if (member.kind === 'Method' && isWayIn(cx, member.symbol))
        startWith(member, statement(trigger(node.symbol)));
  }
}

/** Takes the static initializers out of a class, and leaves its fields with their defaults. */
function takeWork(node: Node<'Class'>): Statement[] {
  const work: Statement[] = [];
  node.members = node.members.filter((member: Member) => {
    if (!isStaticMember(member) || (member.kind === 'Field' && member.symbol.isPerTest)) return true;
    if (member.kind === 'Initializer')
      work.push({ ...member.body, leading: member.leading, trailing: member.trailing });
    if (member.kind !== 'Field' || member.symbol.constant !== undefined) return member.kind !== 'Initializer';
    if (member.value) work.push(...settingOf(member).body.statements);
    member.value = defaultValue(member.symbol.type);
    return true;
  });
  return work;
}

function isWayIn({ program }: Context, method: Sym): boolean {
  const isUsedFromOutside = () =>
    program.usesOf(method).some((use) => enclosing(use, 'Class')?.symbol !== method.owner);
  if (method.kind === 'CONSTRUCTOR' ? method.owner?.kind === 'ENUM' : !isStatic(method)) return false;
  return !has(method, 'private') || isUsedFromOutside();
}

function startWith(method: Node<'Method'>, first: Statement): void {
  if (isConstructor(method)) method.before = [first, ...(method.before ?? [])];
  else (method as Node<'Method'>).body?.statements.unshift(first);
}

function triggerAtUses(cx: Context, file: Node<'File'>, trigger: (owner: Sym) => Expression): void {
  const parents = parentsIn(file);
  /** The class that a use has to initialize, unless the code around it can run only after that. */
  const waiting = (use: Node, member: Sym): Sym | undefined => {
    const { owner } = member;
    if (!owner || !cx.loading.isLate(owner) || member.constant !== undefined) return undefined;
    for (let around = parents.get(use); around; around = parents.get(around)) {
      if (around.kind !== 'Class') continue;
      if (around.symbol === owner || (!isInterface(owner) && isSubclass(around.symbol, owner)))
        return undefined;
      if (isLifted(around.symbol) && isStatic(around.symbol)) break;
    }
    return owner;
  };
  const after = (owner: Sym | undefined, use: Expression) =>
    owner && sequence(trigger(owner), { ...use, leading: undefined });
  const ofTarget = (target: Expression) =>
    target.kind === 'FieldAccess' && !target.object ? waiting(target, target.symbol) : undefined;
  rewrite(file, {
    FieldAccess: (node, parent) =>
      (isWrite(parent) && parent.target === node) || parent.kind === 'Case'
        ? undefined
        : after(ofTarget(node), node),
    Update: (node) => after(ofTarget(node.target), node),
    Assignment: (node) => {
      const owner = ofTarget(node.target);
      if (!owner || node.value.kind === 'Literal') return after(owner, node);
      const held = temporary('value', node.value.type);
      return sequence(
        assign(variable(held), node.value),
        trigger(owner),
        assign(node.target, variable(held)),
      );
    },
    // An enum's values and valueOf have no body to start with it.
    Call: (node) =>
      isOwn(node.method) && isStatic(node.method) && !cx.program.declarationOf(node.method)
        ? after(waiting(node, node.method), node)
        : undefined,
    // The class is ready before its constructor's arguments are worked out.
    New: (node) =>
      node.arguments.every((each) => isEffectFree(each) && find(each, 'FieldAccess').length === 0)
        ? undefined
        : after(waiting(node, node.method), node),
  });
}
