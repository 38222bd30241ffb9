import { expect, onTestFinished, test } from 'vitest';
import { need } from '../../../../test/support/needs.js';
import { seeded } from '../../../../test/support/seeded.js';
import { Harness } from './harness/harness.js';
import { jdkVersion } from './harness/java.js';
import { describe, grouped } from './harness/report.js';
import { shrink } from './harness/shrink.js';

const { numRuns, seed } = seeded(100);

test(
  `${numRuns} random programs do what they do on a live JDK, by default and with --exact`,
  async (context) => {
    // JDK 17 prints some doubles with other digits.
    need(context, jdkVersion() >= 21, 'JDK 21 or later on the PATH');
    const harness = new Harness({ checksTypes: true });
    onTestFinished(() => harness.close());
    const groups = grouped(await harness.search(seed, numRuns));
    const examples = groups.slice(0, 3).map(({ members }) => members[0]);
    expect((await shrink(harness, examples)).map(describe).join('\n')).toBe('');
  },
  1_800_000 + 3000 * numRuns,
);
