import type { Job } from '../job.js';
import { runProgram } from '../processes.js';
import { type Race, race } from '../race.js';

function marks(kind: string, title: string, work: Race['work'], faster: number): Job {
  return (bench) =>
    race(bench, {
      title,
      work,
      ours: (size) => runProgram('marks', [kind, size], { cwd: bench.folder }),
      rivals: [
        {
          label: bench.java.label('Java2D with its frame copy'),
          run: (size) => bench.java.run('Marks', [kind, size], { cwd: bench.folder }),
          target: { faster },
        },
      ],
    });
}

export const texts = marks('texts', 'buffered text', [20_000, 'short texts'], 1);
export const grid = marks('grid', '100 by 100 filled squares', [50, 'frames'], 1.5);
export const lines = marks('lines', 'buffered lines', [20_000, 'long lines'], 1);
