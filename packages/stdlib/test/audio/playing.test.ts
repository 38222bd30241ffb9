// What a program hears, judged by the capture of STDLIB_AUDIO.
import { statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, scratchFolder, start } from '../../../../test/support/programs.js';
import { captured, firstDifference, pcm, put, RAMP, RATE, ramp, trimmed, wav } from './sounds.js';

const FILES = {
  'ramp.wav': wav(pcm(ramp(RATE))),
  'hum.wav': wav(pcm(Array(4410).fill(20000))),
  'stereo.wav': wav(pcm([1, -1, 2, -2]), { channels: 2 }),
  'empty.wav': wav(pcm([])),
};
const REAL = { STDLIB_CLOCK: 'real' };
const repeat = (value, milliseconds) => Array(Math.round(44.1 * milliseconds)).fill(value);

function options(env) {
  return {
    folder: put(scratchFolder(), FILES),
    env: { STDLIB_AUDIO: 'out.wav', STDLIB_CLOCK: 'virtual', ...env },
  };
}

async function hear(body, env = {}) {
  const result = await run(`${RAMP}\n${body}`, options(env));
  return { ...result, ...captured(result.folder) };
}

async function expectToHear(body, expected, env = {}) {
  const { left, stderr } = await hear(body, env);
  expect(stderr).toBe('');
  expect(firstDifference(left, expected)).toBeUndefined();
}

describe('samples', () => {
  test('are clipped and truncated, on both sides', async () => {
    const { left, right } = await hear('StdAudio.play(7); StdAudio.play([1, -1, -Infinity, 0.5, -0.00004]);');
    expect(left).toEqual([32767, 32767, -32768, -32768, 16384, -1]);
    expect(right).toEqual(left);
  });

  test('follow one another without a gap, however they are given', () =>
    expectToHear(
      `const all = ramp(400000);
       all.slice(0, 30000).forEach((sample) => StdAudio.play(sample));
       StdAudio.play(Float64Array.from(all.slice(30000, 30100)));
       StdAudio.play(all.slice(30100));`,
      ramp(400000),
    ));

  test('return 0.1 s before their end', () =>
    expectToHear(`StdAudio.play(Array(44100).fill(0)); StdAudio.playInBackground('hum.wav');`, [
      ...repeat(0, 900),
      ...repeat(20000, 100),
    ]));

  test.for(['drain', 'close'])('are waited for by %s', (method) =>
    expectToHear(`StdAudio.play(ramp(100)); StdAudio.${method}(); StdAudio.playInBackground('hum.wav');`, [
      ...ramp(100),
      ...repeat(20000, 100),
    ]),
  );

  test('keep their place around a pause', () =>
    expectToHear('StdAudio.play(ramp(441)); StdDraw.pause(500); StdAudio.play(0.5);', [
      ...ramp(441),
      ...repeat(0, 490),
      16384,
    ]));

  test.for(['process.exit(0)', 'throw new Error()'])('are still played after %s', async (ending) => {
    const { left } = await hear(`StdAudio.play(ramp(10000)); ${ending};`);
    expect(firstDifference(left, ramp(10000))).toBeUndefined();
  });

  test('take their real time with the sound off', async () => {
    const { stdout, stderr } = await run(`
      const began = performance.now();
      for (let i = 0; i < 22050; i++) StdAudio.play(0);
      StdAudio.drain();
      console.log(performance.now() - began);`);
    expect(stderr).toBe('');
    expect(Number(stdout)).toBeGreaterThan(499);
  });

  test('use no more memory after ten minutes than after one', async () => {
    const body = `for (let minute = 0; minute < 10; minute++) {
      for (let i = 0; i < 60 * 44100; i++) StdAudio.play(0.5);
      gc();
      gc();
      console.log(process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
    }`;
    const { stdout, folder } = await run(body, { ...options({}), nodeFlags: ['--expose-gc'] });
    const used = stdout.trim().split('\n').map(Number);
    expect(statSync(path.join(folder, 'out.wav')).size).toBe(44 + 4 * 600 * RATE);
    expect(used[9] - used[0]).toBeLessThan(2e6);
  });
});

describe('files', () => {
  test('in the foreground come after queued samples, and end before the next call', () =>
    expectToHear(`StdAudio.play(0.5); StdAudio.play('ramp.wav'); StdAudio.playInBackground('hum.wav');`, [
      16384,
      ...ramp(RATE),
      ...repeat(20000, 100),
    ]));

  test('keep their own channels', async () => {
    expect(await hear(`StdAudio.play('stereo.wav');`)).toMatchObject({ left: [1, 2], right: [-1, -2] });
  });

  test('in the background mix with each other and with samples, and clip', () =>
    expectToHear(
      `StdAudio.playInBackground('hum.wav');
       StdAudio.play(Array(441).fill(-0.5));
       StdDraw.pause(50);
       StdAudio.playInBackground('hum.wav');`,
      [...repeat(20000 - 16384, 10), ...repeat(20000, 40), ...repeat(32767, 50), ...repeat(20000, 50)],
    ));

  test.for(['loopInBackground', 'loop'])('repeat without a seam under %s, until stopped', (method) =>
    expectToHear(
      `StdAudio.${method}('ramp.wav'); StdDraw.pause(2500); StdAudio.stopInBackground(); StdDraw.pause(500);`,
      [...ramp(RATE), ...ramp(RATE), ...ramp(RATE / 2)],
    ),
  );

  test('that loop do not keep a program alive, even when empty', () =>
    expectToHear(
      `StdAudio.loop('empty.wav'); StdAudio.loop('hum.wav'); StdDraw.pause(250);`,
      repeat(20000, 250),
    ));

  test.for(['process.exit(0)', 'throw new Error()'])(
    'in the background are cut short by %s',
    async (ending) => {
      const { left } = await hear(`StdAudio.playInBackground('ramp.wav'); StdDraw.pause(10); ${ending};`);
      expect(left).toEqual(ramp(441));
    },
  );

  test('are read again once they change', () =>
    expectToHear(
      `for (const all of [[0.5], [0.25, 0.25]]) { StdAudio.save('a.au', all); StdAudio.play('a.au'); }`,
      [16384, 8192, 8192],
    ));

  test('past 256 at once push out the oldest, but not a loop', async () => {
    const { left } = await hear(`
      StdAudio.save('one.wav', [1 / 32768]);
      StdAudio.loopInBackground('hum.wav');
      for (let i = 0; i < 1000; i++) StdAudio.playInBackground('one.wav');`);
    expect(left).toEqual([20255]);
  });

  test('play in the background in the classic edition', () =>
    expectToHear(`StdAudio.play('ramp.wav'); StdDraw.pause(10); StdAudio.stopInBackground();`, ramp(441), {
      STDLIB_EDITION: 'classic',
    }));
});

describe('a capture on the real clock', () => {
  test('has single samples with no gaps', async () => {
    // A machine that never stalls, and that is slow over the first few samples.
    const body = `let seconds = 1;
      process.uptime = () => seconds;
      Atomics.wait = (cells, index, value, milliseconds) => { seconds += milliseconds / 1000 + 1e-6; return 'timed-out'; };
      for (const [i, sample] of ramp(20000).entries()) {
        StdAudio.play(sample);
        seconds += i < 10 ? 2e-3 : 1e-6;
      }`;
    const { left } = await hear(body, REAL);
    expect(firstDifference(trimmed(left), ramp(20000))).toBeUndefined();
  });

  test('has the background that sounded while the program spun', async () => {
    const spin = 'for (const end = Date.now() + 1100; Date.now() < end; );';
    const { left } = await hear(`StdAudio.playInBackground('ramp.wav'); ${spin} process.exit();`, REAL);
    expect(firstDifference(trimmed(left), ramp(RATE))).toBeUndefined();
  });

  test('is a valid WAV when the program is killed while it reads', async () => {
    const program = start(`StdAudio.loopInBackground('ramp.wav'); StdIn.readLine();`, options(REAL));
    const sound = () => trimmed(captured(program.folder).left);
    await expect.poll(() => sound().length, { timeout: 60_000 }).toBeGreaterThan(10000);
    program.child.kill('SIGKILL');
    await program.ended;
    expect(firstDifference(sound().slice(0, 10000), ramp(10000))).toBeUndefined();
  });
});

describe('a capture', () => {
  test('stops at 30 minutes and says so, while the program goes on', async () => {
    const body = `StdDraw.pause(1799_990); StdAudio.play('ramp.wav'); StdAudio.play(0); console.log('done');`;
    const { stdout, stderr, folder } = await run(body, options({}));
    expect(stdout).toBe('done\n');
    expect(stderr).toMatch(/^STDLIB_AUDIO: ".*out.wav" stops at 30 minutes, its limit.\n$/);
    expect(statSync(path.join(folder, 'out.wav')).size).toBe(44 + 4 * 1800 * RATE);
  });

  test('that cannot be written is an error at the first sound', async () => {
    const { stderr } = await run('StdAudio.play(0);', options({ STDLIB_AUDIO: 'absent/out.wav' }));
    expect(stderr).toMatch(
      /^IllegalArgumentException: STDLIB_AUDIO: could not write .*its folder does not exist/,
    );
  });
});

describe('a recording', () => {
  test('holds what play was given, clipped, and nothing from the background', async () => {
    const { stdout } = await hear(`
      StdAudio.play(0.9);
      StdAudio.startRecording();
      StdAudio.playInBackground('hum.wav');
      StdAudio.play(0.1); StdAudio.play([-3, 0.3]); StdAudio.play('stereo.wav'); StdAudio.play(ramp(50000));
      const all = StdAudio.stopRecording();
      StdAudio.startRecording();
      console.log(JSON.stringify([all.slice(0, 5), all.length, all.at(-1) * 32768, StdAudio.stopRecording()]));`);
    expect(JSON.parse(stdout)).toEqual([[0.1, -1, 0.3, 0, 0], 50005, 10000, []]);
  });
});

test.for([
  [
    'StdAudio.play(NaN)',
    'IllegalArgumentException: StdAudio.play: sample must be a number from -1 to 1, but it is NaN',
  ],
  ['StdAudio.play([0, NaN])', 'samples[1] must be a number from -1 to 1, but it is NaN'],
  ['StdAudio.play(new Array(3))', 'samples[0] must be a number, but it is missing'],
  ['StdAudio.play(null)', 'must be a sample, an array of samples or a file name, but it is null'],
  ['StdAudio.play(440, 1)', 'takes (sample), (samples) or (filename), but it was given 2 arguments'],
  ['StdAudio.loop("absent.wav")', 'StdAudio.loop: there is no file "absent.wav"'],
  ['StdAudio.stopRecording()', 'IllegalStateException: StdAudio.stopRecording: no recording has started'],
  ['StdAudio.startRecording(); StdAudio.startRecording()', 'IllegalStateException: StdAudio.startRecording'],
])("%s is an error at the student's line", async ([call, message]) => {
  const { status, stderr } = await run(`${call};`);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr.match(/^\s+at .*/m)[0]).toContain('Program.mjs:2');
});

describe('samples in the background', () => {
  test('start at once, mix with other sound, and are a copy', async () => {
    const { left, stdout } = await hear(
      `const [beep, watch] = [Array(882).fill(0.25), new Stopwatch()];
      StdAudio.playInBackground(beep); beep.fill(1); console.log(watch.elapsedTime());
      StdAudio.play(Array(441).fill(0.5));`,
    );
    expect(stdout).toBe('0\n');
    expect(firstDifference(left, [...repeat(24576, 10), ...repeat(8192, 10)])).toBeUndefined();
  });

  test('loop until they are stopped', () =>
    expectToHear(
      'StdAudio.loopInBackground(Float32Array.of(0.5)); StdDraw.pause(20); StdAudio.stopInBackground();',
      repeat(16384, 20),
    ));

  test('may differ between the sides', async () => {
    const { left, right } = await hear('StdAudioStereo.playInBackground([0.5, 2], [-0.5, 0]);');
    expect([left, right]).toEqual([
      [16384, 32767],
      [-16384, 0],
    ]);
  });

  test.for([
    ['StdAudio.playInBackground(0.5)', 'must be an array of samples or a file name'],
    [
      'StdAudio.playInBackground([0, NaN])',
      'StdAudio.playInBackground: samples[1] must be a number from -1 to 1',
    ],
    ['StdAudio.loopInBackground({ length: 1e9 })', 'samples.length must be at most 79380000 (30 minutes)'],
    ['StdAudioStereo.playInBackground([0], [])', 'right.length must equal left.length (1)'],
  ])('%s is refused', async ([call, message]) => {
    expect(await run(call)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});
