// `try (a; b) { … }` becomes a `try … finally` for each resource.
import { isLibrary, isOwn, nameOf } from '../../javac/types.js';
import {
  apply,
  block,
  callMethod,
  construct,
  declare,
  library,
  local,
  newVariable,
  statement,
  throwing,
  variable,
} from '../../tree/make.js';
import type { Expression, Node, Statement } from '../../tree/nodes.js';
import { unwrapped } from '../../tree/queries.js';
import { copyOf, rewrite } from '../../tree/walk.js';
import { eachFile } from '../context.js';

type Resource = Node<'Try'>['resources'][number];

export const expandResources = eachFile((file) =>
  rewrite(file, {
    Try: (node) => {
      if (node.resources.length === 0) return undefined;
      const guarded = node.resources.reduceRight(closing, node.block);
      return node.catches.length > 0 || node.finallyBlock
        ? { ...node, resources: [], block: guarded }
        : guarded;
    },
  }),
);

function closing(body: Node<'Block'>, resource: Resource): Node<'Block'> {
  const declared = resource.kind === 'Declaration' ? resource.variables[0] : undefined;
  const opening = declared ? [resource as Statement] : [];
  const object = declared ? variable(declared.symbol) : copyOf(resource as Expression);
  const made = declared?.value && unwrapped(declared.value);
  const tryThen = (catches: Node<'Catch'>[], close: Expression): Statement => ({
    kind: 'Try',
    resources: [],
    block: body,
    catches,
    finallyBlock: block([statement(close)]),
  });
  if (closesQuietly(made ?? object)) {
    // Java passes over a resource that is null.
    const close: Expression = {
      kind: 'Property',
      object,
      name: 'close',
      isOptional: made?.kind !== 'New',
      type: { kind: 'none' },
    };
    return block([...opening, tryThen([], apply(close))]);
  }
  const [holder, error] = [newVariable('resource'), newVariable('error')];
  const rethrow = block([throwing(callMethod(variable(holder), 'failedWith', variable(error)))]);
  return block([
    ...opening,
    declare(holder, construct(library('Resource'), [object])),
    tryThen(
      [{ kind: 'Catch', variable: local(error), block: rethrow }],
      callMethod(variable(holder), 'close'),
    ),
  ]);
}

/** The library's readers and writers do not throw as they close. */
function closesQuietly({ type }: Expression): boolean {
  return (
    type.kind === 'class' &&
    !isOwn(type.symbol) &&
    (isLibrary(type.symbol) || !/Closeable$/.test(nameOf(type)))
  );
}
