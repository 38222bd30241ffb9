// What the members of the JDK and the teaching library become, where that is not a call of the same name.
//
// A key is `Class.member`, or `Class.member(int, String)` for one overload. A constructor is `new`. In a template:
//   $0 the receiver    $1 an argument    $* all arguments    $f the arguments of a format
//   %1 an argument as a string    ~1 as `print` takes it    &1 as a character
//   @name an export of the library    ^Name a global of JavaScript
import { RoundingMode } from '@course/stdlib';
import type { Context } from '../emit/context.js';
import type { Hazard } from '../hazards.js';
import type { Call, Node } from '../javac/tree.js';
import { COLLECTION_RULES } from './collections.js';
import { INPUT_OUTPUT_RULES } from './input-output.js';
import { NUMBER_RULES } from './numbers.js';
import { OBJECT_RULES } from './objects.js';
import { STRING_RULES } from './strings.js';

/** One call, for a rule that has to look at it. */
export interface Site {
  cx: Context;
  node: Call;
  args: Node[];
  /** The receiver, if one is written. */
  from: Node | undefined;
  fill(template: string): string;
}

/** A template, a pair of them, or a function that may decline by returning nothing. */
export type Rule =
  string | { plain: string; exact: string; hazard: Hazard } | ((site: Site) => string | undefined);
export type Rules = Record<string, Rule>;

export const MEMBERS = new Map(
  [OBJECT_RULES, STRING_RULES, NUMBER_RULES, COLLECTION_RULES, INPUT_OUTPUT_RULES].flatMap((rules) =>
    Object.entries(rules),
  ),
);

export const FIELDS: Record<string, string> = {
  'Math.PI': '^Math.PI',
  'Math.E': '^Math.E',
  'Math.TAU': '(2 * ^Math.PI)',
  ...Object.fromEntries(
    Object.keys(RoundingMode).map((mode) => [`BigDecimal.ROUND_${mode}`, `@RoundingMode.${mode}`]),
  ),
  'Boolean.TRUE': 'true',
  'Boolean.FALSE': 'false',
};
