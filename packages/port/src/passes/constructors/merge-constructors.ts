// Makes one constructor of Java's. Several keep their signatures and comments, and share one body with a branch each.
import { constructorsOf } from '../../analysis/initialization.js';
import * as Java from '../../javac/tree.js';
import { ancestors, newSymbol, superclassOf, VOID } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import {
  apply,
  array,
  arrow,
  as,
  assign,
  block,
  declare,
  ifThen,
  literal,
  local,
  newVariable,
  objectLiteral,
  statement,
  superKeyword,
  union,
  variable,
} from '../../tree/make.js';
import type { Expression, Member, Node, Statement, TypeNode } from '../../tree/nodes.js';
import { isConstructor, isStaticMember } from '../../tree/queries.js';
import { copyOf, find, isFunction, rewrite, walk } from '../../tree/walk.js';
import { slotType } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';
import { type Constructor, delegates, lengthOf, type Overload, overloadsOf, testFor } from './overloads.js';
import { takeSetUp } from './set-up.js';

/** A class whose constructors are being merged. */
interface Job {
  cx: Context;
  node: Node<'Class'>;
  /** The parameter that takes the enclosing object. */
  outer: Java.Sym | undefined;
  setUp: Statement[];
}

export function mergeConstructors(cx: Context): void {
  for (const file of cx.files) for (const creation of find(file, 'New')) addAnonymousConstructor(creation);
  const classes = cx.files.flatMap((file) => find(file, 'Class'));
  const overloads = new Map(
    classes.map((node) => [node, overloadsOf(cx, node.members.filter(isConstructor))]),
  );
  const tags = new Map([...overloads.values()].flat().map(({ method, tag }) => [method.symbol, tag]));
  for (const call of cx.files.flatMap((file) => find(file, 'Call', 'New'))) {
    const tag = tags.get(call.method);
    if (tag) call.arguments.unshift(literal(tag));
  }
  eachFile((file) => {
    for (const node of find(file, 'Class').reverse()) merge(cx, node, overloads.get(node) as Overload[]);
  })(cx);
}

/** An anonymous class needs a constructor only for its initializer blocks. */
function addAnonymousConstructor(creation: Node<'New'>): void {
  const { body, method, signature } = creation;
  if (!body?.members.some((each) => each.kind === 'Initializer' && !each.isStatic)) return;
  const values = creation.arguments.map(({ type }, i) => newVariable(`value${i + 1}`, type));
  const chained: Node<'Call'> = {
    kind: 'Call',
    receiver: superKeyword(),
    method,
    signature,
    arguments: values.map(variable),
    type: VOID,
  };
  creation.method = newSymbol('CONSTRUCTOR', '<init>', signature, { owner: body.symbol });
  const position = body.members.findLastIndex(({ kind }) => kind === 'Field') + 1;
  body.members.splice(position, 0, {
    kind: 'Method',
    symbol: creation.method,
    parameters: values.map((each) => local(each)),
    chained,
    body: block([]),
  });
}

function merge(cx: Context, node: Node<'Class'>, overloads: Overload[]): void {
  const { symbol } = node;
  const outer = outerParameter(cx, node);
  const job = { cx, node, outer, setUp: takeSetUp(cx, node, outer) };
  const methods = node.members.filter(isConstructor);
  if (methods.length === 0) return;
  const isPrivate =
    symbol.kind !== 'ENUM' &&
    constructorsOf(node.origin as Java.Of<'Class'>).every(
      (each) => !Java.isSynthetic(each) && cx.shapes.isPrivate(each.symbol),
    );
  const merged = cx.shapes.isModule(symbol)
    ? []
    : methods.length === 1
      ? single(job, methods[0])
      : several(job, overloads);
  for (const each of merged) {
    if (each !== merged[0] && !each.leading?.some(Boolean)) each.leading = undefined;
    Object.assign(each, {
      name: 'constructor',
      modifiers: isPrivate ? ['private'] : [],
      before: undefined,
      chained: undefined,
    });
    if (outer) each.parameters = [local(outer), ...each.parameters];
  }
  node.members = node.members.flatMap((member): Member[] =>
    member === methods[0] ? merged : isConstructor(member) ? [] : [member],
  );
}

function outerParameter(
  { shapes, program }: Context,
  { symbol, origin }: Node<'Class'>,
): Java.Sym | undefined {
  const above = superclassOf(symbol)?.symbol;
  if (above && shapes.hasOuter(above)) {
    if (symbol.nesting !== 'ANONYMOUS' && (above.owner !== symbol.owner || !shapes.hasOuter(symbol)))
      throw new Refusal(
        origin,
        'A class that extends an inner class of another class cannot be translated.',
        'Make the inner class static.',
      );
    return newVariable('outer', (above.owner as Java.Sym).type);
  }
  if (!shapes.hasOuter(symbol)) return undefined;
  const earlier = ancestors(symbol.type)
    .slice(1)
    .flatMap((type) => program.classOf(type.symbol) ?? [])
    .flatMap(constructorsOf);
  const usesOuter = (part: Java.Node) =>
    Java.contains(origin as Java.Node, part) && shapes.outerReachedBy(part) === symbol.owner;
  const early = earlier.flatMap((each) => program.reachedFrom(each)).find(usesOuter);
  if (early)
    throw new Refusal(
      early,
      "A superclass's constructor can run this before the object knows the one that encloses it.",
      "Call the method from the inner class's own constructor.",
    );
  return newVariable('outer', (symbol.owner as Java.Sym).type);
}

/** The arguments of `this(…)` or `super(…)`, where there is no `this` yet to find the enclosing object in. */
function chainedArguments({ outer }: Job, { chained }: Constructor): Expression[] {
  if (chained && outer)
    rewrite(chained, {
      Property: ({ object, name }) =>
        name === 'outer' && object.kind === 'This' ? variable(outer) : undefined,
    });
  return chained?.arguments ?? [];
}

function superCall(job: Job, method: Constructor): Statement[] {
  const { cx, node, outer } = job;
  const above = superclassOf(node.symbol)?.symbol;
  if (!above) return [];
  const args = node.symbol.kind === 'RECORD' ? realComponents(job) : chainedArguments(job, method);
  const call = apply(superKeyword(), outer && cx.shapes.hasOuter(above) ? [variable(outer), ...args] : args);
  return [{ ...statement(call), leading: method.chained?.leading }];
}

/** A record has to be told which of its numbers are doubles. */
function realComponents({ cx, node }: Job): Expression[] {
  const entries = node.members.flatMap((each): Node<'Entry'>[] => {
    if (each.kind !== 'Field' || isStaticMember(each)) return [];
    const kind = cx.boxes.bareRealIn(each.symbol.type);
    return kind ? [{ kind: 'Entry', key: cx.names.of(each.symbol), value: literal(kind) }] : [];
  });
  return entries.length > 0 ? [objectLiteral(entries)] : [];
}

function single(job: Job, method: Constructor): Node<'Method'>[] {
  const { before = [], body, origin, chained } = method;
  const isImplied =
    origin &&
    Java.isSynthetic(origin) &&
    !job.outer &&
    before.length + job.setUp.length + body.statements.length === 0;
  if (isImplied && !chained?.arguments.length) return [];
  body.statements.unshift(...before, ...superCall(job, method), ...job.setUp);
  return [...(method.signatures ?? []), method];
}

function typesOf(cx: Context, { method, tag }: Overload): TypeNode[] {
  const tagType: TypeNode[] = tag ? [{ kind: 'LiteralType', value: tag }] : [];
  return [...tagType, ...method.parameters.map(({ symbol, origin }) => slotType(cx, symbol, origin))];
}

function several(job: Job, overloads: Overload[]): Node<'Method'>[] {
  const { cx, node } = job;
  const args = newVariable('args');
  const tupleOf = (overload: Overload): TypeNode => ({ kind: 'TupleType', parts: typesOf(cx, overload) });
  const signatures = node.members.filter(isConstructor).map((method): Node<'Method'> => {
    const overload = overloads.find((each) => each.method === method) as Overload;
    const names = [
      ...(overload.tag ? [newVariable('kind')] : []),
      ...method.parameters.map(({ symbol }) => symbol),
    ];
    const types = typesOf(cx, overload);
    return {
      ...method,
      parameters: names.map((symbol, i) => ({ ...local(symbol), annotation: types[i] })),
      body: undefined,
    };
  });
  const unpacking = (overload: Overload): Statement[] => {
    const { parameters } = overload.method;
    const isKnown = overloads.every((other) => other === overload || lengthOf(other) !== lengthOf(overload));
    const value = isKnown ? variable(args) : as(variable(args), tupleOf(overload));
    return parameters.length > 0
      ? [{ kind: 'Destructuring', skipped: overload.tag ? 1 : 0, variables: parameters, value }]
      : [];
  };
  const test = (overload: Overload) =>
    testFor(cx, overload, overloads.slice(overloads.indexOf(overload) + 1), args);

  // One that calls `this(…)` changes the arguments, and leaves the rest of its work for the end.
  const finishes: Java.Sym[] = [];
  const redirections = overloads
    .filter(({ method }) => delegates(method))
    .map((overload) => {
      const { before = [], body, chained } = overload.method;
      const change = {
        ...statement(assign(variable(args), array(chainedArguments(job, overload.method)))),
        leading: chained?.leading,
      };
      const steps = [...unpacking(overload), ...before, change];
      if (body.statements.length === 0) return ifThen(test(overload), { ...body, statements: steps });
      finishes.unshift(newVariable('finish'));
      return ifThen(
        test(overload),
        block([...steps, statement(assign(variable(finishes[0]), arrow([], body)))]),
      );
    });

  const others = overloads.filter(({ method }) => !delegates(method));
  const startAlike = others.every(
    ({ method }) => !method.before?.length && !method.chained?.arguments.length,
  );
  const start = (method: Constructor, isCopy: boolean) => [
    ...(method.before ?? []),
    ...superCall(job, method),
    ...(isCopy ? job.setUp.map(copyOf) : job.setUp),
  ];
  const branches = others.map((overload, i) => {
    const { method } = overload;
    return {
      ...method.body,
      statements: [
        ...unpacking(overload),
        ...(startAlike ? [] : start(method, i > 0)),
        ...method.body.statements,
      ],
    };
  });
  const chain = branches.reduceRight<Statement | undefined>(
    (rest, branch, i) => (rest ? either(test(others[i]), branch, rest) : branch),
    undefined,
  ) as Statement;
  const declarations = finishes.map(
    (each): Statement => ({ ...declare(each, arrow([], block([]))), keyword: 'let' }),
  );
  const last = finishes.length > 0 ? withoutReturns(chain) : chain;
  const body = block([
    ...declarations,
    ...redirections,
    ...(startAlike ? start(others[0].method, false) : []),
    ...(last.kind === 'Block' && !last.closing?.some(Boolean) ? last.statements : [last]),
    ...finishes.map((each) => statement(apply(variable(each)))),
  ]);
  const rest = { ...local(args), isRest: true, annotation: union(...overloads.map(tupleOf)) };
  return [...signatures, { kind: 'Method', symbol: overloads[0].method.symbol, parameters: [rest], body }];
}

/** An empty constructor leaves no empty branch. */
function either(test: Expression, branch: Node<'Block'>, rest: Statement): Statement {
  const isEmpty = branch.statements.length === 0 && !branch.closing?.some(Boolean);
  if (!isEmpty || test.kind !== 'Infix' || test.operator !== '===') return ifThen(test, branch, rest);
  return ifThen({ ...test, operator: '!==' }, rest.kind === 'Block' ? rest : block([rest]));
}

/** A `return` would skip what the calling constructor still has to do. */
function withoutReturns(code: Statement): Statement {
  const label = 'constructing';
  let hasReturns = false;
  walk(code, (node) => {
    if (node.kind === 'Return') hasReturns = Boolean(Object.assign(node, { kind: 'Break', label }));
    return !isFunction(node);
  });
  return hasReturns ? { kind: 'Labeled', label, body: code } : code;
}
