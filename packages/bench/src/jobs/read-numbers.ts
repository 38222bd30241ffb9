import { appendFileSync, existsSync } from 'node:fs';
import path from 'node:path';
import { Double, Random } from '@course/stdlib';
import type { Bench, Job } from '../job.js';
import { runProgram } from '../processes.js';
import { race } from '../race.js';

const LINES_PER_WRITE = 100_000;

/** A file of `count` seeded numbers, one to a line, written at first need. */
function numberFile(
  { folder }: Bench,
  kind: string,
  count: number,
  spell: (random: Random) => string,
): string {
  const file = path.join(folder, `${kind}-${count}.txt`);
  if (existsSync(file)) return file;
  const random = new Random(1);
  for (let left = count; left > 0; left -= LINES_PER_WRITE) {
    appendFileSync(
      file,
      Array.from({ length: Math.min(left, LINES_PER_WRITE) }, () => `${spell(random)}\n`).join(''),
    );
  }
  return file;
}

function reading(method: string, count: number, faster: number, spell: (random: Random) => string): Job {
  return (bench) => {
    const options = (size: number) => ({ cwd: bench.folder, input: numberFile(bench, method, size, spell) });
    return race(bench, {
      title: `\`${method}\``,
      work: [count, 'numbers'],
      ours: (size) => runProgram('read-numbers', [method], options(size)),
      rivals: [
        {
          label: bench.java.label('Scanner'),
          run: (size) => bench.java.run('ReadNumbers', [method], options(size)),
          target: { faster },
        },
      ],
    });
  };
}

export const readInt = reading('readInt', 2_000_000, 10, (random) =>
  String(random.nextInt(-1_000_000, 1_000_000)),
);
/** Up to 17 digits, which is the hardest common case. */
export const readDouble = reading('readDouble', 1_000_000, 15, (random) =>
  Double.toString(random.nextDouble(-1000, 1000)),
);
