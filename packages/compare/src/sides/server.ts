// A process that runs program after program: harness/Server.java for originals, and port-server.entry.ts for ports.
// Each run's settings, input and output are files among the results, so only single lines pass between us.
import { type ChildProcess, spawn } from 'node:child_process';
import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';
import { cleanUpOnExit, watchDisk } from '@course/stdlib/tools';
import type { Run } from '../model.js';

/** How long it may take to start, and to end once it is asked to. */
const START_MS = 120_000;
const GRACE_MS = 4000;
const MOST_COMPLAINTS = 2 ** 16;

/** What a server says of a run, as a line of JSON. It says `{}` once, when it is ready. */
export interface Answer {
  status: number | null;
  stoppedBy?: Run['stoppedBy'] | null;
  /** False if the working copy is sure to be as it was. */
  hasWritten: boolean;
  /** Whether the server is about to end, since it is not fit for another run. */
  isLast: boolean;
}

export interface ServerCommand {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  /** The descriptor on which it takes the line `stop`. */
  stopChannel: 0 | 3;
}

export class Server {
  /** What it has printed outside any run, such as why it could not start. */
  complaints = '';
  runs = 0;
  hasEnded = false;
  readonly #process: ChildProcess;
  readonly #stopChannel: Writable;
  readonly #ready: Promise<unknown>;
  readonly #ended: Promise<number | null>;
  #onAnswer: (answer: Answer) => void = () => {};

  constructor({ command, args, env, stopChannel }: ServerCommand, cwd: string) {
    // In a group of its own, it does not get the terminal's Ctrl-C: we end it.
    const detached = process.platform !== 'win32';
    const child = spawn(command, args, { cwd, env, detached, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] });
    this.#process = child;
    this.#stopChannel = child.stdio[stopChannel] as Writable;
    for (const stream of child.stdio) stream?.on('error', () => {});
    const complain = (text: unknown) => {
      if (this.complaints.length < MOST_COMPLAINTS) this.complaints += text;
    };
    child.stderr.on('data', complain);
    // The JVM's own warnings come on the same stream as the answers.
    createInterface(child.stdout).on('line', (line) =>
      /^\{.*\}$/.test(line) ? this.#onAnswer(JSON.parse(line)) : complain(`${line}\n`),
    );
    const cancelCleanUp = cleanUpOnExit(() => this.kill());
    this.#ended = new Promise<number | null>((resolve) => {
      child.on('error', (error) => {
        complain(error.message);
        resolve(1);
      });
      child.on('close', (code, signal) => resolve(signal ? 128 + constants.signals[signal] : code));
    }).finally(() => {
      this.hasEnded = true;
      cancelCleanUp();
    });
    const patience = setTimeout(() => this.kill(), START_MS);
    this.#ready = this.#next().finally(() => clearTimeout(patience));
  }

  /** Has it make the run whose files are ready. `timeout` is in milliseconds, and does not count its own start. */
  async run(timeout: number, isOverDisk: () => boolean): Promise<Answer> {
    await this.#ready;
    this.runs++;
    let limit: Run['stoppedBy'];
    const timers = [setTimeout(() => stop('time'), timeout)];
    const stopWatching = watchDisk(isOverDisk, () => stop('disk'));
    const stop = (reached: Run['stoppedBy']) => {
      limit ??= reached;
      this.#stopChannel.write('stop\n');
      timers.push(setTimeout(() => this.kill(), GRACE_MS));
    };
    try {
      this.#process.stdin?.write('run\n');
      const answer = await this.#next();
      if (limit || answer.isLast) await this.#ended;
      const isOver = answer.hasWritten && isOverDisk();
      const stoppedBy = limit ?? answer.stoppedBy ?? (isOver ? 'disk' : undefined);
      return { ...answer, stoppedBy, status: stoppedBy ? null : answer.status };
    } finally {
      timers.forEach(clearTimeout);
      stopWatching();
    }
  }

  kill(): void {
    this.hasEnded = true;
    this.#process.kill('SIGKILL');
  }

  /** Its next answer, or what its death says. */
  #next(): Promise<Answer> {
    return new Promise((resolve) => {
      this.#onAnswer = resolve;
      this.#ended.then((status) => resolve({ status, hasWritten: true, isLast: true }));
    });
  }
}
