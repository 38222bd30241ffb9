// Reads the sample runs in comments, such as `% java Foo 10 < in.txt`. They are only ever text: no shell sees them.
import { COMMENT_OR_LITERAL } from '../tokens.js';

const START = /(?<![\w./-])(java(-introcs|-algs4)?|echo|cat|more|type)\s/g;
const TOKEN = /"([^"]*)"|'([^']*)'|(\/\/.*|\*\/.*|#\s.*|\d?>.*|[;&].*)|([<|])|([^\s<>|;]+)/g;
const OPTION_WITH_VALUE = /^(-cp|-classpath|--class-path)$/;

/** One command of a pipeline. */
export interface Command {
  /** `java`, `echo` or a command that prints a file. */
  tool: string;
  /** The class that `java` runs, without its package. */
  program?: string;
  args: string[];
  /** What follows `<`. */
  inputName?: string;
}

/** Each pipeline in a file's comments. What its output is sent to, and any remark after it, is left off. */
export function pipelinesIn(source: string): Command[][] {
  const comments = (source.match(COMMENT_OR_LITERAL) ?? []).filter((token) => token.startsWith('/'));
  return comments
    .flatMap((comment) => comment.split('\n'))
    .flatMap((line) => {
      const pipelines = [...line.matchAll(START)].map(({ index }) => parse(line.slice(index)));
      return pipelines.filter((commands) => commands.some(({ program }) => program)).slice(0, 1);
    });
}

function parse(line: string): Command[] {
  const stages: { words: string[]; inputName?: string }[] = [{ words: [] }];
  let isInputNext = false;
  for (const [, doubleQuoted, singleQuoted, ending, sign, bare] of line.matchAll(TOKEN)) {
    if (ending) break;
    const [stage, word] = [stages[stages.length - 1], doubleQuoted ?? singleQuoted ?? bare];
    if (sign === '|') stages.push({ words: [] });
    else if (!sign && isInputNext) stage.inputName = word;
    else if (!sign) stage.words.push(word);
    isInputNext = sign === '<';
  }
  return stages.map(({ words: [tool = '', ...args], inputName }) => {
    if (!tool.startsWith('java')) return { tool, args, inputName };
    while (args[0]?.startsWith('-')) args.splice(0, OPTION_WITH_VALUE.test(args[0]) ? 2 : 1);
    const program = args
      .shift()
      ?.replace(/\.java$/, '')
      .replace(/.*[./]/, '');
    return { tool: 'java', program, args, inputName };
  });
}
