import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Random } from '@course/stdlib';
import type { Bench, Job } from '../job.js';
import { withOutputDigest } from '../output-digest.js';
import { runProgram } from '../processes.js';
import { race } from '../race.js';

const RECORD_BYTES = 3;

/** A file of seeded bytes, written at first need. */
function recordFile({ folder }: Bench, count: number): string {
  const file = path.join(folder, `records-${count}.bin`);
  if (existsSync(file)) return file;
  const random = new Random(1);
  writeFileSync(
    file,
    new Uint8Array(RECORD_BYTES * count).map(() => random.nextInt(256)),
  );
  return file;
}

export const binary: Job = (bench) =>
  race(bench, {
    title: '`BinaryStdIn` to `BinaryStdOut`',
    work: [4_000_000, 'records'],
    ours: (size) =>
      withOutputDigest(bench, (options) =>
        runProgram('binary', [], { ...options, input: recordFile(bench, size) }),
      ),
    rivals: [
      {
        label: bench.java.label('buffered streams'),
        run: (size) =>
          withOutputDigest(bench, (options) =>
            bench.java.run('CopyBits', [], { ...options, input: recordFile(bench, size) }),
          ),
      },
    ],
  });
