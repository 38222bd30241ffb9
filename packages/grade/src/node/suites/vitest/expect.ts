// vitest's `expect`, put together from the packages that vitest itself is made of.
import { compareCollectionsByContents } from '@course/stdlib/tools';
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  addCustomEqualityTesters,
  customMatchers,
  type ExpectStatic,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  type MatchersObject,
  setState,
} from '@vitest/expect';
import * as chai from 'chai';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
chai.config.truncateThreshold = 100;

const chaiExpect = chai.expect as unknown as { extend(target: unknown, matchers: MatchersObject): void };

export const expect: ExpectStatic = Object.assign(
  (value: unknown, message?: string) => chai.expect(value, message),
  chai.expect,
  Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT),
  {
    getState: () => getState(expect),
    setState: (state: object) => setState(state, expect),
    extend: (matchers: MatchersObject) => chaiExpect.extend(expect, matchers),
    addEqualityTesters: addCustomEqualityTesters,
    unreachable: (message = 'This should not be reached.') => chai.assert.fail(message),
  },
);

Reflect.set(globalThis, GLOBAL_EXPECT, expect);
setState({ assertionCalls: 0 }, expect);
expect.extend(customMatchers);
compareCollectionsByContents();

export const { assert } = chai;
