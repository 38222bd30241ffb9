// Writes classes, interfaces, enums and records. What cannot stay inside their braces is handed back as items.
import { isStaticBlock } from '../../analysis/shapes.js';
import {
  type ClassType,
  isConstructor,
  isSynthetic,
  type Node,
  type Of,
  type Sym,
} from '../../javac/tree.js';
import { has, isInterface, isObject, isStatic, nameOf, superclassOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { BUILT_IN_TYPES, canBeExtended, isFunctionType } from '../../tables/classes.js';
import type { Context } from '../context.js';
import type { Surroundings } from '../layout/comments.js';
import { groupDeclarations } from '../statements/variables.js';
import { className, slotType, typeArguments, typeParameters, typeText } from '../types.js';
import { constructorMember } from './constructors.js';
import { cautionOfEarlyUse, deferredInitializers, fieldMember, moduleVariable } from './fields.js';
import { exported, functionBody, functionDeclaration, inheritedMembers, methodMember } from './methods.js';

/** A declaration at the top level of a file, with its comments. */
export interface Item {
  node: Node;
  text: string;
}

/** A class's members as they were written, and the comments around each. */
function membersOf(
  cx: Context,
  node: Of<'Class'>,
): { members: Node[]; comments: Map<Node, Surroundings>; rest: string } {
  const isComponent = (member: Node) =>
    node.symbol.kind === 'RECORD' && member.kind === 'Variable' && !isStatic(member.symbol);
  const members = node.members.filter(
    (member) => !isSynthetic(member) && !isComponent(member) && member.kind !== 'EmptyStatement',
  );
  const groups = groupDeclarations(members);
  const { each, rest } = cx.comments.around(
    groups.map((group) => ({ start: group[0].start, end: group[group.length - 1].end })),
    node.start,
    node.end,
  );
  const comments = new Map<Node, Surroundings>();
  for (const [i, group] of groups.entries()) {
    for (const member of group) {
      comments.set(member, {
        before: member === group[0] ? each[i].before : '\n',
        after: member === group.at(-1) ? each[i].after : '',
      });
    }
  }
  return { members: [...node.members.filter(isComponent), ...members], comments, rest };
}

function surrounded(
  cx: Context,
  member: Node,
  text: string,
  { before, after }: Surroundings = { before: '\n', after: '' },
): string {
  return before + (isSynthetic(member) ? '' : cx.comments.leftIn(member)) + text + after;
}

/** A member that stands at the top level of the file, and whatever it brings along. */
function freestanding(cx: Context, member: Node, comments: Surroundings | undefined): Item[] {
  if (member.kind === 'Class') return classItems(cx, member, comments);
  const text =
    member.kind === 'Method'
      ? functionDeclaration(cx, member)
      : member.kind === 'Variable'
        ? moduleVariable(cx, member)
        : functionBody(cx, undefined, member as Of<'Block'>);
  return [{ node: member, text: surrounded(cx, member, text, comments) }];
}

/** What a class of the file, or one nested in it, becomes. */
export function classItems(
  cx: Context,
  node: Of<'Class'>,
  around: Surroundings = { before: '\n', after: '' },
): Item[] {
  if (!cx.facts.shapes.isModule(node.symbol)) {
    const lifted: Item[] = [];
    const text = `${around.before}${exported(cx, node.symbol)}${classText(cx, node, lifted)}${around.after}`;
    return [{ node, text }, ...lifted.map((item) => ({ ...item, text: `\n\n${item.text.trimStart()}` }))];
  }
  const { members, comments, rest } = membersOf(cx, node);
  const items = members
    .filter((member) => !isConstructor(member))
    .flatMap((member) => freestanding(cx, member, comments.get(member)));
  return [{ node, text: around.before }, ...items, { node, text: rest + around.after }];
}

/** A class that is declared inside a method. */
export function classDeclaration(cx: Context, node: Of<'Class'>): string {
  const lifted: Item[] = [];
  const text = classText(cx, node, lifted);
  if (lifted.length > 0)
    throw new Refusal(
      lifted[0].node,
      'A class inside a method cannot be translated with this member.',
      'Move the class out of the method.',
    );
  return text;
}

function classText(cx: Context, node: Of<'Class'>, lifted: Item[]): string {
  const { symbol } = node;
  const { shapes } = cx.facts;
  if (symbol.kind === 'ANNOTATION_TYPE')
    throw new Refusal(
      node,
      'An annotation type is of use only to reflection, which cannot be translated.',
      'Leave it out.',
    );
  const heading = classHeading(cx, node);
  cautionOfEarlyUse(cx, node);
  const { members, comments, rest } = membersOf(cx, node);
  const deferred = isInterface(symbol) ? [] : deferredInitializers(cx, node);

  const constructorAt = members.some(isConstructor)
    ? members.findIndex(isConstructor)
    : members.findLastIndex(({ kind }) => kind === 'Variable') + 1;
  const write = (member: Node): string => {
    const around = comments.get(member);
    if (isConstructor(member)) return '';
    if (member.kind === 'Block') {
      return isStaticBlock(member)
        ? surrounded(cx, member, `static ${functionBody(cx, symbol, member)}`, around)
        : (around?.before.trimEnd() ?? '');
    }
    if ('symbol' in member && shapes.isFreestanding(member.symbol)) {
      const isDefault = member.kind === 'Method' && has(member.symbol, 'default');
      const declared = isDefault ? `${around?.before}${methodMember(cx, member)}` : '';
      lifted.push(...freestanding(cx, member, isDefault ? undefined : around));
      return declared;
    }
    return surrounded(
      cx,
      member,
      member.kind === 'Variable'
        ? fieldMember(cx, member, deferred)
        : methodMember(cx, member as Of<'Method'>),
      around,
    );
  };
  const written = members.map(write);
  if (!isInterface(symbol)) {
    written.splice(constructorAt, 0, constructorMember(cx, node, deferred, comments));
    written.push(...[...accessors(cx, node), ...inheritedMembers(cx, node)].map((text) => `\n\n${text}`));
  }
  const outer = shapes.declaresOuter(symbol)
    ? `\nreadonly outer: ${typeText(cx, (symbol.owner as Sym).type, node)};`
    : '';
  return `${heading} {${outer}${written.join('')}${rest}}`;
}

/** The accessors that a record has to have as methods, and does not write out. */
function accessors(cx: Context, node: Of<'Class'>): string[] {
  if (node.symbol.kind !== 'RECORD') return [];
  const { names } = cx.facts;
  const isWritten = (name: string) =>
    node.members.some(
      (member) => member.kind === 'Method' && member.symbol.name === name && member.parameters.length === 0,
    );
  return node.members.flatMap((member) => {
    if (
      member.kind !== 'Variable' ||
      isStatic(member.symbol) ||
      names.of(member.symbol) === member.name ||
      isWritten(member.name)
    )
      return [];
    return [
      `${member.name}(): ${slotType(cx, member.symbol, member.symbol.type, member)} { return this.${names.of(member.symbol)}; }`,
    ];
  });
}

function classHeading(cx: Context, node: Of<'Class'>): string {
  const { symbol } = node;
  const { names, shapes } = cx.facts;
  const name =
    symbol.nesting === 'ANONYMOUS'
      ? ''
      : names.of(symbol) + typeParameters(cx, [...shapes.capturedBy(symbol), ...symbol.typeParameters], node);
  const named = (type: ClassType, isValue: boolean) =>
    className(cx, type.symbol, node, isValue) +
    (nameOf(type) === 'java.lang.Enum' ? '' : typeArguments(cx, type, node));
  const isMarker = (type: ClassType) =>
    BUILT_IN_TYPES[nameOf(type)] === 'unknown' ||
    /Closeable$/.test(nameOf(type)) ||
    isFunctionType(type.symbol);
  const interfaces = (symbol.supertypes as ClassType[]).filter(
    (type) => !isObject(type) && isInterface(type.symbol) && !isMarker(type),
  );
  const above = superclassOf(symbol);
  const outsider = [...interfaces, ...(above ? [above] : [])].find(
    (type) => named(type, false) && !canBeExtended(type.symbol),
  );
  if (outsider)
    throw new Refusal(
      node,
      `A class that builds on ${outsider.symbol.name} cannot be translated.`,
      'Keep one in a field instead.',
    );
  const list = interfaces.map((type) => named(type, false)).join(', ');
  if (isInterface(symbol)) return `interface ${name}${list && ` extends ${list}`}`;
  const isAbstract =
    has(symbol, 'abstract') ||
    node.members.some((member) => member.kind === 'Method' && has(member.symbol, 'abstract'));
  return `${isAbstract ? 'abstract ' : ''}class ${name}${above ? ` extends ${named(above, true)}` : ''}${list && ` implements ${list}`}`;
}
