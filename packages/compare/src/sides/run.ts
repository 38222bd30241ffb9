// Runs one side of a scenario.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { type RunOptions, runProgram } from '@course/stdlib/testing';
import type { JavaProgram, Toolchain } from '../java/compile.js';
import { launch } from '../java/launch.js';
import type { Run, Scenario } from '../model.js';
import type { TracerSettings } from '../trace/tracer.js';
import { DEFAULT_TIMEOUT, MAX_OUTPUT } from './limits.js';
import { readResults } from './results.js';
import type { WorkingCopies } from './working-copy.js';
import { planWorkingFolder } from './working-plan.js';

/** What one side is to run, and where. */
export interface Task {
  scenario: Scenario;
  /** The user's folders that it works in a copy of. The first wins. */
  folders: string[];
  /** Names in its source or input that may be of files. */
  mentioned: string[];
  pixelFrames: number;
  copies: WorkingCopies;
  scratch: string;
}

type Ended = Pick<Run, 'stdout' | 'stderr' | 'status' | 'stoppedBy' | 'wav'>;

async function runSide(
  task: Task,
  locate: (file: string) => string,
  start: (scenario: Scenario, cwd: string, results: string) => Promise<Ended>,
): Promise<Run> {
  const plan = planWorkingFolder(task.folders, (task.scenario.args ?? []).map(String), task.mentioned);
  const results = fs.mkdtempSync(path.join(task.scratch, 'results'));
  try {
    const [run, files] = await task.copies.lend(plan, async (cwd) => {
      const ended = await start({ ...task.scenario, args: plan.args }, cwd, results);
      return { ...ended, ...readResults(results, { cwd, wasStopped: !!ended.stoppedBy, locate }) };
    });
    return { ...run, files, lackedFiles: !plan.isComplete };
  } finally {
    fs.rmSync(results, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Runs the port, on the runner that teachers use. */
export function runPort(task: Task, file: string, options: RunOptions): Promise<Run> {
  // The port's trace names its files by their full paths already.
  const locate = (source: string) => source;
  return runSide(task, locate, async (scenario, cwd, results) => {
    const { args, input, seed, events, edition, frames, seconds, timeout = DEFAULT_TIMEOUT } = scenario;
    const { pixelFrames } = task;
    const settings: TracerSettings = {
      results,
      pixelFrames,
      frames,
      milliseconds: seconds && 1000 * seconds,
    };
    const { stdoutBytes, stderr, status, stoppedBy, wav } = await runProgram(file, {
      maxOutput: MAX_OUTPUT,
      ...options,
      ...{ args, input, seed, events, edition, cwd },
      timeout: Math.ceil(1000 * timeout),
      preload: fileURLToPath(new URL('./tracer.js', import.meta.url)),
      // The tracer keeps the frames itself.
      env: { ...options.env, STDLIB_PICTURE: '', COMPARE_TRACE: JSON.stringify(settings) },
    });
    return { stdout: stdoutBytes, stderr, status, stoppedBy, wav };
  });
}

/** Runs the original, under the harness. */
export function runOriginal(task: Task, program: JavaProgram, tools: Toolchain): Promise<Run> {
  return runSide(task, program.locate, async (scenario, cwd, results) => {
    const setup = { cwd, results, assets: task.folders, pixelFrames: task.pixelFrames };
    const ended = await launch(program, scenario, setup, tools);
    const sound = path.join(results, 'sound.wav');
    return {
      ...ended,
      stderr: ended.stderr.toString(),
      wav: fs.existsSync(sound) ? fs.readFileSync(sound) : undefined,
    };
  });
}
