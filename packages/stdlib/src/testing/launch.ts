// Starts the process of one program, confined to its copy and within its limits.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { editionOfCourse } from '../runtime/current-edition.js';
import { DEEP_STACK_FLAG } from '../runtime/node/deep-stack.js';
import { entryFile, load } from '../runtime/node/modules.js';
import { DEFAULT_MAX_DISK } from './confinement/limits.js';
import type { WorkingCopy } from './confinement/working-copy.js';
import { DEFAULT_MAX_MEMORY, DEFAULT_MAX_OUTPUT, DEFAULT_TIMEOUT, type RunOptions } from './options.js';
import { type Outcome, readOutcome } from './outcome.js';
import { type CompiledProgram, tsconfigOf } from './program/compile.js';
import { VM_MODULE_FLAGS } from './program/link.js';
import { runProcess } from './run-process.js';
import { prepareRun, type Scratch } from './scratch.js';
import { type Supervision, withSupervision } from './supervision.js';
import type { StrictLimits } from './watchdog.js';

/** Settings and colours from the teacher's shell would make one run differ from the next. */
const NOT_INHERITED = /^(STDLIB_|TSX_|NODE_OPTIONS$|FORCE_COLOR$)/;
/** Node takes the watchdog for a debugger. */
const WATCHDOG_NOISE = /Waiting for the debugger to disconnect\.\.\.\r?\n$/;
/** V8's last words, when one allocation is too large for the watchdog to see it coming. */
const HEAP_IS_FULL = /^FATAL ERROR: .*JavaScript heap out of memory/m;

/** How a program's process ended. */
export interface Ending {
  /** Its exit status: 0 if all went well, and null if a limit stopped it. */
  status: number | null;
  /** The limit that stopped it, if one did. */
  stoppedBy: 'time' | 'output' | 'memory' | 'disk' | undefined;
  /** A sentence on the first thing that it was not allowed to do, such as to write outside its own folder. */
  refused: string | undefined;
}

/** A program, and where it runs. */
export interface Launch {
  file: string;
  /** With none, tsx runs the file. */
  compiled: CompiledProgram | undefined;
  scratch: Scratch;
  copy: WorkingCopy;
  /** The folders of the copy that it may change. */
  writable: string[];
  /** Whether it gets the stack of `stdlib-run`, and not that of plain Node. */
  hasDeepStack: boolean;
  strictLimits?: StrictLimits;
}

/** The environment of a program that works in a copy. */
export function programEnv(copy: WorkingCopy): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  return { ...Object.fromEntries(inherited), ...copy.env };
}

/** Garbage counts as memory too, so V8 must collect it before the limit is near. */
export function heapFlag(maxMemory: number): string {
  return `--max-old-space-size=${Math.floor((0.75 * maxMemory) / 2 ** 20)}`;
}

function nodeArguments(launch: Launch, options: RunOptions) {
  const { file, compiled, scratch, writable, hasDeepStack, strictLimits } = launch;
  const { maxMemory = DEFAULT_MAX_MEMORY, framePictures = false, preload } = options;
  const supervision: Supervision = {
    folder: scratch.folder,
    writable: [...writable, scratch.results],
    refusals: scratch.refusals,
    maxMemory,
    strictLimits,
    framePictures,
    compiled: compiled && file,
  };
  const modules = [
    ...['confine', 'supervise'].map((name) => withSupervision(pathToFileURL(entryFile(name)), supervision)),
    ...[compiled ? [] : load.resolve('tsx'), preload ?? []].flat().map((module) => pathToFileURL(module)),
  ];
  return [
    ...(hasDeepStack ? [DEEP_STACK_FLAG] : []),
    heapFlag(maxMemory),
    ...modules.map((url) => `--import=${url}`),
    ...(compiled ? [...VM_MODULE_FLAGS, entryFile('start'), scratch.program] : [file]),
    ...(options.args ?? []).map(String),
  ];
}

/** Runs a program to its end. The options `cwd` and `files` are for whoever prepares the copy. */
export async function launchProgram(launch: Launch, options: RunOptions): Promise<Outcome & Ending> {
  const { stdout, stderr, ...ending } = await launchProcess(launch, options);
  return Object.assign(readOutcome(launch.scratch, stdout, stderr), ending);
}

/** The same, but what it showed and played is left in its scratch folder. */
export async function launchProcess(
  launch: Launch,
  options: RunOptions,
): Promise<Ending & { stdout: Buffer; stderr: string }> {
  const { file, compiled, scratch, copy } = launch;
  const { maxDisk = DEFAULT_MAX_DISK, edition = editionOfCourse(path.dirname(file)) } = options;
  if (compiled) fs.writeFileSync(scratch.program, JSON.stringify(compiled));
  const ended = await runProcess(process.execPath, nodeArguments(launch, options), {
    cwd: copy.cwd,
    env: {
      ...programEnv(copy),
      ...prepareRun(scratch, { ...options, edition }),
      TSX_TSCONFIG_PATH: tsconfigOf(file),
      ...options.env,
    },
    input: options.input ?? '',
    timeout: options.timeout ?? DEFAULT_TIMEOUT,
    maxOutput: options.maxOutput ?? DEFAULT_MAX_OUTPUT,
    isOverDisk: () => copy.growth() > maxDisk,
    askToStop: (_child, channel) => channel.write('stop'),
  });

  const stderr = ended.stderr.toString().replace(WATCHDOG_NOISE, '');
  const isOverMemory = fs.existsSync(scratch.overMemory) || (ended.status !== 0 && HEAP_IS_FULL.test(stderr));
  const ownLimit = isOverMemory ? 'memory' : fs.existsSync(scratch.overTime) ? 'time' : undefined;
  const stoppedBy = ended.stoppedBy ?? ownLimit;
  return {
    stdout: ended.stdout,
    stderr,
    status: stoppedBy ? null : ended.status,
    stoppedBy,
    refused: fs.existsSync(scratch.refusals) ? fs.readFileSync(scratch.refusals, 'utf8') : undefined,
  };
}
