import type { Job } from '../job.js';
import { benchFile, runCommand } from '../processes.js';
import { race } from '../race.js';

export const importing: Job = (bench) => {
  const node = (name: string) => () =>
    runCommand(process.execPath, [benchFile(`src/programs/${name}.js`)], { cwd: bench.folder });
  return race(bench, {
    title: 'importing the package, whole process',
    repeats: 5,
    ours: node('import'),
    rivals: [{ label: 'bare Node', run: node('empty'), target: { within: 2.5 } }],
  });
};
