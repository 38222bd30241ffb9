// Lambdas. A method reference becomes the lambda that it stands for.
import * as Java from '../javac/tree.js';
import {
  ancestors,
  elementOf,
  INT,
  isPrimitive,
  isStatic,
  isTypeName,
  newSymbol,
  partsOf,
  signatureOf,
  substitute,
} from '../javac/types.js';
import { Refusal } from '../problems.js';
import { mayReturnNull } from '../tables/classes.js';
import { local, newVariable, variable } from '../tree/make.js';
import type { Expression, Node } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { componentRead, packed } from './calls.js';
import { convert, nonNull, value } from './conversions.js';
import { enclosingInstance } from './members.js';

function signatureFor(node: Java.Of<'LambdaExpression' | 'MemberReference'>): Java.Signature {
  if (node.signature) return node.signature;
  throw new Refusal(node, 'A lambda with several types cannot be translated.', 'Give it one interface.');
}

export function lambda(b: Builder, node: Java.Of<'LambdaExpression'>): Expression {
  const { body, type } = node;
  const { returns } = signatureFor(node);
  return {
    kind: 'Lambda',
    parameters: node.parameters.map(({ symbol }) => local(symbol)),
    body: body.kind === 'Block' ? b.block(body.statements, body.start, body.end) : value(b, body, returns),
    type,
  };
}

export function methodReference(b: Builder, node: Java.Of<'MemberReference'>): Expression {
  const { symbol: method, qualifierExpression: qualifier, type } = node;
  const { parameters, returns } = signatureFor(node);
  const symbols = parameters.map((each, i) =>
    newVariable(parameters.length === 1 ? 'x' : 'abcdefgh'[i], each),
  );
  const lambdaOf = (body: Expression): Node<'Lambda'> => ({
    kind: 'Lambda',
    parameters: symbols.map((symbol) => local(symbol)),
    body: convert(Object.assign(body, { origin: node }), returns),
    type,
    origin: node,
  });
  const values: Expression[] = symbols.map(variable);
  if (node.mode === 'NEW' && qualifier.type.kind === 'array')
    return lambdaOf({ kind: 'NewArray', sizes: [convert(values[0], INT)], type: qualifier.type });
  if (node.mode === 'NEW' || isStatic(method)) return lambdaOf(invoke(b, node, undefined, values));
  if (isTypeName(qualifier)) {
    const [first, ...rest] = values;
    return lambdaOf(invoke(b, node, isPrimitive(first.type) ? convert(first, qualifier.type) : first, rest));
  }
  if (isSettled(qualifier)) return lambdaOf(invoke(b, node, nonNull(b, qualifier), values));
  // Java works out the object at once, and throws then if it is null.
  const held = newSymbol('BOUND_VARIABLE', 'object', qualifier.type);
  const operand = nonNull(b, qualifier);
  const bound = local(held, { kind: 'NotNull', operand, type: operand.type, origin: qualifier });
  return { ...lambdaOf(invoke(b, node, variable(held), values)), bound };
}

/** Whether an object is the same whenever it is worked out, and is never null. */
function isSettled(node: Java.Node): boolean {
  const isStream = Java.symbolOf(node)?.owner?.qualifiedName === 'java.lang.System';
  return isStream || node.kind === 'Literal' || Java.isKeyword(node, 'this') || Java.isKeyword(node, 'super');
}

function invoke(
  b: Builder,
  node: Java.Of<'MemberReference'>,
  receiver: Expression | undefined,
  values: Expression[],
): Expression {
  const { symbol: method, signature: wanted } = node;
  const holder = receiver && ancestors(receiver.type).find(({ symbol }) => symbol === method.owner);
  const declared = (
    holder ? substitute(method.type, holder.symbol.typeParameters, holder.arguments) : signatureOf(method)
  ) as Java.Signature;
  const isOpen = (type: Java.Type) =>
    partsOf(type).some(
      (part) => part.kind === 'variable' && (!holder || method.typeParameters.includes(part.symbol)),
    );
  const concrete = (type: Java.Type, actual: Java.Type | undefined) =>
    actual && actual.kind !== 'void' && !isPrimitive(actual) && isOpen(type) ? actual : type;
  const last = declared.parameters.length - 1;
  const passesArray = method.isVarArgs
    ? values.length === last + 1 && values[last].type.kind === 'array'
    : undefined;
  const isSpread = (i: number) => passesArray === false && i >= last;
  const parameters = declared.parameters.map((type, i) =>
    isSpread(i) ? type : concrete(type, values[i].type),
  );
  const invocation = (returns: Java.Type) =>
    packed({
      method,
      signature: { kind: 'method', parameters, returns },
      arguments: values.map((each, i) =>
        convert(each, isSpread(i) ? elementOf(parameters[last]) : parameters[i]),
      ),
      passesArray,
    });
  if (node.mode === 'NEW') {
    const created = method.owner as Java.Sym;
    const outer = b.shapes.hasOuter(created)
      ? enclosingInstance(b, node, created.owner as Java.Sym)
      : undefined;
    const type = madeType(node.qualifierExpression.type as Java.ClassType, wanted.returns);
    return { kind: 'New', outer, ...invocation(type), type };
  }
  const isArrayCopy = receiver?.type.kind === 'array' && method.name === 'clone';
  const type = isArrayCopy ? receiver.type : concrete(declared.returns, wanted.returns);
  const isAsserted = b.nulls.isNullable(method) || mayReturnNull(method);
  return (
    (receiver && componentRead(b, receiver, method, type)) ?? {
      kind: 'Call',
      receiver,
      ...invocation(type),
      type,
      isAsserted,
    }
  );
}

/** `ArrayList::new` takes its type arguments from what the function returns. */
function madeType(named: Java.ClassType, returns: Java.Type): Java.Type {
  const fits = returns.kind === 'class' && returns.arguments.length === named.symbol.typeParameters.length;
  return {
    ...named,
    arguments: fits ? returns.arguments : named.symbol.typeParameters.map(() => ({ kind: 'wildcard' })),
  };
}
