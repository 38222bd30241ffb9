// What is known and collected while one file is written.
//
// The functions of emit/ return TypeScript as text. Any expression with an operator comes in parentheses,
// so none has to think of precedence, and the formatter takes out those that are not needed.
import type { Analysis } from '../analysis/analysis.js';
import { capitalized, firstFree, isReserved, otherNames } from '../analysis/names.js';
import { isLifted } from '../analysis/shapes.js';
import { type Hazard, placeOf } from '../hazards.js';
import {
  descendants,
  enclosing,
  lineOf,
  type Node,
  nodesIn,
  type SourceFile,
  type Sym,
} from '../javac/tree.js';
import { classesIn, isClass, isLocal, isOwn, isStatic } from '../javac/types.js';
import { packageFile } from '../paths.js';
import { type Problem, Refusal } from '../problems.js';
import { Imports, LIBRARY } from './file/imports.js';
import { Comments } from './layout/comments.js';
import { Rows } from './layout/rows.js';

/** The declarations that a function's body needs before its first statement. */
interface Prelude {
  /** The class of `this` in that function. */
  owner: Sym | undefined;
  lines: Set<string>;
}

export class Context {
  readonly imports: Imports;
  readonly comments: Comments;
  readonly rows = new Rows();
  readonly cautions: Problem[] = [];
  /** Variables that are written as another expression. */
  readonly substitutions = new Map<Sym, string>();
  readonly #declared: Set<string>;
  readonly #locals = new Map<Sym, string>();
  readonly #mentioned = new Map<Node, Set<string>>();
  readonly #preludes: Prelude[] = [];
  readonly #aliases = new Map<Sym, string>();

  constructor(
    readonly facts: Analysis,
    readonly file: SourceFile,
    reword: (comment: string) => string,
  ) {
    this.imports = new Imports(file.name);
    this.comments = new Comments(file.text, reword);
    const names = nodesIn(file).flatMap((node) => {
      if (node.kind === 'Variable') return isLocal(node.symbol) ? [node.name] : [];
      if (node.kind !== 'Class' && node.kind !== 'Method') return [];
      return [...node.symbol.typeParameters, ...(node.symbol.nesting === 'LOCAL' ? [node.symbol] : [])].map(
        ({ name }) => name,
      );
    });
    this.#declared = new Set([...names, ...facts.names.topLevelIn(file)]);
  }

  get isChecking(): boolean {
    return this.facts.exactness.mode === 'checking';
  }

  needs(node: Node, hazard: Hazard): boolean {
    return this.facts.exactness.needs(node, hazard);
  }

  /** A call of one of src/probes.ts. */
  probe(name: string, node: Node, ...values: string[]): string {
    const probes = this.imports.add(packageFile('dist/probes.js').href, '*', true, ['$probes'], () => false);
    return `${probes}.${name}(${[JSON.stringify(placeOf(node)), ...values].join(', ')})`;
  }

  /** An exact spelling that throws where a hazard is met. */
  guarded(node: Node, hazard: Hazard, exact: string): string {
    return this.isChecking ? this.probe('guarded', node, `'${hazard}'`, `() => ${exact}`) : exact;
  }

  /** The name of one of the library's exports. */
  library(name: string, isValue = true): string {
    const other = /^[A-Z]/.test(name) ? `Library${name}` : `java${capitalized(name)}`;
    return this.imports.add(LIBRARY, name, isValue, [name, other], (each) => this.#declared.has(each));
  }

  /** One of JavaScript's own names, which the program may have taken. */
  global(name: string): string {
    const isOwnClass = (node: Node) =>
      node.kind === 'Identifier' && node.name === name && isOwn(node.symbol) && isClass(node.symbol);
    const mayBeImported =
      /^[A-Z]/.test(name) &&
      this.facts.program.classes.some(({ symbol }) => symbol.name === name) &&
      nodesIn(this.file).some(isOwnClass);
    return this.#declared.has(name) || mayBeImported ? `globalThis.${name}` : name;
  }

  /** The name of one of the course's classes, or of a member that stands at the top level of its file. */
  reference(symbol: Sym, isValue = true): string {
    const { program, names, shapes } = this.facts;
    const name = names.of(symbol);
    const home = program.declarationOf(symbol)?.file;
    if (!home || home === this.file) return name;
    const topLevel = names.topLevelIn(this.file);
    const owner = symbol.owner as Sym;
    if (shapes.isModule(owner)) {
      const module = this.imports.add(home.name, '*', isValue, [owner.name, `${owner.name}Module`], (each) =>
        topLevel.has(each),
      );
      return `${module}.${name}`;
    }
    const other = owner ? `${owner.name}${capitalized(name)}` : `Other${name}`;
    const isTaken = (each: string) =>
      topLevel.has(each) || (symbol.nesting !== 'TOP_LEVEL' && this.#declared.has(each));
    return this.imports.add(home.name, name, isValue, [name, other], isTaken);
  }

  /** A local variable's name. It gives way to anything at the top level that its method also uses. */
  local(symbol: Sym): string {
    const known = this.substitutions.get(symbol) ?? this.#locals.get(symbol);
    if (known) return known;
    const declaration = this.facts.program.declarationOf(symbol);
    const mentioned = declaration ? this.#topLevelNamesIn(memberAround(declaration)) : new Set();
    const isFree = !isReserved(symbol.name) && !mentioned.has(symbol.name);
    const name = isFree
      ? symbol.name
      : firstFree(otherNames(symbol.name), (each) => this.#declared.has(each));
    this.#locals.set(symbol, name);
    return name;
  }

  /** A name for a variable of the translation's own, which hides nothing that a node uses. */
  freshName(names: string[], within: Node[]): string {
    const used = new Set(
      within.flatMap((node) => descendants(node)).flatMap((node) => ('name' in node ? [node.name] : [])),
    );
    return firstFree(names, (name) => used.has(name));
  }

  /** Writes a function's body, and returns first the declarations that it turned out to need. */
  withPrelude(owner: Sym | undefined, write: () => string): [prelude: string, body: string] {
    const lines = new Set<string>();
    this.#preludes.push({ owner, lines });
    const body = write();
    this.#preludes.pop();
    return [[...lines].join('\n'), body];
  }

  /** Declares a variable at the start of the current function. */
  declareEarly(name: string, type: string): void {
    this.#preludes.at(-1)?.lines.add(`let ${name}!: ${type};`);
  }

  temporary(base: string, type: string): string {
    const name = firstFree([base], (each) => this.#declared.has(each) || this.imports.has(each));
    this.#declared.add(name);
    this.declareEarly(name, type);
    return name;
  }

  /** How a class that is declared inside a method names that method's `this`. */
  aliasOfThis(owner: Sym): string {
    const name = this.#aliases.get(owner) ?? firstFree(['outer'], (each) => this.#declared.has(each));
    this.#aliases.set(owner, name);
    this.#declared.add(name);
    this.#preludes.findLast((prelude) => prelude.owner === owner)?.lines.add(`const ${name} = this;`);
    return name;
  }

  /** Tells of a place where the translation may differ. Under `--exact`, that is a refusal. */
  caution(node: Node, what: string, advice: string): void {
    if (this.facts.exactness.mode === 'exact') throw new Refusal(node, what, advice);
    const line = lineOf(node);
    if (this.cautions.some((other) => other.line === line && other.what === what)) return;
    this.cautions.push({ file: this.file.name, line, what, advice });
  }

  #topLevelNamesIn(member: Node): Set<string> {
    const { names, shapes, program } = this.facts;
    const known = this.#mentioned.get(member);
    if (known) return known;
    const symbols = descendants(member).flatMap((node) => {
      if (node.kind === 'NewClass') return classesIn(node.type);
      return (node.kind === 'Identifier' || node.kind === 'MemberSelect') && node.symbol ? [node.symbol] : [];
    });
    const written = symbols
      .filter((symbol) => isOwn(symbol) && (isClass(symbol) || isStatic(symbol)))
      .map((symbol) => {
        const isHere = program.declarationOf(symbol)?.file === this.file;
        return names.of(
          isClass(symbol) || (isHere && shapes.isFreestanding(symbol)) ? symbol : (symbol.owner as Sym),
        );
      });
    const mentioned = new Set(written);
    this.#mentioned.set(member, mentioned);
    return mentioned;
  }
}

/** The method, field or block of a named class that holds a node. */
function memberAround(node: Node): Node {
  const { parent } = node;
  if (!parent) return node;
  return parent.kind === 'Class' && (isLifted(parent.symbol) || !enclosing(parent, 'Class'))
    ? node
    : memberAround(parent);
}
