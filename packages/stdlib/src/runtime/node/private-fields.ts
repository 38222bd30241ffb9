// Reads an object's #private fields, as only a debugger can.
import type { Runtime, Session } from 'node:inspector';

/** Where a value waits on its way to or from the inspector. A test runner may have a `globalThis` of its own. */
const SHELF = '@course/stdlib:private-fields';
const GROUP = 'private-fields';
let session: Session | undefined;

/** A session on this same thread answers before `post` returns. */
function ask<Result>(method: string, parameters: object): Result {
  let answer: unknown;
  session?.post(method, parameters, (error, result) => {
    answer = error ?? result;
  });
  if (answer instanceof Error) throw answer;
  return answer as Result;
}

/** The names and values of an object's #private fields, in the order of their declarations. */
export function privateFieldsOf(object: object): [name: string, value: unknown][] {
  const inspector = process.getBuiltinModule('node:inspector');
  if (!session) {
    session = new inspector.Session();
    session.connect();
  }
  const shelf = [object];
  Reflect.set(inspector, SHELF, shelf);
  try {
    const [shelfId, objectId] = ['', '[0]'].map((part) => {
      const expression = `process.getBuiltinModule('node:inspector')['${SHELF}']${part}`;
      const found = ask<Runtime.EvaluateReturnType>('Runtime.evaluate', { expression, objectGroup: GROUP });
      return found.result.objectId;
    });
    const { privateProperties = [] } = ask<{ privateProperties?: Runtime.PropertyDescriptor[] }>(
      'Runtime.getProperties',
      { objectId, ownProperties: true, nonIndexedPropertiesOnly: true },
    );
    // A private getter has no value.
    const fields = privateProperties.filter(({ value }) => value);
    ask('Runtime.callFunctionOn', {
      objectId: shelfId,
      functionDeclaration: 'function (...values) { this.push(...values); }',
      arguments: fields.map(({ value }) => value),
    });
    return fields.map(({ name }, i) => [name, shelf[i + 1]]);
  } finally {
    Reflect.deleteProperty(inspector, SHELF);
    ask('Runtime.releaseObjectGroup', { objectGroup: GROUP });
  }
}
