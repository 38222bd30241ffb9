// Writes statements.

import { unreserved } from '../../analysis/names.js';
import { methodOf } from '../../analysis/program.js';
import { enclosing, isSynthetic, type Node, type Of, sourceOf, type Type } from '../../javac/tree.js';
import { asSuper, isPrimitive, primitiveOf, signatureOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import type { Context } from '../context.js';
import { classDeclaration } from '../declarations/classes.js';
import { nonNull, value, valueFor, widen } from '../expressions/conversions.js';
import { condition, expression } from '../expressions/expressions.js';
import { switchStatement } from './switches.js';
import { tryStatement } from './try.js';
import { declarations, groupDeclarations } from './variables.js';

/** Statements, with the comments and blank lines that lie among them between two offsets. */
export function statementList(cx: Context, statements: Node[], from: number, to: number): string {
  const groups = groupDeclarations(
    statements.filter((node) => !isSynthetic(node) && node.kind !== 'EmptyStatement'),
  );
  const spans = groups.map((group) => ({ start: group[0].start, end: group[group.length - 1].end }));
  const { each, rest } = cx.comments.around(spans, from, to);
  const written = groups.map((group, i) => {
    const text =
      group[0].kind === 'Variable'
        ? `${declarations(cx, group as Of<'Variable'>[])};`
        : statement(cx, group[0]);
    return each[i].before + cx.comments.leftIn(group[group.length - 1]) + text + each[i].after;
  });
  return written.join('') + rest;
}

/** `first` and `last` are statements of the translation's own. */
export function block(cx: Context, node: Of<'Block'>, first = '', last = ''): string {
  return `{${first && `\n${first}`}${statementList(cx, node.statements, node.start, node.end)}${last}}`;
}

/** The body of an `if` or a loop. `from` is where the text before it ends. */
function body(cx: Context, node: Node, from: number): string {
  const comments = cx.comments.inline(from, node.start);
  if (node.kind === 'Block') return block(cx, node, comments.trim());
  if (node.kind === 'EmptyStatement') return `{${comments}}`;
  const text = statement(cx, node);
  // Prettier moves a comment that stands before a lone statement, unless there are braces.
  return comments || node.kind === 'Assert' ? `{${comments}${text}\n}` : text;
}

export function statement(cx: Context, node: Node): string {
  switch (node.kind) {
    case 'Block':
      return block(cx, node);
    case 'ExpressionStatement':
      return `${expression(cx, node.expression)};`;
    case 'If':
      return ifStatement(cx, node);
    case 'WhileLoop':
      return `while (${condition(cx, node.condition)}) ${body(cx, node.statement, node.condition.end)}`;
    case 'DoWhileLoop':
      return `do ${body(cx, node.statement, node.start)} while (${condition(cx, node.condition)});`;
    case 'ForLoop':
      return forLoop(cx, node);
    case 'EnhancedForLoop':
      return forEachLoop(cx, node);
    case 'LabeledStatement':
      return `${unreserved(node.label)}: ${statement(cx, node.statement)}`;
    case 'Break':
    case 'Continue':
      return `${node.kind.toLowerCase()} ${unreserved(node.label ?? '')};`;
    case 'Return':
      return returnStatement(cx, node);
    case 'Yield':
      return `return ${value(cx, node.value, enclosing(node, 'SwitchExpression')?.type as Type)};`;
    case 'Throw':
      return `throw ${expression(cx, node.expression)};`;
    case 'Switch':
      return switchStatement(cx, node);
    case 'Try':
      return tryStatement(cx, node);
    case 'Class':
      return classDeclaration(cx, node);
    case 'EmptyStatement':
      return ';';
    case 'Assert':
      // Java skips assertions unless it is started with -ea.
      cx.comments.leftIn(node); // They stay in its text, so they must not be placed again.
      return (
        sourceOf(node).replace(/^\s*/gm, '// ') +
        (/^[ \t]*(\n|\/\/)/.test(node.file.text.slice(node.end, node.end + 200)) ? '' : '\n')
      );
    case 'Synchronized':
      throw new Refusal(
        node,
        'synchronized is for threads, which cannot be translated.',
        'Do the work in one loop.',
      );
    default:
      throw new Refusal(
        node,
        `This statement (${node.kind}) cannot be translated.`,
        'Write it in the Java of version 17.',
      );
  }
}

function ifStatement(cx: Context, node: Of<'If'>): string {
  const { thenStatement: yes, elseStatement: no } = node;
  const head = `if (${condition(cx, node.condition)}) `;
  const first = body(cx, yes, node.condition.end);
  if (!no) return head + first;
  const comments = cx.comments.inline(yes.end, no.start);
  return `${head}${first}${comments || ' '}else ${body(cx, no, no.start)}`;
}

function forLoop(cx: Context, node: Of<'ForLoop'>): string {
  const steps = (list: Node[]) =>
    list.map((step) => expression(cx, (step as Of<'ExpressionStatement'>).expression)).join(', ');
  const { initializer, update } = node;
  const start =
    initializer[0]?.kind === 'Variable'
      ? declarations(cx, initializer as Of<'Variable'>[], true)
      : steps(initializer);
  const head = `for (${start}; ${node.condition ? condition(cx, node.condition) : ''}; ${steps(update)})`;
  return `${head} ${body(cx, node.statement, (update.at(-1) ?? node.condition ?? initializer.at(-1))?.end ?? node.start)}`;
}

function forEachLoop(cx: Context, node: Of<'EnhancedForLoop'>): string {
  const { symbol } = node.variable;
  const { type } = node.expression;
  const held = type.kind === 'array' ? type.element : asSuper(type, 'java.lang.Iterable')?.arguments[0];
  const name = cx.local(symbol);
  const from = held && primitiveOf(held);
  const converted =
    from && isPrimitive(symbol.type)
      ? widen(cx, node.variable, name, from, primitiveOf(symbol.type) ?? from)
      : name;
  const source = nonNull(cx, node.expression);
  if (cx.facts.flags.isPacked(node.expression)) cx.substitutions.set(symbol, `(${name} === 1)`);
  const items =
    converted === name ? source : `${cx.global('Array')}.from(${source}, (${name}) => ${converted})`;
  const keyword = cx.facts.program.isWritten(symbol) ? 'let' : 'const';
  return `for (${keyword} ${name} of ${items}) ${body(cx, node.statement, node.expression.end)}`;
}

function returnStatement(cx: Context, node: Of<'Return'>): string {
  const result = node.expression;
  if (!result) return 'return;';
  if (result.kind === 'SwitchExpression') return switchStatement(cx, result);
  const method = methodOf(node)?.symbol;
  const { returns } = method
    ? signatureOf(method)
    : (enclosing(node, 'LambdaExpression') as Of<'LambdaExpression'>).signature;
  return `return ${valueFor(cx, result, method, returns)};`;
}
