// What a rule of the tables is, and the pieces that most are made of.

import type { Sym } from '../javac/tree.js';
import { isStatic } from '../javac/types.js';
import type { Context } from '../passes/context.js';
import { callLibrary, callMethod, spread } from '../tree/make.js';
import type { Expression, Node } from '../tree/nodes.js';
import { required } from '../typescript/nulls.js';
import { classReference } from '../typescript/types.js';
import { outOfReach } from './out-of-reach.js';

/** One use of a member. A rule has to work out the receiver and each argument once, and in order. */
export interface Site {
  cx: Context;
  node: Node<'Call' | 'New'>;
  parent: Node;
  /** The receiver, to be passed to a function that throws for null. */
  self: Expression;
  /** The receiver, to be followed by a dot. */
  object(): Expression;
  args: Expression[];
}

/** A rule may decline by returning nothing. */
export type Rule = (site: Site) => Expression | undefined;

/** A key is `Class.member`, or `Class.member(int, String)` for one overload. A constructor is `new`. */
export type Rules = Record<string, Rule>;

/** The arguments, for a member of the library that takes them as Java's does. */
export function passed({ node, args }: Site): Expression[] {
  return node.passesArray ? [...args.slice(0, -1), spread(args[args.length - 1])] : args;
}

/** The library's method of the same name. */
export function kept(site: Site): Expression {
  const { method: member, origin } = site.node;
  const target = isStatic(member) ? classReference(member.owner as Sym, origin) : site.object();
  return callMethod(target, member.name, ...passed(site));
}

/** A method of the library's object. */
export function method(name: string): Rule {
  return ({ object, args }) => callMethod(object(), name, ...args);
}

/** A method of JavaScript's own, which would take null for some text. */
export function nativeMethod(name: string): Rule {
  return ({ object, args }) => callMethod(object(), name, ...args.map(required));
}

/** A function of the library. It gets the receiver, if there is one, and then the arguments. */
export function libraryFunction(path: string): Rule {
  return ({ self, args }) => callLibrary(path, ...(self ? [self] : []), ...args);
}

export function refuse({ node: { origin, method: member } }: Site): never {
  throw outOfReach(origin, member.owner ?? member, member.kind === 'CONSTRUCTOR' ? undefined : member);
}

/** The same rules for each of some classes. */
export function forEachOf(owners: string[], rules: (owner: string) => Rules): Rules {
  return Object.fromEntries(
    owners.flatMap((owner) => Object.entries(rules(owner)).map(([key, rule]) => [`${owner}.${key}`, rule])),
  );
}

/** A rule for each of some names, which are divided by spaces. */
export function forEachName(names: string, rule: (name: string) => Rule): Rules {
  return Object.fromEntries(names.split(' ').map((name) => [name, rule(name)]));
}
