import path from 'node:path';
import type { Bench, Job } from '../job.js';
import { withOutputDigest } from '../output-digest.js';
import { runProgram } from '../processes.js';
import { type Rival, race } from '../race.js';

function printing(
  title: string,
  javaClass: string,
  args: string[],
  faster: number,
  moreRivals = (_: Bench): Rival[] => [],
): Job {
  return (bench) =>
    race(bench, {
      title,
      work: [300_000, 'calls'],
      ours: (size) =>
        withOutputDigest(bench, (options) => runProgram(javaClass.toLowerCase(), [...args, size], options)),
      rivals: [
        {
          label: bench.java.label('PrintWriter'),
          run: (size) =>
            withOutputDigest(bench, (options) => bench.java.run(javaClass, [...args, size], options)),
          target: { faster },
        },
        ...moreRivals(bench),
      ],
    });
}

/** The least that a line can cost, as long as each is written at once. */
function bareWrite({ folder }: Bench): Rival[] {
  const options = { cwd: folder, output: path.join(folder, 'output') };
  return [
    { label: "Node's write of a ready line", run: (size) => runProgram('bare-write', [size], options) },
  ];
}

export const printf = printing('`printf("%6d %10.4f\\n")`', 'Printf', [], 1.5);
export const printlnDouble = printing('`println` of a double', 'Println', ['double'], 1.2, bareWrite);
export const printlnInt = printing('`println` of an int', 'Println', ['int'], 1);
