// Classes and their members, with what javac adds to them: default constructors, and a record's assignments.
import { chainedCall, delegation, ownStatements } from '../analysis/initialization.js';
import { isStaticStep } from '../analysis/program.js';
import * as Java from '../javac/tree.js';
import { has, isStatic, superclassOf } from '../javac/types.js';
import { Refusal } from '../problems.js';
import { assign, block, field, local, statement, variable } from '../tree/make.js';
import type { Member, Node } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { chained } from './calls.js';
import { valueFor } from './conversions.js';
import { groupDeclarations } from './statements.js';

function componentsOf({ symbol, members }: Java.Of<'Class'>): Java.Of<'Variable'>[] {
  const isComponent = (member: Java.Node): member is Java.Of<'Variable'> =>
    symbol.kind === 'RECORD' && member.kind === 'Variable' && !isStatic(member.symbol);
  return members.filter(isComponent);
}

export function buildClass(b: Builder, node: Java.Of<'Class'>): Node<'Class'> {
  const { symbol } = node;
  if (symbol.kind === 'ANNOTATION_TYPE')
    throw new Refusal(
      node,
      'An annotation type is of use only to reflection, which cannot be translated.',
      'Leave it out.',
    );
  const components: Java.Node[] = componentsOf(node);
  const added = node.members.filter((each) => Java.isSynthetic(each) && Java.isConstructor(each));
  const groups = groupDeclarations(
    node.members.filter(
      (each) => !Java.isSynthetic(each) && !components.includes(each) && each.kind !== 'EmptyStatement',
    ),
  );
  const { each: comments, closing } = b.comments.around(groups, node.start, node.end);
  const written = groups.flatMap((group, i) => {
    const built = group.nodes.map((each) => member(b, each));
    b.comments.attach(built[0], { leading: comments[i].leading }, group);
    built[built.length - 1].trailing = comments[i].trailing;
    return built;
  });
  const members = [...components.map((each) => member(b, each)), ...written];
  // An anonymous class's constructor only hands its arguments on, as JavaScript's own does.
  if (symbol.nesting !== 'ANONYMOUS') {
    const afterFields = members.findLastIndex(({ kind }) => kind === 'Field') + 1;
    members.splice(afterFields, 0, ...added.map((each) => ({ ...member(b, each), leading: [''] })));
  }
  return { kind: 'Class', symbol, members, closing, origin: node };
}

function member(b: Builder, origin: Java.Node): Member {
  b.aliases.delete((origin.parent as Java.Of<'Class'>).symbol);
  switch (origin.kind) {
    case 'Class':
      return b.class(origin);
    case 'Method':
      return method(b, origin);
    case 'Variable': {
      const { symbol, initializer } = origin;
      return {
        kind: 'Field',
        symbol,
        value: initializer && valueFor(b, initializer, symbol, symbol.type),
        origin,
      };
    }
    default: {
      const body = b.block((origin as Java.Of<'Block'>).statements, origin.start, origin.end);
      return { kind: 'Initializer', isStatic: isStaticStep(origin), body, origin };
    }
  }
}

function method(b: Builder, origin: Java.Of<'Method'>): Node<'Method'> {
  const { symbol, body } = origin;
  if (has(symbol, 'native'))
    throw new Refusal(origin, 'A native method cannot be translated.', 'Write it in Java.');
  const parameters = origin.parameters.map((each) => ({ ...local(each.symbol), origin: each }));
  const built: Node<'Method'> = { kind: 'Method', symbol, parameters, origin };
  if (Java.isConstructor(origin)) return { ...built, ...constructorParts(b, origin) };
  return { ...built, body: body && b.block(body.statements, headEnd(origin), body.end) };
}

/** Where the comments start that belong in a method's body. */
function headEnd({ parameters, body }: Java.Of<'Method'>): number {
  const last = parameters.at(-1);
  return last && last.end > 0 && last.start > (last.parent as Java.Node).start
    ? last.end
    : (body as Java.Node).start;
}

function constructorParts(
  b: Builder,
  origin: Java.Of<'Method'>,
): Pick<Node<'Method'>, 'before' | 'chained' | 'body'> {
  const owner = origin.parent as Java.Of<'Class'>;
  const call = chainedCall(origin);
  const isMeant =
    call && (delegation(origin) || (superclassOf(owner.symbol) && owner.symbol.kind === 'CLASS'));
  const isWritten = call && !Java.isSynthetic(call);
  const earlier = isWritten ? (origin.body?.statements ?? []).filter(({ end }) => end <= call.start) : [];
  const before = isWritten ? b.block(earlier, headEnd(origin), call.start) : block([]);
  const first = isMeant ? { ...chained(b, call), leading: before.closing } : undefined;
  const from = isWritten ? call.parent.end : headEnd(origin);
  const body = Java.isSynthetic(origin)
    ? block([])
    : b.block(ownStatements(origin), from, (origin.body as Java.Node).end);
  // A record's compact constructor, or the one that it is given, sets the components by itself.
  const components = delegation(origin) ? [] : componentsOf(owner);
  for (const [i, { symbol }] of components.entries()) {
    if (b.program.isWritten(symbol)) continue;
    const given = {
      ...variable(origin.parameters[i].symbol),
      isAsserted: b.nulls.isNullable(origin.parameters[i].symbol),
    };
    body.statements.push(statement(assign(field(symbol), given)));
  }
  return { before: before.statements, chained: first, body };
}
