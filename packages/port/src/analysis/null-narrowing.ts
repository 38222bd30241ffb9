// Follows TypeScript's own reasoning about null, so that no `!` is written where a test has made it needless.
// It may know less than TypeScript does, but never more.
import {
  childrenOf,
  descendants,
  isJump,
  isKeyword,
  isLoop,
  isNullLiteral,
  loopStart,
  type Node,
  type Sym,
  symbolOf,
  targetOf,
} from '../javac/tree.js';
import { isField, isLocal, isPrimitive, isStatic } from '../javac/types.js';
import type { Program } from './program.js';

/** The paths, such as `x.next`, that are known not to be null. Code that cannot be reached has no facts at all. */
type Facts = readonly string[] | undefined;

const IDS = new WeakMap<Sym, number>();
let lastId = 0;

function pathOf(node: Node): string | undefined {
  if (node.kind === 'Variable' || (symbolOf(node) && 'symbol' in node)) {
    const { symbol } = node;
    if (!isLocal(symbol) && !isField(symbol)) return undefined;
    if (!IDS.has(symbol)) IDS.set(symbol, ++lastId);
    const isOfOther =
      node.kind === 'MemberSelect' && !isStatic(symbol) && !isKeyword(node.expression, 'this');
    const start = isOfOther ? pathOf(node.expression) : '';
    return start === undefined ? undefined : `${start}${IDS.get(symbol)}.`;
  }
  return undefined;
}

function either(a: Facts, b: Facts): Facts {
  return a && b ? a.filter((path) => b.includes(path)) : (a ?? b);
}

function learn(facts: Facts, node: Node): Facts {
  const path = pathOf(node.kind === 'Assignment' ? node.variable : node);
  return facts && path ? [...facts, path] : facts;
}

function forget(facts: Facts, target: Node | undefined): Facts {
  const path = facts?.length && target ? pathOf(target) : undefined;
  return path ? facts?.filter((known) => !known.startsWith(path)) : facts;
}

function forgetWritten(facts: Facts, within: Node): Facts {
  return facts?.length ? descendants(within).map(targetOf).reduce(forget, facts) : facts;
}

/** Adds to `narrowed` each read of a variable that cannot give null. */
export function findNarrowed(
  program: Program,
  mayBeNull: (node: Node) => boolean,
  narrowed: Set<Node>,
): void {
  function assign(facts: Facts, target: Node, value: Node): Facts {
    const after = forget(visit(value, facts), target);
    const symbol = target.kind === 'Variable' ? target.symbol : symbolOf(target);
    return symbol && !isPrimitive(symbol.type) && !mayBeNull(value) ? learn(after, target) : after;
  }

  /** The facts if a condition holds, and if it does not. */
  function test(node: Node | undefined, facts: Facts): [Facts, Facts] {
    if (!node) return [facts, undefined];
    if (node.kind === 'Unary' && node.operator === 'LOGICAL_COMPLEMENT') {
      const [yes, no] = test(node.expression, facts);
      return [no, yes];
    }
    if (node.kind === 'Binary' && node.operator.startsWith('CONDITIONAL')) {
      const [yes, no] = test(node.leftOperand, facts);
      const isAnd = node.operator === 'CONDITIONAL_AND';
      const [alsoYes, alsoNo] = test(node.rightOperand, isAnd ? yes : no);
      return isAnd ? [alsoYes, either(no, alsoNo)] : [either(yes, alsoYes), alsoNo];
    }
    const after = visit(node, facts);
    if (node.kind !== 'Binary' || !node.operator.endsWith('EQUAL_TO')) return [after, after];
    const sides = [node.leftOperand, node.rightOperand];
    if (!sides.some(isNullLiteral)) return [after, after];
    const known = sides.reduce(learn, after);
    return node.operator === 'EQUAL_TO' ? [after, known] : [known, after];
  }

  function visitLoop(node: Node, before: Facts): Facts {
    const starts = loopStart(node);
    const head = forgetWritten(
      starts.reduce((facts, part) => visit(part, facts), before),
      node,
    );
    if (node.kind !== 'ForLoop' && node.kind !== 'WhileLoop') {
      for (const part of childrenOf(node)) if (!starts.includes(part)) visit(part, head);
      return head;
    }
    const [yes, no] = test(node.condition, head);
    visit(node.statement, yes);
    if (node.kind === 'ForLoop')
      node.update.reduce((facts, part) => visit(part, facts), forgetWritten(yes, node.statement));
    return !no || descendants(node).some((part) => part.kind === 'Break') ? head : no;
  }

  function visit(node: Node, facts: Facts): Facts {
    if (isLoop(node)) return visitLoop(node, facts);
    switch (node.kind) {
      case 'Class':
      case 'LambdaExpression':
      case 'SwitchExpression':
        for (const part of childrenOf(node)) visit(part, []);
        return forgetWritten(facts, node);
      case 'Switch':
      case 'Try':
      case 'LabeledStatement': {
        const sure = forgetWritten(facts, node);
        for (const part of childrenOf(node)) visit(part, sure);
        return sure;
      }
      case 'If':
      case 'ConditionalExpression': {
        const [yes, no] = test(node.condition, facts);
        const [first, second] =
          node.kind === 'If'
            ? [node.thenStatement, node.elseStatement]
            : [node.trueExpression, node.falseExpression];
        return either(visit(first, yes), second ? visit(second, no) : no);
      }
      case 'Variable':
        return node.initializer ? assign(facts, node, node.initializer) : facts;
      case 'Assignment':
        return assign(
          childrenOf(node.variable).reduce((known, part) => visit(part, known), facts),
          node.variable,
          node.expression,
        );
      case 'Assert':
        return facts;
      case 'Binary':
        if (node.operator.startsWith('CONDITIONAL')) return either(...test(node, facts));
    }
    const after = childrenOf(node).reduce((known, part) => visit(part, known), facts);
    if (after?.length && symbolOf(node) && after.includes(pathOf(node) ?? '')) narrowed.add(node);
    return isJump(node) ? undefined : after;
  }

  for (const file of program.files) for (const top of file.classes) visit(top, []);
}
