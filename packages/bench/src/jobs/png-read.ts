import type { Job } from '../job.js';
import { photoFile } from '../photo.js';
import { runProgram } from '../processes.js';
import { race } from '../race.js';
import { photoMegapixels } from './filter.js';

const WIDTH = 4000;

export const pngRead: Job = (bench) => {
  const file = (megapixels: number) => photoFile(bench.folder, WIDTH, Math.ceil((megapixels * 1e6) / WIDTH));
  return race(bench, {
    title: 'loading a PNG',
    work: photoMegapixels(bench),
    ours: (size) => runProgram('png-read', [file(size)], { cwd: bench.folder }),
    rivals: [
      {
        label: bench.java.label('ImageIO'),
        run: (size) => bench.java.run('PngRead', [file(size)], { cwd: bench.folder }),
        target: { faster: 1 },
      },
    ],
  });
};
