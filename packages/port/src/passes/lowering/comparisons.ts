// Comparisons as a person would write them, and as TypeScript will take them.
import { isNarrowedAway } from '../../analysis/literal-narrowing.js';
import { mayHaveLiteralType } from '../../analysis/literal-types.js';
import { isString, primitiveOf } from '../../javac/types.js';
import { as, infix, keyword, prefix, property } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isNull } from '../../tree/queries.js';
import { rewrite } from '../../tree/walk.js';
import { primitiveName } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

const OPPOSITES: Record<string, string> = { '===': '!==', '!==': '===' };

export const tidyComparisons = eachFile((file, cx) =>
  rewrite(file, {
    Infix: (node) =>
      node.operator in OPPOSITES
        ? (withoutTruth(node) ?? ofClasses(node) ?? { ...node, left: widened(cx, node.left, [node.right]) })
        : undefined,
    Prefix: ({ operator, operand }) =>
      operator === '!' && operand.kind === 'Infix' && operand.operator in OPPOSITES
        ? infix(operand.left, OPPOSITES[operand.operator], operand.right)
        : undefined,
    Switch: (node) => ({
      ...node,
      selector: widened(
        cx,
        node.selector,
        node.cases.flatMap(({ tests }) => tests),
      ),
    }),
  }),
);

/** `done == false` is `!done`. */
function withoutTruth({ operator, left, right }: Node<'Infix'>): Expression | undefined {
  if (right.kind !== 'Literal' || typeof right.value !== 'boolean' || left.type.kind !== 'boolean')
    return undefined;
  return right.value === (operator === '===') ? left : prefix('!', left);
}

/** In an `equals`, two objects' classes can be compared as JavaScript has them. */
function ofClasses({ operator, left, right }: Node<'Infix'>): Expression | undefined {
  const objects = [left, right].flatMap((side) =>
    side.kind === 'Apply' && side.callee.kind === 'LibraryName' && side.callee.name === 'classOf'
      ? side.arguments
      : [],
  );
  if (objects.length < 2 || !objects.some(({ kind }) => kind === 'This')) return undefined;
  const [a, b] = objects.map((each) =>
    property(each.kind === 'This' ? each : as(each, keyword('object')), 'constructor'),
  );
  return infix(a, operator, b);
}

/** A value with its whole type, if TypeScript would otherwise say that it can never equal one of some others. */
function widened({ program }: Context, value: Expression, others: Expression[]): Expression {
  const { origin, type } = value;
  const primitive = primitiveOf(type);
  if (!origin || !(primitive || isString(type)) || others.some(isNull)) return value;
  const isLiteral = (node: Expression) =>
    node.origin !== undefined &&
    /^(Literal|Variable|Reference|Property|Conditional|Prefix|Infix|Assignment|Template)$/.test(node.kind) &&
    mayHaveLiteralType(program, node.origin);
  const mayDiffer = others.some(
    (other) => other.origin && isLiteral(other) && (isLiteral(value) || isNarrowedAway(origin, other.origin)),
  );
  const name = primitive && !value.isSmall ? primitiveName(primitive) : primitive ? 'number' : 'string';
  return mayDiffer ? as(value, keyword(name)) : value;
}
