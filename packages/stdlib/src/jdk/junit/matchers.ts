import { compare } from '../../java/equality.js';
import { areClose, areDeeplyEqual, type ExceptionClass, show } from './failures.js';

/** Something that a value should be. {@link Matchers} makes them. */
export class Expectation {
  /** It in words, such as `greater than 3`. */
  readonly words: string;
  /** Whether a value is as it should be. */
  readonly matches: (value: unknown) => boolean;

  /** Makes one from its words and its test. */
  constructor(words: string, matches: (value: unknown) => boolean) {
    this.words = words;
    this.matches = matches;
  }
}

export function itemsOf(value: unknown): unknown[] {
  return [...(value as Iterable<unknown>)];
}

/** Whether each of some tests passes on an item of its own, with no item left over. */
export function matchInAnyOrder(items: unknown[], tests: ((item: unknown) => boolean)[]): boolean {
  const left = [...tests];
  const takesOne = (item: unknown) => {
    const position = left.findIndex((test) => test(item));
    return position >= 0 && left.splice(position, 1).length > 0;
  };
  return items.every(takesOne) && left.length === 0;
}

function ofValue<T>(words: string, matches: (value: T) => boolean): Expectation {
  return new Expectation(words, (value) => value !== null && matches(value as T));
}

function listed(wanted: unknown[], joiner = ', '): string {
  return wanted.map((each) => Matchers.is(each).words).join(joiner);
}

function testsOf(wanted: unknown[]): ((value: unknown) => boolean)[] {
  return wanted.map((each) => Matchers.is(each).matches);
}

/**
 * Hamcrest's matchers, for {@link assertThat}. Where one takes a value, it takes another matcher too.
 *
 * ```ts
 * assertThat('teapot', Matchers.startsWith('tea'));
 * ```
 */
export class Matchers {
  private constructor() {}

  /** Equal to a value, or as another matcher wants. */
  static is(wanted: unknown): Expectation {
    return wanted instanceof Expectation ? wanted : Matchers.equalTo(wanted);
  }

  /** Equal to a value. Arrays are compared by their elements. */
  static equalTo(wanted: unknown): Expectation {
    return new Expectation(show(wanted), (value) => areDeeplyEqual(value, wanted));
  }

  /** The opposite of {@link is}. */
  static not(unwanted: unknown): Expectation {
    const { words, matches } = Matchers.is(unwanted);
    return new Expectation(`not ${words}`, (value) => !matches(value));
  }

  /** Null. */
  static nullValue(): Expectation {
    return Matchers.equalTo(null);
  }

  /** Anything but null. */
  static notNullValue(): Expectation {
    return Matchers.not(null);
  }

  /** This very object. */
  static sameInstance(wanted: unknown): Expectation {
    return new Expectation(`the very object ${show(wanted)}`, (value) => value === wanted);
  }

  /** An object of a class, or of a subclass. */
  static instanceOf(type: ExceptionClass<unknown>): Expectation {
    return ofValue(`an instance of ${type.name}`, (value) => value instanceof type);
  }

  /** As all of some matchers want. */
  static allOf(...all: Expectation[]): Expectation {
    return new Expectation(listed(all, ' and '), (value) => all.every((each) => each.matches(value)));
  }

  /** As at least one of some matchers wants. */
  static anyOf(...all: Expectation[]): Expectation {
    return new Expectation(listed(all, ' or '), (value) => all.some((each) => each.matches(value)));
  }

  /** A string that has this in it. */
  static containsString(part: string): Expectation {
    return ofValue<string>(`a string with ${show(part)} in it`, (text) => text.includes(part));
  }

  /** A string that starts so. */
  static startsWith(start: string): Expectation {
    return ofValue<string>(`a string that starts with ${show(start)}`, (text) => text.startsWith(start));
  }

  /** A string that ends so. */
  static endsWith(end: string): Expectation {
    return ofValue<string>(`a string that ends with ${show(end)}`, (text) => text.endsWith(end));
  }

  /** A number that is at most `delta` from another. */
  static closeTo(wanted: number, delta: number): Expectation {
    return ofValue(`within ${delta} of ${wanted}`, (value) => areClose(value, wanted, delta));
  }

  /** A value that comes after another. */
  static greaterThan(limit: unknown): Expectation {
    return ofValue(`greater than ${show(limit)}`, (value) => compare(value, limit) > 0);
  }

  /** A value that does not come before another. */
  static greaterThanOrEqualTo(limit: unknown): Expectation {
    return ofValue(`at least ${show(limit)}`, (value) => compare(value, limit) >= 0);
  }

  /** A value that comes before another. */
  static lessThan(limit: unknown): Expectation {
    return ofValue(`less than ${show(limit)}`, (value) => compare(value, limit) < 0);
  }

  /** A value that does not come after another. */
  static lessThanOrEqualTo(limit: unknown): Expectation {
    return ofValue(`at most ${show(limit)}`, (value) => compare(value, limit) <= 0);
  }

  /** A collection with this many items. */
  static hasSize(size: unknown): Expectation {
    return ofValue(`a size of ${listed([size])}`, (value) =>
      Matchers.is(size).matches(itemsOf(value).length),
    );
  }

  /** A collection with no items. */
  static empty(): Expectation {
    return Matchers.hasSize(0);
  }

  /** A collection with these items among others. */
  static hasItems(...wanted: unknown[]): Expectation {
    return ofValue(`a collection with ${listed(wanted)}`, (value) =>
      testsOf(wanted).every((test) => itemsOf(value).some(test)),
    );
  }

  /** A collection with this item among others. */
  static hasItem(wanted: unknown): Expectation {
    return Matchers.hasItems(wanted);
  }

  /** A collection with just these items, in this order. */
  static contains(...wanted: unknown[]): Expectation {
    const tests = testsOf(wanted);
    const matches = (items: unknown[]) =>
      items.length === tests.length && items.every((item, i) => tests[i](item));
    return ofValue(`[${listed(wanted)}]`, (value) => matches(itemsOf(value)));
  }

  /** A collection with just these items, in any order. */
  static containsInAnyOrder(...wanted: unknown[]): Expectation {
    return ofValue(`[${listed(wanted)}] in any order`, (value) =>
      matchInAnyOrder(itemsOf(value), testsOf(wanted)),
    );
  }
}
