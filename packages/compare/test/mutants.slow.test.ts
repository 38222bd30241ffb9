// Changes one number, operator or statement in an example's port. If the tool still says "same", the mutant and
// the port are run apart from the tool, and every byte, frame and sample must be equal.
// For a long run of 200 mutants, set MUTANTS=200, and any FUZZ_SEED.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { pixelsOf } from '@course/stdlib/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REPO } from '../../../test/support/programs.js';
import { seeded } from '../../../test/support/seeded.js';
import { pairsFromFile } from '../src/scenarios.js';
import { mutantsOf } from './support/mutants.js';
import { folderWith, sharedSession } from './support/tool.js';

const PAIRS = pairsFromFile([], {}, REPO);
const TOTAL = Number(process.env.MUTANTS ?? PAIRS.length);
const session = sharedSession();

/** All that a program does, as the teachers' runner sees it. */
async function behaviourOf(file, { args, input, seed, events, frames, edition }, cwd) {
  const scenario = { args, input, seed, events, frames, edition };
  const result = await runProgram(file, { ...scenario, cwd, framePictures: true, timeout: 600_000 });
  const digest = (bytes) => bytes && createHash('sha256').update(bytes).digest('hex');
  const shown = result.frames.map(({ time, picture }) => [time, digest(picture && pixelsOf(picture).data)]);
  return { stdout: result.stdout, status: result.status, shown, sound: digest(result.wav) };
}

function memoized(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

test.for(PAIRS.map((pair, index) => ({ name: path.parse(pair.files.ts).name, index, ...pair })))(
  'every mutant of $name that behaves differently is caught',
  { timeout: 120_000 * TOTAL },
  async ({ name, index, files, folders, scenarios }, context) => {
    const original = await (await session(context)).compile(files.java);
    // Calls decide nearly every mutant, so few frames need their pixels compared.
    const options = { folders, pixelFrames: 5 };
    const javaRun = memoized((scenario) => original.run({ ...scenario, timeout: 600 }, options));
    const portBehaviour = memoized((scenario) => behaviourOf(files.ts, scenario, folders[0]));
    const all = mutantsOf(readFileSync(files.ts, 'utf8'));
    const size = Math.floor((TOTAL + index) / PAIRS.length);
    const [mutants] = fc.sample(fc.noBias(fc.shuffledSubarray(all, { minLength: size, maxLength: size })), {
      ...seeded(1),
      numRuns: 1,
    });

    for (const { line, change, text } of mutants) {
      const file = path.join(
        folderWith({ [`${name}.ts`]: text, 'package.json': '{ "type": "module" }' }),
        `${name}.ts`,
      );
      let outcome;
      for (const scenario of scenarios) {
        outcome = await original.compare(file, scenario, { ...options, javaRun: await javaRun(scenario) });
        if (outcome.verdict !== 'same') break;
      }
      const label = `${name}.ts:${line} ${change}`;
      const caught = outcome.runs.ts.stoppedBy ?? outcome.first?.title ?? outcome.reason;
      if (process.env.MUTANTS) process.stderr.write(`${outcome.verdict}\t${label}\t${caught ?? ''}\n`);
      // A mutant must be caught for what it does, and not because it could not be started.
      expect.soft(outcome.reason ?? '', label).not.toMatch(/cannot-run/);
      if (outcome.verdict !== 'same') continue;
      for (const scenario of scenarios)
        expect
          .soft(await behaviourOf(file, scenario, folders[0]), label)
          .toEqual(await portBehaviour(scenario));
    }
  },
);
