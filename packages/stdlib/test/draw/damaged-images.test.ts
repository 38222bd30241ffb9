import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Picture } from '@course/stdlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RECORDINGS, run, scratchFolder } from '../../../../test/support/programs.js';
import { seeded } from '../../../../test/support/seeded.js';

const MOST_MEMORY_KB = 2_000_000;

/** Copies of a file with bytes overwritten, mostly in its header, and sometimes cut short. */
function damaged(original) {
  const place = fc.oneof(fc.nat(60), fc.nat(250), fc.nat(original.length - 1));
  const edits = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), { maxLength: 5 });
  return fc
    .tuple(edits, fc.option(fc.nat(original.length), { freq: 2, nil: undefined }))
    .map(([changes, length]) => {
      const bytes = Buffer.from(original);
      for (const [at, value] of changes) bytes[at] = value;
      return bytes.subarray(0, length);
    });
}

test.for(['png', 'jpg', 'gif', 'bmp'])('a damaged .%s draws or is refused with our error', async (ending) => {
  const folder = scratchFolder();
  new Picture(path.join(RECORDINGS, 'inputs/sprite.png')).save(path.join(folder, 'sprite.bmp'));
  const original = readFileSync(
    path.join(ending === 'bmp' ? folder : `${RECORDINGS}/inputs`, `sprite.${ending}`),
  );
  const files = fc.sample(damaged(original), seeded(300));
  for (const [i, bytes] of files.entries()) writeFileSync(path.join(folder, String(i)), bytes);

  const result = await run(
    `let refused = 0;
    for (let i = 0; i < ${files.length}; i++) {
      try { StdDraw.picture(0.5, 0.5, String(i)); } catch (error) { if (error instanceof IllegalArgumentException) refused++; else throw error; }
    }
    console.log(JSON.stringify({ refused, memory: process.resourceUsage().maxRSS }));`,
    { folder, env: { VITEST: 'true' }, nodeFlags: ['--max-old-space-size=256'] },
  );
  expect(result).toMatchObject({ status: 0, stderr: '' });
  const { refused, memory } = JSON.parse(result.stdout);
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(files.length);
  expect(memory).toBeLessThan(MOST_MEMORY_KB);
});
