// Writes calls of the course's own methods and constructors.
import { chainedCall, constructorsOf } from '../../analysis/initialization.js';
import type { Program } from '../../analysis/program.js';
import { createdClass } from '../../analysis/shapes.js';
import { reachable } from '../../collections.js';
import {
  type Call,
  type ClassType,
  descendants,
  enclosing,
  isCall,
  isKeyword,
  isSynthetic,
  type Node,
  type Of,
  receiverOf,
  type Sym,
  type Type,
  targetOf,
} from '../../javac/tree.js';
import {
  has,
  isInterface,
  isObject,
  isOwn,
  isStatic,
  parameterType,
  signatureOf,
} from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { isFunctionType } from '../../tables/classes.js';
import type { Context } from '../context.js';
import { classDeclaration } from '../declarations/classes.js';
import { overloadsOf } from '../declarations/constructor-overloads.js';
import { className, typeArguments } from '../types.js';
import { nonNull, value } from './conversions.js';
import { enclosingInstance, member } from './expressions.js';
import { arrowFunction } from './lambdas.js';
import { libraryCall, libraryCreation } from './library-calls.js';
import { quoted } from './literals.js';

export function call(cx: Context, node: Of<'MethodInvocation'>): string {
  const { symbol, methodSelect } = node;
  if (!isOwn(symbol)) return libraryCall(cx, node);
  const from = receiverOf(node);
  const list = ownArguments(cx, node);
  const isSuper = isKeyword(from, 'super') || (from?.kind === 'MemberSelect' && from.identifier === 'super');
  if (isInterface(symbol.owner) && !isStatic(symbol) && (isSuper || has(symbol, 'private'))) {
    return `${cx.reference(symbol)}.call(${[from && !isSuper ? nonNull(cx, from) : 'this', ...list].join(', ')})`;
  }
  const callee = member(cx, methodSelect);
  // A record's component is a plain property, unless something needs it to be a method.
  return cx.facts.shapes.isComponentRead(symbol) ? callee : `${callee}(${list.join(', ')})`;
}

/** The arguments for a method or a constructor of the course. */
export function ownArguments(cx: Context, node: Call, target = node.symbol): string[] {
  const { program, nulls } = cx.facts;
  const parameters = program.parametersOf(target);
  const list = node.arguments.map((argument, i) => {
    const isFixed = node.passesArray === undefined || i < parameters.length - 1;
    const text = value(cx, argument, parameterType(node, i), isFixed && nulls.isNullable(parameters[i]));
    return cx.comments.inline(node.arguments[i - 1]?.end ?? argument.start, argument.start) + text;
  });
  const created = target.kind === 'CONSTRUCTOR' && program.classOf(target.owner as Sym);
  const overloads = created ? overloadsOf(cx, created) : [];
  // Among several constructors, one of variable arity takes an array.
  if (overloads.length > 1 && node.passesArray === false)
    list.push(`[${list.splice(parameters.length - 1).join(', ')}]`);
  else if (overloads.length < 2 && node.passesArray) {
    list.push(`...${list.pop()}`);
    if (node.arguments.at(-1)?.kind !== 'NewArray' && changesElements(program, parameters.at(-1))) {
      cx.caution(
        node,
        'This passes an array for a ... parameter, which in TypeScript gets a copy, so changes to its elements are lost.',
        'Declare the parameter as an array.',
      );
    }
  }
  const tag = overloads.find(({ method }) => method.symbol === target)?.tag;
  return tag ? [quoted(tag), ...list] : list;
}

/** Whether a method writes to the array in one of its parameters, or passes it on to one that does. */
function changesElements(program: Program, parameter: Sym | undefined): boolean {
  const usesOf = (each: Sym) => program.usesOf(each);
  const passedTo = (use: Node) =>
    isCall(use.parent)
      ? (program.parametersOf(use.parent.symbol)[use.parent.arguments.indexOf(use)] ?? [])
      : [];
  const isChange = ({ parent }: Node) =>
    parent.kind === 'ArrayAccess'
      ? targetOf(parent.parent) === parent
      : isCall(parent) && /^(sort|fill|shuffle)$/.test(parent.symbol.name);
  const holders = reachable(parameter ? [parameter] : [], (each) => usesOf(each).flatMap(passedTo));
  return [...holders].flatMap(usesOf).some(isChange);
}

/** A raw `new Queue()` takes its type arguments from the variable that it goes into. */
function createdType(type: ClassType, wanted: Type | undefined): ClassType {
  const isRaw = type.arguments.length === 0 && wanted?.kind === 'class';
  return isRaw && wanted.arguments.length === type.symbol.typeParameters.length
    ? { ...type, arguments: wanted.arguments }
    : type;
}

export function creation(cx: Context, node: Of<'NewClass'>, wanted?: Type): string {
  if (node.classBody) return anonymousCreation(cx, node, node.classBody);
  const type = createdType(node.type as ClassType, wanted);
  if (!isOwn(type.symbol)) return libraryCreation(cx, node, type);
  const list = [...outerArgument(cx, node), ...ownArguments(cx, node)];
  return `(new ${className(cx, type.symbol, node)}${typeArguments(cx, type, node)}(${list.join(', ')}))`;
}

function outerArgument(cx: Context, node: Of<'NewClass'>): string[] {
  const { shapes } = cx.facts;
  if (!shapes.hasOuter(createdClass(node))) return [];
  return [
    node.enclosingExpression
      ? nonNull(cx, node.enclosingExpression)
      : enclosingInstance(cx, node, shapes.outerReachedBy(node) as Sym),
  ];
}

function anonymousCreation(cx: Context, node: Of<'NewClass'>, body: Of<'Class'>): string {
  const above = createdClass(node);
  if (isFunctionType(above)) return asArrowFunction(cx, node, body);
  const target = chainedCall(constructorsOf(body)[0])?.symbol as Sym;
  const list = isOwn(target)
    ? [...outerArgument(cx, node), ...ownArguments(cx, node, target)]
    : node.arguments.map((argument, i) => value(cx, argument, parameterType(node, i)));
  if (list.length > 0 && body.members.some(({ kind }) => kind === 'Block') && !isObject(above.type)) {
    throw new Refusal(
      node,
      'An anonymous class with both arguments and an initializer block cannot be translated.',
      'Give the class a name.',
    );
  }
  return `(new (${classDeclaration(cx, body)})(${list.join(', ')}))`;
}

/** An anonymous Runnable or Function, whose type is that of a function here. */
function asArrowFunction(cx: Context, node: Of<'NewClass'>, body: Of<'Class'>): string {
  const [method, ...others] = body.members.filter((each) => !isSynthetic(each));
  const usesItself = descendants(body).some(
    (each) =>
      !isSynthetic(each) &&
      enclosing(each, 'Class') === body &&
      (isKeyword(each, 'this') || cx.facts.shapes.outerReachedBy(each) === body.symbol),
  );
  if (method.kind !== 'Method' || !method.body || others.length > 0 || usesItself) {
    throw new Refusal(
      node,
      `An anonymous ${createdClass(node).name} with more than its one method cannot be translated.`,
      'Write it as a lambda.',
    );
  }
  return arrowFunction(cx, method, method.parameters, method.body, signatureOf(method.symbol));
}
