// What constructors do before anything else.
import {
  descendants,
  isConstructor,
  isKeyword,
  isSynthetic,
  type Node,
  type Of,
  type Sym,
  symbolOf,
} from '../javac/tree.js';
import { ancestors, has, isField, isOwn, isStatic, isSubclass } from '../javac/types.js';
import type { Program } from './program.js';

export function constructorsOf(node: Of<'Class'>): Of<'Method'>[] {
  return node.members.filter((member): member is Of<'Method'> => isConstructor(member));
}

/** A constructor's call of `this(…)` or `super(…)`, which may be javac's doing. */
export function chainedCall(method: Of<'Method'>): Of<'MethodInvocation'> | undefined {
  return (method.body?.statements ?? [])
    .map((each) => (each.kind === 'ExpressionStatement' ? each.expression : each))
    .find(
      (each): each is Of<'MethodInvocation'> =>
        each.kind === 'MethodInvocation' && each.symbol.kind === 'CONSTRUCTOR',
    );
}

/** A constructor's call of `this(…)`. */
export function delegation(method: Of<'Method'>): Of<'MethodInvocation'> | undefined {
  const call = chainedCall(method);
  return isKeyword(call?.methodSelect, 'this') ? call : undefined;
}

/** A constructor's statements after the chained call. */
export function ownStatements(method: Of<'Method'>): Node[] {
  const statements = method.body?.statements ?? [];
  const chained = statements.indexOf(chainedCall(method)?.parent as Node);
  return statements.slice(chained + 1).filter((node) => !isSynthetic(node));
}

function isOfThis(node: Node): boolean {
  return (
    node.kind === 'Identifier' ||
    (node.kind === 'MemberSelect' && /^(this|super)$/.test(symbolOf(node.expression)?.name ?? ''))
  );
}

/** Whether running some code could read or set a field. For one of an object, the code is making that object. */
export function canReach(program: Program, code: Node, field: Sym): boolean {
  if (isStatic(field)) return program.reachedFrom(code).some((node) => symbolOf(node) === field);
  const isRelated = (owner: Sym) =>
    isSubclass(owner, field.owner as Sym) || isSubclass(field.owner as Sym, owner);
  const seen = new Set<Node>();
  const reaches = (node: Node): boolean => {
    if (symbolOf(node) === field && isOfThis(node)) return true;
    // Once the object is handed to other code, anything can happen to it.
    const isThis = isKeyword(node, 'this') || (node.kind === 'MemberSelect' && node.identifier === 'this');
    if (isThis)
      return (
        node.parent.kind !== 'MemberSelect' &&
        !(node.parent.kind === 'MethodInvocation' && node.parent.methodSelect === node)
      );
    // An inner object is handed this one, and any of its methods may then be called.
    const isMaking = node.kind === 'NewClass' || (node.kind === 'MemberReference' && node.mode === 'NEW');
    if (isMaking && isOwn(node.symbol) && !isStatic(node.symbol.owner as Sym))
      return ancestors((node.symbol.owner as Sym).type)
        .filter(({ symbol }) => symbol.nesting !== 'TOP_LEVEL')
        .flatMap(({ symbol }) => program.membersOf(symbol))
        .some((member) => program.reachedFrom(member).some((each) => symbolOf(each) === field));
    if (
      node.kind !== 'MethodInvocation' ||
      node.symbol.kind !== 'METHOD' ||
      isStatic(node.symbol) ||
      !isOfThis(node.methodSelect)
    )
      return false;
    if (!isOwn(node.symbol)) return !/^(getClass|name|ordinal)$/.test(node.symbol.name);
    const bodies = program
      .familyOf(node.symbol)
      .filter((body) => !seen.has(body) && isRelated(body.symbol.owner as Sym));
    for (const body of bodies) seen.add(body);
    return bodies.some((body) => descendants(body).some(reaches));
  };
  return descendants(code).some(reaches);
}

/** Whether a field is given a value before anything could read its default. */
export function isAlwaysInitialized(program: Program, field: Of<'Variable'>): boolean {
  const { symbol, initializer, parent } = field;
  if (initializer || parent.kind !== 'Class' || !isField(symbol)) return true;
  if (isStatic(symbol)) return false;
  if (parent.symbol.kind === 'RECORD' && !program.isWritten(symbol)) return true;
  return constructorsOf(parent).every(
    (each) => delegation(each) || assigns(program, ownStatements(each), symbol) === 'always',
  );
}

/** `too late`: the field may be read first. */
function assigns(program: Program, statements: Node[], field: Sym): 'always' | 'not yet' | 'too late' {
  for (const statement of statements) {
    const step = statement.kind === 'ExpressionStatement' ? statement.expression : statement;
    if (step.kind === 'Assignment' && symbolOf(step.variable) === field && isOfThis(step.variable))
      return canReach(program, step.expression, field) ? 'too late' : 'always';
    const branches =
      step.kind === 'If' && !canReach(program, step.condition, field)
        ? [step.thenStatement, step.elseStatement]
        : [];
    const outcomes = (step.kind === 'Block' ? [step] : branches).map((branch) =>
      assigns(program, branch?.kind === 'Block' ? branch.statements : branch ? [branch] : [], field),
    );
    if (step.kind === 'Throw' || (outcomes.length > 0 && outcomes.every((each) => each === 'always')))
      return 'always';
    const mayLeave = !has(field, 'final') && descendants(step).some(({ kind }) => kind === 'Return');
    if (mayLeave || canReach(program, step, field)) return 'too late';
  }
  return 'not yet';
}
