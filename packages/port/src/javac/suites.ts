// JUnit makes an object of a test class for each test. Nothing else sees that object, so its members can be static,
// with the fields set again before each test.
import {
  type Annotation,
  descendants,
  isConstructor,
  isKeyword,
  type Of,
  type SourceFile,
  type Sym,
} from './tree.js';
import { has, isStatic, nameOf, OBJECT, signatureOf } from './types.js';

const TEST_CASE = 'junit.framework.TestCase';

export function annotationOn({ annotations = [] }: Sym, names: RegExp): Annotation | undefined {
  return annotations.find(
    ({ name }) => name.startsWith('org.junit.') && names.test(name.slice(name.lastIndexOf('.') + 1)),
  );
}

export function settingOf(symbol: Sym, annotation: RegExp, name = 'value') {
  return annotationOn(symbol, annotation)?.values[name]?.[0];
}

/** What vitest calls a test or a class of them. In the title of a test with rows, % and $ would stand for values. */
export function titleOf(symbol: Sym): string {
  const title = String(settingOf(symbol, /^DisplayName$/) ?? symbol.name);
  return annotationOn(symbol, /^ParameterizedTest$/) ? title.replace(/[%$]/g, ' ') : title;
}

/** JUnit 3 goes by the names of methods. */
function isOfJUnit3(owner: Sym | undefined): boolean {
  return owner?.annotations?.some(({ name }) => name === TEST_CASE) ?? false;
}

const HOOKS: Record<string, RegExp> = {
  beforeAll: /^Before(All|Class)$/,
  beforeEach: /^Before(Each)?$/,
  afterEach: /^After(Each)?$/,
  afterAll: /^After(All|Class)$/,
};
const OLD_HOOKS = new Map([
  ['setUp', 'beforeEach'],
  ['tearDown', 'afterEach'],
]);

/** vitest's name for what a method is: `test`, or a hook such as `beforeEach`. */
export function roleOf(method: Sym): string | undefined {
  if (method.kind !== 'METHOD') return undefined;
  if (annotationOn(method, /^(Parameterized|Repeated)?Test$/)) return 'test';
  const hook = Object.keys(HOOKS).find((name) => annotationOn(method, HOOKS[name]));
  if (hook || !isOfJUnit3(method.owner) || signatureOf(method).parameters.length > 0) return hook;
  return method.name.startsWith('test') && has(method, 'public') ? 'test' : OLD_HOOKS.get(method.name);
}

export function hasTests({ classes }: SourceFile): boolean {
  return classes.some(({ symbol }) => symbol.isSuite);
}

export function settleSuites({ classes }: SourceFile): void {
  for (const top of classes) settle(top);
}

function settle(node: Of<'Class'>): void {
  const { symbol, members } = node;
  if (nameOf(symbol.supertypes[0]) === TEST_CASE) {
    symbol.supertypes[0] = OBJECT;
    symbol.annotations = [...(symbol.annotations ?? []), { name: TEST_CASE, values: {} }];
  }
  const nested = members
    .filter((each) => each.kind === 'Class')
    .filter((each) => annotationOn(each.symbol, /^Nested$/));
  symbol.isSuite = nested.length > 0 || members.some((each) => each.kind === 'Method' && roleOf(each.symbol));
  const isObject = (part: (typeof members)[number]) =>
    isKeyword(part, 'this') &&
    part.type === symbol.type &&
    !/^Member(Select|Reference)$/.test(part.parent.kind);
  // One that cannot be settled is refused later.
  if (!symbol.isSuite || descendants(node).some(isObject)) return;
  for (const member of members) {
    if (!('symbol' in member) || isConstructor(member) || isStatic(member.symbol)) continue;
    member.symbol.modifiers.push('static');
    member.symbol.isPerTest = member.kind === 'Variable' && member.symbol.constant === undefined;
    if (roleOf(member.symbol)) member.symbol.overrides = [];
  }
  nested.forEach(settle);
}
