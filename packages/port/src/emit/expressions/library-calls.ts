// Writes uses of the JDK and the teaching library, by the tables.
import {
  type Call,
  type ClassType,
  type Node,
  type Of,
  receiverOf,
  type Sym,
  symbolOf,
  type Type,
} from '../../javac/tree.js';
import {
  ancestors,
  asSuper,
  has,
  isObject,
  isOwn,
  isStatic,
  nameOf,
  parameterType,
  primitiveOf,
  shortName,
  signatureOf,
} from '../../javac/types.js';
import { hasMember, isFunctionType, libraryNameOf } from '../../tables/classes.js';
import { FIELDS, MEMBERS, type Rule, type Site } from '../../tables/members.js';
import { outOfReach } from '../../tables/out-of-reach.js';
import type { Context } from '../context.js';
import { className, typeArguments } from '../types.js';
import { isReal, kindOf, nonNull, nullChecked, operand, value } from './conversions.js';
import { receiver } from './expressions.js';
import { characterOf, formatArguments, textOf, textPart } from './text.js';

/** Nearly every class has their methods, so their rules apply only if the library's class lacks the method. */
const GENERAL = ['Object', 'Comparable', 'Iterable'];

function ruleFor(methods: Sym[]): Rule | undefined {
  const keys = methods.flatMap((method) => {
    const name = `${method.owner?.name}.${method.kind === 'CONSTRUCTOR' ? 'new' : method.name}`;
    return [`${name}(${signatureOf(method).parameters.map(shortName).join(', ')})`, name];
  });
  return keys.map((key) => MEMBERS.get(key)).find((rule) => rule !== undefined);
}

function argument(cx: Context, node: Call, index: number): string {
  const [each, type] = [node.arguments[index], parameterType(node, index)];
  // The library takes a whole number wherever it takes a long.
  if (type.kind === 'long' && kindOf(cx, each) !== 'long' && !/Math$/.test(node.symbol.owner?.name ?? ''))
    return operand(cx, each, 'small');
  const spread = node.passesArray && index === node.arguments.length - 1 ? '...' : '';
  return (
    spread +
    value(cx, each, type) +
    (isObject(type) && cx.facts.nulls.mayBeNull(each) && node.symbol.name !== 'equals' ? '!' : '')
  );
}

function argumentList(cx: Context, node: Call): string {
  return node.arguments
    .map(
      (each, i) =>
        cx.comments.inline(node.arguments[i - 1]?.end ?? each.start, each.start) + argument(cx, node, i),
    )
    .join(', ');
}

/** Fills in a template of tables/members.ts. */
function fill(cx: Context, template: string, node?: Call): string {
  return template.replace(/([$%&~])(\d+|[*f])|([@^])([a-zA-Z]\w*)/g, (_, mark, position, source, name) => {
    if (source) return source === '^' ? cx.global(name) : cx.library(name);
    const call = node as Call;
    if (position === '*') return argumentList(cx, call);
    if (position === 'f')
      return formatArguments(
        cx,
        call.arguments.slice(shortName(call.signature.parameters[0]) === 'Locale' ? 1 : 0),
        call.passesArray,
      );
    const from = receiverOf(call);
    if (position === '0' && (mark === '$' || !from)) {
      const self =
        from && primitiveOf(from.type)
          ? nullChecked(cx, from)
          : receiver(cx, (call as Of<'MethodInvocation'>).methodSelect);
      return self === 'super' && !template.startsWith('$0.') ? 'this' : self;
    }
    if (mark === '$') return argument(cx, call, position - 1);
    const each = position === '0' ? (from as Node) : call.arguments[position - 1];
    return { '%': textOf, '~': textPart, '&': characterOf }[mark as '%' | '~' | '&'](cx, each);
  });
}

function apply(cx: Context, node: Call, rule: Rule | undefined): string | undefined {
  if (typeof rule === 'string') return fill(cx, rule, node);
  if (typeof rule === 'object') {
    return cx.needs(node, rule.hazard)
      ? cx.guarded(node, rule.hazard, fill(cx, rule.exact, node))
      : fill(cx, rule.plain, node);
  }
  const site: Site = {
    cx,
    node,
    args: node.arguments,
    from: receiverOf(node),
    fill: (template) => fill(cx, template, node),
  };
  return rule?.(site);
}

export function libraryCall(cx: Context, node: Of<'MethodInvocation'>): string {
  const { symbol } = node;
  const owner = symbol.owner as Sym;
  const from = receiverOf(node);
  checkLocale(node);
  if (from?.type.kind === 'array' && symbol.name === 'clone') return `${nonNull(cx, from)}.slice()`;
  if (isFunctionType(owner) && has(symbol, 'abstract') && from) {
    const isObjectWithMethod = from.type.kind === 'class' && isOwn(from.type.symbol);
    return fill(cx, isObjectWithMethod ? `$0.${symbol.name}($*)` : '$0($*)', node);
  }
  const all = [symbol, ...symbol.overrides];
  const isGeneral = (method: Sym) => GENERAL.includes(method.owner?.name as string);
  const particular = apply(cx, node, ruleFor(all.filter((method) => !isGeneral(method))));
  if (particular !== undefined) return particular;
  if (isStatic(symbol)) {
    if (hasMember(owner, symbol.name, true))
      return `${className(cx, owner, node)}.${symbol.name}(${argumentList(cx, node)})`;
  } else {
    const holder = ancestors(from?.type ?? owner.type).find((type) => libraryNameOf(type.symbol))?.symbol;
    if (holder && !isGeneral(symbol) && hasMember(holder, symbol.name, false))
      return fill(cx, `$0.${symbol.name}($*)`, node);
  }
  const general = apply(cx, node, ruleFor(all.filter(isGeneral)));
  if (general !== undefined) return general;
  throw outOfReach(node, owner, symbol);
}

export function libraryCreation(cx: Context, node: Of<'NewClass'>, type: ClassType): string {
  const particular = apply(cx, node, ruleFor([node.symbol]));
  if (particular !== undefined) return particular;
  return `(new ${className(cx, type.symbol, node)}${typeArguments(cx, type, node)}(${argumentList(cx, node)}))${holding(cx, node, type)}`;
}

/** A collection has to be told that its numbers are doubles, if it prints or hashes them. */
export function holding(cx: Context, node: Node, type: Type): string {
  if (type.kind !== 'class' || !(asSuper(type, 'java.lang.Iterable') || asSuper(type, 'java.util.Map')))
    return '';
  const kinds = type.arguments.map((each) => {
    const found = [...cx.facts.numbers.kindsOfType(each)];
    return found.length === 1 && isReal(found[0]) ? `'${found[0]}'` : 'null';
  });
  const isHashed = /Hash/.test(nameOf(type)) && kinds[0] !== 'null';
  const isNeeded = isHashed || cx.facts.exactness.mode !== 'plain' || cx.facts.numbers.mayBePrinted(node);
  return isNeeded && kinds.some((kind) => kind !== 'null')
    ? `.holding(${kinds.join(', ').replace(/, null$/, '')})`
    : '';
}

export function libraryField(cx: Context, node: Of<'Identifier' | 'MemberSelect'>): string {
  const { symbol } = node;
  const owner = symbol.owner as Sym;
  const template = FIELDS[`${owner.name}.${symbol.name}`];
  if (template) return fill(cx, template);
  if (isStatic(symbol) && hasMember(owner, symbol.name, true))
    return `${className(cx, owner, node)}.${symbol.name}`;
  throw outOfReach(node, owner, symbol);
}

/** The arguments of `super(…)`, where the superclass is the library's. */
export function libraryArguments(cx: Context, node: Call): string[] {
  return node.arguments.map((_, i) => argument(cx, node, i));
}

/** The library reads and writes numbers in English, so a locale is dropped only if it does the same. */
function checkLocale(node: Call): void {
  const locale = node.arguments.find(({ type }) => nameOf(type) === 'java.util.Locale');
  if (locale?.type.kind === 'class' && !/^(US|UK|ROOT|ENGLISH|CANADA)$/.test(symbolOf(locale)?.name ?? '')) {
    throw outOfReach(locale, locale.type.symbol);
  }
}
