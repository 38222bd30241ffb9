// The compiler's errors about punctuation, and about TypeScript that Node cannot run.
import * as ts from 'typescript-7/ast';
import { enclosing } from '../../syntax.js';
import type { CompilerError, Rewording } from './compiler-error.js';

const LOOK_BEFORE =
  'Look just before the mark, and at the line above, for a missing bracket, quote, comma or +.';

function notErasable({ token }: CompilerError) {
  if (ts.isEnumDeclaration(token.parent)) {
    const names = token.parent.members.slice(0, 3).map(({ name }) => `'${name.getText()}'`);
    return {
      message: 'Node cannot run an enum by itself, so this folder does not allow one.',
      advice: `Use strings: type ${token.parent.name.text} = ${names.join(' | ')};`,
    };
  }
  const parameter = enclosing(token, ts.isParameterDeclaration);
  if (parameter && ts.isParameterDeclaration(parameter) && parameter.getModifiers()) {
    const name = parameter.name.getText();
    return {
      message: `Node cannot run a field that is declared among a constructor's parameters, so this folder does not allow one.`,
      advice: `Remove ${token.getText()} here, declare ${name} as a field of the class, and write this.${name} = ${name}; in the constructor.`,
    };
  }
  return token.getText() === '<'
    ? { message: 'Node cannot run a cast in angle brackets.', advice: 'Write the type last: value as Type.' }
    : {
        message:
          'Node cannot run a namespace, or an import or export with =, so this folder does not allow one.',
        advice:
          "Put export before what other files need, and write import { Name } from './File.ts'; in them.",
      };
}

function notAMember({ marked }: Pick<CompilerError, 'marked'>) {
  return {
    message: 'Only fields, methods and a constructor can stand directly inside a class.',
    advice: /^(function|let|const|var)$/.test(marked)
      ? `Remove the word ${marked}.`
      : 'Write a field as name: type. If a method was meant to go on, look above for a } too many.',
  };
}

function unexpected({ marked, token }: CompilerError) {
  if (marked === 'else') {
    return {
      message: 'This else belongs to no if.',
      advice: 'Look for a ; straight after the if (...), or for missing { } round the lines between the two.',
    };
  }
  if (marked === '}') {
    return { message: 'This } closes nothing.', advice: 'Remove it, or look above for a missing {.' };
  }
  if (/^(let|const|var)$/.test(marked) && enclosing(token, ts.isClassDeclaration))
    return notAMember({ marked });
  if (/^(public|private|static)$/.test(marked)) {
    return { message: `Only a member of a class can be ${marked}.`, advice: 'Remove the word.' };
  }
  return { message: `TypeScript did not expect ${marked} here.`, advice: LOOK_BEFORE };
}

export const SYNTAX: Rewording[] = [
  [[1294], notErasable],
  [[1128, 1434, 1440, 1435, 1003, 1012, 1135, 1136], unexpected],
  [
    [1005],
    ({ quoted: [wanted], marked }) => ({
      message: `TypeScript expected ${wanted} ${marked ? `before ${marked}` : 'here'}.`,
      advice: wanted === '(' ? 'Put round brackets round the condition or the parameters.' : LOOK_BEFORE,
    }),
  ],
  [
    [1109],
    () => ({
      message: 'A value is missing here.',
      advice: 'Look for an operator with nothing on one side of it.',
    }),
  ],
  [
    [1002, 1160],
    () => ({
      message: 'This string has no closing quote.',
      advice: 'End it with the same kind of quote that it starts with.',
    }),
  ],
  [[1010], () => ({ message: 'A comment that starts with /* is never closed.', advice: 'End it with */.' })],
  [
    [1127],
    ({ marked }) => ({
      message: `The character ${marked} cannot be used outside a string.`,
      advice: 'Type it again. Text copied from a handout often has curly quotes or long dashes.',
    }),
  ],
  [
    [1351],
    () => ({
      message: 'A letter cannot come straight after a number.',
      advice: 'To multiply, write *, as in 2 * r.',
    }),
  ],
  [
    [1156],
    () => ({
      message: 'This variable would be gone as soon as it was made.',
      advice: 'Declare it above the if or the loop, and only give it its value here.',
    }),
  ],
  [[1472], () => ({ message: 'The try above has no catch.', advice: 'Add catch (e) { ... } after its }.' })],
  [
    [2391],
    ({ marked }) => ({
      message: `${marked} has no body.`,
      advice: 'Remove any ; after its brackets, and put its lines between { and }.',
    }),
  ],
  [[1068, 1441, 1442], notAMember],
  [
    [1108],
    () => ({
      message: 'This return is not inside a function.',
      advice: 'Look above for a } too many. To end the program, write process.exit(0).',
    }),
  ],
  [
    [1104, 1105, 1107],
    () => ({
      message: 'There is no loop here to leave or to go on with.',
      advice: 'Look at where the loop ends. To leave a function, write return.',
    }),
  ],
  [
    [1121, 1489],
    () => ({ message: 'A whole number must not start with 0.', advice: 'Remove the 0 at the front.' }),
  ],
  [
    [1155],
    () => ({
      message: 'A const must be given its value where it is declared.',
      advice: 'Give it one, or declare it with let.',
    }),
  ],
  [
    [1011],
    () => ({
      message: 'These square brackets need an index.',
      advice: 'To add to the end of an array, use push.',
    }),
  ],
];
