import type { Job } from '../job.js';
import { runProgram } from '../processes.js';
import { race } from '../race.js';

/** Ten times a 12-megapixel photo is over Picture's limit. */
const SCALING_MEGAPIXELS = 10;

export const filter: Job = (bench) =>
  race(bench, {
    title: 'Picture filter',
    work: [bench.scaling ? SCALING_MEGAPIXELS : 12, 'megapixels'],
    ours: (size) => runProgram('filter', [size], { cwd: bench.folder }),
    rivals: [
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
