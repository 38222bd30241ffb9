import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../../../../test/support/programs.js';
import { seeded } from '../../../../test/support/seeded.js';
import { aiff, au, chunk, put, wav } from './sounds.js';
import { midi, note, track } from './tunes.js';

const DATA = Buffer.from(Array.from({ length: 48 }, (_, i) => 37 * i));
const SAMPLED = [
  wav(DATA, { channels: 2 }),
  wav(DATA, { bits: 24, extensible: true, rate: 48000, before: [chunk('LIST', Buffer.from('odd'))] }),
  wav(DATA, { bits: 64, code: 3, size: 0 }),
  wav(DATA, { bits: 8, code: 7, bigEndian: true, rate: 8000 }),
  au(DATA, { channels: 3, rate: 22050 }),
  au(DATA, { code: 6, size: 0xffffffff }),
  aiff(DATA, { bits: 24, channels: 2, offset: 4 }),
  aiff(DATA, { bits: 32, codec: 'fl32', soundFirst: true }),
];

const TEMPO = [0, 0xff, 0x51, 3, 7, 0xa1, 0x20];
const TUNES = [
  midi([
    track(TEMPO),
    track([0, 0xc0, 48], [0, 0xb0, 64, 127], ...note(60, 9), [0, 0xe0, 0, 0x70], ...note(127, 3)),
  ]),
  midi(
    [track([0, 0xf0, 2, 0x7e, 0xf7], [0, 0x99, 49, 127], [5, 35, 90], [0, 0xff, 1, 1, 65], ...note(0, 200))],
    0xe728,
  ),
];

const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff));
const edit = fc.record({ at: fc.nat(71), byte, length: fc.integer({ min: 1, max: 4 }) });
const damagedFile = (originals) =>
  fc
    .tuple(fc.constantFrom(...originals), fc.array(edit, { maxLength: 3 }), fc.nat(500))
    .map(([original, edits, length]) => {
      const bytes = Buffer.from(original);
      for (const { at, byte, length } of edits) bytes.fill(byte, at, Math.min(at + length, bytes.length));
      return bytes.subarray(0, length).toString('hex');
    });

const PROGRAM = `
  import { readFileSync, writeFileSync } from 'node:fs';
  const outcomes = { read: 0, refused: 0, wrong: [] };
  for (const hex of readFileSync('cases', 'utf8').split(',')) {
    writeFileSync('sound', hex, 'hex');
    try {
      if (!StdAudio.read('sound').every((sample) => sample >= -1 && sample < 1)) throw new Error('out of range');
      StdAudio.play('sound');
      outcomes.read++;
    } catch (error) {
      if (error instanceof IllegalArgumentException && /"sound" (is|lasts) /.test(error.message)) outcomes.refused++;
      else outcomes.wrong.push(hex + ': ' + error);
    }
  }
  console.log(JSON.stringify(outcomes));`;

test.for([
  ['WAV, AU or AIFF', SAMPLED, 3000],
  ['MIDI file', TUNES, 250],
])(
  'a damaged %s gives samples or our error, in a heap of 128 MB',
  { timeout: seeded(120_000).numRuns },
  async ([, originals, runs]) => {
    const cases = fc.sample(fc.noBias(damagedFile(originals)), seeded(runs));
    const result = await run(PROGRAM, {
      folder: put(scratchFolder(), { cases: cases.join() }),
      env: { STDLIB_CLOCK: 'virtual' },
      nodeFlags: ['--max-old-space-size=128'],
    });
    expect(result.status, result.stderr).toBe(0);
    const { read, refused, wrong } = JSON.parse(result.stdout);
    expect(wrong).toEqual([]);
    expect(Math.min(read, refused), 'both outcomes are common').toBeGreaterThan(cases.length / 5);
  },
);
