// Questions about our tree that many passes ask.
import type { Primitive, Sym } from '../javac/tree.js';
import { isOwn, isPrimitive, isStatic, isString, primitiveOf } from '../javac/types.js';
import type { Expression, Member, Node, Statement } from './nodes.js';
import { childrenOf, some } from './walk.js';

export function isNull(node: Expression): boolean {
  return node.kind === 'Literal' && node.value === null;
}

/** An expression without the conversions that only make it an object, or a vaguer one. */
export function unwrapped(node: Expression): Expression {
  return node.kind === 'Upcast' || node.kind === 'Box' ? unwrapped(node.operand) : node;
}

/** How a primitive is held. `small` is a long in a number, and `long` one in a bigint. */
export type Held = Primitive | 'small';

export function representationOf(node: Expression): Held {
  return node.isSmall ? 'small' : (primitiveOf(node.type) as Primitive);
}

export function isReal(held: Held | undefined): held is 'double' | 'float' {
  return held === 'double' || held === 'float';
}

/** The variable or field that an expression names. */
export function symbolOf(node: Node | undefined): Sym | undefined {
  return node?.kind === 'Variable' || node?.kind === 'FieldAccess' ? node.symbol : undefined;
}

export function isWrite(node: Node): node is Node<'Assignment' | 'Update'> {
  return node.kind === 'Assignment' || node.kind === 'Update';
}

/** Whether a call is of a method of the JDK or the library: `Math.abs`, say, or anything that matches a pattern. */
export function isLibraryCall(node: Node, names: RegExp): node is Node<'Call'> & { method: { owner: Sym } } {
  return (
    node.kind === 'Call' &&
    !isOwn(node.method) &&
    names.test(`${node.method.owner?.name}.${node.method.name}`)
  );
}

export function isConstructor(node: Node): node is Node<'Method'> & { body: Node<'Block'> } {
  return node.kind === 'Method' && node.symbol.kind === 'CONSTRUCTOR';
}

export function isStaticMember(member: Member): boolean {
  return member.kind === 'Initializer' ? member.isStatic : member.kind !== 'Empty' && isStatic(member.symbol);
}

export function isLoop(node: Node): node is Node<'While' | 'DoWhile' | 'For' | 'ForEach'> {
  return node.kind === 'While' || node.kind === 'DoWhile' || node.kind === 'For' || node.kind === 'ForEach';
}

/** Whether control never goes on to the next statement. It errs towards false. */
export function neverCompletes(node: Statement | undefined): boolean {
  if (node?.kind === 'Block') return neverCompletes(node.statements.at(-1));
  if (node?.kind === 'If') return neverCompletes(node.ifTrue) && neverCompletes(node.ifFalse);
  return /^(Return|Throw|Break|Continue|Yield)$/.test(node?.kind ?? '');
}

/** The library's methods that change nothing, and give the same result each time. */
const PURE_CALLS =
  /^(Math\.(?!random)\w+|String\.(?!format|valueOf|join|getChars)\w+|Character\.\w+|\w+\.size)$/;

function hasEffect(node: Node): boolean {
  switch (node.kind) {
    case 'Call':
      return !isLibraryCall(node, PURE_CALLS);
    case 'Prefix':
      return /^(\+\+|--)$/.test(node.operator);
    case 'Concatenation':
    case 'Template':
      return node.parts.some(({ type }) => !primitiveOf(type) && !isString(type));
    default:
      return /^(Assignment|Update|New\w*|ArrayLiteral|Apply|Construct|Postfix|SwitchExpression)$/.test(
        node.kind,
      );
  }
}

/** Whether it can be worked out twice with no harm. */
export function isPure(node: Node): boolean {
  return !some(node, hasEffect);
}

/** Whether an expression is surely not null. Without a proof, that goes by its form. */
export function isNeverNull(node: Expression): boolean {
  if (isPrimitive(node.type)) return true;
  if (node.proof) return !node.proof.mayBeNull;
  if (node.kind === 'Upcast') return isNeverNull(node.operand);
  if (node.kind === 'Cast') return node.known !== undefined;
  if (node.kind === 'Literal') return node.value !== null;
  if (node.kind === 'Variable')
    return /^(EXCEPTION_PARAMETER|THIS_VARIABLE|BOUND_VARIABLE)$/.test(node.symbol.kind);
  if (node.kind === 'FieldAccess') return !isOwn(node.symbol) || node.symbol.constant !== undefined;
  if (node.kind === 'Call') return isLibraryCall(node, /^(String|StringBuilder)\.|\.getClass$/);
  return /^(This|Super|New\w*|Construct|ArrayLiteral|Box|NotNull|Concatenation|Template|Lambda|ClassLiteral)$/.test(
    node.kind,
  );
}

function canThrow(node: Node, mindsNull: boolean): boolean {
  switch (node.kind) {
    case 'Element':
    case 'Cast':
      return (
        node.proof?.mayFail !== false || (mindsNull && node.kind === 'Element' && !isNeverNull(node.array))
      );
    case 'Binary':
      return /^[/%]$/.test(node.operator) && !isReal(representationOf(node)) && mayBeZero(node.right);
    case 'Call':
      return (
        !isLibraryCall(node, /^Math\.(?!\w*Exact|floor\w)|\.(length|size|isEmpty)$/) ||
        (mindsNull && node.receiver !== undefined && !isNeverNull(node.receiver))
      );
    case 'FieldAccess':
    case 'Length':
    case 'Unbox':
    case 'NotNull':
      return mindsNull && !childrenOf(node).every((child) => isNeverNull(child as Expression));
    default:
      return false;
  }
}

export function mayBeZero(node: Expression): boolean {
  if (
    node.kind === 'Conversion' &&
    node.type.kind === 'long' &&
    !node.proof &&
    !isReal(representationOf(node.operand))
  )
    return mayBeZero(node.operand);
  if (node.kind === 'Literal') return !node.value || node.value === '\0';
  return node.proof?.mayBeZero ?? true;
}

/** Whether no one could tell if it was worked out, or when. With `mindsNull` false, it may still throw for a null.
 * `isQuiet` says the same of a method's body. */
export function isEffectFree(node: Node, mindsNull = true, isQuiet = (_method: Sym) => false): boolean {
  if (node.kind === 'Lambda') return !node.bound;
  const isFresh =
    node.kind === 'ArrayLiteral' ||
    (node.kind === 'New' && !isOwn(node.method) && node.arguments.length === 0);
  const isQuietCall = (node.kind === 'Call' || node.kind === 'New') && isQuiet(node.method);
  return (
    (isQuietCall || ((isFresh || !hasEffect(node)) && !canThrow(node, mindsNull))) &&
    childrenOf(node).every((child) => isEffectFree(child, mindsNull, isQuiet))
  );
}
