import * as library from '@course/stdlib';
import { OBSERVED_CALLS } from '@course/stdlib/tools';
import { expect, test } from 'vitest';

/** Methods that only ask, or that the compare tool has no need to see. */
const QUESTION =
  /^(get|is|has|mouse|nextKey|width|height|equals|toString|toJSON|check[GS]et|constructor|setSeed)|^(read(Left|Right)?|min|max|sum|mean|varp?|stddevp?)$/;

/** The names of an object's methods, with those of its base classes. */
function methodsOf(holder) {
  if (!holder || holder === Object.prototype || holder === Function.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(holder));
  const names = own.filter(([, { value }]) => typeof value === 'function').map(([name]) => name);
  return [...names, ...methodsOf(Object.getPrototypeOf(holder))];
}

test.for(Object.keys(OBSERVED_CALLS).filter((name) => name !== 'Math'))(
  'every method of %s that changes something can be observed',
  (name) => {
    const named = Reflect.get(library, name);
    const methods = [named, named.prototype].flatMap(methodsOf);
    const observed = Object.values(OBSERVED_CALLS[name]).flat();
    expect(methods.filter((method) => !observed.includes(method) && !QUESTION.test(method))).toEqual([]);
    expect(methods).toEqual(expect.arrayContaining(observed));
  },
);
