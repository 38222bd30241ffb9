import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run, scratchFolder, start } from '../../../../test/support/programs.js';
import {
  alsa,
  fileDevice,
  installation,
  needBuilt,
  PATIENTLY,
  playersOf,
  realTimeDevice,
} from './devices.js';
import { firstDifference, pcm, put, RAMP, RATE, ramp, trimmed, wav } from './sounds.js';

const BOTH = ['speaker', '@audio/speaker'];
/** Real time can be lost on a busy machine, which is heard as a gap. */
const IN_REAL_TIME = { retry: 4 };
const FILES = {
  'ramp.wav': wav(pcm(ramp(RATE))),
  'minute.wav': wav(pcm(Array(6000).fill(9000)), { rate: 100 }),
};
const SPIN = 'const spin = (time) => { for (const end = Date.now() + time; Date.now() < end; ); };';
const TIMED_TONE = `
  StdAudio.play(0);
  const began = performance.now();
  StdAudio.play(Array(22050).fill(0.5));
  StdAudio.drain();
  console.log(performance.now() - began > 499 ? 'paced' : 'rushed');`;

async function hearInRealTime(context, backEnd, body, options) {
  const folder = put(installation(context, [backEnd]), FILES);
  const { env, heard } = await realTimeDevice(context, folder, options);
  const { stderr, stdout } = await run(`${RAMP} ${SPIN}\n${body}`, { folder, env });
  expect(stderr).toBe('');
  return { sound: trimmed((await heard()).left), stdout };
}

describe.for(BOTH)('through %s, in real time', (backEnd) => {
  test('a tone is played sample for sample, to its very end', IN_REAL_TIME, async (context) => {
    const { sound } = await hearInRealTime(
      context,
      backEnd,
      'for (const sample of ramp(30000)) StdAudio.play(sample);',
    );
    expect(firstDifference(sound, ramp(30000))).toBeUndefined();
  });

  test('a background sound is gapless while the program spins', IN_REAL_TIME, async (context) => {
    const body = `StdAudio.playInBackground('ramp.wav'); spin(1500); process.exit();`;
    const { sound } = await hearInRealTime(context, backEnd, body);
    expect(firstDifference(sound, ramp(RATE))).toBeUndefined();
  });
});

describe('through speaker', () => {
  test('a server that nothing else asks to be quick still plays it all', IN_REAL_TIME, async (context) => {
    const { sound } = await hearInRealTime(context, 'speaker', `StdAudio.play('ramp.wav');`, {
      listenerLatency: 500,
    });
    expect(firstDifference(sound.slice(-30000), ramp(RATE).slice(-30000))).toBeUndefined();
  });

  async function hear(context, body) {
    const folder = put(installation(context, ['speaker']), FILES);
    const { env, heard } = fileDevice(folder);
    const result = await run(`${RAMP} ${SPIN}\n${body}`, { folder, env });
    const { left, right } = heard();
    return { ...result, left: trimmed(left), right: trimmed(right) };
  }

  test('the device is given the very samples of a file, each channel its own', async (context) => {
    const folder = installation(context, ['speaker']);
    put(folder, { 'stereo.wav': wav(pcm(ramp(20000).flatMap((value) => [value, -value])), { channels: 2 }) });
    const { env, heard } = fileDevice(folder);
    await run(`StdAudio.playInBackground('stereo.wav');`, { folder, env });
    expect(firstDifference(trimmed(heard().left), ramp(20000))).toBeUndefined();
    expect(
      firstDifference(
        trimmed(heard().right).map((value) => -value),
        ramp(20000),
      ),
    ).toBeUndefined();
  });

  test('a few samples sound although the program then spins and is killed', async (context) => {
    const folder = installation(context, ['speaker']);
    const { env, heard } = fileDevice(folder);
    start('StdAudio.play([0.5, 0.25]); for (;;);', { folder, env });
    await expect.poll(() => trimmed(heard().left), PATIENTLY).toEqual([16384, 8192]);
  });

  test('a loop goes on after the last line, while a window is open', async (context) => {
    needBuilt(context, 'speaker');
    const folder = put(scratchFolder(), FILES);
    const { env, heard } = fileDevice(folder);
    start(`StdDraw.show(); StdAudio.loopInBackground('ramp.wav');`, {
      folder,
      env: { ...env, STDLIB_WINDOW: 'link' },
    });
    await expect.poll(() => trimmed(heard().left).length, PATIENTLY).toBeGreaterThan(1.5 * RATE);
  });

  test('queued samples outlast process.exit', IN_REAL_TIME, async (context) => {
    const { left } = await hear(context, 'StdAudio.play(ramp(10000)); process.exit();');
    expect(firstDifference(left, ramp(10000))).toBeUndefined();
  });

  test('stopInBackground is prompt', IN_REAL_TIME, async (context) => {
    const { left } = await hear(
      context,
      `StdAudio.loop('ramp.wav'); spin(300); StdAudio.stopInBackground(); spin(700);`,
    );
    expect(left.length / RATE).toBeGreaterThan(0.2);
    expect(left.length / RATE).toBeLessThan(0.5);
  });

  test.for(['process.exit(0)', 'throw new Error()'])(
    '%s does not wait for a long background sound',
    async (ending, context) => {
      const { left } = await hear(context, `StdAudio.playInBackground('minute.wav'); spin(200); ${ending};`);
      expect(left.length).toBeGreaterThan(0);
      expect(left.length / RATE).toBeLessThan(10);
    },
  );

  test('the device is let go after a long quiet, and opens again for the next sound', async (context) => {
    const folder = put(installation(context, ['speaker']), FILES);
    const mixer = `${folder}/node_modules/@course/stdlib/dist/sound-mixer.js`;
    const hurried = readFileSync(mixer, 'utf8').replace(/REST_AFTER_MS ?= ?\w+/, 'REST_AFTER_MS = 500');
    expect(hurried).toContain('REST_AFTER_MS = 500');
    writeFileSync(mixer, hurried);
    const { env, heard } = fileDevice(folder);
    const body = `StdAudio.play(0); console.log('open'); StdIn.readLine(); StdAudio.play([0.5, 0.25]);`;
    const program = start(body, { folder, env });
    await expect.poll(() => program.stdout, PATIENTLY).toBe('open\n');
    await expect.poll(() => playersOf(folder), PATIENTLY).toEqual([]);
    program.child.stdin.end();
    expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
    expect(trimmed(heard().left)).toEqual([16384, 8192]);
  });

  test.for(['the last line', 'SIGINT', 'SIGKILL'])('no player outlives %s', async (ending, context) => {
    const folder = put(installation(context, ['speaker']), FILES);
    const { env, heard } = fileDevice(folder);
    const program = start(`StdAudio.loopInBackground('ramp.wav'); StdIn.readLine();`, { folder, env });
    await expect.poll(() => trimmed(heard().left).length, PATIENTLY).toBeGreaterThan(10000);
    expect(playersOf(folder)).toHaveLength(1);
    if (ending.startsWith('SIG')) program.child.kill(ending);
    else program.child.stdin.end();
    await program.ended;
    await expect.poll(() => playersOf(folder), PATIENTLY).toEqual([]);
  });
});

describe('without sound', () => {
  async function expectSilenceAtTheRealPace(folder, why) {
    const { status, stdout, stderr } = await run(TIMED_TONE, { folder, env: alsa(folder, '') });
    expect({ status, stdout }).toEqual({ status: 0, stdout: 'paced\n' });
    expect(stderr).toMatch(/^StdAudio: no sound, because .*STDLIB_AUDIO=sound.wav.*\n$/);
    expect(stderr).toContain(why);
  }
  const fakeSpeaker = (write) =>
    `module.exports = class extends require('node:stream').Writable { count = 0; _write(bytes, _, done) { ${write} } };`;

  test.for([[BOTH], [['@audio/speaker']]])('one line says that %s found no device', ([backEnds], context) =>
    expectSilenceAtTheRealPace(installation(context, backEnds), 'no sound device could be opened'),
  );

  test('one line says that no back end is installed', (context) =>
    expectSilenceAtTheRealPace(installation(context, []), 'npm install @audio/speaker'));

  test.for([
    ['is killed', `this.count++ < 5 ? done() : process.kill(process.pid, 'SIGKILL');`],
    ['reports an error', `done(this.count++ < 5 ? null : new Error('unplugged'));`],
    ['stops answering', 'if (this.count++ < 5) done();'],
  ])('the program goes on when the back end %s', ([, write], context) =>
    expectSilenceAtTheRealPace(installation(context, [], { speaker: fakeSpeaker(write) }), 'stopped working'),
  );

  test('one line says that the player could not be started', async (context) => {
    const folder = installation(context, []);
    const mixer = `${folder}/node_modules/@course/stdlib/dist/sound-mixer.js`;
    appendFileSync(mixer, 'throw new Error();');
    const { stdout, stderr } = await run(TIMED_TONE, { folder, env: alsa(folder, '') });
    expect(stdout).toBe('paced\n');
    expect(stderr).toMatch(/^StdAudio: no sound, because its player could not be started.*\n$/);
  });

  test('a player that is stuck in its back end does not outlive a killed program', async (context) => {
    const stuck = `require('node:fs').writeFileSync(__dirname + '/stuck', ''); for (;;);`;
    const folder = installation(context, [], { speaker: stuck });
    const program = start('StdAudio.play(0);', { folder, env: alsa(folder, '') });
    await expect.poll(() => existsSync(`${folder}/node_modules/stuck`), PATIENTLY).toBe(true);
    program.child.kill('SIGKILL');
    await expect.poll(() => playersOf(folder), PATIENTLY).toEqual([]);
  });

  test('the virtual clock opens no device', async (context) => {
    const folder = put(installation(context, []), FILES);
    const result = await run(`StdAudio.play('minute.wav');`, {
      folder,
      env: { STDLIB_AUDIO: 'auto', STDLIB_CLOCK: 'virtual' },
    });
    expect(result).toMatchObject({ status: 0, stderr: '' });
  });
});

test('the fallback takes over from a speaker that cannot start', IN_REAL_TIME, async (context) => {
  const broken = `process.kill(process.pid, 'SIGKILL');`;
  const folder = put(installation(context, ['@audio/speaker'], { speaker: broken }), FILES);
  const { env, heard } = await realTimeDevice(context, folder);
  expect(await run(`StdAudio.play('ramp.wav');`, { folder, env })).toMatchObject({ status: 0, stderr: '' });
  expect(firstDifference(trimmed((await heard()).left), ramp(RATE))).toBeUndefined();
});
