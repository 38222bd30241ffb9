// What the members of the JDK and the teaching library become, where that is not a call of the same name.
import { RoundingMode } from '@course/stdlib';
import { callLibrary, global, infix, library, literal } from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { COLLECTION_RULES } from './collections.js';
import { FUNCTION_RULES } from './functions.js';
import { INPUT_OUTPUT_RULES } from './input-output.js';
import { LOCALE_RULES } from './locales.js';
import { MISSING_OVERLOADS } from './missing-overloads.js';
import { NUMBER_RULES } from './numbers.js';
import { OBJECT_RULES } from './objects.js';
import { STREAM_RULES } from './streams.js';
import { STRING_RULES } from './strings.js';

export const MEMBERS = new Map(
  [
    OBJECT_RULES,
    FUNCTION_RULES,
    STRING_RULES,
    NUMBER_RULES,
    COLLECTION_RULES,
    INPUT_OUTPUT_RULES,
    STREAM_RULES,
    LOCALE_RULES,
    MISSING_OVERLOADS,
  ].flatMap((rules) => Object.entries(rules)),
);

export const FIELDS: Record<string, () => Expression> = {
  'Math.PI': () => global('Math.PI'),
  'Math.E': () => global('Math.E'),
  'Math.TAU': () => infix(literal(2), '*', global('Math.PI')),
  ...Object.fromEntries(
    Object.keys(RoundingMode).map((mode, i) => [`BigDecimal.ROUND_${mode}`, () => literal(i)]),
  ),
  'String.CASE_INSENSITIVE_ORDER': () =>
    callLibrary('Comparator.of', library('Strings.CASE_INSENSITIVE_ORDER')),
  'Boolean.TRUE': () => literal(true, { kind: 'none' }),
  'Boolean.FALSE': () => literal(false, { kind: 'none' }),
};
