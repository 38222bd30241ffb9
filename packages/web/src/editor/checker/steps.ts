// A page cannot use the browser's debugger, so each statement asks whether to pause: see running/pausing.ts.
import { enclosing, type Inspection, type Rewriter } from '@course/run/core';
import * as ts from 'typescript-7/ast';
import { CALL, DEBUGGER } from '../running/debug-channel.js';

function doesSomething(node: ts.Node): boolean {
  if (ts.isVariableStatement(node)) return !node.getText().startsWith('declare');
  if (!ts.isStatement(node) || ts.isDeclarationStatement(node)) return false;
  return !ts.isBlock(node) && !ts.isEmptyStatement(node) && !ts.isLabeledStatement(node.parent);
}

function scopeOf({ parent }: ts.Node): ts.Node {
  if (ts.isBindingElement(parent) || ts.isObjectBindingPattern(parent) || ts.isArrayBindingPattern(parent))
    return scopeOf(parent);
  if (ts.isVariableOrParameterDeclaration(parent) || ts.isVariableDeclarationList(parent))
    return scopeOf(parent);
  return ts.isVariableStatement(parent) ? parent.parent : parent;
}

function fieldsAt(statement: ts.Node): string[] {
  const owner = enclosing(
    statement,
    (node) => ts.isFunctionLikeDeclaration(node) && !ts.isArrowFunction(node),
  );
  if (!owner || !ts.isClassLikeDeclaration(owner.parent)) return [];
  const isStatic = (node: ts.Node) => Boolean(node.getModifiers()?.some(ts.isStaticKeyword));
  return owner.parent.members
    .filter(ts.isPropertyDeclaration)
    .filter(({ name }) => ts.isIdentifier(name) || ts.isPrivateIdentifier(name))
    .filter((field) => isStatic(field) === isStatic(owner))
    .map(({ name }) => `this.${name.getText()}`);
}

/** `numberOf` notes a step on a line, and gives its number. */
export function addSteps(
  { file, nodes }: Inspection,
  rewriter: Rewriter,
  numberOf: (line: number) => number,
): void {
  const variables = nodes
    .filter((node) => ts.isVariableOrParameterDeclaration(node) || ts.isBindingElement(node))
    .flatMap(({ name }) => (name && ts.isIdentifier(name) && name.text !== 'this' ? name : []))
    .map((name) => ({ name, scope: scopeOf(name) }));
  for (const body of nodes.filter(ts.isBlock).filter(({ parent }) => ts.isFunctionLikeDeclaration(parent)))
    rewriter.wrapRange(body.getStart() + 1, body.end - 1, `const ${CALL} = ${DEBUGGER}.enter();`, '');
  for (const node of nodes.filter(doesSomething)) {
    const isSeen = (scope: ts.Node) => enclosing(node, (outer) => outer === scope) !== undefined;
    // The nearest come first.
    const names = variables.filter(({ scope }) => isSeen(scope)).sort((a, b) => b.scope.pos - a.scope.pos);
    const [outer, inner] = [true, false].map((isTop) =>
      names.filter(({ scope }) => (scope === file) === isTop).map(({ name }) => name.text),
    );
    const getters = [...new Set([...inner, ...fieldsAt(node), ...outer])].map(
      (name) => `[${JSON.stringify(name)}, () => ${name}]`,
    );
    const step = numberOf(file.getLineAndCharacterOfPosition(node.getStart()).line + 1);
    const ask = `if (${DEBUGGER}.stops(${step}, ${CALL})) ${DEBUGGER}.pause(${step}, [${getters}]);`;
    if (Array.isArray(Reflect.get(node.parent, 'statements'))) rewriter.wrap(node, ask, '');
    else rewriter.wrap(node, `{${ask}`, '}');
  }
}
