import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { IllegalArgumentException, StdAudio } from '@course/stdlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { run, scratchFolder, writeProgram } from '../../../../test/support/programs.js';
import { seeded } from '../../../../test/support/seeded.js';
import { aiff, au, chunk, pack, pcm, put, RATE, wav } from './sounds.js';

const VALUES = [0, 1000, -1000, 32767, -32768, 5];
const LITTLE = pcm(VALUES);
const BIG = pcm(VALUES).swap16();

function read(bytes, name = 'sound.wav') {
  const folder = put(scratchFolder(), { [name]: bytes });
  return StdAudio.read(path.join(folder, name)).map((sample) => sample * 32768);
}

function expectRefusal(action, message) {
  expect(action).toThrow(IllegalArgumentException);
  expect(action).toThrow(message);
}

describe('read', () => {
  const title = chunk('LIST', Buffer.from('INFO!'));
  const floats = Buffer.from(Float32Array.from(VALUES, (v) => v / (v > 0 ? 32767 : 32768)).buffer).swap32();
  test.for([
    ['chunks before and after the samples', wav(LITTLE, { before: [title, title], after: [title] })],
    ['cover art of a megabyte first', wav(LITTLE, { before: [chunk('id3 ', Buffer.alloc(2 ** 20))] })],
    ['an odd chunk without its padding', wav(LITTLE, { before: [title.subarray(0, -1)] })],
    ['a streamed size of 0', wav(LITTLE, { size: 0 })],
    ['a streamed size of 0xFFFFFFFF', wav(LITTLE, { size: 0xffffffff })],
    ['RF64', wav(LITTLE, { magic: 'RF64', size: 0xffffffff })],
    ['big-endian RIFX', wav(BIG, { bigEndian: true })],
    ['12 bits in 16', wav(LITTLE, { bits: 12 })],
    ['a WAV cut in the middle of a sample', wav(pcm([...VALUES, 7, 7])).subarray(0, -3)],
    ['a streamed AU with a note', au(BIG, { size: 0xffffffff, note: 'odd' })],
    ['an AIFF with its samples first and offset', aiff(BIG, { soundFirst: true, offset: 6 })],
    ['a streamed AIFF', aiff(BIG).fill(0, 22, 26).fill(0, 42, 46)],
    ['a streamed AU of size 0', au(BIG, { size: 0 })],
    ['a truncated AIFF', aiff(pack(true, BIG, 'lost')).subarray(0, -4)],
    ['little-endian AIFF-C', aiff(LITTLE, { codec: 'sowt' })],
    ['floating-point AIFF-C', aiff(floats, { codec: 'fl32', bits: 32 })],
  ])('finds the samples despite %s, whatever the name says', ([, bytes]) => {
    expect(read(bytes, 'sound.mp3')).toEqual(VALUES);
  });

  test('does not take the title of an empty WAV for samples', () => {
    expect(read(wav(Buffer.alloc(0), { after: [title] }))).toEqual([]);
  });

  test('reads the lowest 24-bit value as -1', () => {
    expect(read(wav(Buffer.from([0, 0, 0x80, 0xff, 0xff, 0x7f]), { bits: 24 }))).toEqual([-32768, 32767]);
  });

  test.for([
    ['µ-law', 7, 1, 'ulaw'],
    ['A-law', 6, 27, 'alaw'],
  ])('reads %s at any rate as it reads the same values in 16 bits', ([, wavCode, auCode, codec]) => {
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const shape = { rate: 8000, channels: 2 };
    const expected = read(wav(pcm(read(wav(bytes, { code: wavCode, bits: 8 }))), shape));
    expect(expected.length).toBe(717);
    expect(read(wav(bytes, { ...shape, code: wavCode, bits: 8 }))).toEqual(expected);
    expect(read(au(bytes, { ...shape, code: auCode }))).toEqual(expected);
    expect(read(aiff(bytes, { ...shape, codec, bits: 8 }))).toEqual(expected);
  });

  test.for([
    ['ID3\x04\0\0', /is an MP3 file.*ffmpeg -i/],
    ['\xff\xfb\x90\0', /is an MP3 file/],
    ['OggS\0', /is an Ogg/],
    ['fLaC\0', /is a FLAC file/],
    ['\0\0\0\x20ftypM4A ', /is an MP4 or M4A file/],
    ['<!DOCTYPE html>', /is a web page/],
    ['', /is empty/],
    ['hello', /is not a WAV, AU, AIFF or MIDI file/],
    [wav(LITTLE, { code: 17, bits: 4 }), /compressed with ADPCM.*Audacity/],
    [aiff(BIG, { codec: 'ima4' }), /compressed with "ima4"/],
    [au(BIG, { code: 23 }), /compressed with codec 23/],
    [wav(LITTLE).subarray(0, 30), /damaged: its "fmt " chunk is cut short/],
    [wav(LITTLE).subarray(0, 36), /damaged: it has no "data" chunk/],
    [wav(LITTLE, { channels: 0 }), /damaged: it claims 0 channels/],
    [wav(LITTLE, { rate: 0 }), /damaged: it claims 0 samples a second/],
    [wav(LITTLE, { bits: 16, code: 3 }), /damaged: it claims float samples of 16 bits/],
  ])('says what is wrong with file %#', ([bytes, message]) => {
    expectRefusal(() => read(pack(false, bytes)), message);
  });

  test('lists where it looked for a missing file', () => {
    expectRefusal(() => StdAudio.read('absent.wav'), path.resolve('absent.wav'));
  });

  test('takes a URL', async () => {
    const server = createServer((_, response) => response.end(wav(LITTLE)));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}/sound.wav`;
    const result = await run(
      `StdAudio.play('${url}'); console.log(StdAudio.read('${url}').map((s) => s * 32768).join())`,
    );
    expect(result.stdout, result.stderr).toBe(`${VALUES}\n`);
  });
});

describe('the limit of 30 minutes', () => {
  /** A file of silence that takes no room on the disk. */
  function silence(minutes) {
    const folder = put(scratchFolder(), { 'long.wav': wav(Buffer.alloc(0)) });
    truncateSync(path.join(folder, 'long.wav'), 44 + 2 * minutes * 60 * RATE);
    return folder;
  }

  test.for(['read', 'play', 'playInBackground'])(
    'makes %s refuse a long file without reading it',
    async (method) => {
      const body = `try { StdAudio.${method}('long.wav'); } finally { console.log(process.memoryUsage().arrayBuffers); }`;
      const result = await run(body, { folder: silence(90) });
      expect(result.stderr).toContain(
        `IllegalArgumentException: StdAudio.${method}: "long.wav" lasts 90 minutes, and the limit is 30.`,
      );
      expect(Number(result.stdout)).toBeLessThan(10e6);
    },
  );

  test('counts the length after conversion to 44100 Hz', () => {
    expectRefusal(() => read(wav(Buffer.alloc(100_000), { rate: 3 })), /the limit is 30/);
  });

  test('lets a quarter of an hour through', async () => {
    const result = await run(`const all = StdAudio.read('long.wav'); console.log(all.length, all.at(-1));`, {
      folder: silence(15),
    });
    expect(result.stdout, result.stderr).toBe(`${15 * 60 * RATE} 0\n`);
  });

  test('comes sooner, and not as a crash, in a small heap', async () => {
    const result = await run(`StdAudio.read('long.wav');`, {
      folder: silence(10),
      nodeFlags: ['--max-old-space-size=64'],
    });
    expect(result.stderr).toMatch(/^IllegalArgumentException: .*too long for the memory/);
  });

  test('holds for save', () => {
    expectRefusal(() => StdAudio.save('long.wav', { length: 1e9 }), /at most 79380000 \(30 minutes\)/);
  });
});

describe('save', () => {
  test.for(['wav', 'WAV', 'au', 'aif', 'aiff'])(
    'keeps every 16-bit value in a .%s with spaces and Chinese in its path',
    (type) => {
      const folder = path.join(scratchFolder(), '我的 作业');
      mkdirSync(folder);
      const samples = Float64Array.from({ length: 70_000 }, (_, i) => ((i % 65536) - 32768) / 32768);
      StdAudio.save(path.join(folder, `声音 1.${type}`), samples);
      const back = StdAudio.read(path.join(folder, `声音 1.${type}`));
      expect(Array.isArray(back)).toBe(true);
      expect(Buffer.from(Float64Array.from(back).buffer).equals(Buffer.from(samples.buffer))).toBe(true);
    },
  );

  test('truncates towards zero', () => {
    const file = path.join(scratchFolder(), 'sound.wav');
    const sample = fc.double({ min: -1, max: 1, maxExcluded: true, noNaN: true });
    const property = fc.property(fc.array(sample), (samples) => {
      StdAudio.save(file, samples);
      expect(readFileSync(file)).toEqual(wav(pcm(samples.map((value) => Math.trunc(value * 32768)))));
    });
    fc.assert(property, seeded(50));
  });

  test('names a bad argument and leaves the old file whole', () => {
    const file = path.join(put(scratchFolder(), { 'old.wav': wav(LITTLE) }), 'old.wav');
    expectRefusal(
      () => StdAudio.save(file, [0, '0.5']),
      'samples[1] must be a number, but it is the string "0.5"',
    );
    expectRefusal(() => StdAudio.save(file), 'samples must be an array, but it is missing');
    expectRefusal(() => StdAudio.save([0], file), 'filename must be a string');
    expectRefusal(() => StdAudio.save(`${file}.mp3`, [0]), 'must end in .wav, .au, .aif or .aiff');
    expectRefusal(() => StdAudio.save(`${file}-absent/new.wav`, [0]), 'its folder does not exist');
    expect(readFileSync(file)).toEqual(wav(LITTLE));
  });

  test('leaves the old file whole when the system refuses the rest of the bytes', async (context) => {
    const folder = put(scratchFolder(), { 'old.wav': wav(LITTLE) });
    const program = writeProgram(folder, `StdAudio.save('old.wav', new Float64Array(1e6));`);
    const limited = ['-c', 'ulimit -f 100 && exec "$0" "$1"', process.execPath, program];
    const { stderr } = spawnSync(needProgram(context, 'sh'), limited, { cwd: folder, encoding: 'utf8' });
    expect(stderr).toContain('could not write "old.wav"');
    expect(readFileSync(path.join(folder, 'old.wav'))).toEqual(wav(LITTLE));
    expect(readdirSync(folder).sort()).toEqual(['Program.mjs', 'node_modules', 'old.wav']);
  });
});
