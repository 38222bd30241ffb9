import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { formatMistakes } from '../index.js';
import type { Command } from './command-line.js';
import { compileFile } from './compiler.js';
import { ABORTED, hasAborted, type Job, type Launch, launch, PROGRAM_ENTRY, send } from './launch.js';
import { shortName } from './names.js';

const SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP', 'SIGUSR2'];

/** Reports the program's mistakes, or else gives what runs it. */
function prepare({ file, args, debug }: Command): Job | undefined {
  const { mistakes, files } = compileFile(file, { debug });
  if (mistakes.length === 0) return { files, args, debug };
  console.error(formatMistakes(mistakes, shortName));
  process.exitCode = 1;
  return undefined;
}

/** Passes signals on to the program, and then ends as it did. */
async function follow({ child, ended }: Launch): Promise<void> {
  // A terminal sends Ctrl-C and Ctrl-\ to the program itself.
  const isOnTerminal = [0, 1, 2].some(isatty);
  for (const signal of SIGNALS) {
    const isTyped = isOnTerminal && (signal === 'SIGINT' || signal === 'SIGQUIT');
    process.on(signal, () => isTyped || child.kill(signal));
  }
  const ending = await ended;
  if (hasAborted(ending)) {
    console.error(`\n${ABORTED}`);
    process.exitCode = 1;
  } else if (typeof ending === 'number') process.exitCode = ending;
  else {
    process.exitCode = 128 + constants.signals[ending];
    process.removeAllListeners(ending);
    process.kill(process.pid, ending);
  }
}

export async function runOnce(command: Command): Promise<void> {
  if (command.debug && process.getBuiltinModule('node:inspector').url()) {
    // An editor has started this process under its debugger, which would not follow into another.
    const job = prepare(command);
    const { runJob }: typeof import('./program.entry.js') = await import(PROGRAM_ENTRY.href);
    if (job) await runJob(job);
    return;
  }
  const launched = launch();
  let job: Job | undefined;
  try {
    job = prepare(command);
  } finally {
    if (!job) launched.child.kill();
  }
  if (!job) return;
  send(launched, job);
  await follow(launched);
}
