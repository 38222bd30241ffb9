// Each test gets the fields of its class afresh, so their initializers move to a hook that runs before it.
import { roleOf } from '../../javac/suites.js';
import type { Sym } from '../../javac/tree.js';
import { newSymbol, VOID } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { assign, block, defaultValue, field, statement } from '../../tree/make.js';
import type { Member, Node } from '../../tree/nodes.js';
import { isNull, symbolOf } from '../../tree/queries.js';
import { find, some } from '../../tree/walk.js';
import { type Context, eachFile } from '../context.js';

export const resetFields = eachFile((file, cx) => {
  for (const node of find(file, 'Class')) {
    if (!node.symbol.isSuite) continue;
    if (!cx.shapes.isModule(node.symbol))
      throw new Refusal(
        node.origin,
        'A class of tests that inherits, has a constructor, or is used as an object cannot be translated.',
        'Put what the tests share in fields, and in a method that runs before each.',
      );
    const fields = node.members
      .filter((each) => each.kind === 'Field')
      .filter(({ symbol }) => symbol.isPerTest);
    const settings = fields.flatMap((each) => reset(cx, each, node.members));
    if (settings.length === 0) continue;
    const annotations = [{ name: 'org.junit.Before', values: {} }];
    const symbol = newSymbol(
      'METHOD',
      'reset',
      { kind: 'method', parameters: [], returns: VOID },
      { owner: node.symbol, modifiers: ['static'], annotations },
    );
    const firstHook = node.members.findIndex(
      (each) => each.kind === 'Class' || (each.kind === 'Method' && roleOf(each.symbol)),
    );
    const position = Math.min(firstHook, node.members.indexOf(fields[fields.length - 1]) + 1);
    node.members.splice(position, 0, {
      kind: 'Method',
      symbol,
      parameters: [],
      body: block(settings),
      leading: [''],
    });
  }
});

function reset({ nulls }: Context, node: Node<'Field'>, members: Member[]) {
  const { symbol } = node;
  const isNeeded = node.value || !isSetFirst(symbol, members);
  const value = node.value ?? defaultValue(symbol.type);
  value.isAsserted ||= isNull(value) && !nulls.isNullable(symbol);
  node.value = undefined;
  return isNeeded ? [statement(assign(field(symbol), value))] : [];
}

/** Whether the only hook that runs before each test sets a field, before anything could read it. */
function isSetFirst(symbol: Sym, members: Member[]): boolean {
  const hooks = members
    .filter((each) => each.kind === 'Method')
    .filter((each) => roleOf(each.symbol) === 'beforeEach');
  const mayRead = (node: Node) =>
    symbolOf(node) === symbol ||
    node.kind === 'Return' ||
    (node.kind === 'Call' && node.method.owner?.isSuite === true);
  const first =
    hooks.length === 1 ? hooks[0].body?.statements.find((step) => some(step, mayRead)) : undefined;
  const step = first?.kind === 'ExpressionStatement' ? first.expression : undefined;
  return step?.kind === 'Assignment' && symbolOf(step.target) === symbol && !some(step.value, mayRead);
}
