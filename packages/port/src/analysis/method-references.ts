// Rewrites `String::length` as `(value) -> value.length()`, so that it is translated like any other call.
import {
  adopt,
  descendants,
  isPure,
  type Node,
  nodesIn,
  type Of,
  type SourceFile,
  type Sym,
  type Type,
} from '../javac/tree.js';
import { isStatic, isTypeName, partsOf, signatureOf } from '../javac/types.js';

export function expandMethodReferences(file: SourceFile): void {
  for (const node of nodesIn(file)) {
    // A receiver such as `new Foo()` must be worked out only once. It is left to be refused.
    if (node.kind !== 'MemberReference' || !node.signature || !isPure(node.qualifierExpression)) continue;
    const lambda = toLambda(node);
    Object.assign(node, { qualifierExpression: undefined, symbol: undefined }, lambda);
    adopt(node, node.file);
  }
}

function toLambda(node: Of<'MemberReference'>): object {
  const { start, end, symbol: method, qualifierExpression: qualifier, signature } = node;
  const make = (fields: object) => ({ start, end, ...fields }) as Node;
  const isTaken = (name: string) =>
    descendants(qualifier).some((part) => 'name' in part && part.name === name);
  const symbols = signature.parameters.map((type, i, all): Sym => {
    const name = all.length === 1 ? 'x' : 'abcdefgh'[i];
    const lists = { modifiers: [], typeParameters: [], supertypes: [], overrides: [] };
    return { kind: 'PARAMETER', name: isTaken(name) ? `${name}${name}` : name, type, ...lists };
  });
  const named = (kind: string) =>
    symbols.map((symbol) => make({ kind, symbol, name: symbol.name, type: symbol.type }));
  const values = named('Identifier');
  const lambda = (body: object) => ({
    kind: 'LambdaExpression',
    parameters: named('Variable'),
    body: make(body),
  });
  if (qualifier.type.kind === 'array' && node.mode === 'NEW') {
    return lambda({ kind: 'NewArray', type: qualifier.type, dimensions: values });
  }

  const receiver =
    node.mode === 'INVOKE' && !isStatic(method) && isTypeName(qualifier) ? values.shift() : qualifier;
  const declared = signatureOf(method);
  const concrete = (type: Type, actual: Type | undefined) =>
    actual && actual.kind !== 'void' && partsOf(type).some((part) => part.kind === 'variable')
      ? actual
      : type;
  const returns = concrete(node.mode === 'NEW' ? qualifier.type : declared.returns, signature.returns);
  const parameters = declared.parameters.map((type, i) =>
    method.isVarArgs ? type : concrete(type, values[i]?.type),
  );
  const call = {
    symbol: method,
    type: returns,
    arguments: values,
    signature: { kind: 'method', parameters, returns },
    passesArray: method.isVarArgs ? values.at(-1)?.type.kind === 'array' : undefined,
  };
  if (node.mode === 'NEW') return lambda({ kind: 'NewClass', ...call });
  const select = {
    kind: 'MemberSelect',
    expression: receiver,
    identifier: method.name,
    symbol: method,
    type: declared,
  };
  return lambda({ kind: 'MethodInvocation', methodSelect: make(select), ...call });
}
