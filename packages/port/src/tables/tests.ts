// The assertions of JUnit, AssertJ and Hamcrest.
import type { Sym } from '../javac/tree.js';
import { isInterface, isObject, isOwn, isString, nameOf, primitiveOf, signatureOf } from '../javac/types.js';
import { Refusal } from '../problems.js';
import {
  array,
  assign,
  callGlobal,
  callLibrary,
  callMethod,
  library,
  literal,
  sequence,
  temporary,
  variable,
} from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { isPure, unwrapped } from '../tree/queries.js';
import { classReference } from '../typescript/types.js';
import { hasRunTimeClass } from './classes.js';
import { passed, type Site } from './rule.js';

export function testFrameworkCall(site: Site): Expression {
  const { node } = site;
  const { method } = node;
  const { name } = method;
  const owner = method.owner as Sym;
  const args = passed({ ...site, args: node.arguments.map(classAsValue) });
  if (owner.name === 'Assertion') return chained(site, args);
  if (owner.name.endsWith('Matchers')) return callLibrary(`Matchers.${name}`, ...args);
  if (owner.name === 'Arguments') return array(args);
  if (/^(setUp|tearDown)$/.test(name)) return literal(true);
  if (/^(within|offset|withPrecision)$/.test(name)) return args[0];
  if (name.startsWith('assertTimeout'))
    return callLibrary('withinTime', callGlobal('Number', callMethod(args[0], 'toMillis')), args[1]);
  const exception = /^assertThat(\w+Exception)$/.exec(name)?.[1];
  return exception ? callLibrary('assertThatExceptionOfType', library(exception)) : assertion(site, args);
}

/** `Foo.class`, as the class that `instanceof` takes. */
function classAsValue(given: Expression): Expression {
  const node = unwrapped(given);
  if (nameOf(given.type) !== 'java.lang.Class') return given;
  const symbol =
    node.kind === 'ClassLiteral' && node.named.kind === 'class' && !primitiveOf(node.named)
      ? node.named.symbol
      : undefined;
  if (symbol && !isInterface(symbol) && !isString(symbol.type) && (isOwn(symbol) || hasRunTimeClass(symbol)))
    return classReference(symbol, node.origin);
  throw new Refusal(
    node.origin,
    'A test for this class cannot be translated.',
    'Use assertTrue with instanceof.',
  );
}

function chained({ node, object }: Site, args: Expression[]): Expression {
  const { name } = node.method;
  // AssertJ takes an array of primitives for the items too.
  const [only] = args.map(unwrapped);
  const isItems =
    node.passesArray === false && args.length === 1 && only.type.kind === 'array' && !holdsArrays(node);
  const values = isItems ? passed({ node: { ...node, passesArray: true }, args: [only] } as Site) : args;
  return callMethod(object(), name === 'isEqualTo' && args.length === 2 ? 'isCloseTo' : name, ...values);
}

/** Whether the value that a chain of checks began with is a table, or a collection of arrays. */
function holdsArrays({ type }: Expression): boolean {
  return type.kind === 'class' && type.arguments[0]?.kind === 'array';
}

function assertion(site: Site, given: Expression[]): Expression {
  const { method } = site.node;
  const { name, owner } = method;
  const isModern = /jupiter|assertj/.test(owner?.qualifiedName ?? '');
  const { parameters } = signatureOf(method);
  const needed = /^assert(True|False|(Not)?Null)$/.test(name) ? 1 : 2;
  const hasMessageFirst = !isModern && parameters.length > needed && isString(parameters[0]);
  const args = hasMessageFirst ? given.slice(1) : given;
  if (/^assert(Not)?Equals$/.test(name)) {
    const isOfDoubles = args.length === 2 && args[0].type.kind === 'double';
    // JUnit 4 fails these whatever they are.
    if (isOfDoubles && name === 'assertEquals' && owner?.qualifiedName === 'org.junit.Assert')
      return callLibrary('fail', literal('Give assertEquals a delta, to compare doubles.'));
    args.splice(0, 2, ...comparable(site, args[0], args[1]));
  }
  if (!hasMessageFirst) return callLibrary(name, ...args);
  const [message] = given;
  if (isPure(message)) return callLibrary(name, ...args, message);
  const held = temporary('message', message.type);
  return sequence(assign(variable(held), message), callLibrary(name, ...args, variable(held)));
}

function uncast(given: Expression): Expression {
  const node = unwrapped(given);
  return node.kind === 'Cast' && isObject(node.type) ? uncast(node.operand) : node;
}

/** Two values, in forms that are equal here just when they are in Java. */
function comparable({ cx }: Site, a: Expression, b: Expression): Expression[] {
  if (
    a.kind === 'Conversion' &&
    b.kind === 'Conversion' &&
    a.type.kind === 'long' &&
    (a.operand.type.kind === 'char') === (b.operand.type.kind === 'char') &&
    !a.operand.isSmall &&
    !b.operand.isSmall
  )
    return [a.operand, b.operand];
  const kinds = [a, b].map(uncast).map(({ type }) => (isString(type) ? 'String' : primitiveOf(type)));
  if (!kinds[0] || !kinds[1] || kinds[0] === kinds[1]) return [a, b];
  // 1 and 1.0 are one value in TypeScript, and so are 'a' and "a".
  return [a, b].map((side, i) =>
    /^(long|boolean)$/.test(kinds[i] as string) || cx.boxes.kindIn(uncast(side).type)
      ? side
      : callLibrary('typed', side, literal(kinds[i] as string)),
  );
}
