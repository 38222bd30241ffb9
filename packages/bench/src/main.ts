import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { JavaSide, javaVersion } from './java.js';
import type { Bench } from './job.js';
import { JOBS } from './jobs/index.js';
import { TABLE_HEAD, tableLine } from './table.js';

const HELP = `Usage: npm run bench -- [job]... [option]...

Times each job beside Java and prints a Markdown table. With no job named, it runs them all.

Jobs: ${Object.keys(JOBS).join(', ')}

  --runs N        time each side N times and take the median (5)
  --size F        multiply every job's size by F (1)
  --scaling       time TypeScript at ten times the size, in place of Java
  --stdlib JAR    use the real Java library, in place of the JDK classes that it wraps
  --real-time     play the samples of audio-memory at their real pace, on the real device
  --help

Exit status: 0 if every target is met, 1 if one is missed, 2 if a job could not run.`;

function readCommandLine() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: { type: 'string', default: '5' },
      size: { type: 'string', default: '1' },
      scaling: { type: 'boolean', default: false },
      stdlib: { type: 'string' },
      'real-time': { type: 'boolean', default: false },
      help: { type: 'boolean' },
    },
  });
  const unknown = positionals.find((name) => !Object.hasOwn(JOBS, name));
  if (unknown) throw new Error(`There is no job "${unknown}". The jobs are ${Object.keys(JOBS).join(', ')}.`);
  const [runs, size] = [Number(values.runs), Number(values.size)];
  if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs must be a whole number, 1 or more.');
  if (!Number.isFinite(size) || size <= 0) throw new Error('--size must be a number above 0.');
  // npm runs scripts from the root, but a path is meant from where the command was typed.
  const jar = values.stdlib && path.resolve(process.env.INIT_CWD ?? '', values.stdlib);
  if (jar && !existsSync(jar)) throw new Error(`There is no file "${jar}".`);
  const names = positionals.length > 0 ? positionals : Object.keys(JOBS);
  return {
    names,
    jar,
    help: values.help,
    runs,
    size,
    scaling: values.scaling,
    realTime: values['real-time'],
  };
}

async function runJobs(names: string[], bench: Bench): Promise<number> {
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${os.type()} ${os.arch()}`;
  console.log(`${machine}; Node ${process.versions.node}; ${javaVersion()}; medians of ${bench.runs}.\n`);
  console.log(TABLE_HEAD);
  let status = 0;
  for (const name of names) {
    try {
      for (const row of await JOBS[name](bench)) {
        console.log(tableLine(row));
        if (row.met === false) status ||= 1;
      }
    } catch (error) {
      console.error(`${name} could not run: ${(error as Error).message}`);
      status = 2;
    }
  }
  return status;
}

try {
  const { names, jar, help, ...options } = readCommandLine();
  if (help) console.log(HELP);
  else {
    const folder = mkdtempSync(path.join(os.tmpdir(), 'stdlib-bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    process.on('SIGINT', () => process.exit(130));
    process.exitCode = await runJobs(names, { ...options, folder, java: new JavaSide(folder, jar) });
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
