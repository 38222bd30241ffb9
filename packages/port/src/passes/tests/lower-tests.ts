// JUnit's marked methods become calls of vitest's `test` and its hooks, and a nested class becomes a `describe`.
import { annotationOn, roleOf, settingOf, titleOf } from '../../javac/suites.js';
import type { ClassType, Sym } from '../../javac/tree.js';
import {
  apply,
  arrow,
  block,
  callLibrary,
  library,
  literal,
  objectLiteral,
  property,
  reference,
  statement,
  variable,
} from '../../tree/make.js';
import type { Expression, Item, Member, Node, Statement } from '../../tree/nodes.js';
import { classReference } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';
import { rowsOf } from './test-rows.js';

const MILLISECONDS: Record<string, number> = {
  NANOSECONDS: 1e-6,
  MICROSECONDS: 1e-3,
  MILLISECONDS: 1,
  SECONDS: 1e3,
  MINUTES: 6e4,
  HOURS: 36e5,
  DAYS: 864e5,
};

export const lowerTests = eachFile((file, cx) => {
  const suites = file.items.filter(isSuite);
  for (const suite of suites) {
    const calls = takeCalls(cx, suite);
    // With one suite, the file's name says all.
    const isWhole = suites.length === 1 && !isDisabled(suite.symbol);
    (suite.members as Item[]).push(...(isWhole ? calls : [describing(suite, calls)]));
  }
});

function isSuite(node: Item): node is Node<'Class'> {
  return node.kind === 'Class' && node.symbol.isSuite === true;
}

function isDisabled(symbol: Sym): boolean {
  return annotationOn(symbol, /^(Disabled|Ignore)$/) !== undefined;
}

function describing({ symbol }: Node<'Class'>, calls: Statement[]): Statement {
  const call = callLibrary(
    isDisabled(symbol) ? 'describe.skip' : 'describe',
    literal(titleOf(symbol)),
    arrow([], block(calls)),
  );
  return { ...statement(call), leading: [''] };
}

/** Takes the tests and hooks out of a class. Its fields and other methods stay, and end up at the top of the file. */
function takeCalls(cx: Context, suite: Node<'Class'>): Statement[] {
  const members = inOrder(suite);
  const isCalled = (member: Member) => member.kind === 'Method' && cx.flows.usesOf(member.symbol).length > 0;
  suite.members = suite.members.filter(
    (member) => member.kind !== 'Method' || !roleOf(member.symbol) || isCalled(member),
  );
  return members.flatMap((member) => {
    if (isSuite(member)) return describing(member, takeCalls(cx, member));
    const role = member.kind === 'Method' && roleOf(member.symbol);
    if (!role) return [];
    const { symbol, parameters, leading, trailing } = member;
    const own = isCalled(member)
      ? block([
          statement(
            apply(
              reference(symbol),
              parameters.map((each) => variable(each.symbol)),
            ),
          ),
        ])
      : (member.body as Node<'Block'>);
    const call = role === 'test' ? testing(cx, member, own) : callLibrary(role, arrow([], own));
    return { ...statement(call), ...(isCalled(member) ? { leading: [''] } : { leading, trailing }) };
  });
}

/** JUnit's order is open, unless the class asks for one. */
function inOrder({ symbol, members }: Node<'Class'>): Member[] {
  const asked = settingOf(symbol, /^(FixMethodOrder|TestMethodOrder)$/);
  const order = typeof asked === 'object' ? (asked.type as ClassType).symbol.name : asked;
  const tests = members
    .filter((each) => each.kind === 'Method')
    .filter((each) => roleOf(each.symbol) === 'test');
  const rank = ({ symbol: method }: Node<'Method'>) =>
    order === 'OrderAnnotation' ? Number(settingOf(method, /^Order$/) ?? 2 ** 30) : method.name;
  if (!/^(OrderAnnotation|MethodName|NAME_ASCENDING)$/.test(order ?? '')) return members;
  const sorted = tests.toSorted((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
  return members.map((member) => sorted[tests.indexOf(member as Node<'Method'>)] ?? member);
}

function timeLimitOf(symbol: Sym | undefined): number {
  if (!symbol) return 0;
  const unit = MILLISECONDS[String(settingOf(symbol, /^Timeout$/, 'unit') ?? 'SECONDS')];
  return (
    Number(settingOf(symbol, /^Test$/, 'timeout') ?? 0) ||
    Number(settingOf(symbol, /^Timeout$/) ?? 0) * unit ||
    timeLimitOf(symbol.owner)
  );
}

function testing(cx: Context, method: Node<'Method'>, own: Node<'Block'>): Expression {
  const { symbol, parameters, origin } = method;
  const within = (body: Node<'Block'>, name: string, first: Expression) =>
    block([statement(callLibrary(name, first, arrow([], body)))]);
  const [expected, limit, times] = [
    settingOf(symbol, /^Test$/, 'expected'),
    timeLimitOf(symbol),
    settingOf(symbol, /^RepeatedTest$/),
  ];
  let body =
    typeof expected === 'object'
      ? within(own, 'assertThrows', classReference((expected.type as ClassType).symbol, origin))
      : own;
  if (limit > 0) body = within(body, 'withinTime', literal(limit));
  const test = library(isDisabled(symbol) ? 'test.skip' : 'test');
  const code = { ...arrow([], body), parameters: parameters.map((each) => ({ ...each })) };
  if (annotationOn(symbol, /^ParameterizedTest$/)) {
    const { rows, type } = rowsOf(cx, method);
    const title = `${titleOf(symbol)} (${parameters.map(() => '%s').join(', ')})`;
    return apply(apply(property(test, 'each'), [rows], [type]), [literal(title), code]);
  }
  const options = times
    ? [objectLiteral([{ kind: 'Entry', key: 'repeats', value: literal(Number(times) - 1) }])]
    : [];
  return apply(test, [literal(titleOf(symbol)), ...options, code]);
}
