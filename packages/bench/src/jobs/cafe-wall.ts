import type { Job } from '../job.js';
import { benchFile, runTypeScript } from '../processes.js';
import { race } from '../race.js';

export const cafeWall: Job = (bench) =>
  race(bench, {
    title: 'CafeWall to a PNG, whole process',
    ours: () => runTypeScript(benchFile('../../examples/CafeWall.ts'), [], { cwd: bench.folder }),
    rivals: [
      {
        label: bench.java.label('Java2D with its frame copy'),
        run: () =>
          bench.java.run('SaveCafeWall', [], { cwd: bench.folder }, [
            benchFile('../../examples/java/CafeWall.java'),
          ]),
        target: { faster: 2 },
      },
    ],
  });
