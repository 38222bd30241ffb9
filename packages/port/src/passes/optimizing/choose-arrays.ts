// An array throws on a bad index only if it is made to, which slows its stores. One whose indexes are all proved
// stays plain. A sieve's flags go in a Uint8Array, since an ordinary array would take eight times Java's memory.
import { type ArrayGroup, makesArray } from '../../analysis/flows.js';
import { append } from '../../collections.js';
import { isOwn } from '../../javac/types.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isLibraryCall, isLoop, isWrite, symbolOf } from '../../tree/queries.js';
import { find, some } from '../../tree/walk.js';
import type { Context } from '../context.js';

export function chooseArrays(cx: Context): void {
  const { flows, files, shapes, checkedArrays } = cx;
  const members = new Map<ArrayGroup, Expression[]>();
  for (const node of flows.arrays) append(members, flows.groupOf(node), node);
  for (const node of files.flatMap((file) => find(file, 'Element')))
    if (node.proof?.mayFail !== false) checkedArrays.add(flows.groupOf(node.array));
  // Another file, perhaps one that is translated later, may index what this one gives out.
  for (const { symbol } of files.flatMap((file) => find(file, 'Method', 'Field'))) {
    const type = symbol.type.kind === 'method' ? symbol.type.returns : symbol.type;
    if (type.kind === 'array' && symbol.modifiers.includes('public') && !shapes.isClosed(symbol))
      checkedArrays.add(flows.groupOf(symbol));
  }
  const rows = new Set(flows.arrays.map((node) => flows.groupOf(node).rows));
  for (const [group, nodes] of members)
    if (flows.isTracked(group) && !rows.has(group) && isSieve(cx, nodes)) cx.flagArrays.add(group);
}

/** Whether an array, or any that it holds, must throw on a bad index. */
export function mustBeChecked(
  { checkedArrays }: Context,
  group: ArrayGroup,
  type: Expression['type'],
): boolean {
  for (let [inner, held] = [group, type]; held.kind === 'array'; [inner, held] = [inner.rows, held.element])
    if (checkedArrays.has(inner.root)) return true;
  return false;
}

function isSieve(cx: Context, arrays: Expression[]): boolean {
  const isMadeHere = (node: Expression) => node.kind === 'NewArray' && node.sizes.length === 1;
  return (
    arrays.every(({ type }) => type.kind === 'array' && type.element.kind === 'boolean') &&
    arrays.some(isMadeHere) &&
    arrays.every((node) => (isMadeHere(node) || !makesArray(node, cx.program)) && isPlainUse(cx, node)) &&
    arrays.some((node) => isStruckOut(cx, node))
  );
}

/** Whether an array is written at strides, as in `isPrime[i * j] = false`, or with `j += i`. */
function isStruckOut({ flows }: Context, array: Expression): boolean {
  const access = flows.parents.get(array) as Node;
  const write = flows.parents.get(access) as Node;
  if (access.kind !== 'Element' || write.kind !== 'Assignment' || write.target !== access) return false;
  const loops: Node[] = [];
  for (let above: Node | undefined = write; above; above = flows.parents.get(above))
    if (isLoop(above)) loops.push(above);
  const index = access.index.kind === 'Conversion' ? access.index.operand : access.index;
  const isStride = (node: Node) =>
    isWrite(node) &&
    symbolOf(node.target) === symbolOf(index) &&
    (node.kind === 'Assignment' || node.form === 'compound');
  return (
    loops.length > 1 &&
    (index.kind === 'Binary' ? index.operator === '*' : index.kind === 'Variable' && some(loops[0], isStride))
  );
}

/** Whether it is a use that a Uint8Array can stand. */
function isPlainUse({ flows }: Context, use: Expression): boolean {
  const parent = flows.parents.get(use) as Node;
  const user = flows.parents.get(parent) as Node;
  if (use.kind === 'Variable' && use.symbol.kind === 'PARAMETER' && flows.inflowsOf(use.symbol).length === 0)
    return false;
  switch (parent.kind) {
    case 'Element':
      if (
        use.kind !== 'Variable' &&
        !(use.kind === 'FieldAccess' && (!use.object || use.object.kind === 'This'))
      )
        return false;
      if (some(parent.index, (node) => isWrite(node) && symbolOf(node.target) === symbolOf(use)))
        return false;
      return (
        !isWrite(user) ||
        user.target !== parent ||
        (user.kind === 'Assignment' &&
          user.value.kind === 'Literal' &&
          flows.parents.get(user)?.kind === 'ExpressionStatement')
      );
    case 'Call':
      return isOwn(parent.method) || isLibraryCall(parent, /^Arrays\.fill$/);
    case 'New':
      return isOwn(parent.method);
    default:
      return /^(Length|Local|Field|Assignment|Return|ExpressionStatement|Binary)$/.test(parent.kind);
  }
}
