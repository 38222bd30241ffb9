// `instanceof`, and the patterns that it and `switch` take.
import * as Java from '../javac/tree.js';
import { BOOLEAN, isPrimitive, isStatic, isSubtype, signatureOf, substitute } from '../javac/types.js';
import { Refusal } from '../problems.js';
import { assign, literal, sequence, temporary, variable } from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { copyOf } from '../tree/walk.js';
import type { Builder } from './builder.js';
import { convert } from './conversions.js';

export function and(left: Expression, right: Expression): Expression {
  return { kind: 'Binary', operator: '&&', left, right, type: BOOLEAN };
}

/** Whether a node names a value that cannot change, so that TypeScript knows its class after a test. */
export function isFixed(b: Builder, node: Java.Node): boolean {
  const symbol = b.program.fixedLocal(node);
  return Java.isKeyword(node, 'this') || (symbol !== undefined && !b.bindings.has(symbol));
}

/** Tests a value against a type or a pattern. */
export function match(
  b: Builder,
  subject: Expression,
  pattern: Java.Node,
  isSubjectFixed: boolean,
): Expression {
  const binding = pattern.kind === 'BindingPattern' ? pattern.variable.symbol : undefined;
  const isRecord = pattern.kind === 'DeconstructionPattern';
  const type = binding?.type ?? pattern.type;
  if (isPrimitive(type))
    throw new Refusal(
      pattern,
      'A test for a primitive type cannot be translated.',
      'Compare the value instead.',
    );
  const test = (operand: Expression): Expression => ({
    kind: 'InstanceOf',
    operand,
    from: subject.type,
    tested: type,
    type: BOOLEAN,
    origin: pattern,
  });
  if (!isRecord && !(binding && b.program.usesOf(binding).length > 0)) return test(subject);
  let [tested, use] = [
    subject,
    (): Expression => ({ kind: 'Cast', operand: copyOf(subject), known: 'narrowed', type }),
  ];
  if (!isSubjectFixed || (binding && b.program.isWritten(binding))) {
    const held = temporary(binding?.name ?? 'matched', type);
    tested = assign(variable(held), {
      kind: 'Cast',
      operand: subject,
      known: 'tested',
      type,
      origin: pattern,
    });
    use = () => variable(held);
  }
  if (binding) b.bindings.set(binding, use);
  return isRecord ? components(b, use, pattern).reduce(and, test(tested)) : test(tested);
}

/** The tests of a record pattern's parts. */
function components(
  b: Builder,
  record: () => Expression,
  pattern: Java.Of<'DeconstructionPattern'>,
): Expression[] {
  const { symbol: owner, arguments: typeArguments } = pattern.type as Java.ClassType;
  const members = b.program.membersOf(owner);
  const fields = members.flatMap((each) =>
    each.kind === 'Variable' && !isStatic(each.symbol) ? each.symbol : [],
  );
  return pattern.nestedPatterns.flatMap((nested, i) => {
    if (nested.kind === 'AnyPattern') return [];
    const type = substitute(fields[i].type, owner.typeParameters, typeArguments);
    const accessor = members.find(
      (each) => each.kind === 'Method' && each.symbol.name === fields[i].name && each.parameters.length === 0,
    ) as Java.Of<'Method'> | undefined;
    const method = accessor?.symbol;
    const part: Expression = method
      ? { kind: 'Call', receiver: record(), method, signature: signatureOf(method), arguments: [], type }
      : { kind: 'FieldAccess', object: record(), symbol: fields[i], type };
    if (nested.kind !== 'BindingPattern' || !isSubtype(type, nested.variable.symbol.type))
      return match(b, part, nested, false);
    // A pattern that takes every value of the part's type takes null too.
    const held = temporary(nested.variable.name || 'unused', nested.variable.symbol.type);
    b.bindings.set(nested.variable.symbol, () => variable(held));
    return sequence(assign(variable(held), convert(part, held.type)), literal(true));
  });
}
