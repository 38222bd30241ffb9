import type { Bench, Job } from '../job.js';
import { photoFile } from '../photo.js';
import { benchFile, type RunOptions, runProgram, runTypeScript } from '../processes.js';
import { race } from '../race.js';

/** With no GIF, the program leaves only its last frame. */
function saving({ folder }: Bench, picture: string): RunOptions {
  return { cwd: folder, env: { STDLIB_CLOCK: 'virtual', STDLIB_PICTURE: picture } };
}

export const gifOfPhoto: Job = (bench) => {
  const run = (picture: string) => (frames: number) =>
    runProgram('moving-photo', [photoFile(bench.folder, 800, 600), frames], saving(bench, picture));
  return race(bench, {
    title: 'a moving photo to a GIF, whole process',
    work: [20, 'frames'],
    ours: run('movie.gif'),
    rivals: [{ label: 'with no GIF', run: run('last.png'), target: { within: 5 } }],
  });
};

export const gifOfAnimation: Job = (bench) => {
  const run = (picture: string) => () =>
    runTypeScript(benchFile('../../examples/Animation.ts'), [], saving(bench, picture));
  return race(bench, {
    title: 'Animation to a GIF, whole process',
    ours: run('movie.gif'),
    rivals: [{ label: 'with no GIF', run: run('last.png'), target: { within: 4 } }],
  });
};
