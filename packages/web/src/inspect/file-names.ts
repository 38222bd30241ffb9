// Finds the names of the files that a program opens.
import { calledName, type Inspection, mayBe, operatorOf, withoutBrackets } from '@course/run/core';
import * as ts from 'typescript-7/ast';
import { TypeFlags } from 'typescript-7/sync';

/** The library's classes and methods whose first argument may be a file to read, or a file to write. */
const READS =
  /^new (In|BinaryIn|Picture|GrayscalePicture|JavaFile|FileReader|FileInputStream|RandomAccessFile)$|^(play|playInBackground|loop|loopInBackground|read|readLeft|readRight|readInts|readDoubles|readStrings|Path\.of|Paths\.get)$/;
const WRITES = /^new (Out|BinaryOut|PrintWriter|PrintStream|FileWriter|FileOutputStream)$|^save$/;
/** Calls that only show their text. */
const SHOWS = /^(print|println|printf|log|error|warn|text|textLeft|textRight|setTitle)$/;
const MOST_ALTERNATIVES = 100;

export interface FileRead {
  file: string;
  line: number;
  /** Missing if the name is known only when the program runs. */
  name?: string;
}

/** What a program's source says of its files. */
export class FileNames {
  readonly reads: FileRead[] = [];
  readonly writes = new Set<string>();
  /** Every other constant that looks like a file's name, and that the program does not merely print. */
  readonly mentions = new Set<string>();

  add(inspection: Inspection): void {
    const { file, nodes } = inspection;
    const handled = new Set<ts.Node>();
    for (const node of nodes) {
      if (handled.has(node.parent)) handled.add(node);
      const role = ts.isCallOrNewExpression(node) ? roleOf(node, inspection) : undefined;
      if (role === 'shows') handled.add(node);
      else if (ts.isCallOrNewExpression(node)) handled.delete(node);

      const argument = role && role !== 'shows' && nameArgument(node as ts.CallExpression, inspection);
      if (argument) {
        const names = valuesOf(argument, inspection);
        const line = file.text.slice(0, argument.getStart()).split('\n').length;
        if (role === 'writes') for (const name of names ?? []) this.writes.add(name);
        else this.reads.push(...(names ?? [undefined]).map((name) => ({ file: file.fileName, line, name })));
      } else if (!handled.has(node) && mayBeName(node) && !file.imports.includes(node as never)) {
        for (const text of valuesOf(node, inspection) ?? []) this.mentions.add(text);
      }
    }
  }
}

/** A string or a whole sum of strings, whose text ends as a file's name does. */
function mayBeName(node: ts.Node): boolean {
  const isSum = operatorOf(node) === '+' && operatorOf(node.parent) !== '+';
  const isText = isSum || ts.isStringLiteralLikeNode(node) || ts.isTemplateExpression(node);
  return isText && /\.\w+['"`]$/.test(node.getText());
}

type Call = ts.CallExpression | ts.NewExpression;

function roleOf(call: Call, inspection: Inspection): 'reads' | 'writes' | 'shows' | undefined {
  const callee = call.expression.getText();
  const names = ts.isNewExpression(call)
    ? [`new ${callee.split('.').at(-1)}`]
    : [calledName(call) ?? '', callee];
  const matches = (pattern: RegExp) => names.some((name) => pattern.test(name));
  const role = matches(SHOWS)
    ? 'shows'
    : matches(WRITES)
      ? 'writes'
      : matches(READS) || matches(/^picture$/)
        ? 'reads'
        : undefined;
  if (!role || !isLibraryCall(call, inspection)) return undefined;
  // As in new PrintWriter(new JavaFile(name)).
  const isWritten = ts.isNewExpression(call.parent) && roleOf(call.parent, inspection) === 'writes';
  return role === 'reads' && isWritten ? 'writes' : role;
}

/** A student's own class may have a method called `play` or `read`. */
function isLibraryCall({ expression }: Call, { checker }: Inspection): boolean {
  const declarations = checker.getTypeAtLocation(expression).getSymbol()?.declarations ?? [];
  return declarations.every(({ path }) => /\.d\.ts$/.test(path));
}

function nameArgument(call: Call, { checker }: Inspection): ts.Node | undefined {
  const argument = call.arguments?.[calledName(call) === 'picture' ? 2 : 0];
  if (!argument) return undefined;
  const type = checker.getTypeAtLocation(argument);
  const isName = mayBe(type, TypeFlags.StringLike | TypeFlags.Any) || type.getSymbol()?.name === 'URL';
  return isName ? argument : undefined;
}

/** The texts that an expression can be, if it is made only of constants. */
function valuesOf(expression: ts.Node, inspection: Inspection): string[] | undefined {
  const node = withoutBrackets(expression);
  const of = (part: ts.Node) => valuesOf(part, inspection);
  if (ts.isStringLiteralLikeNode(node)) return [node.text];
  if (ts.isNewExpression(node) && node.arguments?.[1]?.getText() === 'import.meta.url')
    return of(node.arguments[0]);
  if (ts.isTemplateExpression(node)) {
    const spans = node.templateSpans.flatMap((span) => [of(span.expression), [span.literal.text]]);
    return joined([[node.head.text], ...spans]);
  }
  if (ts.isBinaryExpression(node) && operatorOf(node) === '+') {
    const isJoined = mayBe(inspection.checker.getTypeAtLocation(node), TypeFlags.StringLike);
    return isJoined ? joined([of(node.left), of(node.right)]) : undefined;
  }
  const type = inspection.checker.getTypeAtLocation(node);
  const parts = type.isUnionType() ? type.getTypes() : [type];
  const values = parts.map((part) =>
    part.isStringLiteralType() || part.isNumberLiteralType() ? `${part.value}` : undefined,
  );
  return values.every((value) => value !== undefined) ? values : undefined;
}

function joined(parts: Array<string[] | undefined>): string[] | undefined {
  let texts = [''];
  for (const endings of parts) {
    if (!endings || texts.length * endings.length > MOST_ALTERNATIVES) return undefined;
    texts = texts.flatMap((text) => endings.map((ending) => text + ending));
  }
  return texts;
}
