// Compares many random programs with their ports, groups the failures, and shrinks one from each of the first groups.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Harness } from './harness/harness.js';
import { describe, grouped } from './harness/report.js';
import { shrink } from './harness/shrink.js';
import { filesOf } from './program.js';
import { SECTIONS } from './sections/index.js';

const CACHE = fileURLToPath(new URL('../../../../node_modules/.cache/random-programs', import.meta.url));
const USAGE = `Run npm run build first. Then: npx tsx packages/port/test/generator/command.ts [options]

  --count N       how many programs (200)
  --seed N        the first program's seed; the others follow it (0)
  --mode M        only plain, or only exact
  --types         also type-check the ports
  --unformatted   skip Prettier, to save time
  --shrink N      how many groups of failures to shrink and show (3)
  --sections A,B  only these: ${Object.keys(SECTIONS).join(', ')}
  --print         only print the programs`;

const { values: options } = parseArgs({
  options: {
    count: { type: 'string', default: '200' },
    seed: { type: 'string', default: '0' },
    mode: { type: 'string' },
    types: { type: 'boolean', default: false },
    unformatted: { type: 'boolean', default: false },
    shrink: { type: 'string', default: '3' },
    sections: { type: 'string' },
    print: { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
const [count, firstSeed, shown] = [options.count, options.seed, options.shrink].map(Number);
const modes = ['exact', 'plain'].filter((mode) => mode === (options.mode ?? mode));
const sections = options.sections?.split(',');
const isValid =
  [count, firstSeed, shown].every(Number.isInteger) &&
  modes.length > 0 &&
  (sections ?? []).every((name) => name in SECTIONS);
if (options.help || !isValid) {
  console.log(USAGE);
  process.exit(isValid ? 0 : 2);
}

const harness = new Harness({
  cache: CACHE,
  modes,
  checksTypes: options.types,
  isFormatted: !options.unformatted,
});
try {
  if (options.print) await print();
  else await report(await harness.search(firstSeed, count, { sections, onProgress }));
} finally {
  harness.close();
}

async function print() {
  const seeds = Array.from({ length: count }, (_, i) => firstSeed + i);
  for (const { seed, tree } of await harness.generate(seeds, sections)) {
    console.log(`// Seed ${seed}\n${Object.values(filesOf(tree)).join('\n')}`);
  }
}

function onProgress(done, failed) {
  console.log(`${done - failed} of ${done} programs agree with Java (${modes.join(' and ')}).`);
}

async function report(failures) {
  const groups = grouped(failures);
  for (const { title, members } of groups) {
    const seeds = members.slice(0, 6).map(({ program }) => program.seed);
    console.log(`${String(members.length).padStart(5)} ${title} (seeds ${seeds.join(', ')})`);
  }
  const examples = groups.slice(0, shown).map(({ members }) => members[0]);
  for (const failure of await shrink(harness, examples)) console.log(`\n${describe(failure)}`);
  if (failures.length > 0) process.exitCode = 1;
}
