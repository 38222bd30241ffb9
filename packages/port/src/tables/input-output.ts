// Printing, reading and files.

import type { Type } from '../javac/tree.js';
import { asSuper, isString, nameOf } from '../javac/types.js';
import { Refusal } from '../problems.js';
import {
  apply,
  arrow,
  callGlobal,
  callLibrary,
  callMethod,
  construct,
  library,
  newVariable,
  property,
  sequence,
  variable,
} from '../tree/make.js';
import type { Expression, Node } from '../tree/nodes.js';
import { symbolOf, unwrapped } from '../tree/queries.js';
import { required } from '../typescript/nulls.js';
import { textOf, textPart } from '../typescript/text.js';
import { formatArguments } from './formats.js';
import { inUtf8 } from './locales.js';
import {
  forEachName,
  forEachOf,
  libraryFunction,
  method,
  type Rule,
  type Rules,
  refuse,
  type Site,
} from './rule.js';
import { joined } from './strings.js';

function isSystem(node: Expression | undefined, stream: string): boolean {
  const symbol = node && symbolOf(unwrapped(node));
  return symbol?.name === stream && symbol.owner?.qualifiedName === 'java.lang.System';
}

/** Whether an expression is one of System's streams, and the program never puts another in its place. */
function isStandard({ cx }: Site, node: Expression | undefined, stream: string): boolean {
  const replaces = new RegExp(`\\bset${stream}\\b`, 'i');
  return isSystem(node, stream) && !cx.program.files.some(({ text }) => replaces.test(text));
}

function printer(site: Site): Expression {
  return !site.self || isStandard(site, site.self, 'out') ? library('StdOut') : site.object();
}

/** `print` or `println`, of a stream or of the teaching library. */
function printing(name: string): Rule {
  return (site) => {
    const { cx, self, node } = site;
    const isChars = node.signature.parameters[0]?.kind === 'array';
    const printed = (text: typeof textOf) =>
      node.arguments.map((each) => (isChars ? joined(each) : text(cx, each)));
    if (isStandard(site, self, 'err') && name === 'println')
      return callGlobal('console.error', ...printed(textOf));
    return callMethod(printer(site), name, ...printed(textPart));
  };
}

/** StdOut's returns nothing. */
const printf: Rule = (site) => {
  const isResultUsed = site.self && !/^(ExpressionStatement|Lambda)$/.test(site.parent.kind);
  return callMethod(
    isResultUsed ? site.object() : printer(site),
    'printf',
    ...formatArguments(site, site.args),
  );
};

/** Whether an expression is `new Name(…)`, for one of the library's classes. */
function isNew(node: Expression, names: RegExp): node is Node<'Construct'> {
  return node.kind === 'Construct' && node.callee.kind === 'LibraryName' && names.test(node.callee.name);
}

/** What a reader is opened on, without the wrappers that Java needs in between. */
function source(given: Expression): Expression {
  const node = unwrapped(given);
  if (nameOf(node.type) === 'java.nio.file.Path') return callLibrary('Files.newInputStream', node);
  return isNew(node, /^Buffered/) && node.arguments.length === 1 ? source(node.arguments[0]) : given;
}

/** For a constructor that may also be given an encoding, and a size of buffer or `autoFlush`. */
function opening(open: (first: Expression, autoFlush: Expression[]) => Expression): Rule {
  const rule: Rule = (site) => {
    const [first, ...hints] = site.args;
    if (!hints.every(({ kind }) => kind === 'Literal')) return refuse(site);
    return open(
      first,
      hints.filter(({ type }) => type.kind === 'boolean'),
    );
  };
  return (site) =>
    (site.args.length > 1 && isString(site.node.signature.parameters.at(-1) as Type) ? inUtf8(rule) : rule)(
      site,
    );
}

function isFile({ type }: Expression): boolean {
  return isString(type) || nameOf(type) === 'java.io.File';
}

function withBuffer(output: Expression): Expression {
  if (isNew(unwrapped(output), /^(File|Buffered)Writer$/)) return unwrapped(output);
  return construct(library(isFile(output) ? 'FileWriter' : 'BufferedWriter'), [output]);
}

/** Java's has a buffer, unless it is given another writer. The library's has none. */
function printWriter(output: Expression, autoFlush: Expression[]): Expression {
  const target = asSuper(output.type, 'java.io.Writer') ? output : withBuffer(output);
  return construct(library('PrintWriter'), [target, ...autoFlush]);
}

function reader(input: Expression): Expression {
  return construct(library('BufferedReader'), [
    isString(input.type) ? construct(library('JavaFile'), [input]) : source(input),
  ]);
}

/** The teaching library takes a file's name where Java's also takes a File. */
function fileName({ args: [file] }: Site): Expression {
  return file.kind === 'Construct' && file.arguments.length === 1
    ? file.arguments[0]
    : callMethod(file, 'getPath');
}

/** Of Java's streams, the teaching library takes only the standard ones, which are its default. */
function onStandard(stream: string, name: string): Rule {
  return (site) => (isStandard(site, site.args[0], stream) ? construct(library(name)) : refuse(site));
}

function asDoubles(array: Expression): Expression {
  return callGlobal('Float64Array.from', array);
}

/** Whether the program hands System.in to anything but a reader of text. */
function passesStandardInput({ cx }: Site): boolean {
  return cx.program.nodes.some((node) => {
    if (node.kind !== 'MemberSelect' || node.symbol?.name !== 'in') return false;
    const isRead = node.parent?.kind === 'NewClass' && /Scanner$|Reader$/.test(nameOf(node.parent.type));
    return node.symbol.owner?.qualifiedName === 'java.lang.System' && !isRead;
  });
}

/** Node cannot say how much standard input is waiting. */
function available(site: Site): undefined {
  if (/(File|ByteArray)InputStream$/.test(nameOf(site.self.type)) || !passesStandardInput(site)) return;
  const what = 'available() cannot be translated for a stream that may be System.in.';
  throw new Refusal(site.node.origin, what, 'Read until read() gives -1.');
}

const WIDTHS = 'Byte Short Long Float Double'.split(' ');

export const INPUT_OUTPUT_RULES: Rules = {
  ...forEachOf(['PrintStream', 'PrintWriter', 'StdOut', 'Out'], () => ({
    ...forEachName('print println', printing),
    printf,
    format: printf,
  })),
  ...Object.fromEntries(
    WIDTHS.flatMap((type) => [
      [`BinaryOut.write(${type.toLowerCase()})`, method(`write${type}`)],
      [`BinaryStdOut.write(${type.toLowerCase()})`, libraryFunction(`BinaryStdOut.write${type}`)],
    ]),
  ),
  'StdArrayIO.print(double[])': ({ args }) => callLibrary('StdArrayIO.print', asDoubles(args[0])),
  'StdArrayIO.print(double[][])': ({ args }) => {
    const row = newVariable('row');
    return callLibrary(
      'StdArrayIO.print',
      callMethod(callLibrary('withRows', args[0]), 'map', arrow([row], asDoubles(variable(row)))),
    );
  },
  ...forEachOf(['StdArrayIO'], () =>
    forEachName(
      'print(int[][]) print(boolean[][])',
      () =>
        ({ args }) =>
          callLibrary('StdArrayIO.print', callLibrary('withRows', args[0])),
    ),
  ),
  ...forEachOf(['IO'], () => ({
    ...forEachName('print println', printing),
    readln: ({ cx, args }) =>
      sequence(
        ...args.map((prompt) => callLibrary('StdOut.print', textPart(cx, prompt))),
        callLibrary('StdIn.readLine'),
      ),
  })),
  'StdOut.close': () => apply(property(library('System.out'), 'flush')),
  'System.exit': ({ args }) => callGlobal('process.exit', ...args),
  'Scanner.new': opening((input) => construct(library('Scanner'), [source(input)])),
  'Scanner.useLocale': ({ self }) => required(self),
  ...forEachOf(['BufferedReader', 'InputStreamReader', 'FileReader'], () => ({
    new: opening(reader),
  })),
  'PrintWriter.new': opening(printWriter),
  'PrintStream.new': opening((output, autoFlush) =>
    construct(library('PrintStream'), [output, ...autoFlush]),
  ),
  ...forEachOf(['BufferedWriter', 'OutputStreamWriter'], () => ({ new: opening(withBuffer) })),
  'Formatter.format': (site) => callMethod(site.object(), 'format', ...formatArguments(site, site.args)),
  'Formatter.new': (site) => (site.args.length > 1 ? refuse(site) : undefined),
  'ByteArrayOutputStream.toString(String)': inUtf8(method('toString')),
  'Files.newInputStream': (site) => (site.args.length > 1 ? refuse(site) : undefined),
  'InputStream.available': available,
  'File.toPath': libraryFunction('Path.from'),
  'In.new(File)': (site) => construct(library('In'), [fileName(site)]),
  'In.new(Scanner)': refuse,
  'In.new(URL)': ({ args }) => construct(library('In'), [callMethod(args[0], 'toString')]),
  'URL.new(String)': ({ args }) => construct(library('JavaURL'), args),
  'URL.new': refuse,
  'Out.new(OutputStream)': onStandard('out', 'Out'),
  'BinaryIn.new(InputStream)': onStandard('in', 'BinaryIn'),
  'BinaryOut.new(OutputStream)': onStandard('out', 'BinaryOut'),
  'Picture.new(File)': (site) => construct(library('Picture'), [fileName(site)]),
  ...forEachOf(['Picture', 'GrayscalePicture'], () => ({
    'save(File)': (site) => callMethod(site.object(), 'save', fileName(site)),
  })),
};
