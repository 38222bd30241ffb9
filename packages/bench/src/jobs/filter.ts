import type { Bench, Job } from '../job.js';
import { runProgram } from '../processes.js';
import { type Race, race } from '../race.js';

/** Ten times a 12-megapixel photo is over Picture's limit. */
export function photoMegapixels(bench: Bench): Race['work'] {
  return [bench.scaling ? 10 : 12, 'megapixels'];
}

export const filter: Job = (bench) =>
  race(bench, {
    title: 'Picture filter',
    work: photoMegapixels(bench),
    ours: (size) => runProgram('filter', [size], { cwd: bench.folder }),
    rivals: [
      {
        label: bench.java.label('BufferedImage'),
        run: (size) => bench.java.run('Filter', [size], { cwd: bench.folder }),
        target: { faster: 1 },
      },
      {
        label: 'a typed array with Color objects',
        run: (size) => runProgram('filter', [size, 'colors'], { cwd: bench.folder }),
        target: { within: 1.5 },
      },
      {
        label: 'a typed array with unchecked objects',
        run: (size) => runProgram('filter', [size, 'unchecked'], { cwd: bench.folder }),
      },
    ],
  });
