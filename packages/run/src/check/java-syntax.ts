// Recognizes a line of Java, and writes the TypeScript for it.
import type { Explanation } from '../mistake.js';

interface Habit {
  java: RegExp;
  /** Takes the match and its groups. */
  typescript(...groups: string[]): string;
  message: string;
}

const NUMBERS = 'int|double|float|long|short|byte';
const PRIMITIVE = `${NUMBERS}|boolean|char|void`;
const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
/** A type as Java writes it. Beginners also put TypeScript's own in Java's place. */
const TYPE = String.raw`(?:${PRIMITIVE}|number|string|[A-Z]\w*)(?:<[\w\s,<>[\]?]*>)?(?:\s*\[\s*\])*`;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|final)\s+)*`;
const NOT_A_NAME = String.raw`(?!(?:extends|implements|instanceof|of|in|as|from)\b)`;

const pattern = (source: string) => new RegExp(source, 'gu');

/** What TypeScript calls one of Java's types. */
export function typeFor(java: string): string {
  return java
    .replace(pattern(String.raw`\b(${NUMBERS}|Integer|Double|Long)\b`), 'number')
    .replace(/\b(char|Character|String|str)\b/g, 'string')
    .replace(/\b(Boolean|bool)\b/g, 'boolean')
    .replace(/\s+\[/g, '[');
}

/** What fills a new array of a type. */
export const zeroOf = (java: string): string =>
  ({ number: '0', boolean: 'false', string: "''", Array: '0' })[typeFor(java)] ?? 'null';

const parametersFor = (java: string) =>
  java.replace(
    pattern(String.raw`(?:final\s+)?\b(${TYPE})\s+(${NAME})((?:\[\])*)`),
    (_, type, name, brackets) => `${name}: ${typeFor(type)}${brackets}`,
  );

function variableFor(modifiers: string, type: string, name: string, isInClass: boolean): string {
  const start = isInClass
    ? modifiers.replace('final', 'readonly')
    : /final/.test(modifiers)
      ? 'const '
      : 'let ';
  return `${start}${name}: ${typeFor(type)}`;
}

/** In order: the first that fits a line names the mistake, and each that fits rewrites it. */
const habits = (isInClass: boolean): Habit[] => [
  {
    java: pattern(String.raw`\bpublic\s+((?:final\s+|abstract\s+)?)(class|interface|enum)\b`),
    typescript: (_, modifier, kind) => `export ${modifier.replace(/final\s+/, '')}${kind}`,
    message: 'TypeScript has export where Java has a public class.',
  },
  {
    java: pattern(String.raw`^\s*(${MODIFIERS})(${TYPE})\s+(${NAME})\s*\(([^()]*)\)(?:\s*throws [\w, ]*\w)?`),
    typescript: (_, modifiers, type, name, parameters) =>
      `${isInClass ? modifiers.replace(/(public|final)\s+/g, '') : 'function '}${name}(${parametersFor(parameters)}): ${typeFor(type)}`,
    message: "This is Java's way to declare a method: in TypeScript, each type comes last.",
  },
  {
    java: pattern(String.raw`^\s*(?:public|private)\s+[A-Z]\w*\s*\(([^()]*)\)`),
    typescript: (_, parameters) => `constructor(${parametersFor(parameters)})`,
    message: 'In TypeScript, a constructor is not named after its class.',
  },
  {
    java: pattern(
      String.raw`\bfor\s*\(\s*(?:final\s+)?(?:${TYPE}|var)\s+(${NAME})\s*:(?![^;]*;[^;]*;[^;]*\))\s*`,
    ),
    typescript: (_, name) => `for (const ${name} of `,
    message: "This is Java's for-each loop.",
  },
  {
    java: pattern(String.raw`\bfor\s*\(\s*(?:let|const)\s+(${NAME})\s*:\s*([\w.]+(?:\(\))?\s*\))`),
    typescript: (_, name, rest) => `for (const ${name} of ${rest}`,
    message: "TypeScript's for-each loop has of where Java's has a colon.",
  },
  {
    java: pattern(String.raw`\bcatch\s*\(\s*[A-Z][\w\s|]*\s(${NAME})\s*\)`),
    typescript: (_, name) => `catch (${name})`,
    message: 'A catch in TypeScript has no type, and catches everything.',
  },
  {
    java: pattern(
      String.raw`(?<=\b(?:function\s+${NAME}|constructor)\s*\(|^\s*(?!for\b)${NAME}\s*\()${TYPE}\s+${NOT_A_NAME}${NAME}[^()]*`,
    ),
    typescript: parametersFor,
    message: "In TypeScript, a parameter's type comes after its name.",
  },
  {
    java: pattern(
      String.raw`(?<=^\s*|[;{]\s*|\bfor\s*\(\s*)(?:(?:let|const)\s+)?(${MODIFIERS})(${TYPE})\s+${NOT_A_NAME}(${NAME})((?:\[\])*)(?=\s*(?:[=;,]|$))`,
    ),
    typescript: (_, modifiers, type, name, brackets) =>
      variableFor(modifiers, type + brackets, name, isInClass),
    message: "This is Java's way to declare a variable: in TypeScript, the type comes after the name.",
  },
  {
    java: pattern(String.raw`(?:(?<=\[\]\s*=\s*)|\bnew\s+\w+(?:\[\])+\s*)\{.*\}`),
    typescript: (values) => values.slice(values.indexOf('{')).replaceAll('{', '[').replaceAll('}', ']'),
    message: "In TypeScript, an array's values stand between square brackets.",
  },
  {
    java: pattern(String.raw`\bnew\s+(\w+)\s*((?:\[[^\]]+\])+)`),
    typescript: (_, type, lengths) =>
      `newArray(${zeroOf(type)}, ${lengths.slice(1, -1).replaceAll('][', ', ')})`,
    message: "This is Java's way to make an array: here, newArray from '@course/stdlib' does that.",
  },
  {
    java: pattern(String.raw`\((${NUMBERS})\)\s*((?:[\w.]+|\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])+)`),
    typescript: (_, type, value) =>
      /double|float/.test(type) ? value : `Math.trunc(${value.replace(/^\((.*)\)$/, '$1')})`,
    message: 'TypeScript has one type for all numbers, and no casts between them.',
  },
  { java: /<>(?=\()/g, typescript: () => '', message: "TypeScript leaves out Java's empty <>." },
  {
    java: /\b(\d+(?:\.\d*)?)[fFdDlL]\b/g,
    typescript: (_, digits) => digits,
    message: 'In TypeScript, a number has no letter after it for its type.',
  },
  {
    java: /^\s*((?:case\b[^:]*?|default))\s*->/g,
    typescript: (_, label) => `${label}:`,
    message: 'In TypeScript, a case ends in a colon, and needs a break.',
  },
  { java: /(?<!-)->/g, typescript: () => '=>', message: "TypeScript's arrow is =>." },
  { java: /\)\s*throws\s[\w, ]*\w/g, typescript: () => ')', message: 'TypeScript has no throws.' },
  {
    java: /^\s*(?:(?:public|private|static)\s+)+(?=function\b)/g,
    typescript: () => '',
    message: 'Only a member of a class can be public, private or static.',
  },
  {
    java: /^\s*final\s+(?:let\s+)?/g,
    typescript: () => 'const ',
    message: "TypeScript's word for final is const.",
  },
  { java: /\b(?:elif|elseif)\b/g, typescript: () => 'else if', message: 'else if is two words.' },
];

/** Lines that have no counterpart. */
const NEEDLESS: [RegExp, Explanation][] = [
  [
    /^\s*import\s+(static\s+)?\w+\.[\w.*]+/,
    {
      message: "This is Java's way to import.",
      advice:
        "Name what you need from the library, like this: import { StdOut, Scanner } from '@course/stdlib';",
    },
  ],
  [/^\s*package\s+[\w.]+/, { message: 'TypeScript has no packages.', advice: 'Remove this line.' }],
  [/^\s*@Override\b/, { message: 'TypeScript has no @Override.', advice: 'Remove it.' }],
];

const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|\/\/.*|\/\*.*?\*\//g;

/** A line without its comments, and with a number for each string, so that their words are neither recognized nor changed. */
export function masked(line: string): { code: string; strings: string[] } {
  const strings: string[] = [];
  const code = line.replace(STRING_OR_COMMENT, (text) =>
    text.startsWith('/') ? '' : `"${strings.push(text) - 1}"`,
  );
  return { code, strings };
}

/** If a line that the compiler refused is Java, says so, and gives the TypeScript. */
export function explainJava(line: string, isInClass: boolean): Explanation | undefined {
  let { code, strings } = masked(line);
  const needless = NEEDLESS.find(([java]) => java.test(code));
  if (needless) return needless[1];
  let message: string | undefined;
  for (const habit of habits(isInClass)) {
    const before = code;
    code = code.replace(habit.java, habit.typescript);
    if (code !== before) message ??= habit.message;
  }
  if (!message) return undefined;
  return { message, advice: `Write: ${code.trim().replace(/"(\d+)"/g, (_, i) => strings[i])}` };
}
