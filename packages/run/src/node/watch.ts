// stdlib-run --watch.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { formatMistakes } from '../index.js';
import type { Command } from './command-line.js';
import { compileFile } from './compiler.js';
import { ABORTED, hasAborted, type Launch, launch, send } from './launch.js';
import { shortName } from './names.js';
import { Refusal } from './refusal.js';

/** Asking by name sees a save that renames, and works on network drives, where the system sends no events. */
const POLL_MS = 100;
/** A program that handles the signal to end has this long to do so. */
const GRACE_MS = 1000;

function versionOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}

/** The version that a check read, of a file that it has only just found. One that was saved meanwhile is unknown. */
function versionRead(file: string, checkStart: number): string {
  const version = versionOf(file);
  return Number(version.split(',').at(-1)) >= checkStart ? 'unknown' : version;
}

/** Resolves once some file differs from its known version, and its editor has finished writing. */
async function saved(versions: Map<string, string>): Promise<void> {
  const known = [...versions.values()].join('\n');
  for (let last = known; ; ) {
    await sleep(POLL_MS);
    const now = [...versions.keys()].map(versionOf).join('\n');
    if (now !== known && now === last) return;
    last = now;
  }
}

/** Keeps what arrives on a redirected standard input, so that each run reads it from the start. */
function recordInput(): (launched: Launch) => void {
  const chunks: Buffer[] = [];
  process.stdin.on('data', (chunk: Buffer) => chunks.push(chunk));
  return ({ child: { stdin } }) => {
    if (!stdin) return;
    // A program may end without reading it all.
    stdin.on('error', () => {});
    for (const chunk of chunks) stdin.write(chunk);
    if (process.stdin.readableEnded) stdin.end();
    else {
      const [pass, end] = [(chunk: Buffer) => stdin.write(chunk), () => stdin.end()];
      process.stdin.on('data', pass).on('end', end);
      stdin.on('close', () => process.stdin.off('data', pass).off('end', end));
    }
  };
}

async function stop({ child, ended }: Launch): Promise<void> {
  child.kill();
  await Promise.race([ended, sleep(GRACE_MS)]);
  child.kill('SIGKILL');
  await ended;
}

/** Checks the program, and sends it to run. Returns the files to watch, if it can tell. */
function attempt({ file, args }: Command, launched: Launch): string[] | undefined {
  const waiting = () => console.error(`\nSave ${shortName(file)} to run it again, or press Ctrl-C to stop.`);
  try {
    const { mistakes, files, inputs } = compileFile(file);
    if (mistakes.length > 0) {
      console.error(formatMistakes(mistakes, shortName));
      waiting();
    } else {
      send(launched, { files, args, debug: false });
      launched.ended.then((ending) => {
        if (hasAborted(ending)) console.error(`\n${ABORTED}`);
        if (!launched.child.killed) waiting();
      });
    }
    return inputs;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    waiting();
    return undefined;
  }
}

/** Runs a program, and again each time that one of its files is saved, until this process is ended. */
export async function watch(command: Command): Promise<never> {
  // This process keeps the windows, and each run takes them over.
  const windows = await (await import('@course/stdlib/tools')).hostWindows();
  const env = { ...process.env, ...windows.env };
  const replayInput = isatty(0) ? undefined : recordInput();
  let launched: Launch | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, async () => {
      if (launched) await stop(launched);
      await windows.close();
      process.kill(process.pid, signal);
    });
  }
  let inputs = [command.file];
  for (;;) {
    // Taken before the files are read, so that a save during the check is not missed.
    const before = new Map(inputs.map((file) => [file, versionOf(file)]));
    const checkStart = Date.now();
    launched = launch(replayInput ? 'pipe' : 'inherit', env);
    replayInput?.(launched);
    inputs = attempt(command, launched) ?? inputs;
    await saved(new Map(inputs.map((file) => [file, before.get(file) ?? versionRead(file, checkStart)])));
    await stop(launched);
    console.error(`\n--- Running ${shortName(command.file)} again ---`);
  }
}
