// Programs are taught to answer an InterruptedException with Thread.currentThread().interrupt(). With one thread none comes.
import { asSuper, nameOf } from '../../javac/types.js';
import type { Node } from '../../tree/nodes.js';
import { isLibraryCall } from '../../tree/queries.js';
import { find } from '../../tree/walk.js';
import type { Pass } from '../context.js';

const INTERRUPTED = 'java.lang.InterruptedException';

function interruptsItself({ expression }: Node<'ExpressionStatement'>): boolean {
  if (!isLibraryCall(expression, /^Thread\.interrupt$/)) return false;
  return expression.receiver !== undefined && isLibraryCall(expression.receiver, /^Thread\.currentThread$/);
}

export const dropInterrupts: Pass = ({ files }) => {
  if (files.flatMap((file) => find(file, 'New')).some(({ type }) => asSuper(type, INTERRUPTED))) return;
  for (const { variable, block } of files.flatMap((file) => find(file, 'Catch'))) {
    if (nameOf(variable.symbol.type) !== INTERRUPTED) continue;
    block.statements = block.statements.filter(
      (each) => each.kind !== 'ExpressionStatement' || !interruptsItself(each),
    );
  }
};
