// Finds what a program uses of Node that a page does not have.
import { enclosing, type Finding, type Inspection } from '@course/run/core';
import * as ts from 'typescript-7/ast';
import { BUILT_IN_MODULES } from '../supported.js';

const USE_FILES = 'Read files with In or BinaryIn, and write them with Out or BinaryOut.';
const USE_INPUT = 'Read the input with StdIn.';
const USE_URLS = 'Read an address with new In(url).';
const USE_IMPORT = 'Use import and export.';
const ADVICE: Array<[RegExp, string]> = [
  [/^node:fs/, USE_FILES],
  [/^node:readline|^process\.stdin/, USE_INPUT],
  [/^node:https?$|^fetch|^WebSocket/, USE_URLS],
  [/^require|^module|^exports/, USE_IMPORT],
  [/^__/, 'Use import.meta.dirname or import.meta.filename.'],
  [/^Buffer/, 'Use Uint8Array, TextEncoder and TextDecoder.'],
  [/^console\.table/, 'Print the rows with StdOut.printf.'],
  [/^@course/, 'It is only for tests and tools. Keep it out of the files that the program imports.'],
];
const MISSING_GLOBALS = [
  'Buffer',
  'require',
  'module',
  'exports',
  '__dirname',
  '__filename',
  'fetch',
  'WebSocket',
];
const MISSING_FROM_CONSOLE = ['table', 'trace', 'Console'];

export function refusal(node: ts.Node, name: string): Finding {
  const advice =
    ADVICE.find(([names]) => names.test(name))?.[1] ??
    'Do without it, or run the program with npx stdlib-run.';
  return { node, message: `${name} cannot work on a web page.`, advice };
}

/** The name under which `BUILT_IN_MODULES` has a module, if it does. */
export function builtInName(specifier: string): keyof typeof BUILT_IN_MODULES | undefined {
  const names = Object.keys(BUILT_IN_MODULES) as Array<keyof typeof BUILT_IN_MODULES>;
  return names.find((name) => name === specifier || name === `node:${specifier}`);
}

const lacks = (module: keyof typeof BUILT_IN_MODULES, member: string) =>
  BUILT_IN_MODULES[module]?.split(' ').includes(member) === false;

function isValue(name: ts.Identifier): boolean {
  const isMember =
    Reflect.get(name.parent, 'name') === name && !ts.isShorthandPropertyAssignment(name.parent);
  return !isMember && !ts.isPartOfTypeNode(name) && !ts.isTypeNode(name.parent);
}

/** Whether a name means what Node declares, and not something of the program's own. */
function isGlobal(name: ts.Identifier, { checker, file }: Inspection): boolean {
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  return (
    declarations.length > 0 && declarations.every(({ path }) => path !== file.path && /\.d\.ts$/.test(path))
  );
}

/** The members that are taken from a name just where it stands: `a` in `x.a` and in `const { a } = x`. */
function membersOf({ parent }: ts.Identifier): ts.Identifier[] {
  if (ts.isPropertyAccessExpression(parent)) return [parent.name].filter(ts.isIdentifier);
  if (!ts.isVariableDeclaration(parent) || !ts.isObjectBindingPattern(parent.name)) return [];
  const names = parent.name.elements.map((element) => element.propertyName ?? element.name);
  return names.filter((name): name is ts.Identifier => name !== undefined && ts.isIdentifier(name));
}

/** Node's globals, and the members of its modules, that a page lacks. */
export function* missingNames(inspection: Inspection): Iterable<Finding> {
  const wholeModules = new Map<string, keyof typeof BUILT_IN_MODULES>();
  for (const { moduleSpecifier, importClause } of inspection.nodes.filter(ts.isImportDeclaration)) {
    const module = ts.isStringLiteral(moduleSpecifier) && builtInName(moduleSpecifier.text);
    if (!module || !importClause || isTypeOnly(importClause.parent)) continue;
    const { name, namedBindings } = importClause;
    if (name) wholeModules.set(name.text, module);
    if (namedBindings && ts.isNamespaceImport(namedBindings))
      wholeModules.set(namedBindings.name.text, module);
    for (const element of namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : []) {
      const { text } = element.propertyName ?? element.name;
      if (!element.isTypeOnly && lacks(module, text)) yield refusal(element, `${text} from ${module}`);
    }
  }
  for (const name of inspection.nodes.filter(ts.isIdentifier).filter(isValue)) {
    const { text } = name;
    if (MISSING_GLOBALS.includes(text) && isGlobal(name, inspection)) yield refusal(name, text);
    const module = text === 'process' ? 'node:process' : wholeModules.get(text);
    for (const member of module || text === 'console' ? membersOf(name) : []) {
      const isMissing = module ? lacks(module, member.text) : MISSING_FROM_CONSOLE.includes(member.text);
      const isNodes = () => isGlobal(name, inspection) || isImported(name, inspection);
      if (isMissing && isNodes()) yield refusal(member, `${text}.${member.text}`);
    }
  }
}

function isImported(name: ts.Identifier, { checker }: Inspection): boolean {
  const kind = checker.getSymbolAtLocation(name)?.declarations[0]?.kind;
  return kind === ts.SyntaxKind.ImportClause || kind === ts.SyntaxKind.NamespaceImport;
}

/** Whether an import or an export leaves nothing in the compiled code. */
export function isTypeOnly(statement: ts.Node): boolean {
  const onlyTypes = /^(import|export)\s*(type\s+(?!from\b)|\{(\s*type\s[^,}]+,?)+\s*\})/;
  return onlyTypes.test(statement.getText()) || ts.isPartOfTypeNode(statement);
}

/** For a file that another imports. A page links them as they are needed, with no chance to wait. */
export function* waitingOnImport({ nodes }: Inspection): Iterable<Finding> {
  for (const node of nodes) {
    const waits = ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier);
    if (!waits || enclosing(node, ts.isFunctionLikeDeclaration)) continue;
    yield {
      node,
      message: 'On a web page, only the file that is started can use await outside a function.',
      advice: 'Move this into an async function, and call that from the file that is started.',
    };
  }
}
