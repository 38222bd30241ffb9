// The values that a program's own text suggests.
import { constantText, type Node, nodesIn, type SourceFile } from '../../javac/tree.js';
import { isString } from '../../javac/types.js';
import { COMMENT_OR_LITERAL } from '../../tokens.js';
import { calleeOf, callOn } from '../inputs/flow.js';
import { exampleOf } from './patterns.js';

/** Such as `09:45`, `12/25/2020` or `$3.50`. */
const FORMATTED_NUMBER = /(?<![\w.])(\d+([:/,x-]\d+)+|[$#]\d[\d.]*\d|\d+%)(?![\w/-])/g;
const MOST_EXAMPLES = 3;
const MOST_LENGTH = 40;

export interface Dictionary {
  numbers: number[];
  /** What text is compared with, and text in the formats that are parsed. */
  words: string[];
  /** What single characters are compared with. */
  letters: string;
}

export function dictionaryOf(files: SourceFile[]): Dictionary {
  const constants = files.flatMap(nodesIn).filter((node) => node.parent && constantText(node) !== undefined);
  const textsOf = (kinds: RegExp) =>
    constants.filter(({ type }) => kinds.test(type.kind)).map((node) => constantText(node) as string);
  const examples = (files[0].text.match(COMMENT_OR_LITERAL) ?? []).flatMap(
    (text) => text.match(FORMATTED_NUMBER) ?? [],
  );
  const words = [...examples.slice(0, MOST_EXAMPLES), ...constants.flatMap(wordsFor)];
  return {
    numbers: [...new Set(textsOf(/^(int|long|double)$/).map(Number))].filter(Number.isFinite),
    words: [...new Set(words)].filter(
      (word) => word.length <= MOST_LENGTH && /^[ -~]+$/.test(word) && !word.includes('://'),
    ),
    letters: [...new Set(textsOf(/^char$/))].join('').replace(/[^ -~]/g, ''),
  };
}

/** Text on which the test or the search that a constant is part of would succeed. */
function wordsFor(node: Node): string[] {
  if (!isString(node.type) && node.type.kind !== 'char') return [];
  const text = constantText(node) as string;
  if (node.parent.kind === 'Case' || node.parent.kind === 'NewArray') return [text];
  const call = callOn(node);
  const callee = call ? calleeOf(call) : '';
  if (/\.(equals|compareTo)|(Map|Set|ST|SET|List)\.(put|add|of|get|contains)/.test(callee)) return [text];
  if (/^String\.startsWith/.test(callee)) return [`${text}12`];
  if (/^String\.endsWith/.test(callee)) return [`12${text}`];
  if (/^String\.(\w*[iI]ndexOf|contains)/.test(callee))
    return call?.arguments.includes(node)
      ? [`09${text}45`, `12${text}5${text}2020`]
      : [text.slice(0, 8), text.slice(-4)];
  if (/^String\.matches|^Pattern\.(compile|matches)/.test(callee)) return [exampleOf(text)];
  return /^String\.(split|replace)/.test(callee) ? [`09${exampleOf(text)}45`] : [];
}
