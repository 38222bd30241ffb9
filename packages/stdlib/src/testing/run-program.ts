import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { IllegalArgumentException } from '../index.js';
import { DEEP_STACK_FLAG, editionOfCourse, entryFile, load } from '../internals.js';
import { cleanUpOnExit } from './clean-up.js';
import { checkOptions, DEFAULT_MAX_OUTPUT, DEFAULT_TIMEOUT, type RunOptions } from './options.js';
import { type Outcome, readOutcome } from './outcome.js';
import { runProcess } from './run-process.js';
import { makeScratch, prepareRun, removeScratch, type Scratch } from './scratch.js';
import type { Supervision } from './supervise.entry.js';
import { readFolder, writeFolder } from './working-folder.js';

const DEFAULT_MAX_MEMORY = 2 ** 30;
/** Settings and colours from the teacher's shell would make one run differ from the next. */
const NOT_INHERITED = /^(STDLIB_|TSX_|NODE_OPTIONS$|FORCE_COLOR$)/;
/** Node takes the watchdog for a debugger. */
const WATCHDOG_NOISE = /Waiting for the debugger to disconnect\.\.\.\r?\n$/;
/** V8's last words, when one allocation is too large for the watchdog to see it coming. */
const HEAP_IS_FULL = /^FATAL ERROR: .*JavaScript heap out of memory/m;

/** All that a program did. */
export interface RunResult extends Outcome {
  /** Its exit status: 0 if all went well, and null if a limit stopped it. */
  status: number | null;
  /** The limit that stopped it, if one did. */
  stoppedBy: 'time' | 'output' | 'memory' | undefined;
  /** What it left in its temporary working folder, by name. */
  files: Record<string, Buffer>;
}

/**
 * Runs a TypeScript or JavaScript program from any folder, with no window or loudspeaker, on the virtual clock.
 * Whatever the program does wrong is in the result, and is never thrown.
 * @throws IllegalArgumentException if the file is missing or an option is wrong
 */
export async function runProgram(file: string, options: RunOptions = {}): Promise<RunResult> {
  checkOptions(options);
  if (typeof file !== 'string' || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new IllegalArgumentException(`runProgram: there is no file "${path.resolve(String(file))}".`);
  }
  if (options.cwd && !fs.statSync(options.cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new IllegalArgumentException(`runProgram: there is no folder "${path.resolve(options.cwd)}".`);
  }
  const scratch = makeScratch();
  const cancelCleanUp = cleanUpOnExit(() => removeScratch(scratch));
  try {
    return await runIn(scratch, path.resolve(file), options);
  } finally {
    cancelCleanUp();
    removeScratch(scratch);
  }
}

function nodeFlags(supervision: Supervision, preload: string | undefined): string[] {
  const modules = [
    `${pathToFileURL(entryFile('supervise'))}?${encodeURIComponent(JSON.stringify(supervision))}`,
    ...[load.resolve('tsx'), ...(preload ? [preload] : [])].map((file) => pathToFileURL(file)),
  ];
  // Garbage counts as memory too, so V8 must collect it before the limit is near.
  const heapMegabytes = Math.floor((0.75 * supervision.maxMemory) / 2 ** 20);
  return [
    DEEP_STACK_FLAG,
    `--max-old-space-size=${heapMegabytes}`,
    ...modules.map((url) => `--import=${url}`),
  ];
}

async function runIn(scratch: Scratch, file: string, options: RunOptions): Promise<RunResult> {
  const { maxMemory = DEFAULT_MAX_MEMORY, framePictures = false } = options;
  writeFolder(scratch.work, options.files ?? {});
  const flags = nodeFlags({ folder: scratch.folder, maxMemory, framePictures }, options.preload);

  const ended = await runProcess(process.execPath, [...flags, file, ...(options.args ?? []).map(String)], {
    cwd: options.cwd ?? scratch.work,
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
      ...prepareRun(scratch, { ...options, edition: options.edition ?? editionOfCourse(path.dirname(file)) }),
      // Temporary files, tsx's cache among them, go when the scratch folder does.
      TMPDIR: scratch.folder,
      TEMP: scratch.folder,
      ...options.env,
    },
    input: options.input ?? '',
    timeout: options.timeout ?? DEFAULT_TIMEOUT,
    maxOutput: options.maxOutput ?? DEFAULT_MAX_OUTPUT,
    askToStop: (_child, channel) => channel.write('stop'),
  });

  const stderr = ended.stderr.toString().replace(WATCHDOG_NOISE, '');
  const isOverMemory = fs.existsSync(scratch.overMemory) || (ended.status !== 0 && HEAP_IS_FULL.test(stderr));
  const stoppedBy = ended.stoppedBy ?? (isOverMemory ? ('memory' as const) : undefined);
  return Object.assign(readOutcome(scratch, ended.stdout, stderr), {
    status: stoppedBy ? null : ended.status,
    stoppedBy,
    files: readFolder(scratch.work),
  });
}
