import { UnsupportedOperationException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';

/** Throws for a change to a collection that allows none. */
export function refuseChange(problem = 'This collection cannot be changed'): never {
  const error = new UnsupportedOperationException(`${problem}. Change a copy, such as new ArrayList(items).`);
  throw withJavaMessage(error, null);
}
