// Our tree as text. It brackets every operand that is not a name or a call, and leaves it to Prettier to take out
// the brackets that are not needed.
import type { Comments, Expression, Imported, Kind, Node, Statement } from '../tree/nodes.js';
import { some } from '../tree/walk.js';
import { literalText, quoted, templateText } from './literals.js';

type Printers = { [K in Kind]?: (node: Node<K>) => string };

const NEEDS_NO_BRACKETS =
  /^(Name|This|Super|Property|Element|Apply|Construct|ArrayLiteral|Template|Keyword|NamedType|ArrayType|TupleType|LiteralType)$/;

/** A node's own text, without its comments. */
function text(node: Node): string {
  const printer = PRINTERS[node.kind] as ((node: Node) => string) | undefined;
  if (!printer) throw new Error(`No pass has translated a ${node.kind}`);
  const own = printer(node);
  return 'isAsserted' in node && node.isAsserted ? `${isAtom(node) ? own : `(${own})`}!` : own;
}

function isAtom(node: Node): boolean {
  return (
    NEEDS_NO_BRACKETS.test(node.kind) ||
    (node.kind === 'Literal' && typeof node.value !== 'number' && typeof node.value !== 'bigint')
  );
}

function inlineComments(comments: string[] = []): string {
  return comments.map((comment) => (comment.startsWith('//') ? ` ${comment}\n` : ` ${comment} `)).join('');
}

/** A node where anything but a sequence can stand. */
function value(node: Node): string {
  const own = node.kind === 'Sequence' ? `(${text(node)})` : text(node);
  return node.leading?.length || node.trailing?.length
    ? `(${inlineComments(node.leading)}${own}${inlineComments(node.trailing)})`
    : own;
}

function operand(node: Node): string {
  return isAtom(node) ? value(node) : `(${value(node)})`;
}

/** In `f(a < b, c > (d))`, TypeScript would take `<b, c>` for type arguments, unless the first is in brackets. */
function looksGeneric(nodes: Node[], position: number): boolean {
  const compares = (operator: string) => (node: Node) =>
    some(node, (part) => part.kind === 'Infix' && part.operator === operator);
  return (
    !isAtom(nodes[position]) &&
    compares('<')(nodes[position]) &&
    nodes.slice(position + 1).some(compares('>'))
  );
}

function list(nodes: Node[]): string {
  return nodes
    .map((node, i) =>
      node.kind === 'Spread' || node.kind === 'Local'
        ? text(node)
        : looksGeneric(nodes, i)
          ? operand(node)
          : value(node),
    )
    .join(', ');
}

function optional(before: string, node: Node | undefined): string {
  return node ? before + value(node) : '';
}

function angled(nodes: Node[] = []): string {
  return nodes.length > 0 ? `<${list(nodes)}>` : '';
}

function commentLines(comments: string[] = []): string {
  return comments.map((comment) => `${comment}\n`).join('');
}

function trailingComments({ trailing = [] }: Comments): string {
  return trailing.map((comment) => ` ${comment}`).join('');
}

/** A statement or a member, on a line of its own. */
function line(node: Node): string {
  return (
    commentLines(node.leading) +
    (node.kind === 'Empty' ? commentLines(node.trailing) : `${text(node)}${trailingComments(node)}\n`)
  );
}

function braced(nodes: Node[], closing: string[] = []): string {
  return `{\n${nodes.map(line).join('')}${commentLines(closing)}}`;
}

/** The body of a loop or an `if`. */
function body(node: Statement): string {
  const needsBraces = node.kind === 'Empty' || (node.kind !== 'Block' && node.leading?.some(Boolean));
  return needsBraces
    ? braced([node])
    : `${text(node)}${trailingComments(node)}${node.trailing?.length ? '\n' : ''}`;
}

function elsePart(node: Statement | undefined): string {
  if (node?.kind === 'If' && node.leading?.some(Boolean))
    return `\n${commentLines(node.leading)}else ${text(node)}`;
  return node ? ` else ${body(node)}` : '';
}

function heading({ modifiers = [], name = '' }: { modifiers?: string[]; name?: string }): string {
  return [...modifiers, name].join(' ');
}

function declaration(node: Node<'Declaration'>): string {
  return `${node.keyword} ${list(node.variables)}`;
}

/** The line breaks between the items are kept, for the formatter to follow. */
function arrayLiteral({ items, breaks = [], closing }: Node<'ArrayLiteral'>): string {
  const written = items.map((item, i) => {
    const own = item.kind === 'Sequence' || looksGeneric(items, i) ? `(${text(item)})` : text(item);
    const before = breaks.includes(i) || item.leading?.length ? `\n${commentLines(item.leading)}` : '';
    return `${before}${own},${inlineComments(item.trailing).trimEnd()}${item.trailing?.length && !breaks.includes(i + 1) ? '\n' : ''}`;
  });
  return `[${written.join('')}${closing?.length ? `\n${commentLines(closing)}` : ''}]`;
}

function template({ parts }: Node<'Template'>): string {
  const isText = (part: Expression): part is Node<'Literal'> =>
    part.kind === 'Literal' && typeof part.value === 'string';
  const written = parts.map((part, i) => {
    if (!isText(part)) return `\${${value(part)}}`;
    // A dollar sign must not meet the brace of the next piece of text.
    return i + 1 < parts.length && isText(parts[i + 1])
      ? templateText(part).replace(/\$$/, '\\$')
      : templateText(part);
  });
  return `\`${written.join('')}\``;
}

function importLines({ keyword, from, names }: Node<'Import'>): string {
  const tail = `from ${quoted(from)};`;
  const renamed = ({ name, alias }: Imported) => (alias && alias !== name ? `${name} as ${alias}` : name);
  const whole = names
    .filter(({ name }) => name === '*')
    .map((each) => `${keyword} ${each.isValue ? '' : 'type '}${renamed(each)} ${tail}`);
  const named = names.filter(({ name }) => name !== '*');
  const hasValue = named.some(({ isValue }) => isValue);
  const inBraces = named.map((each) => (hasValue && !each.isValue ? 'type ' : '') + renamed(each)).join(', ');
  return [
    ...whole,
    ...(inBraces ? [`${keyword} ${hasValue ? '' : 'type '}{ ${inBraces} } ${tail}`] : []),
  ].join('\n');
}

function file({ leading, imports, items, closing, start }: Node<'File'>): string {
  // With no import or export, TypeScript would take the file for a script, and its names for globals.
  const isModule =
    imports.length > 0 || items.some((item) => 'modifiers' in item && item.modifiers?.includes('export'));
  const parts = [
    commentLines(leading),
    imports.map(line).join(''),
    items.map(line).join('') + commentLines(closing),
    start ? line(start) : '',
    isModule ? '' : 'export {};',
  ];
  return parts.join('\n');
}

const PRINTERS: Printers = {
  Literal: literalText,
  Name: (node) => node.text,
  This: () => 'this',
  Super: () => 'super',
  Property: (node) => `${operand(node.object)}${node.isOptional ? '?.' : '.'}${node.name}`,
  Element: (node) => `${operand(node.array)}[${value(node.index)}]`,
  Apply: (node) => `${operand(node.callee)}${angled(node.typeArguments)}(${list(node.arguments)})`,
  Construct: (node) => `new ${operand(node.callee)}${angled(node.typeArguments)}(${list(node.arguments)})`,
  Infix: ({ left, operator, right }) =>
    `${left.kind === 'Infix' && left.operator === operator ? value(left) : operand(left)} ${operator} ${operand(right)}`,
  Prefix: (node) => `${node.operator} ${operand(node.operand)}`,
  Postfix: (node) => operand(node.operand) + node.operator,
  As: (node) => `${operand(node.operand)} as ${text(node.target)}`,
  Spread: (node) => `...${operand(node.operand)}`,
  Assignment: (node) => `${text(node.target)} ${node.operator ?? ''}= ${value(node.value)}`,
  Conditional: (node) => `${operand(node.test)} ? ${operand(node.ifTrue)} : ${operand(node.ifFalse)}`,
  Sequence: (node) => list(node.steps),
  Lambda: (node) =>
    `(${list(node.parameters)})${optional(': ', node.returns)} => ${node.body.kind === 'Block' ? text(node.body) : operand(node.body)}`,
  ArrayLiteral: arrayLiteral,
  Template: template,
  ObjectLiteral: ({ members }) => `{ ${members.map(text).join(', ')} }`,
  Entry: (node) =>
    `${typeof node.key === 'string' ? node.key : `[${value(node.key)}]`}: ${value(node.value)}`,
  ClassExpression: (node) => text(node.body),

  Block: (node) => braced(node.statements, node.closing),
  Declaration: (node) => `${declaration(node)};`,
  Destructuring: (node) =>
    `${node.keyword} [${','.repeat(node.skipped)}${node.variables.map(({ name }) => name).join(', ')}] = ${value(node.value)};`,
  ExpressionStatement: ({ expression }) =>
    `${expression.kind === 'ObjectLiteral' ? operand(expression) : value(expression)};`,
  If: (node) => `if (${value(node.test)}) ${body(node.ifTrue)}${elsePart(node.ifFalse)}`,
  While: (node) => `while (${value(node.test)}) ${body(node.body)}`,
  DoWhile: (node) => `do ${body(node.body)} while (${value(node.test)});`,
  For: ({ start, test, update, body: steps }) =>
    `for (${start?.kind === 'Declaration' ? declaration(start) : optional('', start)}; ${optional('', test)}; ${optional('', update)}) ${body(steps)}`,
  ForEach: (node) => `for (${node.keyword} ${node.variable.name} of ${value(node.items)}) ${body(node.body)}`,
  Labeled: (node) => `${node.label}: ${body(node.body)}`,
  Break: (node) => `break ${node.label ?? ''};`,
  Continue: (node) => `continue ${node.label ?? ''};`,
  Return: (node) => (node.value ? `return (${value(node.value)});` : 'return;'),
  Throw: (node) => `throw (${value(node.value)});`,
  Switch: (node) => `switch (${value(node.selector)}) ${braced(node.cases, node.closing)}`,
  Case: ({ tests, isDefault, statements }) =>
    `${[...tests.map((test) => `case ${operand(test)}:`), ...(isDefault ? ['default:'] : [])].join('\n')}\n${statements.map(line).join('')}`.trimEnd(),
  Try: (node) =>
    `try ${text(node.block)} ${node.catches.map(text).join(' ')} ${node.finallyBlock ? `finally ${text(node.finallyBlock)}` : ''}`,
  Catch: (node) => `catch (${node.variable.name}) ${text(node.block)}`,

  Class: (node) => {
    const keyword = node.modifiers?.includes('interface') ? 'extends' : 'implements';
    const interfaces = node.interfaces?.length ? ` ${keyword} ${list(node.interfaces)}` : '';
    return `${heading(node)}${angled(node.typeParameters)}${optional(' extends ', node.superclass)}${interfaces} ${braced(node.members, node.closing)}`;
  },
  Local: (node) =>
    `${node.isRest ? '...' : ''}${node.name}${node.isDefinite ? '!' : ''}${optional(': ', node.annotation)}${optional(' = ', node.value)}`,
  Field: (node) => `${heading(node)}${optional(': ', node.annotation)}${optional(' = ', node.value)};`,
  Method: (node) => {
    const name = node.key ? `[${value(node.key)}]` : heading(node);
    return `${name}${angled(node.typeParameters)}(${list(node.parameters)})${optional(': ', node.returns)}${node.body ? ` ${text(node.body)}` : ';'}`;
  },
  Initializer: (node) => `static ${text(node.body)}`,
  TypeParameter: (node) => node.name + optional(' extends ', node.bound),
  Import: importLines,
  File: file,

  Keyword: (node) => node.text,
  NamedType: (node) => text(node.target) + angled(node.typeArguments),
  ArrayType: (node) => `${operand(node.element)}[]`,
  CompositeType: (node) => node.parts.map(operand).join(` ${node.operator} `),
  FunctionType: ({ parameterTypes, returns }) =>
    `(${parameterTypes.map((type, i) => `${parameterTypes.length === 1 ? 'x' : 'abcdefgh'[i]}: ${text(type)}`).join(', ')}) => ${text(returns)}`,
  TupleType: (node) => `[${list(node.parts)}]`,
  LiteralType: (node) => quoted(node.value),
};

export function print(node: Node<'File'>): string {
  return text(node);
}
