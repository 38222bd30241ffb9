import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { StdAudioStereo } from '@course/stdlib';
import { describe, expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { REPO, run, scratchFolder, start } from '../../../../test/support/programs.js';
import { adviceOnPackages } from '../../src/audio/node/no-sound.js';
import {
  alsa,
  fileDevice,
  installation,
  needBuilt,
  PATIENTLY,
  playersOf,
  realTimeDevice,
  soundServer,
} from './devices.js';
import { firstDifference, pcm, put, RAMP, RATE, ramp, trimmed, wav } from './sounds.js';
import { midi, note, track } from './tunes.js';

const BOTH = ['speaker', '@audio/speaker'];
/** A busy machine can leave gaps, so these tests look past them. pacer.test.ts shows that we add none. */
const sounded = (values) => values.filter(Boolean);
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

/** Waits for the listener to have a whole ramp, and checks every sample of it. */
async function expectRamp(heard, length) {
  const difference = (side) => firstDifference(sounded(heard()[side]), ramp(length));
  await expect.poll(() => difference('left'), { timeout: 20_000, interval: 250 }).toBeUndefined();
  expect(difference('right')).toBeUndefined();
}

describe.for(BOTH)('through %s, in real time', (backEnd) => {
  test('a tone is played sample for sample to its very end, though the player stalls', async (context) => {
    const folder = installation(context, [backEnd]);
    const { env, heard } = await realTimeDevice(context, folder);
    const body = `${RAMP} for (const [i, sample] of ramp(30000).entries()) {
        StdAudio.play(sample);
        if (i === 10000) { console.log('playing'); StdIn.readLine(); }
      }`;
    const program = start(body, { folder, env });
    await expect.poll(() => program.stdout, PATIENTLY).toBe('playing\n');
    const [player] = playersOf(folder).map(Number);
    process.kill(player, 'SIGSTOP');
    program.child.stdin.end();
    await delay(300);
    process.kill(player, 'SIGCONT');
    expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
    await expectRamp(heard, 30000);
  });

  test('a background sound is played sample for sample while the program spins', async (context) => {
    const folder = put(installation(context, [backEnd]), FILES);
    const { env, heard } = await realTimeDevice(context, folder);
    const program = start("StdAudio.playInBackground('ramp.wav'); console.log('on'); for (;;);", {
      folder,
      env,
    });
    await expect.poll(() => program.stdout, PATIENTLY).toBe('on\n');
    await expectRamp(heard, RATE);
  });
});

describe('through speaker', () => {
  test("a sound server is asked to take less at a time than the mixer's lead of 90 ms", async (context) => {
    const folder = installation(context, ['speaker']);
    const env = await soundServer(context, folder);
    start('StdAudio.play(0); StdIn.readLine();', { folder, env });
    const pactl = needProgram(context, 'pactl');
    const sink = () => execFileSync(pactl, ['list', 'sinks'], { env, encoding: 'utf8' });
    await expect.poll(sink, { ...PATIENTLY, interval: 250 }).toContain('State: RUNNING');
    expect(Number(/configured (\d+) usec/.exec(sink())[1]) / 1000).toBeLessThan(90);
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
    const negated = ramp(20000).map((value) => -value);
    expect(firstDifference(trimmed(heard().right), negated)).toBeUndefined();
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

  test('queued samples outlast process.exit', async (context) => {
    const { left } = await hear(context, 'StdAudio.play(ramp(10000)); process.exit();');
    expect(firstDifference(sounded(left), ramp(10000))).toBeUndefined();
  });

  test('stopInBackground ends a loop', async (context) => {
    const body = `StdAudio.save('last.wav', [0.5, 0.25]);
      StdAudio.loop('ramp.wav'); spin(300); StdAudio.stopInBackground(); StdAudio.playInBackground('last.wav'); spin(300);`;
    expect((await hear(context, body)).left.slice(-2)).toEqual([16384, 8192]);
  });

  test('StdAudioStereo reaches the device by channel', async (context) => {
    const { left, right } = await hear(context, 'StdAudioStereo.play([0.5, 0.25], [-0.5, 0.125]);');
    expect([left, right]).toEqual([
      [16384, 8192],
      [-16384, 4096],
    ]);
  });

  test('a long MIDI tune starts with the samples that reading its opening gives', async (context) => {
    const opening = note(69, 50);
    const folder = put(installation(context, ['speaker']), {
      'long.mid': midi([track(...opening, ...note(60, 170_000, 100))]),
      'opening.mid': midi([track(...opening)]),
    });
    const { env, heard } = fileDevice(folder);
    start("StdAudio.playInBackground('long.mid'); StdIn.readLine();", { folder, env });
    const expected = trimmed(StdAudioStereo.readLeft(`${folder}/opening.mid`)).map(
      (sample) => 32768 * sample,
    );
    await expect
      .poll(() => firstDifference(trimmed(heard().left).slice(0, expected.length), expected), PATIENTLY)
      .toBeUndefined();
  });

  test.for(['process.exit(0)', 'throw new Error()'])(
    '%s does not wait for a long background sound',
    async (ending, context) => {
      const { left } = await hear(context, `StdAudio.playInBackground('minute.wav'); spin(200); ${ending};`);
      expect(left.length).toBeGreaterThan(0);
      expect(left.length / RATE).toBeLessThan(10);
    },
  );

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
    expectSilenceAtTheRealPace(installation(context, []), 'npm install --no-save @audio/speaker'));

  test.for([
    ['is killed', `this.count++ < 5 ? done() : process.kill(process.pid, 'SIGKILL');`],
    ['reports an error', `done(this.count++ < 5 ? null : new Error('unplugged'));`],
    ['stops answering', 'if (this.count++ < 5) done();'],
  ])('the program goes on when the back end %s', ([, write], context) =>
    expectSilenceAtTheRealPace(installation(context, [], { speaker: fakeSpeaker(write) }), 'stopped working'),
  );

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

test('the fallback takes over from a speaker that cannot start', async (context) => {
  const broken = `process.kill(process.pid, 'SIGKILL');`;
  const folder = put(installation(context, ['@audio/speaker'], { speaker: broken }), FILES);
  const { env, heard } = await realTimeDevice(context, folder);
  expect(await run(`StdAudio.play('ramp.wav');`, { folder, env })).toMatchObject({ status: 0, stderr: '' });
  await expectRamp(heard, RATE);
});

test('samples in the background do not wait for a slow device, and are heard whole', async (context) => {
  const slow = `const fs = require('node:fs');
    while (!fs.existsSync(__dirname + '/../returned'));
    module.exports = class extends require('node:stream').Writable {
      _write(bytes, _, done) { fs.appendFile(__dirname + '/../heard', bytes, done); }
    };`;
  const folder = installation(context, [], { speaker: slow });
  const body = "StdAudio.playInBackground(Array(4410).fill(0.5)); new Out('returned').close();";
  expect(await run(body, { folder, env: alsa(folder, '') })).toMatchObject({ status: 0, stderr: '' });
  const heard = new Int16Array(new Uint8Array(readFileSync(`${folder}/heard`)).buffer);
  expect(heard.filter((value) => value === 16384)).toHaveLength(2 * 4410);
});

test.for([
  ['win32-arm64', false, /Windows on Arm\. Install the x64 version of Node/],
  ['win32-x64', false, /npm install --no-save @audio\/speaker @audio\/speaker-win32-x64$/],
  ['linux-arm', false, /compiler.*With npm 12, run: npm install-scripts approve speaker/],
  ['linux-x64', true, /compiler.*With npm 12, run: npm install-scripts approve speaker/],
])('on %s, with a prebuilt package: %s, the advice is one that can work', ([system, hasPrebuilt, advice]) => {
  expect(adviceOnPackages(system, hasPrebuilt)).toMatch(advice);
});

test('the advice names just the prebuilt packages that exist', () => {
  const { optionalDependencies } = JSON.parse(
    readFileSync(`${REPO}/node_modules/@audio/speaker/package.json`),
  );
  const systems = ['darwin', 'linux', 'win32'].flatMap((os) =>
    ['arm', 'arm64', 'ia32', 'x64'].map((cpu) => `${os}-${cpu}`),
  );
  const named = systems.flatMap(
    (system) => adviceOnPackages(system, false).match(/@audio\/speaker-\S+/) ?? [],
  );
  expect(named).toEqual(Object.keys(optionalDependencies));
});
