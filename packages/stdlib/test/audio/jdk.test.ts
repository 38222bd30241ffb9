import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { StdAudio } from '@course/stdlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { scratchFolder } from '../../../../test/support/programs.js';
import { aiff, au, firstDifference, put, RATE, wav } from './sounds.js';

const NUMBER_TYPES = [
  ...[8, 16, 24, 32].flatMap((bits) => [
    [wav, { bits }],
    [wav, { bits, extensible: true }],
    [au, { bits, code: 1 + bits / 8 }],
    [aiff, { bits }],
  ]),
  [wav, { bits: 32, code: 3, float: 'writeFloatLE' }],
  [wav, { bits: 64, code: 3, float: 'writeDoubleLE' }],
  [wav, { bits: 32, code: 3, float: 'writeFloatLE', extensible: true }],
  [au, { bits: 32, code: 6, float: 'writeFloatBE' }],
  [au, { bits: 64, code: 7, float: 'writeDoubleBE' }],
];
/** The JDK converts these only as mono at 44100 Hz. */
const TELEPHONE_KINDS = [
  [wav, { bits: 8, code: 7 }],
  [wav, { bits: 8, code: 6 }],
  [au, { bits: 8, code: 1 }],
  [au, { bits: 8, code: 27 }],
];
const RATES = [RATE, RATE, 8000, 11025, 22050, 32000, 44099, 48000, 96000, 192000];
const NOISE = Buffer.from(fc.sample(fc.noBias(fc.nat(255)), { seed: 4, numRuns: 300_000 }));

/** Full-scale noise. Floats go a little past ±1, as a loud recording does. */
function noise(count, { bits, float }) {
  const size = bits / 8;
  if (!float) return NOISE.subarray(0, count * size);
  const bytes = Buffer.alloc(count * size);
  for (let i = 0; i < count; i++) bytes[float](NOISE.readInt32LE(i) / 2e9, i * size);
  return bytes;
}

function file([build, kind], channels, rate, frames) {
  const name = `${Object.entries({ ...kind, channels, rate, frames })
    .flat()
    .join('-')}.${build.name}`;
  return [name, build(noise(channels * frames, kind), { ...kind, channels, rate })];
}

test('reads every encoding, channel count and rate to the very samples that the JDK gives', (context) => {
  const java = needProgram(context, 'java');
  const shapes = fc.tuple(
    fc.constantFrom(...NUMBER_TYPES),
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom(...RATES),
    fc.nat(3000),
  );
  const files = Object.fromEntries([
    ...NUMBER_TYPES.flatMap((kind) => [
      file(kind, 1, RATE, 2000),
      file(kind, 2, RATE, 35_000),
      file(kind, 2, 48000, 35_000),
    ]),
    ...TELEPHONE_KINDS.map((kind) => file(kind, 1, RATE, 4000)),
    ...fc.sample(fc.noBias(shapes), { seed: 4, numRuns: 200 }).map((shape) => file(...shape)),
  ]);
  const folder = put(scratchFolder(), files);
  const reader = fileURLToPath(new URL('ReadWithJdk.java', import.meta.url));
  const refusals = execFileSync(java, [reader, ...Object.keys(files)], { cwd: folder, encoding: 'utf8' });
  expect(refusals).toBe('');

  const differences = Object.keys(files).flatMap((name) => {
    const bytes = readFileSync(path.join(folder, `${name}.s16`));
    const expected = Array.from({ length: bytes.length / 2 }, (_, i) => bytes.readInt16LE(2 * i) / 32768);
    const difference = firstDifference(StdAudio.read(path.join(folder, name)), expected);
    return difference ? `${name}: ${difference}` : [];
  });
  expect(differences).toEqual([]);
});
