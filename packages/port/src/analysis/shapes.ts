// Decides what each Java class becomes: the functions and constants of a module, or a class, and with what added.

import { hasTests } from '../javac/suites.js';
import {
  type ClassType,
  contains,
  descendants,
  enclosing,
  isKeyword,
  isSynthetic,
  type Node,
  type Of,
  type Sym,
  symbolOf,
  type Type,
} from '../javac/tree.js';
import {
  ancestors,
  classesIn,
  has,
  isClass,
  isField,
  isInterface,
  isOwn,
  isStatic,
  isSubclass,
  partsOf,
  superclassOf,
} from '../javac/types.js';
import { ownStatements } from './initialization.js';
import { isStaticStep, mainOf, type Program } from './program.js';

export class Shapes {
  readonly #modules = new Set<Sym>();
  readonly #withOuter = new Set<Sym>();
  readonly #captured = new Map<Sym, Set<Sym>>();
  readonly #liftedMains = new Set<Sym>();

  constructor(readonly program: Program) {
    const types = new Set(program.nodes.flatMap((node) => classesNeededBy(node)));
    for (const file of program.files) {
      const main = mainOf(file);
      const primary =
        file.classes.find((top) => top === main?.parent || has(top.symbol, 'public')) ?? file.classes[0];
      if (primary && !hasTests(file) && !types.has(primary.symbol) && this.#hasOnlyStatics(primary))
        this.#modules.add(primary.symbol);
      else if (main && isStatic(main.symbol) && this.#canStandAlone(main)) this.#liftedMains.add(main.symbol);
    }
    for (const node of program.classes) {
      const { symbol } = node;
      if (symbol.isSuite && !types.has(symbol) && this.#hasOnlyStatics(node)) this.#modules.add(symbol);
    }
    const inners = program.classes.filter(({ symbol }) => isInner(symbol));
    for (const { symbol } of inners) this.#captured.set(symbol, new Set());
    const progress = () =>
      inners.reduce((sum, { symbol }) => sum + this.capturedBy(symbol).length, this.#withOuter.size);
    for (let before = -1; before !== progress(); ) {
      before = progress();
      for (const inner of inners) this.#findNeeds(inner);
    }
  }

  /** Whether a class of statics becomes the functions and constants of its file. */
  isModule(symbol: Sym | undefined): boolean {
    return this.#modules.has(symbol as Sym);
  }

  /** Whether a member is declared at the top level of its file. */
  isFreestanding(symbol: Sym): boolean {
    if (isClass(symbol)) return symbol.nesting === 'TOP_LEVEL' || isLifted(symbol);
    if (isInterface(symbol.owner)) return !has(symbol, 'abstract');
    return this.isModule(symbol.owner) || this.#liftedMains.has(symbol);
  }

  /** Whether an inner class is given the object that encloses it. */
  hasOuter(symbol: Sym | undefined): boolean {
    return this.#withOuter.has(symbol as Sym);
  }

  /** Whether it has the field `outer` itself, and not from its superclass. */
  declaresOuter(symbol: Sym): boolean {
    return this.hasOuter(symbol) && !this.hasOuter(superclassOf(symbol)?.symbol);
  }

  /** The enclosing classes' type parameters that an inner class takes as its own. */
  capturedBy(symbol: Sym): Sym[] {
    const captured = this.#captured.get(symbol);
    if (!captured?.size) return [];
    const outward = (owner: Sym | undefined): Sym[] =>
      owner ? [...outward(owner.owner), ...owner.typeParameters] : [];
    return outward(symbol.owner).filter((each) => captured.has(each));
  }

  /** Whether a record's component needs its accessor as a method: an interface wants it, or the record writes it out. */
  needsAccessor(record: Sym, name: string): boolean {
    const declares = ({ symbol }: ClassType) =>
      this.program
        .membersOf(symbol)
        .some(
          (member) =>
            member.kind === 'Method' && member.symbol.name === name && member.parameters.length === 0,
        );
    return ancestors(record.type).some(declares);
  }

  /** Whether a member is used only in its own class's braces, as TypeScript's `private` demands. */
  isPrivate(symbol: Sym): boolean {
    if (symbol.owner?.kind === 'RECORD' && isField(symbol) && !isStatic(symbol)) return false;
    return (
      has(symbol, 'private') &&
      this.program.usesOf(symbol).every((use) => this.#isInside(use, symbol.owner as Sym))
    );
  }

  isExported(symbol: Sym): boolean {
    if (has(symbol, 'private')) return false;
    const home = this.program.declarationOf(symbol)?.file;
    if (symbol.owner?.isSuite) return this.program.usesOf(symbol).some((use) => use.file !== home);
    if (has(symbol, 'public') || isClass(symbol) || (home && mainOf(home)?.symbol === symbol)) return true;
    return this.program.usesOf(symbol).some((use) => use.file !== home);
  }

  /** Whether only the course's own code can call a method, or set a field. */
  isClosed(symbol: Sym): boolean {
    const isHidden = (owner: Sym | undefined): boolean =>
      owner !== undefined &&
      (has(owner, 'private') || /LOCAL|ANONYMOUS/.test(owner.nesting ?? '') || isHidden(owner.owner));
    if (!symbol.overrides.every(isOwn) || isInterface(symbol.owner)) return false;
    if (this.isFreestanding(symbol)) return !this.isExported(symbol);
    return has(symbol, 'private') || (isHidden(symbol.owner) && this.program.familyOf(symbol).length < 2);
  }

  #isInside(use: Node, owner: Sym): boolean {
    let within = enclosing(use, 'Class');
    while (within && !this.isFreestanding(within.symbol) && within.symbol !== owner)
      within = enclosing(within, 'Class');
    return within?.symbol === owner;
  }

  #hasOnlyStatics({ symbol, members, file }: Of<'Class'>): boolean {
    // Another module could not assign to this one's variables.
    const isWrittenElsewhere = (field: Sym) =>
      this.program.writesOf(field).some((write) => write.file !== file);
    const fits = (member: Node) => {
      if (member.kind === 'Block') return isStaticStep(member);
      if (member.kind === 'Method' && member.symbol.kind === 'CONSTRUCTOR') {
        return (
          isSynthetic(member) ||
          ((member.parameters.length === 0 || symbol.isSuite === true) &&
            ownStatements(member).every(({ kind }) => kind === 'Throw'))
        );
      }
      if (member.kind === 'Class')
        return (
          !isInner(member.symbol) || !descendants(member).some((node) => this.outerReachedBy(node) === symbol)
        );
      return !('symbol' in member) || (isStatic(member.symbol) && !isWrittenElsewhere(member.symbol));
    };
    return (
      symbol.kind === 'CLASS' &&
      symbol.supertypes.length === 1 &&
      !superclassOf(symbol) &&
      members.every(fits)
    );
  }

  /** Whether `main` can follow its class as a function, with nothing out of order and nothing private out of reach. */
  #canStandAlone(main: Of<'Method'>): boolean {
    const { members } = main.parent as Of<'Class'>;
    const isLast = members.every((member) => member.kind === 'Class' || member.start <= main.start);
    const isHidden = (node: Node) =>
      'symbol' in node &&
      node.symbol?.owner === main.symbol.owner &&
      !isClass(node.symbol) &&
      has(node.symbol, 'private');
    return isLast && this.program.usesOf(main.symbol).length === 0 && !descendants(main).some(isHidden);
  }

  /** The enclosing class whose instance a node uses without naming it, or names as `Outer.this`. */
  outerReachedBy(node: Node): Sym | undefined {
    if (node.kind === 'MemberSelect' && node.identifier === 'this') return symbolOf(node.expression);
    const created = node.kind === 'NewClass' && !node.enclosingExpression ? createdClass(node) : undefined;
    const made = node.kind === 'MemberReference' && node.mode === 'NEW' ? node.symbol.owner : created;
    if (made) return this.hasOuter(made) ? nearestWith(node, made.owner as Sym) : undefined;
    if (node.kind !== 'Identifier' || isKeyword(node, 'this') || isKeyword(node, 'super')) return undefined;
    const { symbol } = node;
    const isMember = symbol && (isField(symbol) || symbol.kind === 'METHOD') && !isStatic(symbol);
    return isMember ? nearestWith(node, symbol.owner as Sym, has(symbol, 'private')) : undefined;
  }

  /** Notes whether an inner class uses its enclosing object, and which of that one's type parameters. */
  #findNeeds(inner: Of<'Class'>): void {
    const captured = this.#captured.get(inner.symbol) as Set<Sym>;
    const nodes = descendants(inner);
    const isOutside = (symbol: Sym | undefined) => {
      const declaration = symbol && this.program.classOf(symbol);
      return declaration !== undefined && !contains(inner, declaration);
    };
    if (
      this.hasOuter(superclassOf(inner.symbol)?.symbol) ||
      nodes.some((node) => isOutside(this.outerReachedBy(node)))
    ) {
      this.#withOuter.add(inner.symbol);
    }
    const written = nodes.flatMap(typesWrittenAt);
    const owner = inner.symbol.owner as Sym;
    for (const type of [...written, ...(this.hasOuter(inner.symbol) ? [owner.type] : [])].flatMap(partsOf)) {
      if (type.kind === 'variable') captured.add(type.symbol);
      if (type.kind === 'class') for (const each of this.capturedBy(type.symbol)) captured.add(each);
    }
  }
}

/** The types that a declaration, a `new` or a cast spells out. */
function typesWrittenAt(node: Node): Type[] {
  if (node.kind === 'Class') return node.symbol.supertypes;
  if (node.kind === 'Variable' || node.kind === 'Method') return [node.symbol.type];
  return ['NewClass', 'NewArray', 'TypeCast'].includes(node.kind) ? [node.type] : [];
}

/** The classes that a node needs as types or values, and not just as homes of statics. */
function classesNeededBy(node: Node): Sym[] {
  if (node.kind === 'MemberReference' && node.mode === 'NEW') return classesIn(node.qualifierExpression.type);
  if (node.kind === 'MemberSelect' && node.identifier === 'class') return classesIn(node.expression.type);
  const isTested = node.parent?.kind === 'InstanceOf' && node.type;
  return (isTested ? [node.type] : typesWrittenAt(node)).flatMap(classesIn);
}

/** Whether a class is a member of another, and moves to the top level of the file. */
export function isLifted(symbol: Sym): boolean {
  return symbol.nesting === 'MEMBER';
}

function isInner(symbol: Sym): boolean {
  return isLifted(symbol) && !isStatic(symbol) && symbol.kind === 'CLASS' && isOwn(symbol);
}

/** The class that `new` names: for an anonymous class, the one that it extends or implements. */
export function createdClass(node: Of<'NewClass'>): Sym {
  const above = node.classBody?.symbol.supertypes.at(-1);
  return above?.kind === 'class' ? above.symbol : (node.symbol.owner as Sym);
}

function nearestWith(node: Node, owner: Sym, mustBeOwner = false): Sym | undefined {
  let within = enclosing(node, 'Class');
  const fits = (symbol: Sym) => (mustBeOwner ? symbol === owner : isSubclass(symbol, owner));
  while (within && !fits(within.symbol)) within = enclosing(within, 'Class');
  return within?.symbol;
}
