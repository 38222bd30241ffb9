// Both forms of switch, as statements and as expressions.

import type * as Java from '../javac/tree.js';
import { isNullLiteral } from '../javac/tree.js';
import { BOOLEAN, isPrimitive, isString } from '../javac/types.js';
import {
  block,
  callLibrary,
  construct,
  declare,
  library,
  literal,
  newVariable,
  statement,
  throwing,
  variable,
} from '../tree/make.js';
import type { Expression, Node, Statement } from '../tree/nodes.js';
import { neverCompletes } from '../tree/queries.js';
import { copyOf } from '../tree/walk.js';
import type { Builder } from './builder.js';
import { condition, convert, nonNull, unboxedType, value } from './conversions.js';
import { and, isFixed, match } from './patterns.js';

type Switch = Java.Of<'Switch' | 'SwitchExpression'>;

export function switchExpression(b: Builder, node: Java.Of<'SwitchExpression'>): Expression {
  return { kind: 'SwitchExpression', body: block([switchStatement(b, node)]), type: node.type };
}

export function switchStatement(b: Builder, node: Switch): Statement {
  const hasPatterns = node.cases.some(({ labels }) => labels.some(({ kind }) => kind === 'PatternCaseLabel'));
  const takesNull = node.cases.some(({ expressions }) => expressions.some(isNullLiteral));
  const operand = takesNull ? b.expression(node.expression) : nonNull(b, node.expression);
  const { type, origin } = operand;
  const checked: Expression =
    takesNull || isPrimitive(type) ? operand : { kind: 'NotNull', operand, type, origin };
  if (!hasPatterns) {
    const kind = takesNull ? undefined : unboxedType(type);
    const selector = kind ? convert(operand, { kind }) : checked;
    return withCases(b, node, selector, (each) =>
      each.expressions.map((label) => value(b, label, selector.type, true)),
    );
  }
  const held = isFixed(b, node.expression) ? undefined : newVariable('selected', type);
  const subject = () => (held ? variable(held) : copyOf(operand));
  const cases = withCases(b, node, literal(true), (each) => patternTests(b, each, subject));
  return block([held ? declare(held, checked) : statement(checked), cases]);
}

function patternTests(
  b: Builder,
  { expressions, labels, guard }: Java.Of<'Case'>,
  subject: () => Expression,
) {
  const constants = expressions.map((label): Expression => {
    const [left, kind] = [subject(), unboxedType(label.type)];
    if (kind || isString(label.type))
      return { ...callLibrary('equals', left, value(b, label, left.type)), type: BOOLEAN };
    return { kind: 'Binary', operator: '==', left, right: b.expression(label), type: BOOLEAN };
  });
  const patterns = labels.flatMap((label) => {
    if (label.kind !== 'PatternCaseLabel') return [];
    const test = match(b, subject(), label.pattern, true);
    return guard ? and(test, condition(b, guard)) : test;
  });
  return [...constants, ...patterns];
}

function isDefault({ expressions, labels }: Java.Of<'Case'>): boolean {
  return labels.some(({ kind }) => kind === 'DefaultCaseLabel') || expressions.length + labels.length === 0;
}

function withCases(
  b: Builder,
  node: Switch,
  selector: Expression,
  testsOf: (each: Java.Of<'Case'>) => Expression[],
): Statement {
  const { each: comments, closing } = b.comments.around(node.cases, node.expression.end, node.end);
  const cases = node.cases.map((each, i): Node<'Case'> => {
    const tests = testsOf(each);
    const statements = bodyOf(b, node, each);
    return b.comments.attach(
      { kind: 'Case', tests, isDefault: isDefault(each), statements } as Node<'Case'>,
      comments[i],
      each,
    );
  });
  // javac has seen that some case matches, but TypeScript cannot.
  const mustMatch = node.kind === 'SwitchExpression' || selector.type === BOOLEAN;
  if (mustMatch && !node.cases.some(isDefault)) {
    const last = cases[cases.length - 1].statements;
    if (!neverCompletes(last.at(-1))) last.push({ kind: 'Break' });
    const error = construct(library('IllegalStateException'), [literal('No case matches')]);
    cases.push({ kind: 'Case', tests: [], isDefault: true, statements: [throwing(error)] });
  }
  return { kind: 'Switch', selector, cases, closing, origin: node };
}

function bodyOf(b: Builder, node: Switch, each: Java.Of<'Case'>): Statement[] {
  const { body, statements = [] } = each;
  if (!body) return b.block(statements, each.start, each.end).statements;
  const isStatement = /^(Block|Throw|ExpressionStatement)$/.test(body.kind);
  if (!isStatement && node.kind === 'SwitchExpression')
    return [{ kind: 'Yield', value: value(b, body, node.type), origin: body }];
  const built = isStatement ? b.statement(body) : statement(b.expression(body));
  if (node.kind === 'SwitchExpression' || neverCompletes(built)) return [built];
  if (built.kind !== 'Block') return [built, { kind: 'Break' }];
  built.statements.push({ kind: 'Break' });
  return [built];
}
