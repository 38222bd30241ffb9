// A thread beside a program that runProgram started. It can end the program in mid-loop.
import { rmSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { Socket } from 'node:net';
import { workerData } from 'node:worker_threads';
import type { Watch } from './watchdog.js';

// Exit hooks write the picture and finish the sound. process.exit would wait for this "debugger".
const FINISH = `try { process.emit('exit', 0); } finally { process.kill(process.pid, 'SIGKILL'); }`;

const MEMORY_INTERVAL_MS = 10;
const TIME_INTERVAL_MS = 100;
/** Filling one huge array cannot be interrupted, so past this share of the limit there is no time to tidy up. */
const KILL_BEYOND = 1.25;

const { folder, overMemory, overTime, maxMemory, strictLimits }: Watch = workerData;
const runner = new Socket({ fd: 3, writable: false });
let isFinishing = false;

function finish(): void {
  if (isFinishing) return;
  isFinishing = true;
  const session = new Session();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: FINISH });
}

runner.once('data', finish);

setInterval(() => {
  const used = process.memoryUsage.rss();
  if (used <= maxMemory) return;
  if (!isFinishing) writeFileSync(overMemory, '');
  if (strictLimits || used > KILL_BEYOND * maxMemory + 2 ** 27) process.kill(process.pid, 'SIGKILL');
  finish();
}, MEMORY_INTERVAL_MS);

setInterval(() => {
  const { user, system } = process.cpuUsage();
  if (!strictLimits || isFinishing || (user + system) / 1000 <= strictLimits.maxProcessorTime) return;
  writeFileSync(overTime, '');
  finish();
}, TIME_INTERVAL_MS);

// The runner has died, perhaps by Ctrl-C, so there is no one else to tidy up.
runner.on('error', () => {});
runner.once('close', () => {
  try {
    rmSync(folder, { recursive: true, maxRetries: 3 });
  } finally {
    process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL');
  }
});
