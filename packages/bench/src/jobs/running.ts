// What stdlib-run's checks cost, before a program runs and while it does.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { projectFiles } from '@course/stdlib/tools';
import type { Job, Row } from '../job.js';
import { benchFile, runCommand, runProgram } from '../processes.js';
import { race } from '../race.js';

const RUN = benchFile('../run/bin/stdlib-run.js');

const SUM_TS = `import { Integer, isMain, StdOut } from '@course/stdlib';

function main(args: string[]): void {
  const a: number[] = [];
  for (let i = 0; i < Integer.parseInt(args[0]); i++) a.push(i * i);
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i];
  StdOut.println(\`Sum: \${sum}\`);
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
`;

/** With no library, which only makes Java's side quicker. */
const SUM_JAVA = `public class Sum {
  public static void main(String[] args) {
    int[] a = new int[Integer.parseInt(args[0])];
    for (int i = 0; i < a.length; i++) a[i] = i * i;
    int sum = 0;
    for (int i = 0; i < a.length; i++) sum += a[i];
    System.out.println("Sum: " + sum);
  }
}
`;

export const starting: Job = (bench) => {
  const cwd = path.join(bench.folder, 'exercise');
  mkdirSync(path.join(cwd, 'node_modules/@course'), { recursive: true });
  symlinkSync(benchFile('../..'), path.join(cwd, 'node_modules/@course/stdlib'), 'junction');
  const files = [...projectFiles(), { name: 'Sum.ts', text: SUM_TS }, { name: 'Sum.java', text: SUM_JAVA }];
  for (const { name, text } of files) writeFileSync(path.join(cwd, name), text);
  async function java() {
    const compiling = await runCommand('javac', ['Sum.java'], { cwd });
    const running = await runCommand('java', ['Sum', 100], { cwd });
    return { seconds: compiling.seconds + running.seconds };
  }
  return race(bench, {
    title: 'stdlib-run on a small program, whole process',
    repeats: 3,
    ours: () => runCommand(process.execPath, [RUN, 'Sum.ts', 100], { cwd }),
    rivals: [{ label: 'javac, then java', run: java, target: { within: 1 } }],
  });
};

const SORTS = { merge: 3_000_000, heap: 2_000_000, insertion: 40_000 };

export const indexChecks: Job = async (bench) => {
  const options = { cwd: bench.folder };
  const program = benchFile('src/programs/guarded-sort.ts');
  const rows: Row[] = [];
  for (const [method, count] of Object.entries(SORTS)) {
    // Its time grows with the square of its size.
    if (bench.scaling && method === 'insertion') continue;
    const run = (size: number) => runProgram('guarded-sort', [method, size], options);
    rows.push(
      ...(await race(bench, {
        title: `${method} sort under stdlib-run`,
        work: [count, 'doubles'],
        ours: (size) => runCommand(process.execPath, [RUN, program, method, size], options),
        rivals: [{ label: 'under tsx', run, target: { within: 2 } }],
      })),
    );
  }
  return rows;
};
