// What translated programs import from @course/stdlib/jdk, but for arrays.
import {
  ArrayDeque,
  ArrayList,
  AssertionError,
  BigDecimal,
  BigInteger,
  ClassCastException,
  HashMap,
  HashSet,
  IllegalArgumentException,
  IllegalStateException,
  JavaStack,
  LinkedList,
  List,
  NullPointerException,
  Queue,
  RuntimeException,
  StringBuilder,
  Strings,
  TreeSet,
  toThrowable,
} from '@course/stdlib';
import {
  ArrayStoreException,
  bind,
  boxed,
  castTo,
  classOf,
  deferNull,
  ExceptionInInitializerError,
  implement,
  isEqual,
  isInstance,
  JavaClass,
  NoClassDefFoundError,
  numberIn,
  Resource,
  staticInitializer,
} from '@course/stdlib/jdk';
import { expect, test, vi } from 'vitest';

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

const raise = (error) => () => {
  throw error;
};

test('a static initializer runs once, even if it uses its own class', () => {
  const work = vi.fn(() => initialize());
  const initialize = staticInitializer('Table', work);
  expect(work).not.toHaveBeenCalled();
  initialize();
  initialize();
  expect(work).toHaveBeenCalledOnce();
});

test('a static initializer that fails wraps its exception, and its class stays unusable', () => {
  const cause = new IllegalStateException('why');
  const initialize = staticInitializer('Oven$Table', raise(cause));
  const [first, second] = [thrownBy(initialize), thrownBy(initialize)];
  expect(first).toBeInstanceOf(ExceptionInInitializerError);
  expect([String(first), first.getCause()]).toEqual(['java.lang.ExceptionInInitializerError', cause]);
  expect(second).toBeInstanceOf(NoClassDefFoundError);
  expect(second.getMessage()).toBe('Could not initialize class Oven$Table');
  const error = new AssertionError('as it is');
  expect(thrownBy(staticInitializer('Table', raise(error)))).toBe(error);
});

function using(close, body) {
  const resource = new Resource(close && { close });
  try {
    body();
  } catch (error) {
    throw resource.failedWith(error);
  } finally {
    resource.close();
  }
}

test("a resource's failure to close is thrown, unless the body has failed first", () => {
  const [inBody, inClose] = [new IllegalArgumentException('body'), new IllegalStateException('close')];
  expect(thrownBy(() => using(raise(inClose), () => {}))).toBe(inClose);
  expect(thrownBy(() => using(null, raise(inBody)))).toBe(inBody);
  expect(thrownBy(() => using(raise(inClose), raise(inBody)))).toBe(inBody);
  expect(inBody.getSuppressed()).toEqual([inClose]);
  const fromNull = thrownBy(() => using(raise(inClose), () => null.length));
  expect(toThrowable(fromNull).getSuppressed()).toEqual([inClose]);
});

test('a cause can be set once', () => {
  const [error, cause] = [new ArrayStoreException('text'), new RuntimeException()];
  expect(error.initCause(cause).getCause()).toBe(cause);
  expect(String(error)).toBe('java.lang.ArrayStoreException: text');
  expect(() => error.initCause(cause)).toThrow(IllegalStateException);
  expect(() => new RuntimeException('text', cause).initCause(null)).toThrow(IllegalStateException);
});

test.for([
  [1, 'Integer Number Comparable'],
  [1n, 'Long Number Comparable'],
  [boxed(1, 'double'), 'Double Number Comparable'],
  [boxed('a', 'char'), 'Character Comparable'],
  ['a', 'String CharSequence Comparable'],
  [true, 'Boolean Comparable'],
  [new StringBuilder(), 'CharSequence Comparable'],
  [BigDecimal.ONE, 'Number Comparable'],
  [[], 'Array'],
  [new ArrayList(), 'Iterable'],
  [new Queue(), 'Iterable'],
  [new LinkedList(), 'Iterable Queue Deque'],
  [new ArrayDeque(), 'Iterable Queue Deque'],
  [new TreeSet(), 'Iterable SortedSet'],
  [new HashMap(), ''],
  [null, ''],
])('%o is an instance of just these types of the JDK: %s', ([value, expected]) => {
  const types =
    'Integer Long Double Character String Boolean Array CharSequence Number Comparable Iterable Queue Deque SortedSet SortedMap';
  expect(
    types
      .split(' ')
      .filter((name) => isInstance(value, `java.lang.${name}`))
      .join(' '),
  ).toBe(expected);
});

test('an interface is implemented by a class with its subclasses, or by one object', () => {
  class Fruit {}
  class Apple extends Fruit {}
  class Cox extends Apple {}
  implement(Apple, 'Edible', 'Round');
  const values = [new Fruit(), new Apple(), new Cox(), implement({}, 'Edible'), {}, 'text'];
  expect(values.map((each) => isInstance(each, 'Edible'))).toEqual([false, true, true, true, false, false]);
  expect([castTo(values[2], 'Round'), castTo(null, 'Round')]).toEqual([values[2], null]);
  expect(() => castTo(values[3], 'Round')).toThrow(ClassCastException);
});

test("a class has Java's names, and is one object", () => {
  class Hot extends RuntimeException {
    static javaName = 'kitchen.Oven$Hot';
  }
  class Hotter extends Hot {}
  const values = [1, 'a', boxed(1, 'float'), {}, new JavaStack(), BigInteger.ONE, new Hot(), new Hotter()];
  expect(values.map((each) => classOf(each).getName()).join(' ')).toBe(
    'java.lang.Integer java.lang.String java.lang.Float java.lang.Object java.util.Stack java.math.BigInteger kitchen.Oven$Hot Hotter',
  );
  expect([classOf(new Hot()).getSimpleName(), String(classOf(1n))]).toEqual(['Hot', 'class java.lang.Long']);
  expect(classOf(new Hot())).toBe(JavaClass.of(Hot));
  expect(classOf(2)).toBe(JavaClass.of('Integer'));
  expect(() => classOf(null)).toThrow(NullPointerException);
});

test('a boxed value prints, hashes and compares as its Java type', () => {
  const values = [2, boxed(2, 'double'), boxed(2, 'float'), boxed(2, 'short'), 'a', boxed('a', 'char')];
  expect(String(List.copyOf(values))).toBe('[2, 2.0, 2.0, 2, a, a]');
  expect(new HashSet([...values, boxed(2, 'double')]).size()).toBe(6);
  expect(values.slice(1, 4).map((each) => each.hashCode())).toEqual([0x40000000, 0x40000000, 2]);
  expect([
    boxed(-0, 'double').compareTo(boxed(0, 'double')),
    boxed('e', 'char').compareTo(boxed('a', 'char')),
  ]).toEqual([-1, 4]);
  expect(() => values[1].compareTo(values[2])).toThrow(ClassCastException);
  expect([values[1], 2n, BigInteger.TWO].map(numberIn)).toEqual([2, 2n, 2n]);
});

test('null throws after the arguments of a call, but at once in a method reference', () => {
  const argument = vi.fn();
  expect(() => deferNull(null).add(argument())).toThrow(NullPointerException);
  expect(argument).toHaveBeenCalledOnce();
  expect(() => bind(null, Strings.trim)).toThrow(NullPointerException);
  expect(bind('abc', Strings.charAt)(1)).toBe('b');
  expect(() => isEqual(null, null)).toThrow(NullPointerException);
  expect([isEqual('a', 'a'), isEqual('a', null)]).toEqual([true, false]);
});
