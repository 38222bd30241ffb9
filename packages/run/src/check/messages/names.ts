// The compiler's errors about names, members and imports.
import * as ts from 'typescript-7/ast';
import { type Checker, type Type, TypeFlags } from 'typescript-7/sync';
import { enclosing, nodesIn, quote } from '../../syntax.js';
import { typeScriptFor } from '../java-members.js';
import { typeFor } from '../java-syntax.js';
import { mayBe } from '../rule.js';
import { type CompilerError, type Rewording, suggestionIn } from './compiler-error.js';

const FROM_OTHER_LANGUAGES = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
  ['print', 'StdOut.print'],
  ['println', 'StdOut.println'],
  ['printf', 'StdOut.printf'],
  ['args', 'process.argv.slice(2), or give main the parameter args: string[]'],
]);

function unknownName({ marked: name, text, token, libraryNames }: CompilerError) {
  if (ts.isTypeReferenceNode(token.parent) && typeFor(name) !== name) {
    return { message: `TypeScript has no type called ${name}.`, advice: `Write ${typeFor(name)}.` };
  }
  const inLibrary = libraryNames().find((other) => other.toLowerCase() === name.toLowerCase());
  if (inLibrary === name) {
    return {
      message: `${name} has not been imported.`,
      advice: `Put this at the top of the file: import { ${name} } from '@course/stdlib';`,
    };
  }
  const declaration = nodesIn(token.getSourceFile()).findLast(
    (node) => ts.isVariableDeclaration(node) && node.pos < token.pos && node.name.getText() === name,
  );
  if (declaration) {
    const { line } = token.getSourceFile().getLineAndCharacterOfPosition(declaration.getStart());
    return {
      message: `The ${name} of line ${line + 1} exists only inside its own loop or { }.`,
      advice: 'Declare it further out, or pass it as an argument.',
    };
  }
  const message = `Nothing called ${name} has been declared.`;
  const isUsedAsClass = ts.isPropertyAccessExpression(token.parent) && /^std/i.test(name);
  const meant =
    FROM_OTHER_LANGUAGES.get(name) ??
    (Object.hasOwn(Math, name) ? `Math.${name}` : undefined) ??
    suggestionIn(text) ??
    (isUsedAsClass ? inLibrary : undefined);
  if (meant) return { message, advice: `Did you mean ${meant}?` };
  return {
    message,
    advice: 'Check its spelling and its capitals. Declare a new variable with let, or import the name.',
  };
}

function kindOf(type: Type, checker: Checker): string | undefined {
  if (mayBe(type, TypeFlags.StringLike)) return 'string';
  if (mayBe(type, TypeFlags.NumberLike)) return 'number';
  return checker.isArrayType(type) || checker.isTupleType(type) ? 'array' : type.getSymbol()?.name;
}

function unknownMember({ marked: member, text, token, checker }: CompilerError) {
  const access = token.parent;
  if (!ts.isPropertyAccessExpression(access)) return undefined;
  const receiver = quote(access.expression);
  const type = checker.getTypeAtLocation(access.expression);
  const kind = kindOf(type, checker) ?? '';
  const call =
    ts.isCallExpression(access.parent) && access.parent.expression === access ? access.parent : undefined;
  const described = { string: ' is a string, and', number: ' is a number, and', array: ' is an array, and' }[
    kind
  ];
  const message = `${receiver}${described ?? ''} has no ${call ? 'method' : 'member'} called ${member}.`;
  const instead = typeScriptFor(kind, member, receiver, call?.arguments.map(quote) ?? []);
  if (instead) return { message, advice: `Write ${instead}.` };
  if (member === 'length' && type.getProperty('size')) return { message, advice: 'Did you mean size?' };
  const instance = type.getConstructSignatures()[0]?.getReturnType();
  if (instance?.getProperty(member)) {
    const name = instance.getSymbol()?.name ?? receiver;
    return {
      message: `${member} belongs to each ${name} object, and not to the class.`,
      advice: `Make an object with new ${name}(...), and use that, or declare ${member} as static.`,
    };
  }
  const meant = suggestionIn(text);
  if (meant) return { message, advice: `Did you mean ${meant}?` };
  const own =
    receiver === 'this' ? `Declare it in the class, as ${member}: type; or check its spelling.` : undefined;
  return {
    message,
    advice: own ?? `Check its spelling. Your editor lists what there is when you type ${receiver}.`,
  };
}

function missingModule({ quoted: [name] }: CompilerError) {
  const message = `There is nothing to import at '${name}'.`;
  if (name.startsWith('.')) return { message, advice: "Check the file's name, its capitals and its folder." };
  if (name.startsWith('@course/stdlib')) {
    return {
      message,
      advice: 'Check the spelling, and that this file is in the folder that stdlib-init set up.',
    };
  }
  return {
    message,
    advice: `A file of your own needs ./ in front, as in './Ball.ts'. The library is '@course/stdlib'.`,
  };
}

export const NAMES: Rewording[] = [
  [[2304, 2552, 2584], unknownName],
  [[2339, 2551], unknownMember],
  [[2307, 2882], missingModule],
  [
    [2662, 2663],
    ({ marked, text }) => ({
      message: `${marked} belongs to the class, and TypeScript does not look there by itself.`,
      advice: `Write ${suggestionIn(text)}.`,
    }),
  ],
  [
    [2576],
    ({ marked, text }) => ({
      message: `${marked} is static, so it belongs to the class and not to an object.`,
      advice: `Write ${/static member '([^']+)'/.exec(text)?.[1]}.`,
    }),
  ],
  [
    [2749],
    ({ marked }) =>
      typeFor(marked) === marked
        ? undefined
        : { message: `${marked} is not a type in TypeScript.`, advice: `Write ${typeFor(marked)}.` },
  ],
  [
    [2693],
    ({ marked }) => ({
      message: `${marked} is a type, but a value is needed here.`,
      advice: 'Write a type only where a variable or a parameter is declared.',
    }),
  ],
  [
    [2629, 2630],
    ({ marked }) => ({
      message: `${marked} is not a variable, so it cannot be given a value.`,
      advice: 'Declare a variable with another name. To give back a result, write return.',
    }),
  ],
  [
    [2341, 18013, 2445],
    ({ marked }) => ({
      message: `${marked} can be used only inside its own class.`,
      advice: 'Give the class a method that does what you need, and call that.',
    }),
  ],
  [
    [2451, 2300],
    ({ marked }) => ({
      message: `${marked} is declared twice.`,
      advice:
        'To change a variable, leave out the let. Otherwise rename one: a field and a method cannot share a name.',
    }),
  ],
  [
    [2392, 2393],
    () => ({
      message: 'Unlike Java, TypeScript allows only one function, method or constructor of each name.',
      advice: 'Rename one, or keep one and give a parameter a default value, as in (size: number = 1).',
    }),
  ],
  [
    [2448, 2449, 2729],
    ({ marked }) => ({
      message: `${marked} is used before the line that declares it has run.`,
      advice: 'Move the declaration above this line.',
    }),
  ],
  [
    [2305, 2724, 2459, 2614],
    ({ marked, text, token }) => {
      const from = enclosing(token, ts.isImportDeclaration) as ts.ImportDeclaration | undefined;
      const meant = /Did you mean '(\w+)'/.exec(text)?.[1];
      return {
        message: `${from ? quote(from.moduleSpecifier) : 'That file'} does not export ${marked}.`,
        advice: meant
          ? `Did you mean ${meant}?`
          : 'Check its spelling. In a file of your own, put export before it.',
      };
    },
  ],
  [
    [1192, 2613],
    ({ marked }) => ({
      message: 'What is imported must stand between curly brackets.',
      advice: `Write import { ${marked} } from ...`,
    }),
  ],
  [
    [2834, 2835],
    ({ marked }) => ({
      message: "An import needs the file's whole name.",
      advice: `Write ${marked.slice(0, -1)}.ts${marked[0]}.`,
    }),
  ],
  [
    [1484, 1205],
    ({ marked }) => ({
      message: `${marked} is only a type, and does not exist when the program runs.`,
      advice: `Write type ${marked} between these curly brackets.`,
    }),
  ],
  [
    [1286, 1287, 1295, 1309, 1470, 1479],
    () => ({
      message: 'This folder is not set up for import and export.',
      advice: 'Run npx stdlib-init, or add "type": "module" to package.json.',
    }),
  ],
];
