// The arguments of `printf` and `format`. A number does not show whether it is an int, but Java's formats mind.
import { constantText, isCall } from '../javac/tree.js';
import { isString, isVague, primitiveOf } from '../javac/types.js';
import { Refusal } from '../problems.js';
import {
  arrow,
  callGlobal,
  callLibrary,
  callMethod,
  literal,
  newVariable,
  spread,
  variable,
} from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { symbolOf, unwrapped } from '../tree/queries.js';
import { inPlaceOf } from '../tree/walk.js';
import { textPart } from '../typescript/text.js';
import type { Site } from './rule.js';

/** The conversions that the library gets right for a plain value of each type. */
const FITTING: Record<string, RegExp> = {
  int: /^[dxocbhs]+$/,
  short: /^[dbhs]+$/,
  byte: /^[dbhs]+$/,
  double: /^[fegab]+$/,
  float: /^[fegb]+$/,
  char: /^[cbhs]+$/,
  String: /^[bhs]+$/,
};

/** A format's text, with 1 for each width that is worked out. Nothing if more than that is unknown. */
function textIn(node: Expression): string | undefined {
  if (node.kind === 'Literal') return String(node.value);
  if (node.kind !== 'Concatenation')
    return symbolOf(node)?.constant ?? (node.type.kind === 'int' ? '1' : undefined);
  const parts = node.parts.map(textIn);
  return parts.includes(undefined) ? undefined : parts.join('');
}

/** The letters of the conversions that each argument meets. */
function conversionsIn(format: string): string[] {
  const conversions: string[] = [];
  let [next, last] = [0, 0];
  for (const [, position, flags, letter] of format.matchAll(/%(?:(\d+)\$)?([-#+ 0,(<]*)[\d.]*([a-zA-Z%])/g)) {
    if (letter === '%' || letter === 'n') continue;
    last = position ? Number(position) - 1 : flags.includes('<') ? last : next++;
    conversions[last] = (conversions[last] ?? '') + letter.toLowerCase();
  }
  return conversions;
}

/** `list` is the format, and then its values. */
export function formatArguments({ cx, node }: Site, [format, ...values]: Expression[]): Expression[] {
  const typed = (value: Expression, type = value.type) => {
    const kind = cx.boxes.kindIn(type) ? undefined : primitiveOf(type);
    return callLibrary(
      'typed',
      value,
      ...(kind && !/^(int|long|boolean)$/.test(kind) ? [literal(kind)] : []),
    );
  };
  if (node.passesArray) {
    const [array, item] = [unwrapped(values[0]), newVariable('x')];
    return [
      format,
      spread(
        callGlobal(
          'Array.from',
          array,
          arrow([item], typed(variable(item), array.type.kind === 'array' ? array.type.element : array.type)),
        ),
      ),
    ];
  }
  const text = textIn(format);
  const conversions = text === undefined ? undefined : conversionsIn(text);
  if (conversions?.some((letters) => letters.includes('t')))
    throw new Refusal(
      node.origin,
      'A format for dates and times (%t) cannot be translated.',
      'Format each number with %d.',
    );
  const written = values.map((given, i) => {
    const letters = conversions ? (conversions[i] ?? 's') : '?';
    if (/^s+$/.test(letters)) return textPart(cx, given);
    const value = inPlaceOf(given, unwrapped(given));
    const fitting = cx.boxes.kindIn(value.type)
      ? undefined
      : FITTING[isString(value.type) ? 'String' : (primitiveOf(value.type) ?? '')];
    const isMisread =
      isVague(value.type) ||
      (fitting && !fitting.test(letters)) ||
      (value.isSmall && !/^[ds]+$/.test(letters));
    return isMisread ? typed(value) : value;
  });
  return [format, ...written];
}

/** Whether any DecimalFormat of the program may have an exponent in its pattern. */
function mayHaveExponent({ cx }: Site): boolean {
  return cx.program.nodes.some((node) => {
    if (!isCall(node) || node.symbol.owner?.qualifiedName !== 'java.text.DecimalFormat') return false;
    const [pattern] = node.arguments;
    const takesPattern = pattern !== undefined && /^(<init>|applyPattern)$/.test(node.symbol.name);
    return takesPattern && (constantText(pattern) ?? 'E').includes('E');
  });
}

/** With an exponent, Java rounds the int 12345 and the double 12345.0 differently. */
export function formatNumber(site: Site): Expression | undefined {
  const [number, ...others] = site.args;
  const kind = primitiveOf(unwrapped(number).type);
  if (others.length > 0 || kind === 'double' || kind === 'float' || !mayHaveExponent(site)) return undefined;
  return callMethod(site.object(), 'format', callLibrary('typed', number));
}
