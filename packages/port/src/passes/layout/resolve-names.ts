// Gives every use its name, and the file its imports. A variable keeps its own name unless it would hide something.
import { capitalized, firstFree, isReserved, otherNames } from '../../analysis/names.js';
import { outputName } from '../../build/file.js';
import type { Sym } from '../../javac/tree.js';
import { isClass } from '../../javac/types.js';
import { moduleOf } from '../../tables/classes.js';
import { name } from '../../tree/make.js';
import type { Node } from '../../tree/nodes.js';
import { childrenOf, find, parentsIn, rewrite, walk } from '../../tree/walk.js';
import { type Context, eachFile } from '../context.js';
import { Imports, specifier } from './imports.js';

export const resolveNames = eachFile((file, cx) => {
  const imports = new Imports(new Set(cx.names.topLevelIn(file.source)));
  const parents = parentsIn(file);
  const isValue = (node: Node) => {
    const parent = parents.get(node) as Node;
    const user = parents.get(parent);
    return parent.kind !== 'NamedType' || (user?.kind === 'Class' && user.superclass === parent);
  };
  const isLocalClass = (symbol: Sym) => symbol.nesting === 'LOCAL';
  // The course's names choose first, then the library's. JavaScript's own can always be reached through globalThis.
  rewrite(file, {
    Reference: (node) =>
      isLocalClass(node.symbol)
        ? undefined
        : name(referenceTo(cx, file, node.symbol, isValue(node), imports)),
  });
  rewrite(file, {
    LibraryName: (node) =>
      name(
        imports.add(moduleOf(node.name), node.name, isValue(node), [
          node.name,
          `std${capitalized(node.name)}`,
        ]),
      ),
  });
  rewrite(file, {
    Global: (node) => name(imports.taken.has(node.name) ? `globalThis.${node.name}` : node.name),
  });
  file.imports = imports.declarations();
  const names = new Map<Sym, string>();
  nameVariables(file, names);
  for (const node of find(file, 'Class', 'Field', 'Method'))
    node.name ??= node.symbol.nesting === 'ANONYMOUS' ? '' : cx.names.of(node.symbol);
});

function referenceTo(
  { names, program, shapes }: Context,
  file: Node<'File'>,
  symbol: Sym,
  isValue: boolean,
  imports: Imports,
): string {
  const declared = names.declaredAs(symbol);
  const home = (program.declarationOf(symbol) ?? program.declarationOf(symbol.owner as Sym))?.file;
  if (symbol.kind === 'TYPE_PARAMETER' || !home || home === file.source) return declared;
  const from = specifier(file.name, outputName(home));
  const owner = symbol.owner?.name ?? '';
  if (isClass(symbol) || !shapes.isModule(symbol.owner))
    return imports.add(from, declared, isValue, [
      declared,
      owner ? `${owner}${capitalized(declared)}` : `Other${declared}`,
    ]);
  return `${imports.add(from, '*', isValue, [owner, `${owner}Module`])}.${declared}`;
}

function isScope(node: Node, parent: Node): boolean {
  if (node.kind === 'Block') return !/^(Method|Lambda|Catch)$/.test(parent.kind);
  return /^(Method|Lambda|Catch|For|ForEach|Switch)$/.test(node.kind);
}

function declaredIn(scope: Node): Node<'Local' | 'Class'>[] {
  const declared: Node<'Local' | 'Class'>[] = [];
  walk(scope, (node, parent) => {
    if (node.kind === 'Local' || (node.kind === 'Class' && node.symbol.nesting === 'LOCAL'))
      declared.push(node);
    return node === scope || !isScope(node, parent);
  });
  return declared;
}

/** `names` has the variables of the scopes around a node. */
function nameVariables(node: Node, names: Map<Sym, string>, parent = node): void {
  const declared = isScope(node, parent) ? declaredIn(node) : [];
  if (declared.length > 0) chooseNames(node, declared, names);
  for (const child of childrenOf(node)) nameVariables(child, names, node);
  if (node.kind === 'Variable' || node.kind === 'Reference')
    Object.assign(node, { kind: 'Name', text: names.get(node.symbol) ?? node.symbol.name });
}

function chooseNames(scope: Node, declared: Node<'Local' | 'Class'>[], names: Map<Sym, string>): void {
  const inside = find(scope, 'Local', 'Class').map(({ symbol }) => symbol);
  const taken = new Set<string | undefined>();
  for (const use of find(scope, 'Name', 'Variable', 'Reference')) {
    if (use.kind === 'Name') taken.add(use.text.split('.')[0]);
    else if (!inside.includes(use.symbol)) taken.add(names.get(use.symbol));
  }
  const isAdded = ({ kind }: Sym) => /^(NEW|TEMPORARY|THIS|BOUND)_VARIABLE$/.test(kind);
  const written = new Set(inside.filter((symbol) => !isAdded(symbol)).map((symbol) => symbol.name));
  for (const node of declared.toSorted((a, b) => Number(isAdded(a.symbol)) - Number(isAdded(b.symbol)))) {
    const { symbol } = node;
    const own = symbol.name || '_';
    const isTaken = (each: string) =>
      taken.has(each) || isReserved(each) || ((each !== own || isAdded(symbol)) && written.has(each));
    node.name = firstFree(isAdded(symbol) && !isReserved(own) ? [own] : [own, ...otherNames(own)], isTaken);
    names.set(symbol, node.name);
    taken.add(node.name);
  }
}
