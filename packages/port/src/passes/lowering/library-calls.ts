// Uses of the JDK and the teaching library, by the tables. A member with no rule keeps its name, if the library has it.
import type { ClassType, Sym } from '../../javac/tree.js';
import {
  ancestors,
  has,
  isOfTestFramework,
  isOwn,
  isStatic,
  isString,
  isSubclass,
  nameOf,
  shortName,
  signatureOf,
} from '../../javac/types.js';
import { hasMember, isFunctionType, libraryNameOf } from '../../tables/classes.js';
import { holding } from '../../tables/collections.js';
import { dropSettings, isSetting } from '../../tables/locales.js';
import { MEMBERS } from '../../tables/members.js';
import { kept, passed, refuse, type Site } from '../../tables/rule.js';
import { testFrameworkCall } from '../../tables/tests.js';
import { apply, callMethod, construct, property, template } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isReal, representationOf, unwrapped } from '../../tree/queries.js';
import { rewrite } from '../../tree/walk.js';
import { asFunction } from '../../typescript/functions.js';
import { receiverOf } from '../../typescript/nulls.js';
import { classReference, typeArguments } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

/** Nearly every class has their methods, so their rules apply only if the library's class lacks the method. */
const GENERAL = ['Object', 'Comparable', 'Iterable'];

export const lowerLibraryCalls = eachFile((file, cx) =>
  rewrite(file, {
    Call: (node, parent) =>
      isOwn(node.method) || node.method.kind === 'CONSTRUCTOR' ? undefined : call(siteOf(cx, node, parent)),
    New: (node, parent) => (isOwn(node.method) || node.body ? undefined : creation(siteOf(cx, node, parent))),
  }),
);

function siteOf(cx: Context, node: Node<'Call' | 'New'>, parent: Node): Site {
  dropSettings(node);
  const self = (node.kind === 'Call' ? node.receiver : undefined) as Expression;
  const object = () => receiverOf(node as Node<'Call'>);
  return { cx, node, parent, self, object, args: node.arguments.map((each) => argument(each, node.method)) };
}

/** These classes store their longs, or tell them from ints. */
const NEEDS_BIGINT = /Math$|^(Long|Arrays|LongStream|OptionalLong|DataOutput(Stream)?)$/;

function argument(node: Expression, { owner, name }: Sym): Expression {
  // The library takes a whole number wherever it takes a long.
  const isWidened =
    node.kind === 'Conversion' &&
    node.type.kind === 'long' &&
    node.operand.type.kind !== 'char' &&
    !isReal(representationOf(node.operand));
  if (isWidened && !NEEDS_BIGINT.test(owner?.name ?? '')) return node.operand;
  const { type } = unwrapped(node);
  const mayBeBuilder =
    nameOf(node.type) === 'java.lang.CharSequence' && !isString(type) && node.kind !== 'Literal';
  if (!mayBeBuilder) return node;
  // These write null as a word.
  return /^(append|add)$/.test(name) ? template(unwrapped(node)) : callMethod(unwrapped(node), 'toString');
}

function byRule(site: Site, owners: Sym[]): Expression | undefined {
  const { method } = site.node;
  const member = method.kind === 'CONSTRUCTOR' ? 'new' : method.name;
  const overloads = [method, ...method.overrides].map(
    (each) =>
      `(${signatureOf(each)
        .parameters.filter((type) => !isSetting(type))
        .map(shortName)
        .join(', ')})`,
  );
  const keys = owners.flatMap(({ name }) =>
    [...overloads, ''].map((overload) => `${name}.${member}${overload}`),
  );
  return keys.map((key) => MEMBERS.get(key)).find(Boolean)?.(site);
}

function call(site: Site): Expression {
  const { node, self, cx } = site;
  const { method } = node;
  const owner = method.owner as Sym;
  if (isOfTestFramework(method) && !isFunctionType(owner)) return testFrameworkCall(site);
  if (isStatic(method))
    return byRule(site, [owner]) ?? (hasMember(owner, method.name, true) ? kept : refuse)(site);
  if (self.type.kind === 'array' && method.name === 'clone') return callMethod(self, 'slice');
  if (isFunctionType(owner)) {
    const isObject = self.type.kind === 'class' && isOwn(self.type.symbol);
    if (has(method, 'abstract'))
      return apply(isObject ? property(site.object(), method.name) : self, site.args);
    if (isObject)
      site.self = asFunction(
        cx,
        self,
        ancestors(self.type).find(({ symbol }) => symbol === owner) as ClassType,
      );
  }
  const holders = ancestors(self.type).map(({ symbol }) => symbol);
  const owners = [...holders, owner, ...method.overrides.map((each) => each.owner as Sym)].filter(
    (each) => !isOwn(each),
  );
  const isGeneral = ({ name }: Sym) => GENERAL.includes(name);
  // An interface's members are looked for in one class that has it, which may have more than this one.
  const named = holders.filter((each) => libraryNameOf(each));
  const nearest = named.filter((each) => !named.some((below) => below !== each && isSubclass(below, each)));
  const isKept = !isGeneral(owner) && nearest.some((holder) => hasMember(holder, method.name, false));
  return (
    byRule(
      site,
      owners.filter((each) => !isGeneral(each)),
    ) ??
    (isKept ? kept(site) : byRule(site, owners.filter(isGeneral))) ??
    refuse(site)
  );
}

function creation(site: Site): Expression {
  const { cx, node } = site;
  const type = node.type as ClassType;
  const made = () =>
    construct(classReference(type.symbol, node.origin), passed(site), typeArguments(cx, type, node.origin));
  return byRule(site, [node.method.owner as Sym]) ?? holding(site, made(), type);
}
