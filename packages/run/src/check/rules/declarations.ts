import * as ts from 'typescript-7/ast';
import { enclosing, isAssignment, isInside, nodesIn } from '../../syntax.js';
import type { Finding, Inspection } from '../rule.js';

type Variable = (ts.VariableDeclaration | ts.ParameterDeclaration) & { name: ts.Identifier };

const isVariable = (node: ts.Node): node is Variable =>
  ts.isVariableOrParameterDeclaration(node) && ts.isIdentifier(node.name);
const isCounter = (variable: Variable) => ts.isForStatement(variable.parent.parent);
const ownerOf = (node: ts.Node) =>
  enclosing(node, (outer) => ts.isFunctionLike(outer) || ts.isClassLikeDeclaration(outer));

function scopeOf({ parent }: Variable): ts.Node {
  if (!ts.isVariableDeclarationList(parent)) return parent;
  return ts.isVariableStatement(parent.parent) ? parent.parent.parent : parent.parent;
}

function isRead(variable: Variable): boolean {
  return nodesIn(scopeOf(variable)).some((node) => {
    if (!ts.isIdentifier(node) || node.text !== variable.name.text || node === variable.name) return false;
    return !(isAssignment(node.parent) && node.pos === node.parent.pos);
  });
}

/**
 * Java lets no variable hide another of the same method. TypeScript programs may, so only two cases are refused, which
 * are never meant: a loop inside a loop with the same counter, and a `let` in front of what should be an assignment.
 */
export function* hiddenVariables({ nodes }: Inspection): Iterable<Finding> {
  const earlier = new Map<string, Variable[]>();
  for (const variable of nodes.filter(isVariable)) {
    const node = variable.name;
    const namesakes = earlier.get(node.text) ?? [];
    earlier.set(node.text, [...namesakes, variable]);
    if (!ts.isVariableDeclaration(variable) || !variable.initializer) continue;
    const hidden = namesakes.findLast(
      (other) =>
        scopeOf(other) !== scopeOf(variable) &&
        isInside(variable, scopeOf(other)) &&
        ownerOf(other) === ownerOf(variable),
    );
    const isRepeated = (other: Variable) => scopeOf(other) === scopeOf(variable);
    // The compiler sees to let and const, but allows var.
    if (namesakes.some(isRepeated)) {
      yield { node, message: `${node.text} is declared twice.`, advice: 'To change it, leave out the var.' };
    } else if (hidden && isCounter(hidden) && isCounter(variable)) {
      yield {
        node,
        message: `The loop round this one already counts with ${node.text}.`,
        advice: 'Give this counter another name.',
      };
    } else if (hidden && !isRead(variable)) {
      yield {
        node,
        message: `This makes a second variable called ${node.text}, and leaves the first one unchanged.`,
        advice: `To change the first one, write ${node.text} = ..., with no let or const in front.`,
      };
    }
  }
}

function declaresMain(node: ts.Node): boolean {
  if (ts.isFunctionDeclaration(node)) return ts.isSourceFile(node.parent);
  if (ts.isMethodDeclaration(node)) return ts.isClassDeclaration(node.parent);
  const value = ts.isVariableDeclaration(node) && !ownerOf(node) && node.initializer;
  return Boolean(value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)));
}

/** For the file that was started. Java calls `main` by itself, and Node does not. */
export function* uncalledMain({ nodes }: Inspection): Iterable<Finding> {
  const mentions = nodes.filter((node) => ts.isIdentifier(node) && node.text === 'main');
  const isDeclared = (name: ts.Node) =>
    declaresMain(name.parent) && Reflect.get(name.parent, 'name') === name;
  const mains = mentions.filter(isDeclared).map(({ parent }) => parent);
  const isUse = (name: ts.Node) =>
    !mains.some((main) => isInside(name, main)) &&
    !ts.isExportSpecifier(name.parent) &&
    !ts.isExportAssignment(name.parent) &&
    name.parent.getText() !== 'import.meta.main';
  if (mains.length === 0 || mentions.some(isUse)) return;
  const [main] = mains;
  yield {
    node: mentions.find(isDeclared) as ts.Node,
    message: 'main is never called: unlike Java, TypeScript does not start it by itself.',
    advice: `End the file with this line: ${callOf(main)};`,
  };
}

function callOf(main: ts.Node): string {
  const value = ts.isVariableDeclaration(main) ? (main.initializer as ts.Node) : main;
  const call =
    ts.isFunctionLike(value) && value.parameters.length > 0 ? 'main(process.argv.slice(2))' : 'main()';
  if (!ts.isClassDeclaration(main.parent)) return call;
  const name = main.parent.name?.text;
  return main.getModifiers()?.some(ts.isStaticKeyword) ? `${name}.${call}` : `new ${name}().${call}`;
}
