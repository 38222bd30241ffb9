// One process for one run, in a temporary folder that holds only what the run is meant to see.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { CompiledFile } from '@course/run';
import type { RunOptions } from '@course/stdlib/testing';
import {
  type CompiledProgram,
  launchProcess,
  type Scratch,
  scratchAt,
  staysInside,
  WorkingCopy,
  WorkingPlan,
} from '@course/stdlib/tools';
import type { Files } from '../../files.js';
import { MAX_DISK_MIB } from '../../judge/ending.js';
import type { Ending } from '../../judge/recording.js';
import type { Job } from '../../marking/runner.js';
import { inTemporaryFolder, packaged } from '../disk.js';
import { REPORT_FILE, type Report, type SandboxSettings, SETTINGS_VARIABLE, type User } from './protocol.js';

const MIB = 2 ** 20;
/** More than the library ever records of frames and sound. */
const MOST_RESULT_BYTES = 1536 * MIB;
const NEARLY_FULL_BYTES = 8 * MIB;
/** The limit is on processor time. This many times as much real time stops a program that only waits. */
const PATIENCE = 12;
const KILLED = 128 + 9;
/** The teacher's other variables may be secrets, and would differ from a student's. */
const INHERITED = /^(PATH|SYSTEMROOT|WINDIR|LD_LIBRARY_PATH|FONTCONFIG_\w+)$/i;

/** What every run of one runner shares. */
export interface Conditions {
  user?: User;
  /** Files that the working folder has besides the job's data. */
  plan?: WorkingPlan;
  /** Is told the seconds of processor time that each run took. */
  onTime?(seconds: number): void;
}

export interface Launching
  extends Pick<
    RunOptions,
    'args' | 'input' | 'events' | 'frames' | 'framePictures' | 'maxOutput' | 'stopwatch'
  > {
  seconds?: number;
  /** Its student's files, whose text is put in the working folder. */
  files: CompiledFile[];
  modules: CompiledProgram;
  isSuite?: boolean;
}

export interface Ended extends Ending {
  stdout: Buffer;
  stderr: string;
}

const entriesIn = (folder: string) =>
  fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => path.join(folder, name));

/** A copy whose program cannot fill the disk through its results either. */
class WatchedCopy extends WorkingCopy {
  constructor(private readonly scratch: Scratch) {
    super(scratch.copy);
  }

  override growth(): number {
    const results = new WorkingCopy(this.scratch.results).growth();
    return results > MOST_RESULT_BYTES ? results : super.growth();
  }
}

export class Session {
  readonly scratch: Scratch;
  readonly copy: WorkingCopy;

  private constructor(
    folder: string,
    private readonly job: Job,
    private readonly conditions: Conditions,
  ) {
    this.scratch = scratchAt(folder);
    this.copy = new WatchedCopy(this.scratch);
    fs.mkdirSync(this.scratch.results);
  }

  /** The session lasts until `work` is done. */
  static with<T>(job: Job, conditions: Conditions, work: (session: Session) => Promise<T>): Promise<T> {
    return inTemporaryFolder((folder) => work(new Session(folder, job, conditions)));
  }

  /** @throws Error if the run failed for a reason that is not the program's */
  async launch({ files, modules, seconds, isSuite = false, ...options }: Launching): Promise<Ended> {
    const { scratch, copy, job } = this;
    const { user } = this.conditions;
    this.#fill(files);
    const settings: SandboxSettings = { folder: scratch.folder, seconds, user, isSuite };
    const dropped = Object.keys(process.env).filter(
      (name) => !INHERITED.test(name) && !name.startsWith('STDLIB_'),
    );
    const ended = await launchProcess(
      {
        ...{ file: modules[0].file, compiled: modules, scratch, copy },
        writable: [scratch.copy],
        hasDeepStack: true,
        strictLimits: { maxProcessorTime: 1000 * job.timeout },
      },
      {
        ...options,
        seed: job.seed,
        edition: job.edition as RunOptions['edition'],
        // A vitest file also waits for the programs that it runs.
        timeout: Math.min(1000 * Math.max(job.timeout, 5) * PATIENCE * (isSuite ? PATIENCE : 1), 2 ** 31 - 1),
        maxMemory: job.memory * MIB,
        maxDisk: MAX_DISK_MIB * MIB,
        preload: packaged('sandbox.js'),
        env: {
          ...(Object.fromEntries(dropped.map((name) => [name, undefined])) as object),
          ...copy.env,
          TZ: 'UTC',
          LANG: 'C.UTF-8',
          SUBMISSION: '.',
          [SETTINGS_VARIABLE]: JSON.stringify(settings),
        },
      },
    );
    const { error, read, processorSeconds } = this.#report(ended);
    for (const name of read) job.onRead?.(name);
    this.conditions.onTime?.(processorSeconds ?? 0);
    return { ...ended, error };
  }

  /** The files that the program wrote. */
  written(): Files {
    const changes = [...this.copy.changes(MAX_DISK_MIB * MIB)];
    return new Map(changes.flatMap(([name, bytes]) => (bytes && !name.endsWith('/') ? [[name, bytes]] : [])));
  }

  #fill(files: CompiledFile[]): void {
    const { user, plan: base } = this.conditions;
    const plan = new WorkingPlan(base);
    for (const [name, bytes] of this.job.data) if (staysInside(name)) plan.addContent(name, bytes);
    for (const { file, text } of files) plan.addContent(file, text);
    this.copy.prepare(plan);
    // The copy leaves out what it cannot write.
    this.#checkRoom();
    if (user)
      for (const file of [this.scratch.folder, ...entriesIn(this.scratch.folder)])
        fs.chownSync(file, user.uid, user.gid);
  }

  #checkRoom(): void {
    const { bavail, bsize } = fs.statfsSync(this.scratch.folder);
    if (bavail * bsize < NEARLY_FULL_BYTES)
      throw new Error('the disk that holds the temporary folder is full.');
  }

  #report({ status, stoppedBy, stderr }: Ended): Report {
    if (stoppedBy !== 'disk') this.#checkRoom();
    const file = path.join(this.scratch.results, REPORT_FILE);
    if (!fs.existsSync(file))
      throw new Error(
        `the program could not be started. ${stoppedBy ? `It was over the limit of ${stoppedBy} already.` : stderr.slice(0, 500)}`,
      );
    const isStarved = os.loadavg()[0] > (PATIENCE / 2) * os.availableParallelism();
    if (stoppedBy === 'time' && isStarved && !fs.existsSync(this.scratch.overTime))
      throw new Error('this computer was too busy to give the program its time.');
    // A program that was killed at a limit may have left half a report.
    const text = fs.readFileSync(file, 'utf8');
    const report: Report = text.endsWith('}') ? JSON.parse(text) : { read: [] };
    if (status === KILLED && report.processorSeconds === undefined)
      throw new Error(
        'the program was killed from outside, perhaps because this computer ran out of memory.',
      );
    return report;
  }
}
