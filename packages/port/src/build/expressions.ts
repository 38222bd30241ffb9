import type * as Java from '../javac/tree.js';
import { isNullLiteral } from '../javac/tree.js';
import { INT, isPrimitive } from '../javac/types.js';
import { Refusal } from '../problems.js';
import type { Expression } from '../tree/nodes.js';
import { newArray } from './arrays.js';
import type { Builder } from './builder.js';
import { call, creation } from './calls.js';
import { cast, condition, nonNull, value } from './conversions.js';
import { lambda, methodReference } from './lambdas.js';
import { buildLiteral } from './literals.js';
import { named } from './members.js';
import { assignment, binary, compoundAssignment, unary } from './operators.js';
import { isFixed, match } from './patterns.js';
import { switchExpression } from './switches.js';

export function buildExpression(b: Builder, node: Java.Node, wanted?: Java.Type): Expression {
  const { type } = node;
  switch (node.kind) {
    case 'Literal':
      return buildLiteral(node);
    case 'Identifier':
    case 'MemberSelect':
      return named(b, node);
    case 'ArrayAccess':
      return { kind: 'Element', array: nonNull(b, node.expression), index: value(b, node.index, INT), type };
    case 'NewArray':
      return newArray(b, node, wanted);
    case 'Binary':
      return binary(b, node);
    case 'Unary':
      return unary(b, node);
    case 'Assignment':
      return assignment(b, node);
    case 'CompoundAssignment':
      return compoundAssignment(b, node);
    case 'ConditionalExpression':
      return conditional(b, node);
    case 'TypeCast':
      return cast(b, node);
    case 'InstanceOf': {
      const pattern = node.pattern ?? (node.typeTree as Java.Node);
      return match(b, b.expression(node.expression), pattern, isFixed(b, node.expression));
    }
    case 'MethodInvocation':
      return call(b, node);
    case 'NewClass':
      return creation(b, node, wanted);
    case 'LambdaExpression':
      return lambda(b, node);
    case 'MemberReference':
      return methodReference(b, node);
    case 'SwitchExpression':
      return switchExpression(b, node);
    default:
      throw new Refusal(
        node,
        `This expression (${node.kind}) cannot be translated.`,
        'Write it in the Java of version 21.',
      );
  }
}

function conditional(b: Builder, node: Java.Of<'ConditionalExpression'>): Expression {
  const { type } = node;
  const test = condition(b, node.condition);
  const [ifTrue, ifFalse] = [node.trueExpression, node.falseExpression].map((branch) =>
    value(b, branch, type, !isPrimitive(type) || isNullLiteral(branch)),
  );
  return { kind: 'Conditional', test, ifTrue, ifFalse, type };
}
