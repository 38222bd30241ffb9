// Each case in cases/ becomes the TypeScript that stands beside it.
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { readCases, writePin } from './cases-runner/case-files.js';
import { pinOf, translateCases } from './cases-runner/translations.js';

const cases = readCases();
// The first test to run translates for all.
let batch;

for (const testCase of cases) {
  test(testCase.title, { timeout: 900_000 }, async (context) => {
    needProgram(context, 'javac');
    batch ??= translateCases(cases, ['plain']);
    const pin = pinOf(testCase, (await batch).plain);
    if (process.env.UPDATE_CASES) writePin(testCase, pin);
    else expect(pin).toBe(testCase.pin);
  });
}
