import type { Job } from '../job.js';
import { runProgram } from '../processes.js';
import { race } from '../race.js';

export const random: Job = (bench) =>
  race(bench, {
    title: '`StdRandom.uniformDouble()`',
    work: [30_000_000, 'calls'],
    ours: (size) => runProgram('random', [size], { cwd: bench.folder }),
    rivals: [
      {
        label: bench.java.label('Random'),
        run: (size) => bench.java.run('RandomDoubles', [size], { cwd: bench.folder }),
        target: { faster: 1 },
      },
    ],
  });
