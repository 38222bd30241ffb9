import type { Job } from '../job.js';
import { runProgram } from '../processes.js';
import { type Rival, race } from '../race.js';
import { runInWindow } from '../window.js';

const WORK: [number, string] = [200_000, 'points'];
/** Java copies the frame for each point, so all of them would take minutes. */
const JAVA_SHARE = 200;

function bareCanvas(cwd: string): Rival {
  return {
    label: 'bare node-canvas',
    run: (size) => runProgram('bare-points', [size], { cwd }),
    target: { within: 2 },
  };
}

export const points: Job = (bench) => {
  const cwd = bench.folder;
  async function java(size: number) {
    const count = Math.ceil(size / JAVA_SHARE);
    return { seconds: ((await bench.java.run('Points', [count], { cwd })).seconds * size) / count };
  }
  return race(bench, {
    title: 'unbuffered, no window',
    work: WORK,
    ours: (size) => runProgram('points', [size], { cwd }),
    rivals: [
      bareCanvas(cwd),
      { label: `${bench.java.label('Java2D')}, scaled up from 1/${JAVA_SHARE}`, run: java },
    ],
  });
};

export const pointsInWindow: Job = (bench) =>
  race(bench, {
    title: 'unbuffered, window open',
    work: WORK,
    ours: (size) => runInWindow('points', [size], { cwd: bench.folder }),
    rivals: [bareCanvas(bench.folder)],
  });
