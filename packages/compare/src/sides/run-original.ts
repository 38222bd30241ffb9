// Runs the original, under the harness.
import type { JavaProgram, Toolchain } from '../java/compile.js';
import { serverCommand, settingsOf } from '../java/launch.js';
import type { Run } from '../model.js';
import { DEFAULT_TIMEOUT } from './limits.js';
import { runSide } from './run.js';
import type { Task } from './task.js';

export interface JavaTask extends Task {
  /** For harness.Observer. */
  observe?: string | undefined;
  /** Whether the input comes as from a keyboard, and not from a pipe. */
  isTyped?: boolean;
}

type Runnable = Pick<JavaProgram, 'className' | 'classPath' | 'ownClasses' | 'locate'>;

export async function runOriginal(task: JavaTask, program: Runnable, tools: Toolchain): Promise<Run> {
  const { input = '', timeout = DEFAULT_TIMEOUT } = task.scenario;
  let isInDoubt = false;
  const run = await runSide(task, tools.places, program.locate, async (place, args) => {
    const settings = settingsOf(program, { ...task, scenario: { ...task.scenario, args } }, place, tools);
    const ended = await place.serve(() => serverCommand(place, tools), { settings, input, timeout });
    // A class of the JDK stays broken if an earlier program's stack overflowed while it was being set up.
    isInDoubt = place.isReused && ended.stderr.includes('NoClassDefFoundError: Could not initialize class');
    if (isInDoubt) place.endServer();
    return { ...ended, wav: place.read('sound.wav') };
  });
  return isInDoubt ? runOriginal(task, program, tools) : run;
}
