import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Job } from '../job.js';
import { type Report, runProgram } from '../processes.js';
import { race } from '../race.js';

export const printf: Job = (bench) => {
  const options = { cwd: bench.folder, output: path.join(bench.folder, 'printed.txt') };
  const withDigest = (report: Report) => ({
    ...report,
    check: createHash('sha1').update(readFileSync(options.output)).digest('hex'),
  });
  return race(bench, {
    title: '`printf("%6d %10.4f\\n")`',
    work: [300_000, 'calls'],
    ours: (size) => runProgram('printf', [size], options).then(withDigest),
    rivals: [
      {
        label: bench.java.label('PrintWriter'),
        run: (size) => bench.java.run('Printf', [size], options).then(withDigest),
        target: { faster: 1.5 },
      },
    ],
  });
};
