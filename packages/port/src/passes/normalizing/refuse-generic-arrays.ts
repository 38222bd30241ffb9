// `(T[]) new Object[n]` is still an Object[]. Java throws where a caller takes it for a String[], and an array here could not.
import { elementOf, erasure, isOwn, isSubtype, shortName, signatureOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { find } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const refuseGenericArrays = eachFile((file, { flows }) => {
  for (const node of find(file, 'Call', 'FieldAccess')) {
    const member = node.kind === 'Call' ? node.method : node.symbol;
    if (node.type.kind !== 'array' || !isOwn(member)) continue;
    const declared = node.kind === 'Call' ? signatureOf(member).returns : member.type;
    const parent = flows.parents.get(node);
    // javac casts to the type that is wanted, where there is one.
    const wanted = erasure(parent?.kind === 'Upcast' ? parent.type : node.type);
    if (parent?.kind === 'ExpressionStatement' || isSubtype(erasure(declared), wanted)) continue;
    const generic = flows.arrays.find(
      (each) =>
        each.kind === 'NewArray' &&
        elementOf(each.type).kind === 'variable' &&
        flows.groupOf(each) === flows.groupOf(node) &&
        !isSubtype(erasure(each.type), wanted),
    );
    if (!generic) continue;
    const [made, taken] = [generic, node].map(({ type }) => shortName(erasure(elementOf(type))));
    throw new Refusal(
      node.origin,
      `This array may have been made as new ${made}[…], and Java then throws when it is used as a ${taken}[].`,
      'Return its items one at a time, or in a List.',
    );
  }
});
