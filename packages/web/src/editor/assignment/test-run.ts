// Runs some code out of sight, within a test's limits, and keeps what it leaves.
import { type Ending, type Files, type Job, MAX_DISK_MIB, toText } from '@course/grade/core';
import { MemoryFile, type ToPage } from '@course/stdlib/page';
import type { Start } from '../../model.js';
import type { Assets } from '../../page/assets.js';
import { Run } from '../../page/run.js';
import { PROJECT_FOLDER } from '../model.js';
import { sandboxed, withInput } from '../running/job.js';
import type { Ended, FromTest, Scratch, TestedCode } from './protocol.js';

/** A test's limit is on processor time, which a page cannot see, and this computer may be slower than the teacher's. */
const PATIENCE = 3;

export interface TestJob extends Pick<Job, 'data' | 'timeout'> {
  code: TestedCode;
  args: string[];
  input: Uint8Array;
  maxOutput: number;
  /** Takes a vitest file's messages. Its time does not run until the promise settles. */
  onMessage?(message: FromTest): Promise<void>;
}

class TestRun {
  private readonly streams = { 1: new MemoryFile(), 2: new MemoryFile() };
  /** By path. */
  private readonly written = new Map<string, MemoryFile>();
  private readonly run: Run;
  private scratch: Scratch | undefined;
  private error: Ending['error'];
  private timer: number | undefined;
  private deadline = 0;

  constructor(
    private readonly job: TestJob,
    start: Start,
    private readonly resolve: (ended: Ended) => void,
    private readonly reject: (error: unknown) => void,
  ) {
    this.run = new Run(start, (message) => this.handleMessage(message).catch((error) => this.fail(error)));
  }

  private async handleMessage(message: ToPage | FromTest): Promise<void> {
    if (message.type === 'prepared') {
      this.scratch = message.scratch;
      this.allow(1000 * PATIENCE * this.job.timeout);
    } else if (message.type === 'output') this.print(message.pieces);
    else if (message.type === 'file') this.write(message);
    else if (message.type === 'threw') this.error = message.error;
    else if (message.type === 'ended') this.end({ status: message.status }, message.crash?.report);
    else if (message.type === 'case' || message.type === 'runProgram') {
      const left = this.deadline - performance.now();
      clearTimeout(this.timer);
      await this.job.onMessage?.(message);
      this.allow(left);
    }
  }

  private allow(milliseconds: number): void {
    clearTimeout(this.timer);
    this.deadline = performance.now() + milliseconds;
    this.timer = window.setTimeout(() => this.end({ status: null, stoppedBy: 'time' }), milliseconds);
  }

  private print(pieces: Array<[1 | 2, Uint8Array]>): void {
    for (const [descriptor, piece] of pieces) {
      const { size } = this.streams[descriptor];
      const bytes = piece.subarray(0, this.job.maxOutput - size);
      this.streams[descriptor].apply({ size: size + bytes.length, offset: size, bytes });
      if (bytes.length < piece.length) return void this.end({ status: null, stoppedBy: 'output' });
    }
  }

  private write({ path, change }: Extract<ToPage, { type: 'file' }>): void {
    if (!change) return void this.written.delete(path);
    const file = this.written.get(path) ?? new MemoryFile();
    file.apply(change);
    this.written.set(path, file);
    const size = [...this.filesIn(PROJECT_FOLDER).values()].reduce((sum, { length }) => sum + length, 0);
    if (size > MAX_DISK_MIB * 2 ** 20) this.end({ status: null, stoppedBy: 'disk' });
  }

  private filesIn(folder: string): Files {
    const inside = [...this.written].filter(([path]) => path.startsWith(`${folder}/`));
    return new Map(inside.map(([path, { bytes }]) => [path, bytes]));
  }

  private end(ending: Ending, report?: string): void {
    const { scratch, streams, error } = this;
    // The library did not load, which is no fault of the program's.
    if (!scratch) throw new Error(report);
    this.stop();
    const files = [...this.filesIn(PROJECT_FOLDER)];
    this.resolve({
      ...{ ...ending, error, scratch },
      stdout: streams[1].bytes,
      stderr: toText(streams[2].bytes) + (report ? `${report}\n` : ''),
      files: new Map(files.map(([path, bytes]) => [path.slice(PROJECT_FOLDER.length + 1), bytes])),
      results: this.filesIn(scratch.folder),
    });
  }

  private fail(error: unknown): void {
    this.stop();
    this.reject(error);
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.run.stop();
  }
}

export async function runTested(job: TestJob, assets: Assets): Promise<Ended> {
  const { code, args, data, input } = job;
  const files = Object.fromEntries([...data].map(([name, bytes]) => [`${PROJECT_FOLDER}/${name}`, bytes]));
  // The library reads this one setting as it loads. The rest are set in the worker.
  const env = { STDLIB_CLOCK: 'virtual', SUBMISSION: '.' };
  const launch = withInput({ program: code.files[0].file, args, env, files, folders: [] }, input);
  const start = { job: launch.job, code, ...(await sandboxed(assets, launch.input)) };
  return new Promise((resolve, reject) => new TestRun(job, start, resolve, reject));
}
