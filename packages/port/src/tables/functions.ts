// The methods of java.util.function, whose interfaces are plain functions here.
import { apply, arrow, infix, newVariable, prefix, sequence, variable } from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { required } from '../typescript/nulls.js';
import { typeNode } from '../typescript/types.js';
import type { Rule, Rules } from './rule.js';

const identity: Rule = () => {
  const x = newVariable('x');
  return arrow([x], variable(x));
};

/** `f.andThen(g)` and its kin. The two functions are worked out at once, as in Java. */
function combined(
  join: (first: Expression, second: Expression, values: () => Expression[]) => Expression,
): Rule {
  return ({ cx, self, args, node }) => {
    const [f, g] = [newVariable('f', self.type), newVariable('g', args[0]?.type)];
    const count = node.type.kind === 'class' ? (node.type.symbol.signature?.parameters.length ?? 1) : 1;
    const values = Array.from({ length: count }, (_, i) => newVariable(count === 1 ? 'x' : 'ab'[i]));
    const result = arrow(
      values,
      join(variable(f), variable(g), () => values.map(variable)),
    );
    const maker = {
      ...arrow(args.length > 0 ? [f, g] : [f], result),
      returns: typeNode(cx, node.type, node.origin),
    };
    return apply(maker, [self, ...args].map(required));
  };
}

const andThen = combined((f, g, values) => apply(g, [apply(f, values())]));
const negate = combined((f, _, values) => prefix('!', apply(f, values())));

export const FUNCTION_RULES: Rules = {
  'Predicate.not': (site) => negate({ ...site, self: site.args[0], args: [] }),
  'Function.identity': identity,
  'UnaryOperator.identity': identity,
  'IntUnaryOperator.identity': identity,
  'DoubleUnaryOperator.identity': identity,
  ...Object.fromEntries(
    ['Function', 'BiFunction', 'IntUnaryOperator', 'DoubleUnaryOperator'].map((owner) => [
      `${owner}.andThen`,
      andThen,
    ]),
  ),
  ...Object.fromEntries(
    ['Function', 'IntUnaryOperator', 'DoubleUnaryOperator'].map((owner) => [
      `${owner}.compose`,
      combined((f, g, values) => apply(f, [apply(g, values())])),
    ]),
  ),
  ...Object.fromEntries(
    ['Consumer', 'BiConsumer', 'IntConsumer'].map((owner) => [
      `${owner}.andThen`,
      combined((f, g, values) => sequence(apply(f, values()), apply(g, values()))),
    ]),
  ),
  ...Object.fromEntries(
    ['Predicate', 'BiPredicate', 'IntPredicate'].flatMap((owner) => [
      [`${owner}.negate`, negate],
      [`${owner}.and`, combined((f, g, values) => infix(apply(f, values()), '&&', apply(g, values())))],
      [`${owner}.or`, combined((f, g, values) => infix(apply(f, values()), '||', apply(g, values())))],
    ]),
  ),
};
