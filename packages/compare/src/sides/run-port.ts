// Runs the port, under the tracer.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { RunOptions } from '@course/stdlib/testing';
import {
  DEFAULT_MAX_MEMORY,
  heapFlag,
  launchProgram,
  prepareRun,
  programEnv,
  VM_MODULE_FLAGS,
} from '@course/stdlib/tools';
import type { Run } from '../model.js';
import type { TracerSettings } from '../trace/tracer.js';
import { DEFAULT_TIMEOUT } from './limits.js';
import type { Port } from './port.js';
import type { PortRequest } from './port-server.entry.js';
import { type Ended, runSide } from './run.js';
import type { Sandbox, Sandboxes } from './sandbox.js';
import type { Task } from './task.js';

/** In a process that many runs share, or in one of its own, with Node's usual stack or with the deep one. */
export type Isolation = 'shared' | 'alone' | 'deep';

export interface PortTask extends Task {
  port: Port;
  options: RunOptions;
}

const builtFile = (name: string) => fileURLToPath(new URL(`./${name}.js`, import.meta.url));

/** The quickest way in which a port can be run. */
export function leastIsolation({ port, options: { env = {}, ...others } }: PortTask): Isolation {
  const isPlain = Object.keys(others).length === 0 && !Object.keys(env).some((name) => /^NODE_/.test(name));
  return port.canShare && isPlain ? 'shared' : 'alone';
}

export function runPort(task: PortTask, isolation: Isolation, places: Sandboxes): Promise<Run> {
  // The port's trace names its files by their full paths already.
  const locate = (source: string) => source;
  return runSide(task, places, locate, (place, args) =>
    isolation === 'shared' ? runShared(task, place, args) : runAlone(task, place, args, isolation === 'deep'),
  );
}

function tracerSettings({ scenario: { frames, seconds }, pixelFrames, port }: PortTask, place: Sandbox) {
  const milliseconds = seconds && 1000 * seconds;
  // Windows reads a pipe on another thread.
  const seesReads = !port.hidesReads && process.platform !== 'win32';
  return { results: place.scratch.results, pixelFrames, frames, milliseconds, seesReads } as TracerSettings;
}

/** On the runner that teachers use. */
async function runAlone(task: PortTask, place: Sandbox, args: string[], isDeep: boolean): Promise<Ended> {
  const { input, seed, events, edition, timeout = DEFAULT_TIMEOUT } = task.scenario;
  const { scratch, copy } = place;
  const { stdoutBytes, stderr, status, stoppedBy, refused, wav } = await launchProgram(
    { ...task.port, scratch, copy, writable: [copy.root], hasDeepStack: isDeep },
    {
      maxOutput: task.maxOutput,
      ...task.options,
      ...{ args, input, seed, events, edition },
      timeout: Math.ceil(1000 * timeout),
      preload: builtFile('tracer'),
      // The tracer keeps the frames itself.
      env: {
        ...task.options.env,
        STDLIB_PICTURE: '',
        COMPARE_TRACE: JSON.stringify(tracerSettings(task, place)),
      },
    },
  );
  return { stdout: stdoutBytes, stderr, status, stoppedBy, refused, wav, hasWritten: true };
}

async function runShared(task: PortTask, place: Sandbox, args: string[]): Promise<Ended> {
  const { input = '', seed, events, edition, timeout = DEFAULT_TIMEOUT } = task.scenario;
  const request: PortRequest = {
    argv: [task.port.file, ...args],
    compiled: task.port.compiled ?? [],
    env: { ...prepareRun(place.scratch, { seed, events, edition }), STDLIB_PICTURE: '', ...task.options.env },
    maxOutput: task.maxOutput,
    tracer: { ...tracerSettings(task, place), seesReads: true },
  };
  const command = () => ({
    command: process.execPath,
    args: [...VM_MODULE_FLAGS, heapFlag(DEFAULT_MAX_MEMORY), builtFile('port-server'), place.scratch.folder],
    env: programEnv(place.copy),
    stopChannel: 3 as const,
  });
  const ended = await place.serve(command, { settings: JSON.stringify(request), input, timeout });
  const isOverMemory = fs.existsSync(place.scratch.overMemory);
  return { ...ended, stoppedBy: isOverMemory ? 'memory' : ended.stoppedBy, wav: place.read('sound.wav') };
}
