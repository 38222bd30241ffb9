// Inside `if (state === 0)`, TypeScript holds that state is 0, even after a call that changes it, and rejects `state === 1`.
import { childrenOf, type Node, neverCompletes, receiverOf, sourceOf } from '../javac/tree.js';

function spelling(node: Node): string {
  return sourceOf(node).replace(/\s|this\./g, '');
}

/** Whether TypeScript may have narrowed a variable to values that do not include the one that it now meets. */
export function isNarrowedAway(variable: Node, value: Node): boolean {
  return narrowingsOf(variable).some((values) => !values.includes(spelling(value)));
}

/** For each test on the way to a use of a variable, the values that it leaves possible. */
export function narrowingsOf(variable: Node): string[][] {
  if (!['Identifier', 'MemberSelect', 'ArrayAccess'].includes(variable.kind)) return [];
  const [name, found] = [spelling(variable), [] as string[][]];
  for (let node = variable; node.parent && node.kind !== 'Method'; node = node.parent)
    found.push(valuesKnownAt(node, name));
  return found.filter((values) => values.length > 0);
}

/** The values that the node above has compared a variable with, and found equal, on the way to this one. */
function valuesKnownAt(node: Node, name: string): string[] {
  const { parent } = node;
  switch (parent.kind) {
    case 'If':
    case 'ConditionalExpression':
    case 'WhileLoop':
      return node === parent.condition
        ? []
        : valuesIf(parent.condition, node === childrenOf(parent)[1], name);
    case 'Binary':
      return node === parent.rightOperand && parent.operator.startsWith('CONDITIONAL')
        ? valuesIf(parent.leftOperand, parent.operator.endsWith('AND'), name)
        : [];
    case 'Case':
      return 'cases' in parent.parent && spelling(parent.parent.expression) === name
        ? parent.expressions.map(spelling)
        : [];
    case 'Block':
      return parent.statements.slice(0, parent.statements.indexOf(node)).flatMap((before) => {
        const goesOnIfFalse =
          before.kind === 'WhileLoop' ||
          before.kind === 'DoWhileLoop' ||
          (before.kind === 'If' && neverCompletes(before.thenStatement));
        return goesOnIfFalse ? valuesIf(before.condition, false, name) : [];
      });
    default:
      return [];
  }
}

function valuesIf(test: Node, holds: boolean, name: string): string[] {
  const equalTo = (a: Node | undefined, b: Node) =>
    !a ? [] : spelling(a) === name ? [spelling(b)] : spelling(b) === name ? [spelling(a)] : [];
  if (test.kind === 'Unary') return valuesIf(test.expression, !holds, name);
  if (test.kind === 'MethodInvocation')
    return holds && test.symbol.name === 'equals' ? equalTo(receiverOf(test), test.arguments[0]) : [];
  if (test.kind !== 'Binary') return [];
  if (test.operator.startsWith('CONDITIONAL'))
    return [test.leftOperand, test.rightOperand].flatMap((side) => valuesIf(side, holds, name));
  return test.operator === (holds ? 'EQUAL_TO' : 'NOT_EQUAL_TO')
    ? equalTo(test.leftOperand, test.rightOperand)
    : [];
}
