// The compiler's errors about types, calls and returns.
import * as ts from 'typescript-7/ast';
import { enclosing, quote } from '../../syntax.js';
import { BARE_RETURN } from '../rules/statements.js';
import { unsetVariable } from '../rules/values.js';
import type { CompilerError, Rewording } from './compiler-error.js';
import { conversion, described } from './type-words.js';

const MAY_BE_MISSING = / \| (undefined|null)\b/;

function wrongType({ quoted: [given, wanted], marked, token }: CompilerError) {
  if (marked === 'return' && given === 'undefined') return BARE_RETURN;
  if (wanted.includes(') =>') && marked.includes('.') && !given.includes('=>')) {
    return {
      message: `${marked} is a method, so it cannot be given a value.`,
      advice: `Call it: ${marked}(...)`,
    };
  }
  if (given === 'number[]' && /^Math\.m(ax|in)$/.test(callAt(token)?.expression.getText() ?? '')) {
    return {
      message: 'This needs numbers, but it is given an array.',
      advice: `Put three dots before it, as in Math.max(...${marked}).`,
    };
  }
  if (given.replace(MAY_BE_MISSING, '') === wanted) {
    const missing = MAY_BE_MISSING.exec(given)?.[1];
    return {
      message: `This needs ${described(wanted)}, but the value may be ${missing}.`,
      advice: `Test for ${missing} first. If you are sure that it never is, put ! after the value.`,
    };
  }
  if (given === wanted.toUpperCase()[0] + wanted.slice(1)) {
    return {
      message: `In TypeScript, the type is ${wanted}, with a small letter.`,
      advice: `Change ${given} to ${wanted} where it was declared.`,
    };
  }
  // One string or number in the place of others, as with 'left' | 'right'.
  const isLiteral = /^["\d]/.test(wanted);
  return {
    message: `This needs ${isLiteral ? wanted : described(wanted)}, but it is given ${isLiteral ? given : described(given)}.`,
    advice: conversion(given, wanted),
  };
}

/** The innermost call that a token is in. */
const callAt = (token: ts.Node) =>
  enclosing(token, ts.isCallOrNewExpression) as ts.CallExpression | undefined;

function wrongCount({ text, token, checker }: CompilerError) {
  const [, wanted, given] = /^Expected (.*) arguments?, but got (\d+)/.exec(text) ?? [];
  const isIt = (node: ts.Node) =>
    ts.isCallOrNewExpression(node) && (node.arguments?.length ?? 0) === Number(given);
  const call = enclosing(token, isIt) as ts.CallExpression | undefined;
  if (!call) return undefined;
  const name = quote(call.expression);
  const count =
    { 0: 'no arguments', 1: '1 argument', '0-1': 'at most 1 argument' }[wanted] ??
    `${wanted.replace('-', ' to ')} arguments`;
  const message = `${name} takes ${count}, but it is given ${given}.`;
  if (/^StdIn\.read/.test(name) && wanted === '0')
    return { message, advice: 'To ask a question, print it first.' };
  if (/\.print(ln)?$/.test(name)) return { message, advice: 'Join what you print with +, or use printf.' };
  if (name.endsWith('main') && given === '0')
    return { message, advice: `Write ${name}(process.argv.slice(2)).` };
  if (ts.isNewExpression(call) && wanted === '0') {
    return { message, advice: `For it to take some, the class needs a method that is called constructor.` };
  }
  const parameters = checker.getResolvedSignature(call).getParameters();
  return { message, advice: `Call it like this: ${name}(${parameters.map(({ name }) => name).join(', ')})` };
}

function notCallable({ token, checker }: CompilerError) {
  const call = callAt(token);
  if (!call) return undefined;
  const name = quote(call.expression);
  const message = `${name} is not a method or a function, so it cannot be called.`;
  if (call.arguments.length === 0) return { message, advice: `Write ${name}, with no brackets.` };
  if (checker.getTypeAtLocation(call.expression).getApparentType().getNumberIndexType()) {
    return { message, advice: `An index stands in square brackets: ${name}[${quote(call.arguments[0])}]` };
  }
  return { message, advice: 'Look for a missing * before the bracket, or a missing ; on the line above.' };
}

function unsetField({ marked, token }: CompilerError) {
  const owner = enclosing(token, ts.isClassDeclaration) as ts.ClassDeclaration | undefined;
  const name = owner?.name?.text;
  const hasNamesake = owner?.members.some(
    (member) => ts.isMethodDeclaration(member) && member.name.getText() === name,
  );
  return {
    message: `The field ${marked} is not given a first value, and unlike Java, TypeScript gives it none.`,
    advice: hasNamesake
      ? `Rename the method ${name} to constructor.`
      : `Give it one here, with =, or write this.${marked} = ... in the constructor.`,
  };
}

export const TYPES: Rewording[] = [
  [[2322, 2345, 2820], wrongType],
  [[2554, 2555], wrongCount],
  [[2349, 6234], notCallable],
  [[2564], unsetField],
  [[2454], ({ marked }) => unsetVariable(marked)],
  [
    [2769, 2575],
    ({ token }) => ({
      message: `No form of ${quote(callAt(token)?.expression ?? token)} takes these arguments.`,
      advice:
        'Check how many there are, their order and their types. Your editor shows the forms as you type.',
    }),
  ],
  [
    [2355, 2366, 7030],
    () => ({
      message: 'This function should return a value, but it can end without one.',
      advice:
        'Make sure that every way through it reaches a return with a value, also when no if or loop is entered.',
    }),
  ],
  [
    [7027],
    () => ({
      message: 'This line can never be reached.',
      advice:
        'Move it above the return, break or endless loop. A value must start on the same line as its return.',
    }),
  ],
  [
    [2588],
    ({ marked }) => ({
      message: `${marked} is a const, so it cannot be changed.`,
      advice: 'Declare it with let.',
    }),
  ],
  [
    [2540, 2632],
    ({ marked }) => ({
      message: `${marked} cannot be changed from here.`,
      advice: 'Keep the new value in a variable of your own.',
    }),
  ],
  [
    [2542],
    ({ quoted: [type] }) =>
      type === 'String'
        ? { message: 'A string cannot be changed.', advice: 'Build a new one, with substring and +.' }
        : { message: 'This array may only be read.', advice: 'Make a copy with slice(), and change that.' },
  ],
  [
    [2364],
    () => ({
      message: 'Only a variable, a field or an element can stand on the left of =.',
      advice: 'To compare, write ===. To assign, put the variable first.',
    }),
  ],
  [
    [18047, 18048, 18049, 2531, 2532, 2533],
    ({ marked, text }) => {
      const missing = /null/.test(text.slice(text.indexOf('possibly'))) ? 'null' : 'undefined';
      return {
        message: `${marked} may be ${missing} here.`,
        advice: `Give it a value first, or test it with !== ${missing}. If you are sure that it has one, put ! after it.`,
      };
    },
  ],
  [
    [18046],
    ({ marked }) => ({
      message: `TypeScript does not know what kind of value ${marked} is.`,
      advice: `Ask first, as in: if (${marked} instanceof Error) ...`,
    }),
  ],
  [
    [7006, 7008, 7019],
    ({ quoted: [name] }) => ({
      message: `${name} needs a type.`,
      advice: `Write one after it, as in ${name}: number or ${name}: string.`,
    }),
  ],
  [
    [7005, 7034],
    ({ marked }) => ({
      message: `TypeScript cannot tell what ${marked} holds.`,
      advice: `Give it a type where it is declared, as in ${marked}: number or ${marked}: number[].`,
    }),
  ],
  [
    [7015, 7053, 7052, 2538],
    () => ({
      message:
        'Square brackets cannot be used like this: they need an array or a string, and a number as the index.',
      advice: 'A call needs round brackets. For a list or a map, use its methods, such as get.',
    }),
  ],
  [
    [2695],
    () => ({
      message: 'What stands before this comma is thrown away.',
      advice: 'Write two indexes as a[i][j], join conditions with &&, and write a decimal with a point.',
    }),
  ],
  [
    [2348],
    ({ token }) => ({
      message: 'An object is made with new.',
      advice: `Write new ${quote(callAt(token) ?? token)}.`,
    }),
  ],
  [
    [2673, 2351],
    () => ({
      message: 'This is not a class whose objects you can make with new.',
      advice: 'Call its methods on the name itself, as in StdRandom.uniformInt(6).',
    }),
  ],
  [
    [2488],
    ({ marked }) => ({
      message: `${marked} is not an array or a collection, so a loop cannot go through it.`,
      advice: 'To count, write for (let i = 0; i < n; i++).',
    }),
  ],
  [
    [2683],
    () => ({
      message: 'There is no object here for this to mean.',
      advice: 'Use this only inside a class, and write a function inside a method as () => ...',
    }),
  ],
  [
    [2377, 17009],
    () => ({
      message: "A subclass's constructor must call that of its parent before it does anything else.",
      advice: 'Begin it with super(...).',
    }),
  ],
  [
    [2511],
    () => ({
      message: 'This class is abstract, so it has no objects of its own.',
      advice: 'Make an object of a class that extends it.',
    }),
  ],
  [
    [2416],
    ({ quoted: [member, , parent] }) => ({
      message: `${member} does not have the same types here as in ${parent}.`,
      advice: 'Give it the same parameters and the same return type, or another name.',
    }),
  ],
  [
    [2420, 2515, 2654, 2720, 2739, 2740, 2741],
    () => ({ advice: 'Add what is missing, with the same names and types as where it is declared.' }),
  ],
];
