// Java sets a class's static fields when the class is first used, and TypeScript when its file loads.
// This finds the classes for which that could be told apart.
import { reachable } from '../collections.js';
import {
  constantText,
  contains,
  isCall,
  type Node,
  type Of,
  type SourceFile,
  type Sym,
  symbolOf,
  type Type,
  targetOf,
} from '../javac/tree.js';
import {
  ancestors,
  has,
  isClass,
  isField,
  isInterface,
  isOwn,
  isPrimitive,
  isStatic,
  isString,
  isSubclass,
  primitiveOf,
} from '../javac/types.js';
import { isStaticStep, mainOf, type Program } from './program.js';
import type { Shapes } from './shapes.js';

/** The library's members that touch nothing else, and do not throw in ordinary use. */
const QUIET_CALLS = new RegExp(
  `^(${[
    'Math\\.(?!random|floor\\w|\\w*Exact)\\w+',
    '(Object|Enum|Record|Color|Font|Random|StringBuilder|\\w*(List|Map|Set|Queue|Deque|Stack|Exception)|Bag|ST|SET)\\.<init>',
    '(Big(Integer|Decimal)|InputStreamReader|BufferedReader)\\.<init>',
    '(BigInteger|BigDecimal|String)\\.valueOf',
    '\\w*(List|Map|Set|Collection|Queue|Deque|Stack|Bag|ST|SET)\\.(of|add|addAll|put|push|enqueue|size|isEmpty)',
    'String\\.(length|toCharArray|split|toUpperCase|toLowerCase|trim|equals)',
    'StringBuilder\\.(append|toString)',
    'Arrays\\.(asList|fill)|Collections\\.unmodifiable\\w+|Comparator\\.\\w+|Pattern\\.compile',
    'Enum\\.(name|ordinal|toString)|System\\.lineSeparator',
  ].join('|')})$`,
);

/** The static fields and blocks that have work to do. A constant has none. */
export function staticStepsOf({ members }: Of<'Class'>): Node[] {
  const hasWork = (step: Node) =>
    step.kind !== 'Variable' ||
    (step.initializer && step.symbol.constant === undefined && !step.symbol.isPerTest);
  return members.filter((member) => isStaticStep(member) && hasWork(member));
}

/** The classes, and static members, that code names as it runs. */
export function namedBy(node: Node): Sym[] {
  if (node.kind === 'Class')
    return ancestors(node.symbol.type)
      .slice(1)
      .flatMap(({ symbol }) => (isInterface(symbol) ? [] : symbol))
      .filter(isOwn);
  if (!('symbol' in node) || !node.symbol || !isOwn(node.symbol) || /^(Variable|Method)$/.test(node.kind))
    return [];
  const { symbol, parent } = node;
  if (symbol.kind === 'CONSTRUCTOR') return [symbol.owner as Sym];
  if (isClass(symbol))
    return parent.kind === 'InstanceOf' || (parent.kind === 'MemberSelect' && parent.identifier === 'class')
      ? [symbol]
      : [];
  return isStatic(symbol) ? [symbol] : [];
}

export class ClassLoading {
  readonly #late = new Set<Sym>();
  readonly #program: Program;
  readonly #reached = new Map<Sym, Node[]>();

  constructor(
    readonly shapes: Shapes,
    readonly filesUsedBy: (file: SourceFile) => Iterable<SourceFile>,
  ) {
    const { program } = shapes;
    this.#program = program;
    for (const node of program.classes)
      this.#reached.set(
        node.symbol,
        staticStepsOf(node).flatMap((step) => program.reachedFrom(step)),
      );
    for (let size = -1; size !== this.#late.size; ) {
      size = this.#late.size;
      for (const node of program.classes)
        if (!this.isLate(node.symbol) && this.#mustWait(node)) this.#late.add(node.symbol);
    }
  }

  /** Whether a class's static fields have to wait for its first use. */
  isLate(symbol: Sym | undefined): boolean {
    return this.#late.has(symbol as Sym);
  }

  /** The classes that Java initializes first, of those that wait. */
  initializedBefore(symbol: Sym): Sym[] {
    const hasDefaults = (above: Sym) =>
      this.#program
        .membersOf(above)
        .some((member) => member.kind === 'Method' && has(member.symbol, 'default'));
    const above = isInterface(symbol)
      ? []
      : ancestors(symbol.type)
          .slice(1)
          .map((type) => type.symbol);
    return [...new Set(above)].filter(
      (each) => this.isLate(each) && (!isInterface(each) || hasDefaults(each)),
    );
  }

  /** Whether a file, by way of its imports, is imported by one of them. */
  areInCycle(file: SourceFile, other: SourceFile): boolean {
    return file !== other && reachable([other], this.filesUsedBy).has(file);
  }

  #mustWait(node: Of<'Class'>): boolean {
    const { symbol } = node;
    if (symbol.nesting === 'ANONYMOUS' && staticStepsOf(node).length === 0) return false;
    if (this.initializedBefore(symbol).length > 0) return true;
    const reached = this.#reached.get(symbol) ?? [];
    if (reached.length === 0) return false;
    return (
      this.#needsTooEarly(node) ||
      (!this.#isOnlyStarted(node) && !reached.every((each) => this.#isQuiet(each, symbol)))
    );
  }

  /** Whether a class is loaded just when Java starts it: it has the `main`, and no other file imports this one. */
  #isOnlyStarted(node: Of<'Class'>): boolean {
    const { file } = node;
    return (
      (mainOf(file)?.parent === node || node.symbol.isSuite === true) &&
      this.#program.files.every((other) => ![...this.filesUsedBy(other)].includes(file))
    );
  }

  /** The classes that have to be there when a class loads. A module's functions and constants always are. */
  #neededBy(symbol: Sym): Sym[] {
    const node = this.#program.classOf(symbol);
    if (!node) return [];
    const named = (this.isLate(symbol) ? [] : (this.#reached.get(symbol) ?? [])).flatMap((each) =>
      namedBy(each).filter((used) => (used.owner !== symbol && used !== symbol) || !contains(node, each)),
    );
    const isThere = (used: Sym) =>
      !isClass(used) &&
      this.shapes.isFreestanding(used) &&
      (used.kind === 'METHOD' || used.constant !== undefined || used.owner === symbol) &&
      this.#program.classOf(used.owner as Sym)?.file === node.file;
    const classes = [...namedBy(node), ...named]
      .filter((used) => !isThere(used))
      .map((used) => (isClass(used) ? used : (used.owner as Sym)));
    return classes.filter(({ nesting }) => nesting === 'TOP_LEVEL' || nesting === 'MEMBER');
  }

  #needsTooEarly({ symbol, file }: Of<'Class'>): boolean {
    const above = (other: Sym) => other !== symbol && isSubclass(symbol, other);
    const direct = this.#neededBy(symbol).filter((other) => !above(other));
    const needed = reachable(direct, (each) => this.#neededBy(each));
    return (
      needed.has(symbol) ||
      direct.some((other) => this.areInCycle(file, (this.#program.classOf(other) as Node).file))
    );
  }

  /** Whether a part of a class's initializers comes to the same, whenever it runs. */
  #isQuiet(node: Node, owner: Sym): boolean {
    switch (node.kind) {
      case 'Throw':
      case 'ArrayAccess':
        return false;
      case 'TypeCast':
        return isPrimitive(node.expression.type) || node.expression.kind === 'NewArray';
      case 'NewArray':
        return node.dimensions.every((size) => Number(constantText(size)) >= 0);
      case 'Binary':
      case 'CompoundAssignment': {
        const divisor = node.kind === 'Binary' ? node.rightOperand : node.expression;
        const isWhole =
          /^(DIVIDE|REMAINDER)/.test(node.operator) &&
          !/double|float/.test(node.type.kind + divisor.type.kind);
        return !isWhole || Boolean(Number(constantText(divisor)));
      }
    }
    const symbol = isCall(node) ? node.symbol : symbolOf(node);
    if (!symbol) return true;
    if (!isOwn(symbol)) return !isCall(node) || isQuietCall(node);
    if (
      symbol.constant !== undefined ||
      isClass(symbol) ||
      !(isStatic(symbol) || symbol.kind === 'CONSTRUCTOR')
    )
      return true;
    if (symbol.owner === owner) return !isField(symbol) || this.#isSetBefore(symbol, node);
    return (
      !this.isLate(symbol.owner) &&
      (!isField(symbol) || (!this.#program.isWritten(symbol) && this.#isImmutable(symbol.type)))
    );
  }

  /** Whether a field of the class itself cannot be met as null. */
  #isSetBefore(field: Sym, use: Node): boolean {
    const declaration = this.#program.declarationOf(field) as Of<'Variable'>;
    const setters = [declaration.initializer, ...this.#program.writesOf(field)];
    const isReal = (setter: Node | undefined) =>
      setter && setter.type.kind !== 'null' && setter.end <= use.start;
    return isPrimitive(field.type) || targetOf(use.parent) === use || setters.some(isReal);
  }

  #isImmutable(type: Type): boolean {
    const isPlain = (each: Type) => primitiveOf(each) !== undefined || isString(each);
    if (type.kind !== 'class' || isPlain(type)) return isPlain(type);
    if (type.symbol.kind !== 'ENUM')
      return /^java\.(awt\.(Color|Font)|math\.Big\w+)$/.test(type.symbol.qualifiedName ?? '');
    return this.#program
      .membersOf(type.symbol)
      .every(
        (member) =>
          member.kind !== 'Variable' ||
          isStatic(member.symbol) ||
          (!this.#program.writesOf(member.symbol).some((write) => !isInConstructor(write)) &&
            isPlain(member.symbol.type)),
      );
  }
}

function isInConstructor(node: Node): boolean {
  return node.kind === 'Method'
    ? node.symbol.kind === 'CONSTRUCTOR'
    : node.parent !== undefined && isInConstructor(node.parent);
}

function isQuietCall({ symbol, arguments: values }: Of<'MethodInvocation' | 'NewClass'>): boolean {
  const name = `${symbol.owner?.name}.${symbol.name}`;
  return QUIET_CALLS.test(name) || (name === 'Scanner.<init>' && symbolOf(values[0])?.name === 'in');
}
