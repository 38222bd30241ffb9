// In both modes, each case in cases/ type-checks and does what it does on a live JDK.
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { readCases } from './cases-runner/case-files.js';
import { runInJava, runPorts } from './cases-runner/runs.js';
import { translateCases, translationsOf } from './cases-runner/translations.js';

const MODES = ['plain', 'exact'];
const cases = readCases();
// The first test to run does the work for all.
let batch;

async function runAll() {
  const accepted = cases.filter(({ isRefused }) => !isRefused);
  const [java, translations] = await Promise.all([runInJava(accepted), translateCases(cases, MODES)]);
  return { java, translations, ports: await runPorts(accepted, translations) };
}

for (const testCase of cases) {
  test(testCase.title, { timeout: 1_800_000 }, async (context) => {
    needProgram(context, 'javac');
    batch ??= runAll();
    const { java, translations, ports } = await batch;
    const inEachMode = (value) => Object.fromEntries(MODES.map((mode) => [mode, value(mode)]));
    const refusals = inEachMode((mode) =>
      translationsOf(testCase, translations[mode]).flatMap(({ refusal }) => refusal ?? []),
    );
    if (testCase.isRefused) {
      expect(refusals.plain).not.toEqual([]);
      expect(refusals.exact).toEqual(refusals.plain);
    } else {
      expect(refusals).toEqual(inEachMode(() => []));
      expect(inEachMode((mode) => ports[mode].get(testCase))).toEqual(
        inEachMode(() => ({ printed: java.get(testCase), typeErrors: [] })),
      );
    }
  });
}
