// Has Prettier lay out a file. It would give each string of a long array a line of its own, and reflow a table of
// numbers, so an array of simple values is laid out here, in the rows that it had.
import type { AstPath, Doc, Printer } from 'prettier';
import { builders } from 'prettier/doc';
import babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';

const WIDTH = 110;
const ARRAY = Symbol('array');
const { fill, group, hardline, ifBreak, indent, line, softline } = builders;
const standard = (estree as unknown as { printers: { estree: Printer } }).printers.estree;

/** The little that is needed of Babel's nodes. */
interface Syntax {
  type: string;
  elements?: Syntax[];
  argument?: Syntax;
  callee?: { name?: string };
  arguments?: Syntax[];
  isChecked?: boolean;
  extra?: { parenthesized?: boolean };
  loc: { start: { line: number }; end: { line: number } };
}

function isSimple({ type, argument }: Syntax): boolean {
  return (
    /^(\w+(?<!Template)Literal|Identifier|MemberExpression)$/.test(type) ||
    (type === 'UnaryExpression' && isSimple(argument as Syntax))
  );
}

function rows(path: AstPath, elements: Syntax[], print: (path: AstPath) => Doc): Doc {
  const parts = path.map(print, 'elements').flatMap((item, i): Doc[] => {
    const next = elements[i + 1];
    return next
      ? [[item, ','], next.loc.start.line > elements[i].loc.end.line ? hardline : line]
      : [[item, ifBreak(',', '', { groupId: ARRAY })]];
  });
  return group(['[', indent([softline, fill(parts)]), softline, ']'], { id: ARRAY });
}

/** Has `checked([…])` laid out as its array would be, which may then end a line of arguments. */
function seeThroughChecks(node: Syntax): void {
  const [array] = node.callee?.name === 'checked' ? (node.arguments ?? []) : [];
  if (array?.type === 'ArrayExpression' && !('comments' in array))
    Object.assign(node, array, { isChecked: true });
  for (const key of standard.getVisitorKeys?.(node, new Set()) ?? [])
    for (const child of [Reflect.get(node, key)].flat()) if (child) seeThroughChecks(child);
}

/** A comparison in a list is in brackets only where it would look like type arguments, which Prettier does not see. */
function keepsBrackets({ node, key }: AstPath): boolean {
  const { type, extra } = node as Syntax;
  const isInList = /^(arguments|elements|expressions)$/.test(`${key}`);
  return (
    isInList &&
    extra?.parenthesized === true &&
    !('comments' in node) &&
    /^(Binary|Logical|Conditional|ArrowFunction)/.test(type)
  );
}

const printer: Printer = {
  ...standard,
  preprocess(root: Syntax) {
    seeThroughChecks(root);
    return root;
  },
  print(path, options, print, args) {
    const { type, elements, isChecked } = path.node as Syntax;
    const isTable = type === 'ArrayExpression' && elements && elements.length > 2 && elements.every(isSimple);
    const doc = isTable ? rows(path, elements, print) : standard.print(path, options, print, args);
    if (isChecked) return ['checked(', doc, ')'];
    return keepsBrackets(path) ? ['(', doc, ')'] : doc;
  },
};

export function formatted(code: string): Promise<string> {
  const plugins = [babel, { ...estree, printers: { estree: printer } }];
  return format(code, { parser: 'babel-ts', plugins, printWidth: WIDTH, singleQuote: true });
}
