// Recognizes typos, at which the compiler misreads a line and so complains of something else.
import type { Explanation } from '../mistake.js';

const VALUE = String.raw`[\w$.#[\]]+`;
const CONDITION = String.raw`\b(?:if|while)\s*\(`;
const WORDS = { and: '&&', or: '||', not: '!' };

const TYPOS: [RegExp, (...groups: string[]) => Explanation][] = [
  [
    new RegExp(
      String.raw`(?:${CONDITION}|&&|\|\|)\s*${VALUE}\s*(=>)|\bfor\b[^;]*;\s*${VALUE}\s*(=>)|(=<)\s|\s(<>)\s`,
    ),
    (...groups) => {
      const written = groups.slice(1, 5).find(Boolean) ?? '';
      return {
        message: `${written} does not compare.`,
        advice: `Write ${{ '=>': '>=', '=<': '<=' }[written] ?? '!=='}.`,
      };
    },
  ],
  [
    /[\w)\]"]\s+(and|or)\s+[\w(!"]|\(\s*(not)\s+[\w(]/,
    (_, word, not) => ({
      message: `TypeScript has no word ${word ?? not}.`,
      advice: `Write ${Reflect.get(WORDS, word ?? not)}.`,
    }),
  ],
  [
    /(&&|\|\|)\s*([<>]=?|[=!]==?)\s*[-\d"]/,
    (_, joiner, operator) => ({
      message: `Each side of ${joiner} must be a whole condition.`,
      advice: `Name the value again before ${operator}.`,
    }),
  ],
  [
    new RegExp(String.raw`${CONDITION}[^=()]*[-+*/%]\s*${VALUE}\s*=[^=>]`),
    () => ({ message: 'A single = does not compare.', advice: 'Write ===.' }),
  ],
  [
    /\belse\s*\(.*\)\s*\{\s*$/,
    () => ({ message: 'An else has no condition.', advice: 'Write else if (...), or remove the condition.' }),
  ],
  [
    /\bfor\s*\([^;]*=[^;]*,[^;]*[<>][^;]*,[^;]*\)(?!\s*;)/,
    () => ({
      message: 'Semicolons stand between the three parts of a for loop, and not commas.',
      advice: 'Write it like this: for (let i = 0; i < n; i++)',
    }),
  ],
  [
    /\bcase\s+[-\w."]+\s*(,|\|\|)\s*[-\w."]+[^:?]*:/,
    () => ({
      message: 'A case has only one value.',
      advice: 'Write several cases in a row, as in case 6: case 7:',
    }),
  ],
  [
    /\b(?:let|const)\s+\d/,
    () => ({ message: 'A name cannot start with a digit.', advice: 'Start it with a letter.' }),
  ],
  [
    /\b(?:let|const)\s+(class|new|default|case|function|in|var|switch|continue|return|delete)\s*[=:;]/,
    (_, word) => ({
      message: `${word} is one of TypeScript's own words, so it cannot be a name.`,
      advice: 'Choose another name.',
    }),
  ],
  [
    /\b(?:let|const)\s+(\w+)[ -](\w)(\w*)\s*[=:]/,
    (_, first, initial, rest) => ({
      message: 'A name must be one word, with no space or hyphen.',
      advice: `Write ${first}${initial.toUpperCase()}${rest}.`,
    }),
  ],
  [
    /\bfunction\b.*\)\s*(:\s*[\w[\]]+\s*)?;\s*\{/,
    () => ({
      message: 'A ; stands between this function and its body.',
      advice: 'Remove the ; before the {.',
    }),
  ],
  [
    /\b(?:let|const)\s+\w+\s*:\s*(number|string|boolean)\[\d+\]/,
    (_, type) => ({
      message: "An array's type does not give its length.",
      advice: `Write ${type}[] as the type, and make the array with newArray.`,
    }),
  ],
  [/^\s*#\s/, () => ({ message: 'A comment does not start with #.', advice: 'Start it with //.' })],
];

/** If a line that the compiler refused has such a slip, says which. Its strings and comments must be masked. */
export function explainTypo(code: string): Explanation | undefined {
  for (const [pattern, explain] of TYPOS) {
    const match = pattern.exec(code);
    if (match) return explain(...match);
  }
  return undefined;
}
