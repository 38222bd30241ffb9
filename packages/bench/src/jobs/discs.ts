import type { Job } from '../job.js';
import { runProgram } from '../processes.js';
import { race } from '../race.js';

export const discs: Job = (bench) =>
  race(bench, {
    title: '200 discs',
    work: [200, 'frames'],
    ours: (size) => runProgram('discs', [size], { cwd: bench.folder }),
    rivals: [
      {
        label: bench.java.label('Java2D with its frame copy'),
        run: (size) => bench.java.run('Discs', [size], { cwd: bench.folder }),
        target: { faster: 1.5 },
      },
    ],
  });
