// The grader's `Runner` for a browser.
import {
  MOST_SOUND_BYTES,
  type ProgramJob,
  type Recording,
  type Runner,
  toText,
  WAV_HEADER,
  windowsOf,
} from '@course/grade/core';
import type { Course } from '../course.js';
import { runSuite } from './run-suite.js';
import { runTested } from './test-run.js';

async function record(job: ProgramJob, { assets }: Course): Promise<Recording> {
  const { files, seed, edition, events, frames, seconds, recordsFrames: framePictures } = job;
  const settings = { seed, edition, events, frames, framePictures };
  const ended = await runTested({ ...job, code: { files, preload: 'recording', settings, seconds } }, assets);
  const { scratch, results, stoppedBy } = ended;
  const read = (file: string, start: number, length: number) =>
    (results.get(file) ?? new Uint8Array()).subarray(start, start + length);
  // What a runaway showed and wrote is not judged.
  const logged = stoppedBy ? undefined : results.get(scratch.frameLog);
  const log = logged ? JSON.parse(toText(logged)) : { frames: [], windows: [], endTime: 0 };
  return {
    ...ended,
    windows: windowsOf(log, (start, length) => read(scratch.framePixels, start, length)),
    time: log.endTime,
    sound: read(scratch.sound, WAV_HEADER, MOST_SOUND_BYTES),
    files: stoppedBy ? new Map() : ended.files,
  };
}

/** `onTest` is told the number of each test as it starts. */
export function browserRunner(course: Course, onTest: (number: number) => void): Runner {
  let last: Promise<unknown> = Promise.resolve();
  let count = 0;
  /** One at a time, so that none is short of time because of another. */
  function inTurn<T>(
    { data, onRead }: Pick<ProgramJob, 'data' | 'onRead'>,
    work: () => Promise<T>,
  ): Promise<T> {
    // A page does not learn which files were read, so feedback must call none unused.
    for (const name of data.keys()) onRead?.(name);
    const result = last.then(() => onTest(++count)).then(work);
    last = result.catch(() => {});
    return result;
  }
  return {
    compile: (programs) =>
      Promise.all(
        programs.map(async ({ name, sources }) => {
          const texts = new Map([...sources].map(([file, bytes]) => [file, toText(bytes)]));
          const { mistakes, built } = await course.checker.ask('build', texts, name, false);
          return { mistakes, files: built?.code.files ?? [] };
        }),
      ),
    run: (job, use) => inTurn(job, async () => use(await record(job, course))),
    runSuite: (job) => inTurn(job, () => runSuite(job, course)),
  };
}
