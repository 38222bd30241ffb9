// Gives each class and member its name in TypeScript: its own, unless that is reserved or has to be shared.
import { isSynthetic, type Of, type SourceFile, type Sym, type Type } from '../javac/tree.js';
import {
  ancestors,
  has,
  isField,
  isOwn,
  isStatic,
  primitiveOf,
  shortName,
  signatureOf,
} from '../javac/types.js';
import { libraryMembersOf } from '../tables/classes.js';
import type { Shapes } from './shapes.js';

/** Java allows these as names, and a module of TypeScript does not. */
const RESERVED = new Set(
  'arguments await debugger delete eval export function in let typeof undefined var with yield NaN Infinity'.split(
    ' ',
  ),
);
const RESERVED_TYPES = new Set('any bigint never number object string symbol unknown Object'.split(' '));
const SYNONYMS: Record<string, string> = { in: 'input', function: 'fn', var: 'variable' };
/** The library calls these by name, so only a true override may have them. */
const PROTOCOL = ['equals', 'hashCode', 'toString', 'constructor'];

export function isReserved(name: string): boolean {
  return RESERVED.has(name);
}

/** For a label, or a parameter of the translation's own, which no other name can meet. */
export function unreserved(name: string): string {
  return isReserved(name) ? `${name}_` : name;
}

/** The first of the names that is free, or else the last with a number added. */
export function firstFree(names: string[], isTaken: (name: string) => boolean): string {
  const free = names.find((name) => !isTaken(name));
  if (free) return free;
  let number = 2;
  while (isTaken(`${names.at(-1)}${number}`)) number++;
  return `${names.at(-1)}${number}`;
}

/** What to call a variable or a function whose own name is not to be had. */
export function otherNames(name: string): string[] {
  return Object.hasOwn(SYNONYMS, name) ? [SYNONYMS[name], `${name}_`] : [`${name}_`];
}

export function capitalized(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** The names that are taken in a class, with those that it inherits. */
interface MemberNames {
  instance: Set<string>;
  statics: Set<string>;
}

export class Names {
  readonly #names = new Map<Sym, string>();
  readonly #topLevel = new Map<SourceFile, Set<string>>();
  readonly #members = new Map<Sym, MemberNames>();

  constructor(readonly shapes: Shapes) {
    const { files, classes } = shapes.program;
    for (const file of files) this.#topLevel.set(file, new Set());
    for (const node of classes) this.#nameClass(node);
    for (const node of classes) this.#nameMembers(node.symbol);
  }

  of(symbol: Sym): string {
    return this.#names.get(symbol) ?? this.#names.get(this.shapes.program.slotOf(symbol)) ?? symbol.name;
  }

  topLevelIn(file: SourceFile): Set<string> {
    return this.#topLevel.get(file) as Set<string>;
  }

  isMemberName(owner: Sym, name: string): boolean {
    return this.#nameMembers(owner).instance.has(name);
  }

  /** What tells a method or a constructor from the first of its overloads: `Node`, `LoHi` or `Double`. */
  #suffixOf(method: Sym, first: Sym | undefined): string {
    const parameters = this.shapes.program.parametersOf(method);
    const others = first ? this.shapes.program.parametersOf(first) : [];
    const typeWord = (type: Type) => capitalized(shortName(type).replaceAll('[]', 'Array'));
    if (parameters.length === 0) return first ? 'Default' : '';
    const differing = parameters.filter(
      (each, i) => !others[i] || shortName(each.type) !== shortName(others[i].type),
    );
    if (parameters.length === others.length || !first)
      return [...new Set(differing.map(({ type }) => typeWord(type)))].join('');
    const added = parameters.filter((each) => !others.some((other) => other.name === each.name));
    const ownClass = added.find(({ type }) => type.kind === 'class' && isOwn(type.symbol));
    if (ownClass) return typeWord(ownClass.type);
    const word = ({ name, type }: Sym) =>
      capitalized(name.length > 1 || primitiveOf(type) || type.kind === 'variable' ? name : typeWord(type));
    return added.length > 0 && added.length <= 3 ? added.map(word).join('') : String(parameters.length);
  }

  #nameClass({ symbol, file }: Of<'Class'>): void {
    if (symbol.nesting === 'ANONYMOUS' || this.shapes.isModule(symbol)) return;
    const taken = this.shapes.isFreestanding(symbol) ? this.topLevelIn(file) : new Set<string>();
    const choices = [symbol.name, `${symbol.owner?.name ?? 'My'}${symbol.name}`];
    const name = firstFree(
      choices,
      (each) => taken.has(each) || RESERVED.has(each) || RESERVED_TYPES.has(each),
    );
    this.#names.set(symbol, name);
    taken.add(name);
    const captured = this.shapes.capturedBy(symbol).map((each) => each.name);
    for (const each of symbol.typeParameters)
      this.#names.set(
        each,
        firstFree([each.name], (other) => captured.includes(other)),
      );
  }

  #nameMembers(owner: Sym): MemberNames {
    const known = this.#members.get(owner);
    if (known) return known;
    const node = this.shapes.program.classOf(owner);
    if (!node) return { instance: new Set(libraryMembersOf(owner)), statics: new Set() };
    const above = ancestors(owner.type)
      .slice(1)
      .map((type) => this.#nameMembers(type.symbol));
    const taken = {
      instance: new Set([...PROTOCOL, ...above.flatMap(({ instance }) => [...instance])]),
      statics: new Set(['prototype', ...above.flatMap(({ statics }) => [...statics])]),
    };
    if (this.shapes.hasOuter(owner)) taken.instance.add('outer');
    this.#members.set(owner, taken);
    this.#nameMethods(node, taken);
    this.#nameFields(node, taken);
    return taken;
  }

  /** Overrides choose first, since their names are given, and private methods last. */
  #nameMethods(node: Of<'Class'>, taken: MemberNames): void {
    const rank = (method: Sym) => (method.overrides.length > 0 ? 0 : has(method, 'private') ? 2 : 1);
    const methods = declaredIn(node)
      .filter(({ kind }) => kind === 'METHOD')
      .sort((a, b) => rank(a) - rank(b));
    for (const method of methods) {
      const { name, overrides } = method;
      const inherited = overrides.find((each) => !isOwn(each)) ?? overrides[0];
      if (inherited) {
        this.#names.set(method, this.of(inherited));
        taken.instance.add(this.of(inherited));
      } else if (isStatic(method) && this.#hidesAlike(method)) {
        taken.statics.add(name);
      } else {
        const first = methods.find((other) => other.name === name);
        const isPlain =
          first === method && (RESERVED.has(name) || signatureOf(method).parameters.length === 0);
        const suffix = isPlain ? '_' : this.#suffixOf(method, first === method ? undefined : first);
        this.#nameMember(node, taken, method, [name, name + suffix]);
      }
    }
  }

  #nameFields(node: Of<'Class'>, taken: MemberNames): void {
    const owner = node.symbol;
    for (const field of declaredIn(node).filter(isField)) {
      const { name } = field;
      if (owner.kind === 'RECORD' && this.shapes.needsAccessor(owner, name)) taken.instance.add(name);
      this.#nameMember(node, taken, field, [name, ...(RESERVED.has(name) ? otherNames(name) : [`_${name}`])]);
    }
  }

  #nameMember(node: Of<'Class'>, { instance, statics }: MemberNames, member: Sym, choices: string[]): void {
    const isTopLevel = this.shapes.isFreestanding(member) && isStatic(member);
    const taken = isTopLevel ? this.topLevelIn(node.file) : isStatic(member) ? statics : instance;
    const isOthers = (name: string) =>
      name !== member.name && declaredIn(node).some((other) => other.name === name);
    const chosen = firstFree(
      choices,
      (name) => taken.has(name) || isOthers(name) || (isTopLevel && RESERVED.has(name)),
    );
    this.#names.set(member, chosen);
    taken.add(chosen);
  }

  /** Whether a static method hides a superclass's of the same type, which TypeScript allows too. */
  #hidesAlike(method: Sym): boolean {
    const { program } = this.shapes;
    const isAlike = (other: Sym) =>
      other.name === method.name &&
      other.type === method.type &&
      !has(other, 'private') &&
      !this.shapes.isFreestanding(other) &&
      this.of(other) === other.name;
    return (
      !this.shapes.isFreestanding(method) &&
      !has(method, 'private') &&
      ancestors(method.owner?.type as Type)
        .slice(1)
        .some(({ symbol }) =>
          program.membersOf(symbol).some((member) => member.kind === 'Method' && isAlike(member.symbol)),
        )
    );
  }
}

function declaredIn({ members }: Of<'Class'>): Sym[] {
  return members.flatMap((member) =>
    (member.kind === 'Method' && !isSynthetic(member)) || member.kind === 'Variable' ? [member.symbol] : [],
  );
}
