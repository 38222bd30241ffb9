// A comment that says how to compile and run the Java now says how to run the port.
import { walk } from '../../tree/walk.js';
import { eachFile } from '../context.js';

/** A line that only says how to compile, such as `Compilation: javac Gambler.java` or `% javac Gambler.java`. */
const COMPILING = /^[ \t*/]*(Compil\w+:?|[%$>])?[ \t]*javac(-introcs|-algs4)? [^\n]*?\.java[ \t]*(\n|$)/gim;
const RUNNING =
  /(?<![\w.-])java(?:-introcs|-algs4)?(?: +(?:-(?:cp|classpath) +\S+|-[\w:.=+]+))* +(\w+)(?:\.java)?(?![\w.])/g;

export const rewordComments = eachFile((file, { programs }) => {
  const reworded = (comment: string): string[] => {
    const [opening] = /^\/\*+/.exec(comment) ?? [''];
    const text = (
      opening +
      comment
        .slice(opening.length)
        .replace(COMPILING, (_line, _label, _kind, end, offset) => (opening && offset === 0 ? end : ''))
    )
      .replace(RUNNING, (command, name) => (programs.has(name) ? `npx tsx ${name}.ts` : command))
      .replace(/(?<![\w./])(\w+)\.java\b/g, (whole, name) => (programs.has(name) ? `${name}.ts` : whole))
      .replace(/(?<![\w./])((?:Std\w+|In|Out|Draw|Picture|Stopwatch|Binary\w+))\.java\b/g, '$1')
      // tsc and Prettier would obey these.
      .replace(/@ts-(?=ignore|expect-error|nocheck)|prettier-(?=ignore)/g, '$& ');
    return text || !comment ? [text] : [];
  };
  walk(file, (node) => {
    node.leading &&= node.leading.flatMap(reworded);
    node.trailing &&= node.trailing.flatMap(reworded);
    if ('closing' in node && node.closing) node.closing = node.closing.flatMap(reworded);
  });
});
