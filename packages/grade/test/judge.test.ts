import path from 'node:path';
import vm from 'node:vm';
import { deflateSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { judgeFrames } from '../src/judge/frames.js';
import { judgeImage } from '../src/judge/pictures.js';
import { judgeSound } from '../src/judge/sound.js';
import { judgeBytes, judgeText } from '../src/judge/text.js';
import { scoreOf } from '../src/marking/result.js';

const said = (expected, actual, rules = {}) => judgeText('the output', expected, actual, rules)?.message;

test.for([
  ['a\nb\n', 'a  \r\nb\n\n\n', {}],
  ['a b\nc', ' a\tb   c\n', { spacing: 'words' }],
  ['a\n', 'a\r\n', { spacing: 'exact' }],
  ['Hot.', 'HOT.', { ignoreCase: true }],
  ['x=1.1, 1.0E7', 'x=1, 10000000', { tolerance: { numbers: 0.1 } }],
])('%j passes as %j with %j', ([expected, actual, rules]) => {
  expect(said(expected, actual, rules)).toBeUndefined();
});

test.for([
  ['a\nb\n', 'a\nc\n', {}, 'Line 2 of the output should be "b", but it is "c".'],
  ['a\n\nb', 'a\nb', {}, 'Line 2 of the output should be empty, but it is "b".'],
  [' a', 'a', {}, 'Only the spaces differ.'],
  ['Hot.', 'hot.', {}, 'Only the capitals differ.'],
  ['2.0', '2', {}, '2 is the right number, but it must be written 2.0.'],
  ['a\nb\n', 'a\n', {}, 'The output ends too soon: line 2 should be "b".'],
  ['a\nb\n', 'a\n', { spacing: 'exact' }, 'The output ends too soon: line 2 should be "b".'],
  ['a\n', 'a\nb\n', {}, 'The output goes on too long: line 2 is "b".'],
  ['a\n', '', {}, 'There is nothing in the output. Its first line should be "a".'],
  ['a\n', 'a', { spacing: 'exact' }, 'needs a line break at its end'],
  ['a b', 'ab', { spacing: 'words' }, 'Only the spaces differ.'],
  ['1.0', '1.11', { tolerance: { numbers: 0.1 } }, 'should be "1.0", but it is "1.11"'],
  ['1.0', 'NaN', { tolerance: { numbers: 9 } }, 'but it is "NaN"'],
  ['5', '-5', { tolerance: { numbers: 1 } }, 'but it is "-5"'],
])('%j fails as %j with %j', ([expected, actual, rules, message]) => {
  expect(said(expected, actual, rules)).toContain(message);
});

test('a difference far into a long output is shown with its neighbours', () => {
  const lines = (last) => `${'same\n'.repeat(5000)}${'x '.repeat(900)}${last}\nafter\n`;
  const { start, lines: shown, mark } = judgeText('it', lines('one'), lines('two'), {}).texts.actual;
  expect(start + mark.line).toBe(5001);
  expect(shown[mark.line].slice(mark.from, mark.to)).toBe('two');
  expect(shown.join('').length).toBeLessThan(200);
});

test('what is not text is compared byte for byte', () => {
  const finding = judgeBytes('the output', Uint8Array.of(200, 32, 10), Uint8Array.of(200, 10), {});
  expect(finding.message).toContain('Byte 2 of the output');
  expect(finding.texts.expected.lines).toEqual(['c8 20 0a ']);
});

/** A gray square with a black bar in one column. */
function image(gray, bar = 0) {
  const pixels = Int32Array.from(
    { length: 1600 },
    (_, i) => (255 << 24) | (i % 40 === bar ? 0 : 0x10101 * gray),
  );
  return { width: 40, height: 40, deflated: deflateSync(pixels) };
}

test('an area of another shade fails a drawing, unless the test allows it', () => {
  const judged = (gray, isCanvas, tolerance?) =>
    judgeImage('It', image(128), image(gray), { isCanvas, tolerance })?.message;
  expect(judged(140, true)).toContain(
    'Most should have the color (128, 128, 128), and have (140, 140, 140).',
  );
  expect(judged(130, true)).toBeUndefined();
  expect(judged(140, true, { color: 12 })).toBeUndefined();
  expect(judged(129, false)).toBeUndefined();
  expect(judged(130, false)).toContain('1,560 wrong pixels');
});

/** Each frame is a time, and the column of the bar. */
function animation(time, ...frames) {
  return {
    time,
    windows: [
      {
        isCanvas: true,
        image: image(200),
        frames: frames.map(([time, bar]) => ({ time, image: image(200, bar) })),
      },
    ],
  };
}

test('an animation is judged by what is on show when', () => {
  const judged = (actual, tolerance?) =>
    judgeFrames(animation(150, [0, 1], [50, 2], [100, 3]), actual, tolerance)?.message;
  expect(judged(animation(150, [0, 9], [0, 1], [25, 1], [50, 2], [100, 3], [150, 3]))).toBeUndefined();
  expect(judged(animation(150, [0, 1], [50, 7], [100, 3]))).toContain('At 0.05 s, when frame 2 is due');
  expect(judged(animation(150, [0, 1], [50, 2], [75, 7], [100, 3]))).toContain('At 0.075 s');
  expect(judged(animation(180, [0, 1], [60, 2], [120, 3]))).toContain(
    'Frame 1 should stay for 50 ms, but it stays for 60 ms.',
  );
  expect(judged(animation(180, [0, 1], [60, 2], [120, 3]), { time: 30 })).toBeUndefined();
  expect(judged(animation(150, [0, 1], [25, 1], [51, 2], [99, 3]))).toBeUndefined();
  expect(judged(animation(100, [0, 1], [50, 2]))).toBeDefined();
  expect(judged(animation(400, [0, 1], [50, 2], [100, 3]))).toBe(
    'The animation should last 0.15 s, but it lasts 0.4 s.',
  );
  expect(judged(animation(150, [50, 2], [100, 3]))).toContain('the first frame should be on show');
});

test('sound is judged sample by sample, in both channels, without its last silence', () => {
  const sound = (...samples) => new Uint8Array(Int16Array.from(samples).buffer);
  expect(judgeSound(sound(900, 900), sound(901, 899, 0, 0))).toBeUndefined();
  expect(judgeSound(sound(0, 0, 900, 900), sound(0, 0, 900, -900)).message).toContain(
    'sample 1 should be 0.0275, but it is -0.0275',
  );
  expect(judgeSound(sound(900, 900), sound(900, 900, 500, 500))).toBeDefined();
  expect(judgeSound(sound(900, 900), sound()).message).toContain('played nothing');
});

test('tenths add up, and a test with no mark leaves no total', () => {
  expect(scoreOf([{ score: 0.1 }, { score: 0.2 }])).toBe(0.3);
  expect(scoreOf([{ score: 1 }, {}])).toBeUndefined();
});

test("where nothing of Node exists, work is marked and its page is made, and the grader's fault is no 0", async () => {
  const { outputFiles } = await build({
    entryPoints: [path.join(import.meta.dirname, '../src/index.ts')],
    bundle: true,
    platform: 'browser',
    globalName: 'core',
    write: false,
  });
  const core = vm.runInNewContext(`${outputFiles[0].text}; core`, { TextDecoder, TextEncoder, btoa });
  const recording = (text, gray) => ({
    status: 0,
    stdout: Buffer.from(text),
    windows: [{ isCanvas: true, image: image(gray) }],
  });
  const check = (name) => ({
    ...{ kind: 'program', name, points: 2, programs: ['A.ts'], args: [name], input: new Uint8Array() },
    ...{ provided: new Map(), data: new Map(), judge: ['text', 'pictures'], expected: recording('yes', 9) },
  });
  const checks = {
    title: 'T',
    handIn: ['A.ts'],
    starter: new Map(),
    tests: ['right', 'wrong', 'fault'].map(check),
  };
  const runner = {
    compile: async () => [{ mistakes: [], files: [] }],
    async run({ args: [name] }, use) {
      if (name === 'fault') throw new Error('no room');
      return use(name === 'right' ? recording('yes', 9) : recording('<b>', 99));
    },
  };
  const result = await core.markWork(checks, [{ path: 'A.ts', bytes: Buffer.from(''), attempt: 0 }], runner);
  expect(result.tests.map(({ score }) => score)).toEqual([2, 0, undefined]);
  expect(result.hasFault).toBe(true);
  const { markup } = core.studentPage(result, { title: 'T' });
  expect(markup).toContain('but it is &#34;&#60;b&#62;&#34;');
  expect(markup).toContain('src="data:image/png;base64,');
  expect(markup).toContain('through no fault of this work');
});
