import { UnsupportedOperationException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { notNull } from '../runtime-checks.js';

/** Throws for a change to a collection that allows none. */
export function refuseChange(problem = 'This collection cannot be changed'): never {
  const error = new UnsupportedOperationException(`${problem}. Change a copy, such as new ArrayList(items).`);
  throw withJavaMessage(error, null);
}

const CHANGERS = `add addAll addFirst addLast clear compute computeIfAbsent computeIfPresent merge put putAll putIfAbsent remove
  removeAll removeElement removeFirst removeIf removeLast replace replaceAll retainAll set setValue sort`;
const SEARCHES = 'contains containsKey containsValue get getOrDefault indexOf lastIndexOf';
const prototypes = [new WeakMap<object, object>(), new WeakMap<object, object>()];

/**
 * Makes a collection refuse every call that could change it, even one that would not. With `refusesNull`, it also
 * throws when asked about null, as those from `List.of` do.
 */
export function readOnly<T extends object>(collection: T, refusesNull = false): T {
  const [base, known] = [Object.getPrototypeOf(collection), prototypes[Number(refusesNull)]];
  if (!known.has(base)) {
    const prototype = Object.create(base);
    const override = (names: string, make: (name: string) => unknown) => {
      for (const name of names.split(/\s+/).filter((each) => each in base))
        Object.defineProperty(prototype, name, { value: make(name), writable: true, configurable: true });
    };
    override(CHANGERS, () => () => refuseChange());
    override(
      refusesNull ? SEARCHES : '',
      (name) =>
        function (this: T, sought: unknown, fallback: unknown) {
          return base[name].call(this, notNull(sought), fallback);
        },
    );
    known.set(base, prototype);
  }
  return Object.setPrototypeOf(collection, known.get(base) as object);
}
