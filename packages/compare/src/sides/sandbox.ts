// Where runs happen: a working copy, a folder for results, and the server that is confined to those two.
import fs from 'node:fs';
import path from 'node:path';
import {
  DEFAULT_MAX_DISK,
  removeTree,
  type Scratch,
  scratchAt,
  statsOf,
  WorkingCopy,
  type WorkingPlan,
} from '@course/stdlib/tools';
import { MAX_OUTPUT } from './limits.js';
import { type Answer, Server, type ServerCommand } from './server.js';

export class Sandbox {
  readonly scratch: Scratch;
  readonly copy: WorkingCopy;
  #server: Server | undefined;
  #inodeOfCwd: number | undefined;

  constructor(folder: string) {
    this.scratch = scratchAt(folder);
    this.copy = new WorkingCopy(this.scratch.copy);
    fs.mkdirSync(this.scratch.results);
  }

  /** Whether the server has made a run before the last. */
  get isReused(): boolean {
    return (this.#server?.runs ?? 0) > 1;
  }

  /** Undoes the last run. */
  prepare(plan: WorkingPlan): void {
    for (const name of fs.readdirSync(this.scratch.results)) removeTree(this.result(name));
    this.copy.prepare(plan);
    // A process cannot follow a working folder that has been deleted and made again.
    if (statsOf(this.copy.cwd)?.ino !== this.#inodeOfCwd) this.endServer();
  }

  /** The path of one of the results. */
  result(name: string): string {
    return path.join(this.scratch.results, name);
  }

  /** One of the results, if it was made. */
  read(name: string): Buffer | undefined {
    return fs.existsSync(this.result(name)) ? fs.readFileSync(this.result(name)) : undefined;
  }

  /** Has the server make a run, and starts it first if need be. `timeout` is in seconds. */
  async serve(
    command: () => ServerCommand,
    request: { settings: string; input: string | Uint8Array; timeout: number },
  ): Promise<Answer & { stdout: Buffer; stderr: string }> {
    fs.writeFileSync(this.result('settings'), request.settings);
    fs.writeFileSync(this.result('input'), request.input);
    if (!this.#server || this.#server.hasEnded) {
      this.#server = new Server(command(), this.copy.cwd);
      this.#inodeOfCwd = statsOf(this.copy.cwd)?.ino;
    }
    const server = this.#server;
    const answer = await server.run(Math.ceil(1000 * request.timeout), () => this.#isOverDisk());
    const stdout = this.read('stdout') ?? Buffer.alloc(0);
    return { ...answer, stdout, stderr: this.read('stderr')?.toString() ?? server.complaints };
  }

  endServer(): void {
    this.#server?.kill();
    this.#server = undefined;
  }

  /** A Java program that writes straight to a descriptor is not stopped by the harness. */
  #isOverDisk(): boolean {
    const isFlooded = (name: string) => (statsOf(this.result(name))?.size ?? 0) > MAX_OUTPUT;
    return this.copy.growth() > DEFAULT_MAX_DISK || ['stdout', 'stderr'].some(isFlooded);
  }
}

/** The sandboxes of one language. There are as many as there have been runs at one time. */
export class Sandboxes {
  readonly #all: Sandbox[] = [];
  readonly #idle: Sandbox[] = [];

  constructor(private readonly scratch: string) {}

  /** Lends one whose copy follows a plan, for the length of some work. */
  async lend<T>(plan: WorkingPlan, work: (place: Sandbox) => Promise<T>): Promise<T> {
    const place = this.#reused(plan) ?? this.#made(plan);
    try {
      const outcome = await work(place);
      this.#idle.push(place);
      return outcome;
    } catch (error) {
      place.endServer();
      throw error;
    }
  }

  close(): void {
    for (const place of this.#all) place.endServer();
  }

  #reused(plan: WorkingPlan): Sandbox | undefined {
    const place = this.#idle.pop();
    try {
      place?.prepare(plan);
      return place;
    } catch {
      // Windows will not remove a file that the last program left open.
      place?.endServer();
      return undefined;
    }
  }

  #made(plan: WorkingPlan): Sandbox {
    const place = new Sandbox(fs.mkdtempSync(path.join(this.scratch, 'place')));
    this.#all.push(place);
    place.prepare(plan);
    return place;
  }
}
