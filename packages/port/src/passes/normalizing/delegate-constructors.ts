// A constructor that only sets the fields that a longer one sets becomes a call of that one. So the two can be
// one constructor with default parameters: `Span() { lo = 0; hi = 0; }` is `Span() { this(0, 0); }`.
import type { Sym } from '../../javac/tree.js';
import { isPrimitive, signatureOf, VOID } from '../../javac/types.js';
import { block, defaultValue, self, variable } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isConstructor, isNull, symbolOf } from '../../tree/queries.js';
import { find, some } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const delegateConstructors = eachFile((file) => {
  for (const { members } of find(file, 'Class')) {
    const [longest, ...others] = members
      .filter(isConstructor)
      .sort((a, b) => b.parameters.length - a.parameters.length);
    const hasValue = (field: Sym) =>
      members.some(
        (each) =>
          each.kind === 'Initializer' || (each.kind === 'Field' && each.symbol === field && each.value),
      );
    const lists = others.map((each) => argumentsFor(longest, each, hasValue));
    if (
      new Set(others.map(({ parameters }) => parameters.length)).size < others.length ||
      lists.some((list) => !list)
    )
      continue;
    for (const [i, each] of others.entries()) {
      const { symbol: method } = longest;
      each.chained = {
        kind: 'Call',
        receiver: self(),
        method,
        signature: signatureOf(method),
        arguments: lists[i] as Expression[],
        type: VOID,
      };
      each.body = block([]);
    }
  }
});

function isLiteral(node: Expression): boolean {
  return node.kind === 'Conversion' ? isLiteral(node.operand) : node.kind === 'Literal' && !isNull(node);
}

/** The value that each field is given, if a constructor does nothing else, and has no comments to lose. */
function settingsOf({ chained, before, body }: Node<'Method'>): Map<Sym, Expression> | undefined {
  if (!body || chained || before?.length || body.closing?.some(Boolean)) return undefined;
  const settings = new Map<Sym, Expression>();
  for (const statement of body.statements) {
    const step = statement.kind === 'ExpressionStatement' ? statement.expression : undefined;
    if (
      step?.kind !== 'Assignment' ||
      step.target.kind !== 'FieldAccess' ||
      step.target.object?.kind !== 'This'
    )
      return undefined;
    if (step.value.kind !== 'Variable' && !isLiteral(step.value)) return undefined;
    settings.set(step.target.symbol, step.value);
  }
  return settings;
}

function argumentsFor(
  longer: Node<'Method'>,
  shorter: Node<'Method'>,
  hasValue: (field: Sym) => boolean,
): Expression[] | undefined {
  const [theirs, ours] = [settingsOf(longer), settingsOf(shorter)];
  const hasComments = some(shorter.body as Node, (node) =>
    [...(node.leading ?? []), ...(node.trailing ?? [])].some(Boolean),
  );
  if (
    !theirs ||
    !ours ||
    hasComments ||
    theirs.size !== longer.parameters.length ||
    [...ours.keys()].some((field) => !theirs.has(field))
  )
    return undefined;
  const list = longer.parameters.map(({ symbol }, i) => {
    const field = [...theirs.keys()].find((each) => symbolOf(theirs.get(each)) === symbol);
    const passed = shorter.parameters[i]?.symbol;
    const value = field && ours.get(field);
    if (!field || passed)
      return passed && symbolOf(value) === passed && passed.type === symbol.type
        ? variable(passed)
        : undefined;
    if (value) return isLiteral(value) ? value : undefined;
    return isPrimitive(field.type) && !hasValue(field) ? defaultValue(field.type) : undefined;
  });
  return shorter.parameters.length < list.length && list.every((each) => each !== undefined)
    ? list
    : undefined;
}
