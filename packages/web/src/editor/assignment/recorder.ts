// Runs a program out of sight, and records what the grader judges.
import type { ProgramJob, Recording } from '@course/grade/core';
import { applyRuns, type Crash, MemoryFile, type ToPage } from '@course/stdlib/page';
import { zlibSync } from 'fflate';
import type { ExplainedCrash } from '../../model.js';
import type { Assets } from '../../page/assets.js';
import { Run } from '../../page/run.js';
import { PROJECT_FOLDER } from '../model.js';
import { sandboxed, withInput } from '../running/job.js';

/** A test's limit is on processor time, which a page cannot see, and this computer may be slower than the teacher's. */
const PATIENCE = 3;

interface Shown {
  isCanvas: boolean;
  width: number;
  height: number;
  pixels: Int32Array;
}

function imageOf({ width, height, pixels }: Shown) {
  const bytes = new Uint8Array(pixels.buffer);
  // The grader has blue first.
  for (let at = 0; at < bytes.length; at += 4) [bytes[at], bytes[at + 2]] = [bytes[at + 2], bytes[at]];
  return { width, height, deflated: zlibSync(bytes, { level: 1 }) };
}

class Recorder {
  private readonly streams = { 1: new MemoryFile(), 2: new MemoryFile() };
  private readonly windows = new Map<number, Shown>();
  private readonly files = new Map<string, MemoryFile>();

  constructor(private readonly folder: string) {}

  get printed(): number {
    return this.streams[1].size + this.streams[2].size;
  }

  note(message: ToPage): void {
    if (message.type === 'output') {
      for (const [descriptor, bytes] of message.pieces) {
        const { size } = this.streams[descriptor];
        this.streams[descriptor].apply({ size: size + bytes.length, offset: size, bytes });
      }
    } else if (message.type === 'window') this.window(message.window).isCanvas = message.takesInput;
    else if (message.type === 'frame') {
      const [width, height] = message.words;
      const window = this.window(message.window);
      if (width !== window.width || height !== window.height)
        Object.assign(window, { width, height, pixels: new Int32Array(width * height) });
      applyRuns(message.words, window.pixels);
    } else if (message.type === 'file') {
      const name = message.path.replace(this.folder, '');
      const file = this.files.get(name) ?? new MemoryFile();
      if (!message.change) return void this.files.delete(name);
      file.apply(message.change);
      this.files.set(name, file);
    }
  }

  recording(ending: Pick<Recording, 'status' | 'stoppedBy' | 'error'>): Recording {
    const windows = [...this.windows.values()].filter(({ width }) => width > 0);
    return {
      ...ending,
      stdout: this.streams[1].bytes,
      stderr: new TextDecoder().decode(this.streams[2].bytes),
      windows: windows.map((window) => ({ isCanvas: window.isCanvas, image: imageOf(window), frames: [] })),
      time: 0,
      sound: new Uint8Array(),
      files: new Map([...this.files].map(([name, { bytes }]) => [name, bytes])),
    };
  }

  private window(id: number): Shown {
    const window = this.windows.get(id) ?? { isCanvas: false, width: 0, height: 0, pixels: new Int32Array() };
    this.windows.set(id, window);
    return window;
  }
}

export async function record(job: ProgramJob, assets: Assets): Promise<Recording> {
  const inProject = (name: string) => `${PROJECT_FOLDER}/${name}`;
  const env = {
    STDLIB_SEED: `${job.seed ?? 1}`,
    STDLIB_EDITION: job.edition,
    STDLIB_CLOCK: 'virtual',
    STDLIB_AUDIO: 'off',
  };
  const program = job.files[0].file;
  const files = Object.fromEntries([...job.data].map(([name, bytes]) => [inProject(name), bytes]));
  const launch = withInput({ program, args: job.args, env, files, folders: [] }, job.input);
  const start = {
    job: launch.job,
    code: { files: job.files, isGraded: true },
    ...(await sandboxed(assets, launch.input)),
  };
  const recorder = new Recorder(program.replace(/[^/]*$/, ''));
  return new Promise((resolve) => {
    function end(ending: Parameters<Recorder['recording']>[0]): void {
      clearTimeout(timer);
      run.stop();
      resolve(recorder.recording(ending));
    }
    const timer = setTimeout(() => end({ status: null, stoppedBy: 'time' }), 1000 * PATIENCE * job.timeout);
    const run = new Run(start, (message) => {
      recorder.note(message);
      if (recorder.printed > job.maxOutput) end({ status: null, stoppedBy: 'output' });
      // Nobody is there to press a key.
      else if (message.type === 'listening') end({ status: 0 });
      else if (message.type === 'ended') end({ status: message.status, error: errorOf(message.crash) });
    });
  });
}

function errorOf(crash: Crash | undefined): Recording['error'] {
  if (!crash) return undefined;
  const { name = 'Error', mistake } = crash as ExplainedCrash;
  const own = <Place extends { file: string }>(place: Place) => ({
    ...place,
    file: place.file.replace(`${PROJECT_FOLDER}/`, ''),
  });
  return {
    name,
    mistake: mistake && {
      ...mistake,
      place: mistake.place && own(mistake.place),
      callers: mistake.callers?.map(own),
    },
  };
}
