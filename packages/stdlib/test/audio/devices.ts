// Sound devices for a machine that has none, and installations with only some of the back ends.
import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { need, needProgram } from '../../../../test/support/needs.js';
import { REPO, scratchFolder } from '../../../../test/support/programs.js';
import { put, sides } from './sounds.js';

export const PATIENTLY = { timeout: 60_000 };
const BINARIES = {
  speaker: 'speaker/build/Release/binding.node',
  '@audio/speaker': `@audio/speaker-linux-${process.arch}`,
};

export function needBuilt(context, backEnd) {
  const isBuilt =
    process.platform === 'linux' && existsSync(path.join(REPO, 'node_modules', BINARIES[backEnd]));
  need(context, isBuilt, `${backEnd}, built for Linux`);
}

/** A folder where the library is installed with just these back ends. `fakes` gives others as source code. */
export function installation(context, backEnds, fakes = {}) {
  need(context, process.platform === 'linux', 'Linux');
  const folder = scratchFolder();
  const modules = path.join(folder, 'node_modules');
  // A copy, since a link would find the repository's own back ends.
  rmSync(path.join(modules, '@course/stdlib'));
  for (const part of ['dist', 'package.json']) {
    cpSync(path.join(REPO, 'packages/stdlib', part), path.join(modules, '@course/stdlib', part), {
      recursive: true,
    });
  }
  mkdirSync(path.join(modules, '@audio'));
  for (const name of backEnds) needBuilt(context, name);
  for (const name of ['node-wav', ...backEnds])
    symlinkSync(path.join(REPO, 'node_modules', name), path.join(modules, name));
  for (const [name, source] of Object.entries(fakes)) put(modules, { [`${name}.js`]: source });
  return folder;
}

/** The environment in which ALSA has this configuration and no other, and no sound server is to be found. */
export function alsa(folder, configuration) {
  put(folder, { 'alsa.conf': configuration });
  return {
    STDLIB_AUDIO: 'auto',
    ALSA_CONFIG_PATH: path.join(folder, 'alsa.conf'),
    PULSE_SERVER: `unix:${path.join(folder, 'pulse-socket')}`,
    JACK_DEFAULT_SERVER: path.basename(folder),
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
  };
}

/** An ALSA device that writes what it is given to a file. */
export function fileDevice(folder) {
  const file = path.join(folder, 'device.raw');
  const env = alsa(folder, `pcm.!default { type file; slave.pcm { type null }; file "${file}"; format raw }`);
  return { env, heard: () => sides(readFileSync(file)) };
}

function launch(context, env, name, ...args) {
  const child = spawn(needProgram(context, name), args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => child.kill('SIGKILL'));
  return child;
}

/** Starts a private PulseAudio server, which plays in real time. Returns the environment that reaches it. */
export async function soundServer(context, folder, sinkOptions = '') {
  const env = alsa(folder, 'pcm.!default { type pulse }');
  const socket = env.PULSE_SERVER.slice('unix:'.length);
  launch(
    context,
    env,
    'pulseaudio',
    ...['-n', '--daemonize=no', '--exit-idle-time=-1', '--use-pid-file=no', '--disable-shm'],
    `--load=module-null-sink sink_name=out rate=44100 channels=2 format=s16le ${sinkOptions}`,
    `--load=module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
  );
  await expect.poll(() => existsSync(socket), PATIENTLY).toBe(true);
  return env;
}

/** A sound server with a listener. `heard()` gives what has left it so far, gaps and all. */
export async function realTimeDevice(context, folder) {
  // After a stall a server may rewind, and write over silence that the listener already has. That looks like lost samples.
  const env = await soundServer(context, folder, 'norewinds=1');
  const pieces = [];
  const listener = launch(context, env, 'parec', '--device=out.monitor', '--raw', '--latency-msec=10');
  listener.stdout.on('data', (piece) => pieces.push(piece));
  const heard = () => sides(Buffer.concat(pieces));
  await expect.poll(() => pieces.length, PATIENTLY).toBeGreaterThan(0);
  return { env, heard };
}

/** The ids of the running players that were started from an installation. */
export function playersOf(folder) {
  return readdirSync('/proc').filter((id) => {
    try {
      const command = readFileSync(`/proc/${id}/cmdline`, 'utf8');
      return command.includes(folder) && command.includes('sound-player');
    } catch {
      return false;
    }
  });
}
