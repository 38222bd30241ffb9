// Questions about Java's types and symbols.
import type { Call, ClassType, Node, Primitive, Signature, Sym, Type } from './tree.js';

/** How the files that declare the teaching library are named. */
export const LIBRARY_FILE = 'library:';

export const BOXES: Record<Primitive, string> = {
  boolean: 'Boolean',
  char: 'Character',
  byte: 'Byte',
  short: 'Short',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
};
const UNBOXED = new Map(Object.entries(BOXES).map(([kind, box]) => [`java.lang.${box}`, kind as Primitive]));

export const BOOLEAN: Type = { kind: 'boolean' };
export const INT: Type = { kind: 'int' };
export const VOID: Type = { kind: 'void' };
export const STRING = langType('String');
export const OBJECT = langType('Object');

/** A symbol that javac has not seen. */
export function newSymbol(kind: string, name: string, type: Type, more: Partial<Sym> = {}): Sym {
  return { kind, name, type, modifiers: [], typeParameters: [], supertypes: [], overrides: [], ...more };
}

/** A class of java.lang, known only by its name. */
export function langType(name: string): Type {
  const symbol = newSymbol('CLASS', name, VOID, { qualifiedName: `java.lang.${name}`, nesting: 'TOP_LEVEL' });
  symbol.type = { kind: 'class', symbol, arguments: [] };
  return symbol.type;
}

/** Whether a type leaves open if a value is a number, a string or something else. */
export function isVague(type: Type): boolean {
  if (type.kind === 'variable') return type.symbol.supertypes.every(isVague);
  if (type.kind === 'intersection') return type.parts.every(isVague);
  return (
    isObject(type) ||
    /^java\.(lang\.(Number|Comparable|Cloneable|constant\.\w+)|io\.Serializable)$/.test(nameOf(type))
  );
}

/** What is left of a type when the program runs: a type variable is its bound. */
export function erasure(type: Type): Type {
  if (type.kind === 'variable') return erasure(type.symbol.supertypes[0] ?? OBJECT);
  if (type.kind === 'intersection') return erasure(type.parts[0]);
  if (type.kind === 'array') return { kind: 'array', element: erasure(type.element) };
  return type.kind === 'wildcard' ? OBJECT : type;
}

/** Whether a value of one type is always of the other, whatever the type arguments. */
export function isSubtype(below: Type, above: Type): boolean {
  if (below === above || below.kind === 'null' || (isObject(above) && !isPrimitive(below))) return true;
  if (below.kind === 'array' && above.kind === 'array') return isSubtype(below.element, above.element);
  if (below.kind === 'union') return below.parts.every((part) => isSubtype(part, above));
  if (above.kind !== 'class') return isPrimitive(below) && below.kind === above.kind;
  const isAbove = ({ symbol }: ClassType) =>
    symbol === above.symbol || (!isOwn(symbol) && symbol.qualifiedName === nameOf(above));
  return ancestors(below).some(isAbove);
}

export function isPrimitive(type: Type): boolean {
  return type.kind in BOXES;
}

/** The primitive that a type is or boxes. */
export function primitiveOf(type: Type): Primitive | undefined {
  return isPrimitive(type) ? (type.kind as Primitive) : UNBOXED.get(nameOf(type));
}

/** A class type's qualified name, or else nothing. */
export function nameOf(type: Type | undefined): string {
  return (type?.kind === 'class' && type.symbol.qualifiedName) || '';
}

export function isString(type: Type): boolean {
  return nameOf(type) === 'java.lang.String';
}

export function isObject(type: Type): boolean {
  return type.kind === 'wildcard' || nameOf(type) === 'java.lang.Object';
}

export function isClass(symbol: Sym | undefined): boolean {
  return symbol?.nesting !== undefined;
}

export function isInterface(symbol: Sym | undefined): boolean {
  return symbol?.kind === 'INTERFACE';
}

export function isField(symbol: Sym | undefined): boolean {
  return (
    (symbol?.kind === 'FIELD' || symbol?.kind === 'ENUM_CONSTANT') &&
    !['this', 'super', 'class'].includes(symbol.name)
  );
}

export function isLocal(symbol: Sym | undefined): boolean {
  return /^(?!TYPE_).*(VARIABLE|PARAMETER)$/.test(symbol?.kind ?? '');
}

export function has(symbol: Sym, modifier: string): boolean {
  return symbol.modifiers.includes(modifier);
}

export function isStatic(symbol: Sym): boolean {
  return has(symbol, 'static');
}

function fileOf(symbol: Sym): string | undefined {
  return isClass(symbol) ? symbol.file : symbol.owner?.file;
}

/** Whether a symbol belongs to the teaching library. */
export function isLibrary(symbol: Sym): boolean {
  return fileOf(symbol)?.startsWith(LIBRARY_FILE) ?? false;
}

/** Whether a symbol belongs to JUnit, AssertJ or Hamcrest. */
export function isOfTestFramework(symbol: Sym): boolean {
  return isLibrary(symbol) && /^library:(org|junit)\./.test(fileOf(symbol) as string);
}

/** Whether the course itself declares a symbol. */
export function isOwn(symbol: Sym): boolean {
  return fileOf(symbol) !== undefined && !isLibrary(symbol);
}

export function signatureOf(method: Sym): Signature {
  return method.type as Signature;
}

/** The type that a call's argument is converted to. */
export function parameterType(call: Call, index: number): Type {
  const { parameters } = call.signature;
  const last = parameters[parameters.length - 1];
  const isSpread = call.passesArray === false && index >= parameters.length - 1;
  return isSpread && last.kind === 'array' ? last.element : parameters[index];
}

/** A type with its variables replaced. */
export function substitute(type: Type, variables: Sym[], values: Type[]): Type {
  const inner = (part: Type) => substitute(part, variables, values);
  switch (type.kind) {
    case 'variable':
      return variables.includes(type.symbol)
        ? (values[variables.indexOf(type.symbol)] ?? { kind: 'wildcard' })
        : type;
    case 'array':
      return { kind: 'array', element: inner(type.element) };
    case 'class':
      return { ...type, arguments: type.arguments.map(inner) };
    case 'method':
      return { kind: 'method', parameters: type.parameters.map(inner), returns: inner(type.returns) };
    default:
      return type;
  }
}

/** A type's classes and interfaces, nearest first, and itself among them. */
export function ancestors(type: Type): ClassType[] {
  if (type.kind === 'variable') return type.symbol.supertypes.flatMap(ancestors);
  if (type.kind === 'intersection') return type.parts.flatMap(ancestors);
  if (type.kind === 'union') {
    const [first, ...others] = type.parts.map(ancestors);
    return first.filter(({ symbol }) =>
      others.every((other) => other.some((each) => each.symbol === symbol)),
    );
  }
  if (type.kind !== 'class') return [];
  const { supertypes, typeParameters } = type.symbol;
  return [
    type,
    ...supertypes.flatMap((above) => ancestors(substitute(above, typeParameters, type.arguments))),
  ];
}

/** A type seen as one of its supertypes. */
export function asSuper(type: Type, qualifiedName: string): ClassType | undefined {
  return ancestors(type).find((above) => above.symbol.qualifiedName === qualifiedName);
}

export function isSubclass(below: Sym, above: Sym): boolean {
  return (
    below === above ||
    below.supertypes.some((type) => type.kind === 'class' && isSubclass(type.symbol, above))
  );
}

/** The class that a class extends, unless it is Object. */
export function superclassOf(symbol: Sym): ClassType | undefined {
  const [first] = symbol.supertypes;
  return first?.kind === 'class' && !isObject(first) && !isInterface(first.symbol) ? first : undefined;
}

/** A type and all the types that it is made of. */
export function partsOf(type: Type): Type[] {
  if (type.kind === 'array') return [type, ...partsOf(type.element)];
  if (type.kind === 'class') return [type, ...type.arguments.flatMap(partsOf)];
  if (type.kind === 'method') return [...type.parameters, type.returns].flatMap(partsOf);
  return 'parts' in type ? type.parts.flatMap(partsOf) : [type];
}

/** The classes that a type mentions. */
export function classesIn(type: Type): Sym[] {
  return partsOf(type).flatMap((part) => (part.kind === 'class' ? [part.symbol] : []));
}

/** An array's element type. Any other type is returned as it is. */
export function elementOf(type: Type): Type {
  return type.kind === 'array' ? type.element : type;
}

/** The elements' type, for an array of any depth. */
export function innermost(type: Type): Type {
  return type.kind === 'array' ? innermost(type.element) : type;
}

/** Whether a generic class is named without its type arguments, anywhere in a type. */
export function isRaw(type: Type): boolean {
  return partsOf(type).some(
    (part) =>
      part.kind === 'class' &&
      part.symbol.qualifiedName !== 'java.lang.Comparable' &&
      part.symbol.typeParameters.length > 0 &&
      (part.arguments.length === 0 || part.arguments.some((argument) => argument.kind === 'wildcard')),
  );
}

/** Whether a node names a class or a package, and so has no value. */
export function isTypeName(node: Node): boolean {
  return (
    /^(Array|Parameterized|Primitive)Type$/.test(node.kind) ||
    node.type?.kind === 'package' ||
    ((node.kind === 'Identifier' || node.kind === 'MemberSelect') &&
      (isClass(node.symbol) || node.symbol?.kind === 'TYPE_PARAMETER'))
  );
}

/** A type as the tables name it: `int`, `String`, `double[]`, and `T` for any type variable. */
export function shortName(type: Type): string {
  if (type.kind === 'array') return `${shortName(type.element)}[]`;
  if (type.kind === 'variable') return 'T';
  return type.kind === 'class' ? type.symbol.name : type.kind;
}
