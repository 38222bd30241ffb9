// In Java, == on two strings or two boxes asks whether they are one object. Here they are values, with no identity.
import { isPlainValue } from '../../analysis/boxes.js';
import { makesArray } from '../../analysis/flows.js';
import type { Sym, Type } from '../../javac/tree.js';
import { isOwn, isPrimitive, isString, isVague, nameOf, primitiveOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isLibraryCall, isNull, isWrite, symbolOf, unwrapped } from '../../tree/queries.js';
import { find, isFunction, some } from '../../tree/walk.js';
import { type Context, eachFile } from '../context.js';

export const refuseIdentityTests = eachFile((file, cx) => {
  for (const node of find(file, 'Binary')) {
    const sides = [node.left, node.right].map(unwrapped);
    if (!/^[=!]=$/.test(node.operator) || isPrimitive(node.left.type) || sides.some(isNull)) continue;
    if (!sides.every(({ type }) => mayBeValue(cx, type)) || isShortCut(cx, node, sides)) continue;
    if (sides.every((side) => isShared(cx, side, new Set()))) continue;
    const what = sides.some(({ type }) => isString(type))
      ? 'strings'
      : sides.some(({ type }) => primitiveOf(type))
        ? 'boxed numbers'
        : 'values that may be strings or boxed numbers';
    throw new Refusal(
      node.origin,
      `In Java, ${node.operator} on two ${what} asks whether they are one object, and not whether they are equal.`,
      'Use equals, which is almost surely what is meant.',
      '== on strings or boxed numbers',
    );
  }
});

function mayBeValue(cx: Context, type: Type): boolean {
  const isValue = (each: Type) => isPlainValue(each) && primitiveOf(each) !== 'boolean';
  if (isVague(type)) return [...cx.boxes.hidden].some(isValue);
  return isValue(type) || nameOf(type) === 'java.lang.CharSequence';
}

/** Whether the test only saves the work of an `equals` or a `compareTo` of the same two, which follows it. */
function isShortCut({ flows }: Context, test: Node<'Binary'>, sides: Expression[]): boolean {
  const [a, b] = sides.map(symbolOf);
  const parent = flows.parents.get(test) as Node;
  const leadsOn =
    parent.kind === 'If'
      ? find(parent.ifTrue, 'Return').length > 0 && find(parent.ifTrue, 'Call').length === 0
      : parent.kind === 'Binary' && parent.operator === '||';
  let code: Node = test;
  while (!isFunction(code)) code = flows.parents.get(code) as Node;
  const comparesBoth = (node: Node) => {
    if (node.kind !== 'Call' || !/^(equals|compareTo|compare)$/.test(node.method.name)) return false;
    const compared = [node.receiver, ...node.arguments].map((each) => each && symbolOf(unwrapped(each)));
    return compared.includes(a) && compared.includes(b);
  };
  return test.operator === '==' && leadsOn && a !== undefined && b !== undefined && some(code, comparesBoth);
}

function isConstant(node: Expression): boolean {
  if (node.kind === 'Concatenation') return node.parts.every(isConstant);
  return node.kind === 'Literal' || symbolOf(node)?.constant !== undefined;
}

/** Whether Java has one object for all values like this one, as it has for a literal string or a small Integer. */
function isShared(cx: Context, given: Expression, seen: Set<object>): boolean {
  const { flows, program } = cx;
  const all = (values: Expression[]) => values.every((each) => isShared(cx, each, seen));
  const node =
    given.kind === 'Upcast' || given.kind === 'Cast' || given.kind === 'NotNull' ? given.operand : given;
  if (node !== given) return isShared(cx, node, seen);
  if (node.kind === 'Box') {
    const { operand } = node;
    const code =
      operand.kind !== 'Literal'
        ? Number.NaN
        : typeof operand.value === 'string'
          ? operand.value.charCodeAt(0)
          : Number(operand.value);
    return (
      /^(boolean|byte)$/.test(operand.type.kind) ||
      (/^(int|short|long|char)$/.test(operand.type.kind) && code >= -128 && code <= 127)
    );
  }
  if (isConstant(node) || isLibraryCall(node, /^(String\.intern|Enum\.name)$/)) return true;
  if (node.kind === 'Conditional') return all([node.ifTrue, node.ifFalse]);
  if (node.kind === 'New') return isOwn(node.method);
  const inGroup = (array: Expression) => {
    const group = flows.groupOf(array);
    if (seen.has(group)) return true;
    seen.add(group);
    const members = flows.arrays.filter((each) => flows.groupOf(each) === group);
    const isMadeHere =
      members.some((each) => each.kind === 'NewArray' || each.kind === 'ArrayLiteral') ||
      flows.arrays.some((each) => each.kind === 'NewArray' && flows.groupOf(each).rows === group);
    return flows.isTracked(group) && isMadeHere && members.every((each) => holdsOnlyShared(each));
  };
  const holdsOnlyShared = (array: Expression): boolean => {
    const use = flows.parents.get(array) as Node;
    const write = flows.parents.get(use) as Node;
    if (array.kind === 'ArrayLiteral') return all(array.items);
    if (array.kind === 'Call' && makesArray(array, program)) return false;
    if (
      array.kind === 'Variable' &&
      array.symbol.kind === 'PARAMETER' &&
      flows.inflowsOf(array.symbol).length === 0
    )
      return false;
    if (use.kind === 'Element' && isWrite(write) && write.target === use) return all([write.value]);
    const call = use.kind === 'Upcast' ? write : use;
    return (
      call.kind !== 'Call' ||
      isOwn(call.method) ||
      (isLibraryCall(call, /^Arrays\.fill$/)
        ? all(call.arguments.slice(-1))
        : !/setAll|asList|toArray/.test(call.method.name))
    );
  };
  if (node.kind === 'Element') return inGroup(node.array);
  const slot: Sym | undefined = node.kind === 'Call' ? node.method : symbolOf(node);
  if (!slot || !program.declarationOf(slot)) return false;
  if (seen.has(slot)) return true;
  seen.add(slot);
  const declaration = program.declarationOf(slot)?.parent;
  if (declaration?.kind === 'EnhancedForLoop') {
    const loop = cx.files
      .flatMap((file) => find(file, 'ForEach'))
      .find((each) => each.variable.symbol === slot);
    return loop?.items.type.kind === 'array' && inGroup(loop.items) && all(flows.inflowsOf(slot));
  }
  const isFed =
    flows.inflowsOf(slot).length > 0 &&
    declaration?.kind !== 'LambdaExpression' &&
    !(slot.kind === 'METHOD' && program.mayBeLambda(slot));
  return isFed && all(flows.inflowsOf(slot));
}
