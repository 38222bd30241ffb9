// Runs port after port in one process, each as fresh modules with the library's state made anew, as runFunction does.
// Starting Node costs ten times as much as a short run. server.ts is the other end.
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import {
  type CompiledProgram,
  confine,
  DEFAULT_MAX_MEMORY,
  isLibraryFile,
  linkProgram,
  runNext,
  StandInProcess,
  scratchAt,
  startWatchdog,
} from '@course/stdlib/tools';
import { Tracer, type TracerSettings } from '../trace/tracer.js';
import type { Answer } from './server.js';

/** One run's settings. */
export interface PortRequest {
  /** The port's file, and its arguments. */
  argv: string[];
  compiled: CompiledProgram;
  env: NodeJS.ProcessEnv;
  maxOutput: number;
  tracer: TracerSettings;
}

/** Node never frees such modules, and what they hold must not count against a later port. */
const MOST_BYTES_KEPT = DEFAULT_MAX_MEMORY / 2;
const scratch = scratchAt(process.argv[2]);
const result = (name: string) => path.join(scratch.results, name);
const { exit } = process;
let current: HostedPort | undefined;

function say(answer: Answer | object): void {
  fs.writeSync(1, `${JSON.stringify(answer)}\n`);
}

class HostedPort extends StandInProcess {
  readonly answer: Answer = { status: 0, hasWritten: false, isLast: false };
  readonly tracer: Tracer;
  #hasFinished = false;

  constructor(private readonly request: PortRequest) {
    super(request.env, fs.readFileSync(result('input')), request.maxOutput);
    this.tracer = new Tracer(request.tracer);
  }

  override read(buffer: Uint8Array): number {
    return this.tracer.input.read(buffer, (chunk) => super.read(chunk));
  }

  override write(descriptor: number, bytes: Uint8Array): void {
    try {
      super.write(descriptor, bytes);
    } catch {
      this.answer.stoppedBy = 'output';
      process.exit(1);
    }
  }

  /** Is called on top of the port's stack, by `process.exit`, which then unwinds that stack with an error. */
  override abort(error: unknown): void {
    if (this.status === undefined) throw error;
    this.finish(this.status & 255);
    // A real exit runs no catch or finally.
    if (this.request.compiled.some(({ code }) => /\btry \{/.test(code))) this.endProcess();
  }

  async run(): Promise<void> {
    const main = await linkProgram(this.request.compiled);
    const leave = this.enter();
    const stopTracing = this.tracer.start();
    try {
      // With no await in it, the module has run by the time that this returns.
      main.evaluate().catch(() => {});
      if (main.status === 'errored') throw main.error;
      while (!this.#hasFinished && runNext());
      if (!this.#hasFinished) this.emit('beforeExit');
      this.finish(0);
    } catch (error) {
      if (!this.#hasFinished) {
        this.tracer.noteError(error);
        console.error(Object(error).stack ?? error);
        this.finish(1);
      }
    } finally {
      stopTracing();
      leave();
    }
  }

  finish(status: number): void {
    if (this.#hasFinished) return;
    this.#hasFinished = true;
    this.answer.status = status;
    this.isMuted = false;
    this.tracer.finish();
    this.emit('exit');
    this.isMuted = true;
    fs.writeFileSync(result('stdout'), this.bytesOf(1));
    fs.writeFileSync(result('stderr'), this.bytesOf(2));
  }

  endProcess(): void {
    say({ ...this.answer, isLast: true });
    exit();
  }
}

async function serve(): Promise<void> {
  const request: PortRequest = JSON.parse(fs.readFileSync(result('settings'), 'utf8'));
  const { env } = process;
  process.argv = [process.execPath, ...request.argv];
  process.env = { ...env, ...request.env };
  current = new HostedPort(request);
  await current.run();
  process.env = env;
  if (process.memoryUsage.rss() > MOST_BYTES_KEPT) current.endProcess();
  say(current.answer);
}

confine({
  writable: [scratch.copy, scratch.results],
  mayStart: isLibraryFile,
  onWrite(file) {
    if (current && file.startsWith(scratch.copy)) current.answer.hasWritten = true;
  },
  onRefusal: (attempt) => current?.tracer.noteRefusal(attempt),
});
startWatchdog(scratch, DEFAULT_MAX_MEMORY);
// The watchdog ends a runaway so.
process.on('exit', () => current?.finish(1));
say({});
for await (const _ of createInterface(process.stdin)) await serve();
