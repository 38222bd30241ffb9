// Gives each class and member its name in TypeScript: its own, unless that is reserved or has to be shared.
import { append } from '../collections.js';
import { isSynthetic, type Of, type SourceFile, type Sym, type Type } from '../javac/tree.js';
import {
  ancestors,
  has,
  isField,
  isInterface,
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
const PROTOCOL = ['equals', 'hashCode', 'toString', 'constructor', '__proto__'];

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

/** A class has these as a function, and the library reads the last two. */
const TAKEN_STATICS = ['prototype', 'name', 'length', 'javaName', 'javaNames'];

export class Names {
  readonly #names = new Map<Sym, string>();
  /** The names of the functions that hold the code of interfaces' methods. */
  readonly #functions = new Map<Sym, string>();
  readonly #topLevel = new Map<SourceFile, Set<string>>();
  /** The names that are taken in each class, with those that it inherits. */
  readonly #instance = new Map<Sym, Set<string>>();
  readonly #statics = new Map<Sym, Set<string>>();
  /** Each class, and those that inherit from it. */
  readonly #heirs = new Map<Sym, Sym[]>();

  constructor(readonly shapes: Shapes) {
    const { files, classes } = shapes.program;
    for (const file of files) this.#topLevel.set(file, new Set());
    for (const node of classes) this.#nameClass(node);
    for (const { symbol } of classes) {
      const above = ancestors(symbol.type).map((type) => type.symbol);
      for (const each of above) append(this.#heirs, each, symbol);
      const outer = shapes.hasOuter(symbol) ? ['outer'] : [];
      this.#instance.set(symbol, new Set([...PROTOCOL, ...outer, ...above.flatMap(libraryMembersOf)]));
      this.#statics.set(symbol, new Set(TAKEN_STATICS));
    }
    const depthOf = ({ symbol }: Of<'Class'>) => ancestors(symbol.type).length;
    const members = classes.toSorted((a, b) => depthOf(a) - depthOf(b)).flatMap(declaredIn);
    const methods = members.filter(({ kind }) => kind === 'METHOD').sort((a, b) => rankOf(a) - rankOf(b));
    for (const method of methods) this.#nameMethod(method, methods);
    for (const field of members.filter(isField)) this.#nameField(field);
  }

  of(symbol: Sym): string {
    return this.#names.get(this.shapes.program.slotOf(symbol)) ?? symbol.name;
  }

  /** The name under which a class or a member stands at the top level of its file. */
  declaredAs(symbol: Sym): string {
    return this.#functions.get(symbol) ?? this.of(symbol);
  }

  topLevelIn(file: SourceFile): Set<string> {
    return this.#topLevel.get(file) as Set<string>;
  }

  /** Names a static member that a pass adds. */
  add(member: Sym): void {
    this.#choose(member, [member.name, `${member.name}${member.owner?.name}`]);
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

  #nameMethod(method: Sym, all: Sym[]): void {
    const { program } = this.shapes;
    const { name, owner } = method;
    if (isInterface(owner) && !isStatic(method) && this.shapes.isFreestanding(method)) {
      const taken = this.topLevelIn(this.#fileOf(method));
      const chosen = firstFree([name, name + owner?.name], (each) => taken.has(each) || RESERVED.has(each));
      this.#functions.set(method, chosen);
      taken.add(chosen);
    }
    if (this.#names.has(program.slotOf(method))) return;
    if (!method.overrides.every(isOwn) || (isStatic(method) && this.#hidesAlike(method))) {
      this.#take(method, name);
      return;
    }
    const first = all.find((other) => other.name === name && other.owner === owner);
    const isPlain = first === method && (RESERVED.has(name) || signatureOf(method).parameters.length === 0);
    this.#choose(method, [
      name,
      name + (isPlain ? '_' : this.#suffixOf(method, first === method ? undefined : first)),
    ]);
  }

  #nameField(field: Sym): void {
    const { name, owner } = field;
    const others = RESERVED.has(name) ? otherNames(name) : [`_${name}`];
    const hasAccessor =
      owner?.kind === 'RECORD' && !isStatic(field) && this.shapes.needsAccessor(owner, name);
    this.#choose(field, hasAccessor ? others : [name, ...others]);
  }

  #fileOf({ owner }: Sym): SourceFile {
    return (this.shapes.program.classOf(owner as Sym) as Of<'Class'>).file;
  }

  #isTopLevel(member: Sym): boolean {
    return isStatic(member) && this.shapes.isFreestanding(member);
  }

  /** The sets of names that a member's own has to be new to. */
  #scopesOf(member: Sym): Set<string>[] {
    if (this.#isTopLevel(member)) return [this.topLevelIn(this.#fileOf(member))];
    const family =
      member.kind === 'METHOD' ? this.shapes.program.familyOf(member).map(({ symbol }) => symbol) : [member];
    const scopes = isStatic(member) ? this.#statics : this.#instance;
    return family
      .flatMap(({ owner }) => this.#heirs.get(owner as Sym) ?? [])
      .flatMap((heir) => scopes.get(heir) ?? []);
  }

  #choose(member: Sym, choices: string[]): void {
    const scopes = this.#scopesOf(member);
    const neighbours = declaredIn(this.shapes.program.classOf(member.owner as Sym) as Of<'Class'>);
    const isTaken = (name: string) =>
      scopes.some((scope) => scope.has(name)) ||
      neighbours.some(
        (other) => other.name === name && (name !== member.name || !neighbours.includes(member)),
      ) ||
      (this.#isTopLevel(member) && RESERVED.has(name));
    this.#take(member, firstFree(choices, isTaken));
  }

  #take(member: Sym, name: string): void {
    this.#names.set(this.shapes.program.slotOf(member), name);
    for (const scope of this.#scopesOf(member)) scope.add(name);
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

/** The library's methods choose first, since their names are given, and private ones last. */
function rankOf(method: Sym): number {
  return !method.overrides.every(isOwn) ? 0 : has(method, 'private') ? 2 : 1;
}
