// From one primitive type to another.
import { callGlobal, callLibrary, callMethod, infix, literal } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { type Held, isReal, representationOf } from '../../tree/queries.js';
import { magnitudeOf, rangeOf } from '../../tree/ranges.js';
import { retyped, rewrite } from '../../tree/walk.js';
import { eachFile } from '../context.js';

/** A float holds every whole number up to this. */
const WHOLE_FLOATS = 2 ** 24;

export const lowerConversions = eachFile((file) =>
  rewrite(file, { Conversion: (node) => retyped(converted(node), node) }),
);

function converted(node: Node<'Conversion'>): Expression {
  const { operand } = node;
  const [from, to] = [representationOf(operand), representationOf(node)];
  if (to === 'char') return toChar(operand, from);
  const value = from === 'char' ? codeOf(operand) : operand;
  const fits = node.proof?.mayFail === false;
  switch (to) {
    case 'double':
      return from === 'long' ? callGlobal('Number', value) : value;
    case 'float':
      if (from === 'long') return callLibrary('toFloat', value);
      return from !== 'double' && magnitudeOf(rangeOf(operand)) <= WHOLE_FLOATS
        ? value
        : callGlobal('Math.fround', value);
    case 'long':
      if (isReal(from)) return callLibrary('toLong', value);
      return value.kind === 'Literal' && (!value.digits || Number(value.value) >= 0)
        ? { ...value, value: BigInt(value.value as number) }
        : callGlobal('BigInt', value);
    case 'small':
      return isReal(from) ? truncated(value) : value;
    case 'int':
      if (isReal(from))
        return fits && !node.proof?.mayBeMinusZero ? truncated(value) : callLibrary('toInt', value);
      if (from === 'long') return fits ? callGlobal('Number', value) : callLibrary('toInt', value);
      return from === 'small' && !fits ? infix(value, '|', literal(0)) : value;
    default:
      if ((fits && !isReal(from) && from !== 'long') || from === 'byte') return value;
      return callLibrary(
        to === 'byte' ? 'toByte' : 'toShort',
        from === 'small' ? infix(value, '|', literal(0)) : value,
      );
  }
}

function toChar(value: Expression, from: Held): Expression {
  if (value.kind === 'Literal' && value.value === 0) return literal('\0');
  return isReal(from) || from === 'long'
    ? callLibrary('toChar', value)
    : callGlobal('String.fromCharCode', value);
}

function isMethodCall(node: Expression, names: RegExp): node is Node<'Apply'> & { callee: Node<'Property'> } {
  return node.kind === 'Apply' && node.callee.kind === 'Property' && names.test(node.callee.name);
}

function codeOf(char: Expression): Expression {
  const isOfString =
    isMethodCall(char, /^charAt$/) &&
    char.callee.object.type.kind === 'class' &&
    char.callee.object.type.symbol.qualifiedName === 'java.lang.String';
  return isOfString
    ? callMethod(char.callee.object, 'charCodeAt', ...char.arguments)
    : callMethod(char, 'charCodeAt', literal(0));
}

function truncated(value: Expression): Expression {
  const isWhole = isMethodCall(value, /^(floor|ceil)$/) && value.callee.object.kind === 'Global';
  return isWhole ? value : callGlobal('Math.trunc', value);
}
