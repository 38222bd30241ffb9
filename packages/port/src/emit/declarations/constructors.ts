// Writes a class's one constructor, from however many it has in Java.
import { chainedCall, constructorsOf, delegation, ownStatements } from '../../analysis/initialization.js';
import { firstFree } from '../../analysis/names.js';
import { isPure, isSynthetic, type Node, type Of, type Sym } from '../../javac/tree.js';
import { isOwn, isStatic, parameterType, primitiveOf, superclassOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import type { Context } from '../context.js';
import { ownArguments } from '../expressions/calls.js';
import { isReal, valueFor } from '../expressions/conversions.js';
import { libraryArguments } from '../expressions/library-calls.js';
import { quoted } from '../expressions/literals.js';
import type { Surroundings } from '../layout/comments.js';
import { block, statementList } from '../statements/statements.js';
import { slotType, typeText } from '../types.js';
import {
  becomesMethod,
  callsSuperInBranches,
  isKnownByLength,
  type Overload,
  overloadsOf,
  testFor,
} from './constructor-overloads.js';
import { initialValue } from './fields.js';
import { parameterList } from './methods.js';

/** Returns nothing if the class can do without. `comments` are those around each of Java's constructors. */
export function constructorMember(
  cx: Context,
  node: Of<'Class'>,
  deferred: Node[],
  comments: Map<Node, Surroundings>,
): string {
  return new ConstructorWriter(cx, node, deferred, comments).write();
}

class ConstructorWriter {
  readonly #overloads: Overload[];
  readonly #owner: Sym;

  constructor(
    readonly cx: Context,
    readonly node: Of<'Class'>,
    readonly deferred: Node[],
    readonly comments: Map<Node, Surroundings>,
  ) {
    this.#overloads = overloadsOf(cx, node);
    this.#owner = node.symbol;
  }

  write(): string {
    const { cx, node } = this;
    const [{ method }] = this.#overloads;
    const hasWork =
      this.deferred.length > 0 || cx.facts.shapes.hasOuter(this.#owner) || this.#owner.kind === 'RECORD';
    if (isSynthetic(method) && !hasWork) return '';
    const outer = cx.facts.shapes.hasOuter(this.#owner)
      ? [`${this.#outerName()}: ${typeText(cx, (this.#owner.owner as Sym).type, node)}`]
      : [];
    const isPrivate = constructorsOf(node).every(
      ({ symbol }) => !isSynthetic(method) && cx.facts.shapes.isPrivate(symbol),
    );
    const head = (parameters: string) =>
      `${isPrivate && this.#owner.kind !== 'ENUM' ? 'private ' : ''}constructor(${[...outer, parameters].filter(Boolean).join(', ')})`;
    return this.#overloads.length === 1 ? this.#single(head) : this.#several(head);
  }

  #outerName(): string {
    return this.cx.freshName(['outer'], constructorsOf(this.node));
  }

  #single(head: (parameters: string) => string): string {
    const [{ method, shorter }] = this.#overloads;
    const notes = constructorsOf(this.node).map((each) => this.comments.get(each));
    const before = notes
      .map((each, i) => (i === 0 ? (each?.before ?? '\n\n') : each?.before.trimStart()))
      .join('');
    const heading = head(
      shorter
        ? this.#withDefaults(method, shorter)
        : parameterList(this.cx, method.parameters, method.symbol.isVarArgs),
    );
    const start = [this.#superCall(method), this.#setUp()];
    const left = shorter ? this.cx.comments.leftIn(shorter) : '';
    return `${before}${left}${heading} ${this.#body(method, start)}${notes.map((each) => each?.after ?? '').join('')}`;
  }

  #withDefaults(method: Of<'Method'>, shorter: Of<'Method'>): string {
    const { cx } = this;
    const call = delegation(shorter) as Of<'MethodInvocation'>;
    for (const [i, { symbol }] of shorter.parameters.entries())
      cx.substitutions.set(symbol, cx.local(method.parameters[i].symbol));
    return method.parameters
      .map((each, i) => {
        const initial =
          i < shorter.parameters.length
            ? ''
            : ` = ${valueFor(cx, call.arguments[i], each.symbol, parameterType(call, i))}`;
        return parameterList(cx, [each]) + initial;
      })
      .join(', ');
  }

  /** One constructor with a branch for each of Java's, and then the methods that some of those become. */
  #several(head: (parameters: string) => string): string {
    const { cx, node } = this;
    const overloads = this.#overloads;
    const args = cx.freshName(['args', 'values'], [...constructorsOf(node), ...this.deferred]);
    const inBranches = callsSuperInBranches(cx, node);
    const start = (method: Of<'Method'>) => [this.#superCall(method), this.#setUp()];
    const shared = inBranches
      ? []
      : start(constructorsOf(node).find((each) => !delegation(each)) as Of<'Method'>);
    const methods: string[] = [];
    const branches = overloads.map((overload, i) => {
      const { method } = overload;
      const { before = '', after = '' } = this.comments.get(method) ?? {};
      const first = [this.#unpacking(overload, args), ...(inBranches ? start(method) : [])];
      const test = i < overloads.length - 1 ? `if (${testFor(cx, overloads, i, args)}) ` : '';
      const onward = this.#delegatedCall(method);
      if (!becomesMethod(cx, node, method))
        return test + this.#body(method, [before.trim(), after.trim(), ...first, onward]);
      const name = this.#initializerName(method);
      const heading = `private ${name}(${parameterList(cx, method.parameters)}): void`;
      methods.push(`\n\n${before.trimStart()}${heading} ${this.#body(method, [onward])}${after}`);
      const list = method.parameters.map(({ symbol }) => cx.local(symbol)).join(', ');
      return test + braced([...first, `this.${name}(${list});`]);
    });
    const tuple = ({ method, tag }: Overload) =>
      `[${[tag && `kind: ${quoted(tag)}`, parameterList(cx, method.parameters)].filter(Boolean).join(', ')}]`;
    const heading = head(`...${args}: ${overloads.map(tuple).join(' | ')}`);
    return `\n\n${heading} ${braced([...shared, branches.join(' else ')])}${methods.join('')}`;
  }

  /** `const [x, y] = args;` */
  #unpacking(overload: Overload, args: string): string {
    const { cx } = this;
    const { method, tag } = overload;
    if (method.parameters.length === 0) return '';
    const names = method.parameters.map(({ symbol }) => cx.local(symbol));
    const types = method.parameters.map((each) => slotType(cx, each.symbol, each.symbol.type, each));
    const isWritten = method.parameters.some(({ symbol }) => cx.facts.program.isWritten(symbol));
    const needsCast = isWritten || !isKnownByLength(this.#overloads, overload);
    const cast = needsCast ? ` as [${[...(tag ? ['string'] : []), ...types].join(', ')}]` : '';
    return `${isWritten ? 'let' : 'const'} [${tag ? ', ' : ''}${names.join(', ')}] = ${args}${cast};`;
  }

  /** The name of the method that a constructor becomes. A subclass's must not share it. */
  #initializerName(method: Of<'Method'>): string {
    const { names } = this.cx.facts;
    const index = this.#overloads
      .filter((each) => becomesMethod(this.cx, this.node, each.method))
      .findIndex((each) => each.method === method);
    const base = `initialize${superclassOf(this.#owner) ? names.of(this.#owner) : ''}${index > 0 ? index + 1 : ''}`;
    return firstFree([base, `${base}_`], (name) => names.isMemberName(this.#owner, name));
  }

  #delegatedArguments(call: Of<'MethodInvocation'>): string[] {
    const isTagged = this.#overloads.some(({ method, tag }) => tag && method.symbol === call.symbol);
    return ownArguments(this.cx, call).slice(isTagged ? 1 : 0);
  }

  #delegatedCall(method: Of<'Method'>): string {
    const call = delegation(method);
    if (!call) return '';
    const target = this.cx.facts.program.declarationOf(call.symbol) as Of<'Method'>;
    return `this.${this.#initializerName(target)}(${this.#delegatedArguments(call).join(', ')});`;
  }

  #superCall(method: Of<'Method'>): string {
    const { cx } = this;
    const above = superclassOf(this.#owner)?.symbol;
    if (!above) return '';
    if (this.#owner.kind === 'RECORD') return `super(${this.#realComponents()});`;
    const call = chainedCall(method);
    if (!call || this.#owner.kind === 'ENUM') return 'super();';
    if (delegation(method)) return this.#superCallThrough(call);
    if (cx.facts.shapes.hasOuter(above) && above.owner !== this.#owner.owner) {
      throw new Refusal(
        this.node,
        'A class that extends an inner class of another class cannot be translated.',
        'Make the inner class static.',
      );
    }
    const outer = cx.facts.shapes.hasOuter(above) ? [this.#outerName()] : [];
    return `super(${[...outer, ...(isOwn(above) ? ownArguments(cx, call) : libraryArguments(cx, call))].join(', ')});`;
  }

  /** The `super(…)` at the end of a chain of `this(…)`, in terms of the first one's arguments. */
  #superCallThrough(call: Of<'MethodInvocation'>): string {
    const { cx } = this;
    if (!call.arguments.every(isPure)) {
      throw new Refusal(
        call,
        'In a subclass, this(…) cannot be translated with arguments that call methods or make objects.',
        'Call super(…) here instead.',
      );
    }
    const target = cx.facts.program.declarationOf(call.symbol) as Of<'Method'>;
    const values = this.#delegatedArguments(call);
    for (const [i, { symbol }] of target.parameters.entries()) cx.substitutions.set(symbol, values[i]);
    const text = this.#superCall(target);
    for (const { symbol } of target.parameters) cx.substitutions.delete(symbol);
    return text;
  }

  #components(): Of<'Variable'>[] {
    return this.node.members.filter(
      (member): member is Of<'Variable'> => member.kind === 'Variable' && !isStatic(member.symbol),
    );
  }

  /** A record has to be told which of its numbers are doubles. */
  #realComponents(): string {
    const reals = this.#components().filter(({ symbol }) => isReal(primitiveOf(symbol.type)));
    return reals.length > 0
      ? `{ ${reals.map(({ symbol }) => `${this.cx.facts.names.of(symbol)}: '${primitiveOf(symbol.type)}'`).join(', ')} }`
      : '';
  }

  /** What Java does between `super(…)` and the constructor's own statements. */
  #setUp(): string {
    const { cx } = this;
    const { shapes, names } = cx.facts;

    const steps = this.deferred.map((step) => {
      if (step.kind === 'Variable') return `this.${names.of(step.symbol)} = ${initialValue(cx, step)};`;
      return cx.withPrelude(this.#owner, () => block(cx, step as Of<'Block'>)).join('');
    });
    return [
      ...(shapes.declaresOuter(this.#owner) ? [`this.outer = ${this.#outerName()};`] : []),
      ...steps,
    ].join('\n');
  }

  /** A record's compact constructor, or the one that it is given, sets the components by itself. */
  #finish(method: Of<'Method'>): string {
    const { cx } = this;
    const components = this.#owner.kind === 'RECORD' && !delegation(method) ? this.#components() : [];
    return components
      .map(({ symbol }, i) =>
        cx.facts.program.isWritten(symbol)
          ? ''
          : `this.${cx.facts.names.of(symbol)} = ${cx.local(method.parameters[i].symbol)};\n`,
      )
      .join('');
  }

  #body(method: Of<'Method'>, start: string[]): string {
    const { cx } = this;
    const body = method.body as Of<'Block'>;
    const call = chainedCall(method);
    const from = call && !isSynthetic(call) ? call.parent.end : body.start;
    const leading = isSynthetic(method) ? '' : cx.comments.inline(method.start, from).trim();
    const [prelude, text] = cx.withPrelude(this.#owner, () =>
      isSynthetic(method) ? '\n' : statementList(cx, ownStatements(method), from, body.end),
    );
    const lines = [leading, ...start, prelude].filter(Boolean);
    const endsInComment = /\/\/.*$/.test(lines.at(-1) ?? '');
    const statements = endsInComment ? text.replace(/^ /, '\n') : text;
    return `{${lines.map((line) => `\n${line}`).join('')}${statements}${this.#finish(method)}}`;
  }
}

function braced(lines: string[]): string {
  return `{\n${lines.filter(Boolean).join('\n')}\n}`;
}
