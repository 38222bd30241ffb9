// Static methods, made when a call is wanted. A private one's parameters and result have ranges that can be worked out.
import { value } from './expressions.js';
import { NUMERIC } from './literals.js';
import { block, observation } from './statements.js';
import { code, expression, joined } from './tree.js';

const MOST_METHODS = 3;

export const access = ({ random }) => random.pick(['private ', 'private ', 'private ', '', 'public ']);

/** A call that gives the type, or undefined if no method can be had. */
export function call(scope, type, depth) {
  const { chance, pick } = scope.random;
  const { methods } = scope.program;
  const known = methods.filter((method) => method.type === type);
  const mayAdd = scope.depth > 0 && methods.length < MOST_METHODS;
  const method = mayAdd && (known.length === 0 || chance(0.2)) ? newMethod(scope, type) : pick(known);
  return (
    method &&
    expression(type)`${method.name}(${joined(method.takes.map((each) => value(scope, each, depth)))})`
  );
}

function newMethod(scope, type) {
  const { pick, times } = scope.random;
  const takes = times(1, 2, () => pick(scope.isTame ? ['int', type] : NUMERIC));
  const body = scope.ofMethod({ depth: 0 });
  const parameters = takes.map((each) => `${each} ${body.declare(each, {}, 'p')}`);
  body.exits = [(at) => code`return ${value(at, type, 1)};`];
  const name = scope.member(
    'method',
    (name) => code`${access(scope)}static ${type} ${name}(${joined(parameters)}) {
      ${observation(body)} ${block(body, 0, 2)}
      return ${value(body, type, 1)};
    }`,
  );
  scope.program.methods.push({ name, type, takes });
  return { name, takes };
}
