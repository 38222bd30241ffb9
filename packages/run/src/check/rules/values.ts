// A method that is not called, or a call that gives nothing, where a value is needed.
import * as ts from 'typescript-7/ast';
import { type Checker, SymbolFlags, type Type, TypeFlags } from 'typescript-7/sync';
import {
  calledName,
  isArithmetic,
  isAssignment,
  isCondition,
  isEquality,
  isOrdering,
  otherOperand,
  quote,
  withBrackets,
} from '../../syntax.js';
import { type Finding, type Inspection, isPrimitive, withTypes } from '../rule.js';

const PRINTS = /^(print|println|printf|format|log)$/;

const CALLABLE_DECLARATIONS = [
  ts.SyntaxKind.FunctionDeclaration,
  ts.SyntaxKind.MethodDeclaration,
  ts.SyntaxKind.MethodSignature,
];

const isName = (node: ts.Node) => ts.isIdentifier(node) || ts.isPropertyAccessExpression(node);
const isFunction = (type: Type) => type.isObjectType() && type.getCallSignatures().length > 0;
const isArgument = (node: ts.Node) =>
  ts.isCallOrNewExpression(node.parent) && node.parent.expression !== node && ts.isExpression(node);
const isInitializer = (node: ts.Node) =>
  (ts.isVariableOrPropertyDeclaration(node.parent) || ts.isPropertyAssignment(node.parent)) &&
  node.parent.initializer === node;

/** Whether an expression is printed, joined to a string or calculated with. TypeScript lets anything be the first two. */
function isUsedAsValue(node: ts.Node): boolean {
  const { parent } = node;
  if (isArgument(node)) return PRINTS.test(calledName(parent) ?? '');
  return isArithmetic(parent) || isOrdering(parent) || ts.isTemplateSpan(parent);
}

/** Whether an expression stands where a function makes no sense, or where that depends on the types round it. */
function mayNeedValue(node: ts.Node): boolean {
  const { parent } = node;
  return (
    isUsedAsValue(node) ||
    isCondition(node) ||
    isEquality(parent) ||
    isAssignment(parent) ||
    isArgument(node) ||
    isInitializer(node) ||
    ts.isReturnStatement(parent) ||
    isStatementOrSubject(node) ||
    (ts.isAccessExpression(parent) && (parent.expression === node || ts.isElementAccessExpression(parent)))
  );
}

function isStatementOrSubject(node: ts.Node): boolean {
  const { parent } = node;
  const hasSubject =
    ts.isExpressionStatement(parent) || ts.isSwitchStatement(parent) || ts.isForOfStatement(parent);
  return hasSubject && parent.expression === node;
}

function needsValue(name: ts.Node, type: Type, checker: Checker): boolean {
  const node = withBrackets(name);
  const { parent } = node;
  if (isUsedAsValue(node) || isStatementOrSubject(node)) return true;
  // A variable may hold a function that was looked up, and not found.
  if (isCondition(node)) return methodNamedBy(name, checker) !== undefined;
  if (isEquality(parent)) return isPrimitive(checker.getTypeAtLocation(otherOperand(node) as ts.Node));
  if (ts.isElementAccessExpression(parent)) {
    if (ts.isNewExpression(parent.parent)) return false;
    return parent.expression === node && checker.isArrayLikeType(type.getCallSignatures()[0].getReturnType());
  }
  if (ts.isPropertyAccessExpression(parent)) return belongsToResult(parent.name.text, type);
  const wanted = checker.getContextualType(node as ts.Expression);
  return wanted !== undefined && isPrimitive(wanted);
}

/** As `trim` does in `StdIn.readLine.trim()`. A function has a `length` of its own, which no beginner means. */
function belongsToResult(member: string, type: Type): boolean {
  if (member !== 'length' && type.getProperty(member)) return false;
  return type.getCallSignatures()[0].getReturnType().getApparentType().getProperty(member) !== undefined;
}

/** The mention of a declared method or function that a name is, or that it was given as its first value. */
function methodNamedBy(name: ts.Node, checker: Checker): ts.Node | undefined {
  const found = checker.getSymbolAtLocation(name);
  const symbol = found && found.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(found) : found;
  if (!symbol) return undefined;
  if (symbol.declarations.some(({ kind }) => CALLABLE_DECLARATIONS.includes(kind))) return name;
  const declaration = symbol.valueDeclaration?.resolve();
  const value = declaration && ts.isVariableOrPropertyDeclaration(declaration) && declaration.initializer;
  if (!value) return undefined;
  if (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) return name;
  const isEarlier = value.getSourceFile() === name.getSourceFile() && value.end <= name.pos;
  return isEarlier && isName(value) ? methodNamedBy(value, checker) : undefined;
}

export function* uncalledMethods({ nodes, checker }: Inspection): Iterable<Finding> {
  const names = nodes.filter((node) => isName(node) && mayNeedValue(withBrackets(node)));
  for (const [name, type] of withTypes(checker, names)) {
    if (!isFunction(type) || !needsValue(name, type, checker)) continue;
    const node = methodNamedBy(name, checker) ?? name;
    const kind = ts.isIdentifier(node) ? 'function' : 'method';
    const takesNone = type.getCallSignatures().some(({ parameters }) => parameters.length === 0);
    yield {
      node,
      message: `${quote(node)} is a ${kind}, and without brackets it is not called.`,
      advice: takesNone ? `Write ${quote(node)}().` : `Write ${quote(node)}(...), with its arguments.`,
    };
  }
}

export function* missingValues({ nodes, checker }: Inspection): Iterable<Finding> {
  const used = nodes.filter((node) => {
    if (ts.isIdentifier(node)) return node.text !== 'undefined' && isUsedAsValue(withBrackets(node));
    return ts.isCallExpression(node) && (isUsedAsValue(withBrackets(node)) || isInitializer(node));
  });
  for (const [node, { flags }] of withTypes(checker, used)) {
    if (ts.isCallExpression(node) && flags & TypeFlags.Void) {
      yield {
        node,
        message: `${quote(node.expression)} returns nothing, so there is no value to use here.`,
        advice: 'Call it on a line of its own, or make it return a value.',
      };
    } else if (ts.isIdentifier(node) && flags & TypeFlags.Undefined && startsUnset(node, checker)) {
      yield { node, ...unsetVariable(node.text) };
    }
  }
}

/** Java's `Math.max` takes two numbers, and a beginner who gives it one expects it to remember the others. */
export function* loneExtremes({ nodes }: Inspection): Iterable<Finding> {
  for (const node of nodes.filter(ts.isCallExpression)) {
    if (node.arguments.length > 1 || node.arguments.some(ts.isSpreadElement)) continue;
    const name = node.expression.getText();
    if (name !== 'Math.max' && name !== 'Math.min') continue;
    yield {
      node,
      message: `${name} has nothing to choose between.`,
      advice: `Give it two numbers, as in best = ${name}(best, x).`,
    };
  }
}

function startsUnset(name: ts.Node, checker: Checker): boolean {
  const declaration = checker.getSymbolAtLocation(name)?.valueDeclaration?.resolve();
  if (!declaration || !ts.isVariableDeclaration(declaration)) return false;
  return !declaration.initializer && !declaration.type && ts.isVariableStatement(declaration.parent.parent);
}

export const unsetVariable = (name: string) => ({
  message: `${name} is used here, but it may not have been given a value yet.`,
  advice: `Give it a first value where it is declared: let ${name} = ...;`,
});
