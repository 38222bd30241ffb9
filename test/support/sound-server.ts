// Vitest's global set-up for Firefox, whose Web Audio never starts without a sound device. This one discards what it gets.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findProgram } from './needs.js';

export default async function startSoundServer() {
  const program = findProgram('pulseaudio');
  if (!program) return;
  const folder = mkdtempSync(path.join(os.tmpdir(), 'pulse-'));
  const socket = path.join(folder, 'socket');
  const server = spawn(
    program,
    [
      ...['-n', '--daemonize=no', '--exit-idle-time=-1', '--use-pid-file=no', '--disable-shm'],
      // Without this, an idle sink takes up to two seconds to start a new stream.
      '--load=module-null-sink rate=44100 norewinds=1',
      `--load=module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
    ],
    { env: { HOME: folder, XDG_RUNTIME_DIR: folder }, stdio: 'ignore' },
  );
  while (!existsSync(socket)) {
    if (server.exitCode !== null) throw new Error(`pulseaudio ended with status ${server.exitCode}`);
    await delay(20);
  }
  process.env.PULSE_SERVER = `unix:${socket}`;
  return () => void server.kill();
}
