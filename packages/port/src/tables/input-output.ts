// Printing, reading and files. The templates are explained in members.ts.
import { nonNull } from '../emit/expressions/conversions.js';
import { type Node, symbolOf } from '../javac/tree.js';
import { isString, nameOf } from '../javac/types.js';
import type { Rule, Rules, Site } from './members.js';
import { refuse } from './objects.js';

function isSystem(node: Node | undefined, stream: string): boolean {
  const symbol = symbolOf(node);
  return symbol?.name === stream && symbol.owner?.qualifiedName === 'java.lang.System';
}

/** `print`, `println` or `printf`, of a stream or of the teaching library. */
function printing(name: string, list: string): Rule {
  return ({ node, from, args, fill }) => {
    const isChars = node.signature.parameters[0]?.kind === 'array';
    const printed = args.length === 0 ? '' : isChars ? "$1.join('')" : list;
    if (isSystem(from, 'err') && name === 'println' && !isChars)
      return fill(`^console.error(${args.length > 0 ? '%1' : ''})`);
    const target = isSystem(from, 'out') || node.symbol.owner?.name === 'StdOut' ? '@StdOut' : '$0';
    return fill(`${target}.${name}(${printed})`);
  };
}

/** What a reader or a writer is opened on, without the wrappers that Java needs in between. */
function source(site: Site, node: Node): string {
  const { cx } = site;
  const wrapper =
    node.kind === 'NewClass'
      ? /^java\.io\.(\w+(Reader|Writer|Stream))$/.exec(nameOf(node.type))?.[1]
      : undefined;
  if (!wrapper || node.kind !== 'NewClass') return nonNull(cx, node);
  if (!/^(Buffered|File|InputStream|OutputStream)/.test(wrapper) || node.arguments.length !== 1)
    return refuse({ ...site, node });
  const [inner] = node.arguments;
  return isString(inner.type) ? `new ${cx.library('JavaFile')}(${nonNull(cx, inner)})` : source(site, inner);
}

function opening(name: string): Rule {
  return (site) => {
    const [first, second] = site.args;
    const isUtf8 = second?.kind === 'Literal' && /^utf-?8$/i.test(second.value ?? '');
    const isAutoFlush = second?.type.kind === 'boolean' && site.node.symbol.owner?.name !== 'FileWriter';
    if (/^java\.io\.\w*Reader$/.test(nameOf(first.type)) && first.kind !== 'NewClass') {
      return name === 'BufferedReader' ? site.fill('$1') : refuse(site);
    }
    return second && !isUtf8 && !isAutoFlush
      ? refuse(site)
      : `(new ${site.cx.library(name)}(${source(site, first)}))`;
  };
}

/** The teaching library takes a file's name where Java's also takes a File. */
function byName(template: string): Rule {
  return ({ cx, args: [file], fill }) => {
    const isNew = file.kind === 'NewClass' && file.arguments.length === 1;
    return `${fill(template)}(${isNew ? nonNull(cx, file.arguments[0]) : `${nonNull(cx, file)}.getPath()`})`;
  };
}

/** Of Java's streams, the teaching library takes only the standard ones, which are its default. */
function onStandard(stream: string, template: string): Rule {
  return (site) => (isSystem(site.args[0], stream) ? site.fill(template) : refuse(site));
}

export const INPUT_OUTPUT_RULES: Rules = {
  ...Object.fromEntries(
    ['PrintStream', 'PrintWriter', 'StdOut', 'Out'].flatMap((owner) => [
      [`${owner}.print`, printing('print', '~1')],
      [`${owner}.println`, printing('println', '~1')],
      [`${owner}.printf`, printing('printf', '$f')],
      [`${owner}.format`, printing('printf', '$f')],
    ]),
  ),
  ...Object.fromEntries(
    ['Byte', 'Short', 'Long', 'Float', 'Double'].flatMap((type) => [
      [`BinaryOut.write(${type.toLowerCase()})`, `$0.write${type}($1)`],
      [`BinaryStdOut.write(${type.toLowerCase()})`, `@BinaryStdOut.write${type}($1)`],
    ]),
  ),
  'StdArrayIO.print(double[])': '@StdArrayIO.print(^Float64Array.from($1))',
  'StdArrayIO.print(double[][])': '@StdArrayIO.print($1.map((row) => ^Float64Array.from(row)))',
  'StdOut.close': '@System.out.flush()',
  'System.exit': '^process.exit($1)',
  'Scanner.new': opening('Scanner'),
  'Scanner.useLocale': '$0',
  'BufferedReader.new': opening('BufferedReader'),
  'InputStreamReader.new': opening('BufferedReader'),
  'FileReader.new(String)': '(new @BufferedReader(new @JavaFile($1)))',
  'FileReader.new': opening('BufferedReader'),
  'PrintWriter.new': opening('PrintWriter'),
  'PrintStream.new': opening('PrintWriter'),
  'BufferedWriter.new': opening('PrintWriter'),
  'FileWriter.new': opening('PrintWriter'),
  'Writer.write(String)': '$0.print($1)',
  'Writer.write(int)': '$0.print(&1)',
  'BufferedWriter.newLine': '$0.println()',
  'In.new(File)': byName('new @In'),
  'In.new(Scanner)': refuse,
  'Out.new(OutputStream)': onStandard('out', '(new @Out())'),
  'BinaryIn.new(InputStream)': onStandard('in', '(new @BinaryIn())'),
  'BinaryOut.new(OutputStream)': onStandard('out', '(new @BinaryOut())'),
  'Picture.new(File)': byName('new @Picture'),
  'Picture.save(File)': byName('$0.save'),
};
