// The compiler's errors about comparisons, conditions and arithmetic.
import * as ts from 'typescript-7/ast';
import { TypeFlags } from 'typescript-7/sync';
import { enclosing, isOrdering, operatorOf, quote } from '../../syntax.js';
import { mayBe } from '../rule.js';
import type { CompilerError, Rewording } from './compiler-error.js';
import { conversion, described } from './type-words.js';

function wrongOperands({ quoted: [operator, left, right], token }: CompilerError) {
  const isChain = (node: ts.Node) => ts.isBinaryExpression(node) && isOrdering(node) && isOrdering(node.left);
  const chain = enclosing(token, isChain) as
    | (ts.BinaryExpression & { left: ts.BinaryExpression })
    | undefined;
  if (chain) {
    return {
      message: 'Comparisons cannot be chained.',
      advice: `Write ${quote(chain.left)} && ${quote(chain.left.right)} ${operator} ${quote(chain.right)}.`,
    };
  }
  const message = `${operator} cannot be used between ${described(left)} and ${described(right)}.`;
  if ([left, right].some((type) => type.endsWith('[]'))) {
    return { message, advice: "Use the array's length, or pick one element with an index." };
  }
  if (token.getText() === '!') return { message, advice: 'Put brackets round all that follows the !.' };
  return {
    message,
    advice: described(left) === 'a string' ? conversion(left, right) : conversion(right, left),
  };
}

function neverEqual({ text, quoted: [left, right] }: CompilerError) {
  if (text.includes('not comparable') && left === 'boolean') {
    return { message: 'A case has a value, and not a condition.', advice: 'Use if and else if.' };
  }
  if (described(left) === described(right)) {
    return {
      message: `This compares ${left} with ${right}, so the answer is always the same.`,
      advice: 'Check the values, whether && should be ||, and whether a const should be a let.',
    };
  }
  return {
    message: `This compares ${described(left)} with ${described(right)}, and those are never equal.`,
    advice: described(left) === 'a string' ? conversion(left, right) : conversion(right, left),
  };
}

function notANumber({ marked, token, checker }: CompilerError) {
  const message = `${marked} is not a number, so it cannot be used in arithmetic.`;
  const isOperand = (node: ts.Node) =>
    node.getStart() === token.getStart() && node.getText().startsWith(marked);
  const operand = isOperand(token) ? token : enclosing(token, isOperand);
  if (!operand) return { message };
  if (!mayBe(checker.getTypeAtLocation(operand), TypeFlags.StringLike)) {
    return { message, advice: 'Check its type. Comparisons need brackets round them inside a calculation.' };
  }
  if (operatorOf(operand) === '+') {
    return {
      message: 'The text is joined first, and then it cannot be used in arithmetic.',
      advice: "Put brackets round the calculation, as in 'Left: ' + (a - b).",
    };
  }
  if (ts.isStringLiteral(operand) && operatorOf(operand.parent) === '*') {
    return { message, advice: `To repeat it, write ${marked}.repeat(n).` };
  }
  if (/charAt|^['"].['"]$/.test(marked))
    return { message, advice: "For a character's code, use charCodeAt." };
  return { message, advice: conversion('string', 'number') };
}

export const OPERATORS: Rewording[] = [
  [[2365], wrongOperands],
  [[2367, 2678], neverEqual],
  [[2362, 2363, 2356], notANumber],
  [
    [2447],
    ({ quoted: [operator, meant] }) => ({
      message: `${operator} works on the bits of numbers, and not on conditions.`,
      advice: `Write ${meant}.`,
    }),
  ],
  [
    [2872, 2873],
    ({ marked }) => ({
      message: `${marked} is not a condition, so the answer is always the same.`,
      advice: 'Write each comparison in full, as in x === 6 || x === 7.',
    }),
  ],
  [
    [2839],
    () => ({
      message: '=== asks if two arrays or objects are the very same one, and a new one never is.',
      advice: 'Compare what is in them: a.length === 0, or Arrays.equals(a, b).',
    }),
  ],
  [[2845], () => ({ message: 'Nothing is equal to NaN, not even NaN.', advice: 'Use Number.isNaN(x).' })],
  [
    [1345],
    ({ marked }) => ({
      message: `${marked} returns nothing, so it cannot be a condition.`,
      advice: 'Call it on a line of its own, or make it return a boolean.',
    }),
  ],
];
