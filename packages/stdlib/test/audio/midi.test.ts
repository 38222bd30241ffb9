import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { IllegalArgumentException, StdAudio, StdAudioStereo } from '@course/stdlib';
import { observe } from '@course/stdlib/tools';
import { expect, onTestFinished, test } from 'vitest';
import { RECORDINGS, run, scratchFolder } from '../../../../test/support/programs.js';
import { chunk, pack, put, RATE } from './sounds.js';
import { END, midi, note, track } from './tunes.js';

const ONE_NOTE = path.join(RECORDINGS, 'inputs/one-note.mid');
const ORGAN = [0, 0xc0, 19];
const SCALE = midi([track(ORGAN, ...[60, 64, 67].flatMap((key) => note(key, 50)))]);

function fileOf(bytes) {
  const file = path.join(scratchFolder(), 'tune');
  writeFileSync(file, bytes);
  return file;
}

const read = (bytes) => StdAudio.read(fileOf(bytes));
const play = (...events) => read(midi([track(...events)]));
const tenthAt = (samples, seconds) => samples.slice(seconds * RATE, (seconds + 0.1) * RATE);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const expectSame = (a, b) =>
  expect(Buffer.from(Float32Array.from(a).buffer).equals(Buffer.from(Float32Array.from(b).buffer))).toBe(
    true,
  );

/** The key whose pitch is the strongest in the tenth of a second from a time. */
function keyAt(samples, seconds) {
  const piece = tenthAt(samples, seconds);
  const strengths = Array.from({ length: 110 }, (_, key) => {
    const step = (2 * Math.PI * 440 * 2 ** ((key - 69) / 12)) / RATE;
    const along = (wave) => piece.reduce((sum, sample, i) => sum + sample * wave(step * i), 0);
    return key < 40 ? 0 : Math.hypot(along(Math.sin), along(Math.cos));
  });
  return strengths.indexOf(Math.max(...strengths));
}

test('a file of one note reads as concert A, as long as it is in Java', () => {
  const samples = StdAudio.read(ONE_NOTE);
  expect([samples.length, keyAt(samples, 0.1), peak(samples.slice(2 * RATE))]).toEqual([176_400, 69, 0]);
  expect(peak(samples)).toBeGreaterThan(0.05);
});

// Recorded from the Java library.
test.for([
  [0, 4],
  [191, 4],
  [192, 5],
  [384, 6],
  [1000, 9],
])('a note of %d ticks, at 192 a second, gives %d seconds', ([ticks, seconds]) => {
  expect(read(midi([track(...note(69, ticks))], 96)).length).toBe(seconds * RATE);
});

test("one track's tempo times the notes of another", () => {
  const twiceAsFast = track([50, 0xff, 0x51, 3, 0x03, 0xd0, 0x90]);
  const samples = read(midi([twiceAsFast, track(ORGAN, ...[60, 64, 67].flatMap((key) => note(key, 50)))]));
  expect([0.38, 0.62, 0.88].map((seconds) => keyAt(samples, seconds))).toEqual([60, 64, 67]);
});

const inRiff = (bytes) => pack(false, 'RIFF', [4, 12 + bytes.length], 'RMID', chunk('data', bytes));
const shorthand = [
  ORGAN,
  [0, 0x90, 60, 100],
  [50, 60, 0],
  [0, 64, 100],
  [50, 64, 0],
  [0, 67, 100],
  [50, 67, 0],
];
const chatter = [
  [0, 0xf0, 2, 0x7e, 0xf7],
  [0, 0xff, 3, 2, 0xe9, 0x90],
  [0, 0xd0, 5],
];

test.for([
  ['running status, and velocity 0 to end a note', midi([track(...shorthand)])],
  ['a RIFF wrapper', inRiff(SCALE)],
  ['a title and system messages', midi([track(...chatter, ...shorthand)])],
  ['an unknown chunk', midi([pack(true, 'XFIH', [4, 3], 'abc'), track(...shorthand)])],
  ['padding after its end', Buffer.concat([SCALE, Buffer.alloc(100, 0x1a)])],
  ['no end to its track', SCALE.subarray(0, -4)],
  ['time in frames of film', midi([track(...shorthand)], 0xe704)],
])('a file with %s sounds like a plain one', ([, bytes]) => {
  expectSame(read(bytes), read(SCALE));
});

test('every instrument plays its pitch, and every drum sounds and dies away', () => {
  const programs = Array.from({ length: 128 }, (_, program) => program);
  const tones = play(...programs.flatMap((program) => [[0, 0xc0, program], ...note(69, 10)]));
  expect(programs.filter((i) => i % 4 === 0).filter((i) => keyAt(tones, i / 10) !== 69)).toEqual([]);
  const keys = programs.slice(35, 82);
  const drums = play(...keys.map((key, i) => [i === 0 ? 0 : 150, 0x99, key, 100]));
  expect(keys.filter((_, i) => peak(tenthAt(drums, 1.5 * i)) < 0.02)).toEqual([]);
  expect(keys.filter((_, i) => peak(tenthAt(drums, 1.5 * i + 1.39)) > 0)).toEqual([]);
});

test('the wheel bends by two semitones, or by the range that the file sets', () => {
  const bend = [0, 0xe0, 0x7f, 0x7f];
  const octave = [
    [0, 0xb0, 101, 0],
    [0, 100, 0],
    [0, 6, 12],
  ];
  expect(keyAt(play(ORGAN, bend, ...note(60, 50)), 0.2)).toBe(62);
  expect(keyAt(play(ORGAN, ...octave, bend, ...note(60, 50)), 0.2)).toBe(72);
});

test('the pedal holds a note, volume softens it, and pan moves it', () => {
  const held = play(ORGAN, [0, 0xb0, 64, 127], ...note(60, 10), [100, 0xb0, 64, 0], [100, ...END]);
  expect([peak(tenthAt(held, 0.9)) > 0.05, peak(tenthAt(held, 1.9))]).toEqual([true, 0]);
  expect(peak(play([0, 0xb0, 7, 50], ...note(60, 10))) / peak(play(...note(60, 10)))).toBeCloseTo(0.25);
  const file = fileOf(midi([track([0, 0xb0, 10, 0], ...note(60, 10))]));
  expect([peak(StdAudioStereo.readLeft(file)) > 0.05, peak(StdAudioStereo.readRight(file))]).toEqual([
    true,
    0,
  ]);
});

test('two hundred notes at full strength do not clip, and end in silence though nothing ends them', () => {
  const events = Array.from({ length: 200 }, (_, i) => [0, 0x90, 36 + (i % 50), 127]);
  const samples = StdAudioStereo.readLeft(
    fileOf(midi([track(ORGAN, [0, 0xb0, 7, 127], [0, 10, 0], ...events)])),
  );
  expect(peak(samples)).toBeGreaterThan(0.8);
  expect(peak(samples)).toBeLessThanOrEqual(0.9);
  expect(peak(samples.slice(-RATE))).toBe(0);
});

async function capture(body) {
  const folder = put(scratchFolder(), { 'tune.mid': SCALE });
  const { stderr } = await run(body, { folder, env: { STDLIB_AUDIO: 'heard.wav', STDLIB_CLOCK: 'virtual' } });
  expect(stderr).toBe('');
  return StdAudioStereo.readLeft(path.join(folder, 'heard.wav'));
}

test('playing, looping and mixing in the background give the samples that reading does', async () => {
  const once = StdAudioStereo.readLeft(fileOf(SCALE));
  expectSame(await capture("StdAudio.play('tune.mid');"), once);
  const loop =
    "StdAudio.loopInBackground('tune.mid'); for (let i = 0; i < 1000; i++) StdAudio.play(Array(441).fill(0));";
  expectSame(await capture(`${loop} StdAudio.drain();`), [...once, ...once]);
  const twice = await capture(
    "StdAudio.playInBackground('tune.mid'); StdAudioStereo.playInBackground('tune.mid');",
  );
  expectSame(
    twice,
    once.map((sample) => 2 * sample),
  );
});

test('an observer is told of MIDI, and can mute it', () => {
  const calls = [];
  onTestFinished(observe({ midi: (call) => calls.push(call), mutesMidi: true }));
  StdAudio.read(path.join(RECORDINGS, 'inputs/mono16.wav'));
  const samples = StdAudio.read(ONE_NOTE);
  expect([calls, samples.length, peak(samples)]).toEqual([
    [{ method: 'StdAudio.read', filename: ONE_NOTE }],
    176_400,
    0,
  ]);
});

test.for([
  ['is damaged: its header is cut short', SCALE.subarray(0, 10)],
  ['is damaged: it has no tracks', midi([])],
  ['is damaged: it claims 0 ticks in a beat', midi([track()], 0)],
  ['is damaged: a track has data before any message', midi([track([0, 60, 100])])],
  ['is damaged: a track has the unknown message F4', midi([track([0, 0xf4])])],
  ['is damaged: a time or a length in it has more than four bytes', midi([track([2 ** 28, 0xd0, 0])])],
  ['lasts 31 minutes, and the limit is 30', midi([track(...note(60, 180_000))])],
  ['is a MIDI file of 2097153 bytes, and the limit is 2 MiB', Buffer.concat([SCALE], 2 ** 21 + 1)],
])('a file is refused that %s', ([cause, bytes]) => {
  expect(() => read(bytes)).toThrow(IllegalArgumentException);
  expect(() => read(bytes)).toThrow(`tune" ${cause}.`);
});

test('the largest file that is allowed loads in a heap of 128 MB', async () => {
  const body = pack(true, '\0\xc0\0', Buffer.alloc(2 ** 21 - 30));
  const folder = put(scratchFolder(), { 'full.mid': midi([pack(true, 'MTrk', [4, body.length], body)]) });
  const result = await run("StdOut.print(StdAudio.read('full.mid').length);", {
    folder,
    nodeFlags: ['--max-old-space-size=128'],
  });
  expect(result).toMatchObject({ status: 0, stdout: '176400' });
});
