// The rows of arguments that a parameterized test is run on.
import type { Annotation, ClassType, Primitive, Sym, Type } from '../../javac/tree.js';
import { isPrimitive, isString, nameOf, primitiveOf, signatureOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import {
  apply,
  array,
  arrow,
  as,
  callGlobal,
  callLibrary,
  callMethod,
  keyword,
  literal,
  newVariable,
  property,
  reference,
  variable,
} from '../../tree/make.js';
import type { Expression, Node, TypeNode } from '../../tree/nodes.js';
import { isReal } from '../../tree/queries.js';
import { slotType } from '../../typescript/types.js';
import type { Context } from '../context.js';

export function rowsOf(cx: Context, method: Node<'Method'>): { rows: Expression; type: TypeNode } {
  const { symbol, parameters, origin } = method;
  const types = parameters.map((each) => each.symbol.type);
  const type: TypeNode = {
    kind: 'TupleType',
    parts: parameters.map((each) => slotType(cx, each.symbol, origin)),
  };
  const sources = (symbol.annotations ?? []).filter(({ name }) => name.endsWith('Source'));
  const [first] = sources;
  if (sources.length === 1 && /(Method|Enum)Source$/.test(first.name))
    return { rows: computed(cx, method, first, type), type };
  const texts = sources.flatMap((source) => textsOf(source, method));
  const rows = texts.map((row) => array(types.map((each, i) => argumentFrom(cx, row[i], each, method))));
  return { rows: array(rows), type };
}

function textsOf({ name, values }: Annotation, { origin }: Node<'Method'>): (string | null)[][] {
  if (name.endsWith('NullSource')) return [[null]];
  if (name.endsWith('ValueSource')) return (Object.values(values).flat() as string[]).map((text) => [text]);
  if (!name.endsWith('CsvSource'))
    throw new Refusal(
      origin,
      'A test with these sources together cannot be translated.',
      'Give it one source.',
    );
  const [delimiter = ','] = (values.delimiter ?? []) as string[];
  const code = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cell = new RegExp(`(?<=^|${code}) *(?:'((?:[^']|'')*)' *|([^${code}]*))`, 'g');
  // A cell in quotes keeps its spaces, and an empty one without them is null.
  return (values.value as string[]).map((line) =>
    [...line.matchAll(cell)].map(
      ([, quoted, plain]) => quoted?.replaceAll("''", "'") ?? (plain.trim() || null),
    ),
  );
}

/** The value that JUnit reads from a text, unless it does not suit the type. */
function parsed(text: string, kind: Primitive): string | number | bigint | boolean | undefined {
  if (kind === 'char') return text.length === 1 ? text : undefined;
  if (kind === 'boolean') return /^(true|false)$/i.test(text) ? /true/i.test(text) : undefined;
  if (!isReal(kind)) return /^[-+]?\d+$/.test(text) ? (kind === 'long' ? BigInt : Number)(text) : undefined;
  if (Number.isNaN(Number(text)) && text !== 'NaN') return undefined;
  return kind === 'float' ? Math.fround(Number(text)) : Number(text);
}

function argumentFrom(
  cx: Context,
  text: string | null | undefined,
  type: Type,
  { origin }: Node<'Method'>,
): Expression {
  if (text === null && !isPrimitive(type)) return { ...literal(null), isAsserted: true };
  if (typeof text === 'string') {
    if (isString(type)) return literal(text);
    if (type.kind === 'class' && type.symbol.kind === 'ENUM' && cx.program.classOf(type.symbol))
      return property(reference(type.symbol), text);
    const kind = primitiveOf(type);
    const value = kind && parsed(text, kind);
    if (kind && value !== undefined)
      return cx.boxes.kindIn(type) ? callLibrary('boxed', literal(value), literal(kind)) : literal(value);
  }
  throw new Refusal(
    origin,
    `The value ${text ?? '(none)'} does not suit its parameter, or that is of a type that cannot be translated.`,
    'Use @MethodSource.',
  );
}

function computed(
  cx: Context,
  { symbol, parameters, origin }: Node<'Method'>,
  source: Annotation,
  type: TypeNode,
): Expression {
  const [value = symbol.name] = source.values.value ?? [];
  const item = newVariable('item');
  const eachAlone = (items: Expression) =>
    callGlobal('Array.from', items, arrow([item], as(array([variable(item)]), type)));
  if (typeof value !== 'string')
    return eachAlone(callMethod(reference((value.type as ClassType).symbol), 'values'));
  const maker = cx.program
    .membersOf(symbol.owner as Sym)
    .find((each) => each.kind === 'Method' && each.symbol.name === value && each.parameters.length === 0);
  const needsConversion = (each: Node<'Local'>) =>
    each.symbol.type.kind === 'long' || cx.boxes.kindIn(each.symbol.type);
  if (maker?.kind !== 'Method' || parameters.some(needsConversion))
    throw new Refusal(
      origin,
      `A test whose arguments come from ${value} cannot be translated.`,
      'Use @CsvSource, or a method of the same class, and no long parameters.',
    );
  const { returns } = signatureOf(maker.symbol);
  const made = apply(reference(maker.symbol));
  const items = nameOf(returns).endsWith('Stream') ? callMethod(made, 'toArray') : made;
  const held = returns.kind === 'array' ? returns.element : (returns as ClassType).arguments[0];
  const isOfRows =
    held && (nameOf(held).endsWith('.Arguments') || (held.kind === 'array' && !isPrimitive(held.element)));
  return isOfRows
    ? as(as(callGlobal('Array.from', items), keyword('unknown')), { kind: 'ArrayType', element: type })
    : eachAlone(items);
}
