// Writes both forms of switch, as statements and as expressions.
import { isNullLiteral } from '../../analysis/nulls.js';
import { type Node, neverCompletes, type Of, symbolOf } from '../../javac/tree.js';
import { primitiveOf } from '../../javac/types.js';
import type { Context } from '../context.js';
import { nullChecked, operand, value } from '../expressions/conversions.js';
import { condition, expression } from '../expressions/expressions.js';
import { mayHaveLiteralType } from '../expressions/literals.js';
import { instanceTest } from '../expressions/patterns.js';
import { typeText } from '../types.js';
import { block, statement, statementList } from './statements.js';

type Switch = Of<'Switch' | 'SwitchExpression'>;

export function switchExpression(cx: Context, node: Of<'SwitchExpression'>): string {
  return `((): ${typeText(cx, node.type, node)} => {\n${switchStatement(cx, node)}\n})()`;
}

/** A switch expression is written as a statement that returns its value. */
export function switchStatement(cx: Context, node: Switch): string {
  const { cases, expression: selector } = node;
  const hasPatterns = cases.some(({ labels }) => labels.some(({ kind }) => kind === 'PatternCaseLabel'));
  const takesNull = cases.some(({ expressions }) => expressions.some(isNullLiteral));
  const chosen = takesNull ? expression(cx, selector) : nullChecked(cx, selector);
  const local = cx.facts.program.fixedLocal(selector);
  const held = hasPatterns ? (local ? cx.local(local) : cx.freshName(['selected'], [node])) : undefined;

  const written = cases.map((each, i) => {
    const before = cx.comments.gap(cases[i - 1]?.end ?? selector.end, each.start);
    const labels = caseLabels(cx, node, each, held);
    return `${before}${labels} ${caseBody(cx, node, each)}`;
  });
  const isCovered = node.kind === 'Switch' || cases.some(isDefault);
  const rest = isCovered
    ? ''
    : `default: throw new ${cx.library('IllegalStateException')}('No case matches');`;
  const typed =
    !symbolOf(selector) && mayHaveLiteralType(cx, selector)
      ? `${chosen} as ${typeText(cx, selector.type, node)}`
      : chosen;
  const text = `switch (${held ? 'true' : typed}) {${written.join('')}${cx.comments.inline(cases.at(-1)?.end ?? selector.end, node.end)}\n${rest}}`;
  return held && !local ? `{\nconst ${held} = ${chosen};\n${text}\n}` : text;
}

function isDefault({ expressions, labels }: Of<'Case'>): boolean {
  return (
    labels.some(({ kind }) => kind === 'DefaultCaseLabel') ||
    (expressions.length === 0 && labels.length === 0)
  );
}

function caseLabels(cx: Context, node: Switch, each: Of<'Case'>, held: string | undefined): string {
  const kind = primitiveOf(node.expression.type);
  const constants = each.expressions.map((label) =>
    kind && !isNullLiteral(label) ? operand(cx, label, kind) : expression(cx, label),
  );
  const patterns = each.labels.flatMap((label) => {
    if (label.kind !== 'PatternCaseLabel') return [];
    const test = instanceTest(cx, node.expression, label.pattern, held);
    return [each.guard ? `${test} && ${condition(cx, each.guard)}` : test];
  });
  const tests = [...constants.map((label) => (held ? `${held} === ${label}` : label)), ...patterns];
  return [...tests.map((test) => `case ${test}:`), ...(isDefault(each) ? ['default:'] : [])].join('\n');
}

function caseBody(cx: Context, node: Switch, each: Of<'Case'>): string {
  const { body, statements = [] } = each;
  if (!body)
    return statementList(cx, statements, each.start, each.end)
      .replace(/\n$/, '')
      .replace(/^\s+(?=\{)/, '');
  const leave = node.kind === 'Switch' && !neverCompletes(body) ? 'break;' : '';
  if (body.kind === 'Block') return block(cx, body, '', leave);
  return `${cx.comments.inline(each.start, body.start)}${arm(cx, node, body)}${leave}`;
}

function arm(cx: Context, node: Switch, body: Node): string {
  if (body.kind === 'Throw' || body.kind === 'ExpressionStatement') return statement(cx, body);
  return node.kind === 'Switch' ? `${expression(cx, body)};` : `return ${value(cx, body, node.type)};`;
}
