// In TypeScript 2.0 is 2, and 'a' is "a". That is safe while a value's static type tells what it is.
// If a Double can lose its type, and code looks at values of unknown type, then every Double gets a real box.
import type { ClassType, Primitive, Type } from '../javac/tree.js';
import {
  ancestors,
  asSuper,
  isOfTestFramework,
  isOwn,
  isPrimitive,
  isString,
  isVague,
  langType,
  nameOf,
  partsOf,
  primitiveOf,
  signatureOf,
} from '../javac/types.js';
import type { Expression, Node } from '../tree/nodes.js';
import { isLibraryCall, isReal, unwrapped } from '../tree/queries.js';
import { walk } from '../tree/walk.js';

/** What code can ask of a value: its text or hash, whether it equals or precedes another, or its class. */
type Question = 'text' | 'order' | 'class';

/** Their rules make text of an argument, or hash it, by its static type. */
const TAKES_STATIC_TYPE =
  /\.(print(ln|f)?|format(ted)?|append|insert)$|^(String\.valueOf|Objects\.(hash|hashCode|toString)|Arrays\.(deep)?([tT]oString|[hH]ashCode))$/;
/** They only move values about. */
const ONLY_STORES =
  /\.(add\w*|push|pop|enqueue|dequeue|peek\w*|poll\w*|offer\w*|get(First|Last|Key|Value)?|set|put|remove(First|Last)|size|isEmpty|iterator|hasNext|next|clear|keys|keySet|values|entrySet|arraycopy|copyOf\w*|clone|shuffle|swap|reverse|apply|accept|test|forEach|requireNonNull|toArray|\w+Value)$/;
/** Their rules see to Doubles, or they need nothing but the list that they are given. */
const KEEPS_KIND =
  /^(List\.of|(Stream|Optional|Collectors)\.\w+|Arrays\.\w+|Collections\.(sort|max|min|reverse|shuffle|swap|addAll|unmodifiable\w+)|Comparator\.comparing|Objects\.requireNonNull)$/;

/** Whether the library's code could be handed a value of unknown type by way of this one. */
function holdsVague(type: Type): boolean {
  if (type.kind === 'array') return holdsVague(type.element);
  return (
    isVague(type) ||
    (type.kind === 'class' && !isOwn(type.symbol) && type.arguments.some(holdsVague)) ||
    (type.kind === 'class' &&
      !isOwn(type.symbol) &&
      type.arguments.length < type.symbol.typeParameters.length)
  );
}

export function isContainer(type: Type): boolean {
  return Boolean(asSuper(type, 'java.lang.Iterable') ?? asSuper(type, 'java.util.Map'));
}

function holdsReals(type: Type): boolean {
  return type.kind === 'class' && type.arguments.flatMap(partsOf).some((part) => isReal(primitiveOf(part)));
}

export class Boxes {
  /** The types of the values that can be held as something vaguer, such as an Object or a T. */
  readonly hidden = new Set<Type>();
  readonly #asked = new Set<Question>();
  readonly #boxed = new Set<Primitive>();
  #looksAtReals = false;

  constructor(files: Node<'File'>[]) {
    for (const file of files) walk(file, (node, parent) => this.#visit(node, parent));
    const kinds = new Set([...this.hidden].map(primitiveOf));
    const hasStrings = [...this.hidden].some(isString);
    const isTold: Partial<Record<Primitive, boolean>> = {
      double: this.#asked.size > 0,
      float: this.#asked.size > 0,
      short: this.#asked.has('class') || this.#asked.has('order'),
      byte: this.#asked.has('class') || this.#asked.has('order'),
      char: this.#asked.has('class') || (this.#asked.has('order') && hasStrings),
    };
    for (const kind of kinds) if (kind && isTold[kind]) this.#boxed.add(kind);
  }

  /** The primitive inside, if a type is one of Java's boxes and is a real box here too. */
  kindIn(type: Type): Primitive | undefined {
    const kind = type.kind === 'class' ? primitiveOf(type) : undefined;
    return kind && this.#boxed.has(kind) ? kind : undefined;
  }

  /** The kind of a number that has no real box, and that the library has to be told of. */
  bareRealIn(type: Type): 'double' | 'float' | undefined {
    const kind = primitiveOf(type);
    return isReal(kind) && !this.kindIn(type) ? kind : undefined;
  }

  /** Whether any collection of Doubles is printed, searched or sorted. */
  get looksAtReals(): boolean {
    return this.#looksAtReals;
  }

  #visit(node: Node, parent: Node): void {
    switch (node.kind) {
      case 'Upcast':
        if (!this.#keepsType(node, parent)) this.#meet(node.operand.type, node.type);
        break;
      case 'Cast':
        this.#meet(node.operand.type, node.type);
        this.#test(node.operand.type, node.type);
        // What comes out of a generic class, and is checked, has to show its class.
        if (
          /^(variable|wildcard)$/.test(node.operand.type.kind) &&
          /^(char|double|float|short|byte)$/.test(primitiveOf(node.type) ?? '')
        )
          this.#hide(node.type);
        break;
      case 'InstanceOf':
        this.#test(node.from, node.tested);
        break;
      case 'Concatenation':
        for (const { type } of node.parts) this.#ask(type, 'text');
        break;
      case 'ForEach': {
        const { type } = node.items;
        const held = type.kind === 'array' ? type.element : asSuper(type, 'java.lang.Iterable')?.arguments[0];
        if (held) this.#meet(held, node.variable.symbol.type);
        break;
      }
      case 'Class':
        this.#visitClass(node);
        break;
      case 'Call':
      case 'New':
        if (isOwn(node.method)) this.#visitOwnCall(node);
        // A test must not change how the code that it tests holds its values.
        else if (isOfTestFramework(node.method))
          this.#looksAtReals ||= node.arguments.some((each) => holdsReals(unwrapped(each).type));
        else this.#visitLibraryCall(node, parent);
    }
  }

  #visitClass({ symbol, members }: Node<'Class'>): void {
    for (const above of symbol.supertypes as ClassType[]) {
      const isLibraryContainer =
        !isOwn(above.symbol) && above.symbol.kind !== 'INTERFACE' && isContainer(above);
      if (isOwn(above.symbol) || isLibraryContainer) for (const type of above.arguments) this.#hide(type);
      if (isLibraryContainer) this.#asked.add('text').add('order');
    }
    if (symbol.kind !== 'RECORD') return;
    for (const member of members) if (member.kind === 'Field') this.#ask(member.symbol.type, 'text', 'order');
  }

  #visitOwnCall({ method, signature, type }: Node<'Call' | 'New'>): void {
    const declared = signatureOf(method);
    for (const [i, parameter] of declared.parameters.entries())
      this.#meet(signature.parameters[i] ?? parameter, parameter);
    if (method.kind === 'CONSTRUCTOR' && type.kind === 'class')
      for (const each of type.arguments) this.#hide(each);
  }

  #visitLibraryCall(node: Node<'Call' | 'New'>, parent: Node): void {
    const { method, type } = node;
    const receiver = node.kind === 'Call' ? node.receiver : undefined;
    // These give Doubles as Objects or Numbers.
    if (method.name === 'toArray' && node.arguments.length === 0 && receiver && holdsReals(receiver.type))
      this.#hide(receiver.type);
    if (isLibraryCall(node, /^NumberFormat\.parse$/)) {
      this.#hide(langType('Double'));
      if (parent.kind !== 'Call' || !/Value$/.test(parent.method.name)) this.#asked.add('class');
    }
    if (node.kind === 'New' || !receiver) {
      const isTold = isContainer(type) && node.kind === 'New';
      if (
        method.typeParameters.length + (method.kind === 'CONSTRUCTOR' ? 1 : 0) > 0 &&
        holdsReals(type) &&
        !isTold &&
        !isLibraryCall(node, KEEPS_KIND)
      ) {
        this.#hide(type);
        this.#asked.add('text');
      }
    }
    if (node.kind === 'New') {
      if (/Hash|Tree|Priority|PQ$|\.?(ST|SET)$/.test(nameOf(type)))
        this.#ask((type as ClassType).arguments[0] ?? type, 'text', 'order');
      if (/Hash|Tree|Priority|PQ$|\.?(ST|SET)$/.test(nameOf(type)) && holdsReals(type))
        this.#looksAtReals = true;
      if (method.owner?.name === 'AssertionError')
        for (const each of node.arguments) this.#ask(each.type, 'text');
      return;
    }
    const isIndexed = method.name === 'remove' && node.signature.parameters[0]?.kind === 'int';
    const takesObject = signatureOf(method).parameters.some((each) => nameOf(each) === 'java.lang.Object');
    if (isIndexed || (isLibraryCall(node, ONLY_STORES) && (!takesObject || method.name === 'arraycopy')))
      return;
    const values = node.arguments.map((each) => (this.#keepsType(each, node) ? unwrapped(each) : each));
    const types = [...(receiver ? [receiver] : []), ...values].map((each) => each.type);
    const questions = questionsOf(node, parent);
    for (const given of types) this.#ask(given, ...questions);
    // What is compared with a value of unknown type has to be told from it, as if it were of unknown type too.
    if (
      questions.includes('order') &&
      /^(equals|contains|remove|retain|get|search|frequency|disjoint)|ndexOf$/.test(method.name) &&
      types.some(holdsVague)
    )
      for (const part of types.flatMap(partsOf))
        if (!isPrimitive(part) && isPlainValue(part)) this.hidden.add(part);
  }

  /** Whether the library's method gets an argument as what it is, and compares it only with its like. */
  #keepsType(argument: Expression, call: Node): boolean {
    if (call.kind !== 'Call' || isOwn(call.method) || !call.arguments.includes(argument)) return false;
    if (
      isOfTestFramework(call.method) ||
      isLibraryCall(call, TAKES_STATIC_TYPE) ||
      isLibraryCall(call, /^(System\.arraycopy|Arrays\.(sort|equals)|StdRandom\.shuffle)$/)
    )
      return true;
    const { type } = unwrapped(argument);
    const { receiver, arguments: all } = call as Node<'Call'>;
    const isAlike = (other: Type) =>
      primitiveOf(type) ? primitiveOf(other) === primitiveOf(type) : other === type;
    if (!receiver) return call.method.name === 'equals' && all.every((each) => isAlike(unwrapped(each).type));
    if (call.method.name === 'equals')
      return isAlike(receiver.type) || (isPlainValue(receiver.type) && isPlainValue(type));
    const held = ancestors(receiver.type).find(({ symbol }) => symbol === call.method.owner)?.arguments;
    const isQuery = /^(contains\w*|indexOf|lastIndexOf|remove|get|getOrDefault|search)$/.test(
      call.method.name,
    );
    return (
      isQuery &&
      held !== undefined &&
      held.length > 0 &&
      isAlike(held[call.method.name === 'containsValue' ? 1 : 0])
    );
  }

  #ask(type: Type, ...questions: Question[]): void {
    if (holdsReals(type)) this.#looksAtReals = true;
    if (holdsVague(type)) for (const question of questions) this.#asked.add(question);
  }

  #test(from: Type, tested: Type): void {
    if (isVague(from) && (isPlainValue(tested) || nameOf(tested) === 'java.lang.CharSequence'))
      this.#asked.add('class');
  }

  /** A value of one type is used as another. Whatever only one of them knows is hidden. */
  #meet(from: Type, to: Type): void {
    if (isVague(from) && isVague(to)) return;
    if (isVague(to)) this.#hide(from);
    else if (from.kind === 'array' && to.kind === 'array') this.#meet(from.element, to.element);
    else if (from.kind === 'class' && to.kind === 'class') {
      const theirs = ancestors(from).find(({ symbol }) => symbol === to.symbol)?.arguments ?? from.arguments;
      for (let i = 0; i < Math.max(theirs.length, to.arguments.length); i++) {
        const [a, b] = [theirs[i], to.arguments[i]].map((each): Type => each ?? { kind: 'wildcard' });
        this.#meet(a, b);
        this.#meet(b, a);
      }
    }
  }

  #hide(type: Type): void {
    // The elements of an int[] stay what they are.
    const isInner = (part: Type) => part !== type && isPrimitive(part);
    for (const part of partsOf(type)) if (!isVague(part) && !isInner(part)) this.hidden.add(part);
    if (holdsReals(type)) this.#looksAtReals = true;
  }
}

/** A string, a primitive or a box. */
export function isPlainValue(type: Type): boolean {
  return isString(type) || primitiveOf(type) !== undefined;
}

function questionsOf(call: Node<'Call'>, parent: Node): Question[] {
  if (isLibraryCall(call, /\.(printf|format|formatted)$/)) return ['text', 'class'];
  if (isLibraryCall(call, TAKES_STATIC_TYPE) || /^(toString|hashCode|join)$/.test(call.method.name))
    return ['text'];
  if (call.method.name !== 'getClass') return ['order'];
  // As in an equals method, where the other side is one of the course's classes.
  const sides = parent.kind === 'Binary' ? [parent.left, parent.right] : [];
  const isOwnClass = (side: Expression) =>
    side.kind === 'Call' && side.receiver?.type.kind === 'class' && isOwn(side.receiver.type.symbol);
  return sides.some(isOwnClass) ? [] : ['class'];
}
