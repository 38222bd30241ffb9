import { unreserved } from '../analysis/names.js';
import { methodOf } from '../analysis/program.js';
import * as Java from '../javac/tree.js';
import { asSuper, isPrimitive, primitiveOf, signatureOf } from '../javac/types.js';
import { Refusal } from '../problems.js';
import {
  asBlock,
  assign,
  block,
  declare,
  local,
  newVariable,
  sequence,
  statement,
  temporary,
  variable,
} from '../tree/make.js';
import type { Expression, Node, Statement } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { condition, convert, nonNull, value, valueFor } from './conversions.js';
import { switchStatement } from './switches.js';

/** Puts the variables of `int i, j;` together. */
export function groupDeclarations(nodes: Java.Node[]): { nodes: Java.Node[]; start: number; end: number }[] {
  const groups: { nodes: Java.Node[]; start: number; end: number }[] = [];
  for (const node of nodes) {
    const last = groups.at(-1);
    if (node.kind !== 'Variable' || last?.start !== node.start)
      groups.push({ nodes: [node], ...spanOf(node) });
    else Object.assign(last, { nodes: [...last.nodes, node], end: node.end });
  }
  return groups;
}

function spanOf({ start, end }: Java.Node) {
  return { start, end };
}

export function buildBlock(b: Builder, nodes: Java.Node[], from: number, to: number): Node<'Block'> {
  const groups = groupDeclarations(
    nodes.filter((node) => !Java.isSynthetic(node) && node.kind !== 'EmptyStatement'),
  );
  const { each, closing } = b.comments.around(groups, from, to);
  const statements = groups.flatMap((group, i) => {
    const built = group.nodes.map((node) => b.statement(node));
    b.comments.attach(built[0], { leading: each[i].leading }, group);
    built[built.length - 1].trailing = each[i].trailing;
    return built;
  });
  return { ...block(statements), closing };
}

export function buildStatement(b: Builder, node: Java.Node): Statement {
  switch (node.kind) {
    case 'Block':
      return b.block(node.statements, node.start, node.end);
    case 'Variable':
      return declaration(b, node);
    case 'ExpressionStatement':
      return statement(b.expression(node.expression));
    case 'If':
      return ifStatement(b, node);
    case 'WhileLoop':
      return {
        kind: 'While',
        test: condition(b, node.condition),
        body: body(b, node.statement, node.condition.end),
      };
    case 'DoWhileLoop':
      return {
        kind: 'DoWhile',
        body: body(b, node.statement, node.start),
        test: condition(b, node.condition),
      };
    case 'ForLoop':
      return forLoop(b, node);
    case 'EnhancedForLoop':
      return forEachLoop(b, node);
    case 'LabeledStatement':
      return { kind: 'Labeled', label: unreserved(node.label), body: b.statement(node.statement) };
    case 'Break':
    case 'Continue':
      return { kind: node.kind, label: node.label && unreserved(node.label) };
    case 'Return':
      return { kind: 'Return', value: node.expression && result(b, node, node.expression) };
    case 'Yield':
      return {
        kind: 'Yield',
        value: value(b, node.value, Java.enclosing(node, 'SwitchExpression')?.type as Java.Type),
      };
    case 'Throw': {
      const operand = b.expression(node.expression);
      return { kind: 'Throw', value: { kind: 'NotNull', operand, type: operand.type, origin: node } };
    }
    case 'Switch':
      return switchStatement(b, node);
    case 'Try':
      return tryStatement(b, node);
    case 'Class':
      return b.class(node);
    case 'EmptyStatement':
      return block([]);
    case 'Assert':
      // Java skips assertions unless it is started with -ea. The comments in one stay in its text.
      b.comments.within(node.start, node.end);
      return {
        kind: 'Empty',
        leading: Java.sourceOf(node)
          .split('\n')
          .map((line) => `// ${line.trim()}`),
      };
    case 'Synchronized':
      throw new Refusal(
        node,
        'synchronized is for threads, which cannot be translated.',
        'Do the work in one loop.',
        'threads',
      );
    default:
      throw new Refusal(
        node,
        `This statement (${node.kind}) cannot be translated.`,
        'Write it in the Java of version 21.',
      );
  }
}

function localOf(b: Builder, node: Java.Of<'Variable'>): Node<'Local'> {
  const { symbol, initializer } = node;
  return { ...local(symbol, initializer && valueFor(b, initializer, symbol, symbol.type)), origin: node };
}

function declaration(b: Builder, node: Java.Of<'Variable'>): Statement {
  const { symbol, parent } = node;
  const declared = localOf(b, node);
  // Java lets a later case use a variable whose declaration was jumped over.
  const isShared =
    parent.kind === 'Case' && b.program.usesOf(symbol).some((use) => !Java.contains(parent, use));
  if (!isShared) return { kind: 'Declaration', variables: [declared] };
  const shared = temporary(symbol.name, symbol.type);
  b.bindings.set(symbol, () => variable(shared));
  if (!declared.value) return { kind: 'Empty' };
  declared.value.isAsserted = b.nulls.mayBeNull(node.initializer as Java.Node);
  return statement(assign(variable(shared), declared.value));
}

/** The body of an `if` or a loop. `from` is where the text before it ends. */
function body(b: Builder, node: Java.Node, from: number): Statement {
  const comments = b.comments.within(from, node.start);
  const built = b.statement(node);
  if (!comments) return built;
  const braced = asBlock(built);
  const [first] = braced.statements;
  if (first) first.leading = [...comments, ...(first.leading ?? [])];
  else braced.closing = [...comments, ...(braced.closing ?? [])];
  return braced;
}

function ifStatement(b: Builder, node: Java.Of<'If'>): Statement {
  const { thenStatement: yes, elseStatement: no } = node;
  const test = condition(b, node.condition);
  const ifTrue = body(b, yes, node.condition.end);
  if (!no) return { kind: 'If', test, ifTrue };
  if (yes.kind !== 'Block') ifTrue.trailing = b.comments.after(yes.end, no.start).trailing;
  if (no.kind !== 'If') return { kind: 'If', test, ifTrue, ifFalse: body(b, no, yes.end) };
  const leading = b.comments.within(yes.end, no.start);
  return { kind: 'If', test, ifTrue, ifFalse: { ...b.statement(no), leading } };
}

function forLoop(b: Builder, node: Java.Of<'ForLoop'>): Statement {
  const steps = (list: Java.Node[]): Expression | undefined =>
    list.length > 0
      ? sequence(...list.map((step) => b.expression((step as Java.Of<'ExpressionStatement'>).expression)))
      : undefined;
  const { initializer, update } = node;
  const variables = initializer.flatMap((each) => (each.kind === 'Variable' ? localOf(b, each) : []));
  const start = variables.length > 0 ? ({ kind: 'Declaration', variables } as const) : steps(initializer);
  const test = node.condition && condition(b, node.condition);
  const headEnd = (update.at(-1) ?? node.condition ?? initializer.at(-1))?.end ?? node.start;
  return { kind: 'For', start, test, update: steps(update), body: body(b, node.statement, headEnd) };
}

function forEachLoop(b: Builder, node: Java.Of<'EnhancedForLoop'>): Statement {
  const { symbol } = node.variable;
  const items = nonNull(b, node.expression);
  const { type } = items;
  const held =
    (type.kind === 'array' ? type.element : asSuper(type, 'java.lang.Iterable')?.arguments[0]) ?? symbol.type;
  const steps = body(b, node.statement, node.expression.end);
  const isSameForm =
    isPrimitive(held) === isPrimitive(symbol.type) && primitiveOf(held) === primitiveOf(symbol.type);
  if (isSameForm) return { kind: 'ForEach', variable: local(symbol), items, body: steps };
  // The conversion gets a line of its own, which is taken out again if it comes to nothing.
  const item = newVariable('item', held);
  const braced = asBlock(steps);
  braced.statements.unshift(declare(symbol, convert({ ...variable(item), origin: node }, symbol.type)));
  return { kind: 'ForEach', variable: local(item), items, body: braced };
}

function result(b: Builder, node: Java.Node, returned: Java.Node): Expression {
  const method = methodOf(node)?.symbol;
  const { returns } = method
    ? signatureOf(method)
    : (Java.enclosing(node, 'LambdaExpression') as Java.Of<'LambdaExpression'>).signature;
  return valueFor(b, returned, method, returns);
}

function tryStatement(b: Builder, node: Java.Of<'Try'>): Statement {
  const blockOf = (each: Java.Of<'Block'>) => b.block(each.statements, each.start, each.end);
  return {
    kind: 'Try',
    resources: node.resources.map((each) =>
      each.kind === 'Variable' ? { kind: 'Declaration', variables: [localOf(b, each)] } : b.expression(each),
    ),
    block: blockOf(node.block),
    catches: node.catches.map((each) => ({
      kind: 'Catch',
      variable: local(each.parameter.symbol),
      block: blockOf(each.block),
      origin: each,
    })),
    finallyBlock: node.finallyBlock && blockOf(node.finallyBlock),
  };
}
