import { type ChildProcess, spawn } from 'node:child_process';
import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { clearTimeout, setTimeout } from 'node:timers';
import { cleanUpOnExit } from './clean-up.js';
import { watchDisk } from './confinement/disk.js';

const GRACE_MS = 4000;

/** A limit that stopped a program. */
export type Limit = 'time' | 'output' | 'disk';

/** A command, and the limits on it. */
export interface ProcessOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  input: string | Uint8Array;
  timeout: number;
  maxOutput: number;
  /** Whether it has written too much. It is asked as the command runs, and once more at its end. */
  isOverDisk?(): boolean;
  /** Asks it to end in good order. It is killed if it has not done so soon after. */
  askToStop(child: ChildProcess, channel: Writable): void;
}

/** How a process ended. */
export interface ProcessResult {
  stdout: Buffer;
  stderr: Buffer;
  /** Null if a limit stopped it. */
  status: number | null;
  stoppedBy: Limit | undefined;
}

/** Runs a command within limits. Descriptor 3 is a channel that closes if we die. Nothing it starts outlives it. */
export function runProcess(command: string, args: string[], options: ProcessOptions): Promise<ProcessResult> {
  const { cwd, env, isOverDisk = () => false } = options;
  const hasGroups = process.platform !== 'win32';
  const child = spawn(command, args, {
    cwd,
    env,
    detached: hasGroups,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const channel = child.stdio[3] as Writable;
  let stoppedBy: Limit | undefined;
  const timers = [setTimeout(() => stop('time'), options.timeout)];
  const stopWatching = watchDisk(isOverDisk, () => stop('disk'));
  const cancelCleanUp = cleanUpOnExit(killAll);

  function killAll(): void {
    try {
      if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL');
    } catch {
      // They have all ended already.
    }
  }
  function stop(limit: Limit): void {
    if (stoppedBy) return;
    stoppedBy = limit;
    options.askToStop(child, channel);
    timers.push(setTimeout(killAll, GRACE_MS));
  }

  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    let room = options.maxOutput;
    stream.on('data', (chunk: Buffer) => {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) stop('output');
    });
    return chunks;
  });
  // A program may end without reading all that we write.
  for (const stream of [child.stdin, channel]) stream.on('error', () => {});
  child.stdin.end(options.input);

  child.on('exit', () => {
    timers.forEach(clearTimeout);
    stopWatching();
    killAll();
    // A process that left the group could hold the pipes open for ever.
    const closePipes = () => child.stdio.map((stream) => stream?.destroy());
    timers.push(setTimeout(closePipes, GRACE_MS));
  });
  return new Promise<ProcessResult>((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, signal) => {
      if (!stoppedBy && isOverDisk()) stoppedBy = 'disk';
      const status = stoppedBy ? null : signal ? 128 + constants.signals[signal] : code;
      resolve({ stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr), status, stoppedBy });
    });
  }).finally(() => {
    timers.forEach(clearTimeout);
    stopWatching();
    cancelCleanUp();
  });
}
