// Starts measured programs. Each reports on standard error, in a line `report {"seconds": …}`.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** What a program measured about itself. */
export interface Report {
  /** The time of the work alone, or of the whole process if the program reports none. */
  seconds: number;
  /** A digest of the work, which must be the same on both sides. */
  check?: number | string;
  [figure: string]: unknown;
}

export interface RunOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  /** A file for standard input, which is otherwise a pipe. */
  input?: string;
  /** A file for standard output, which is otherwise thrown away. */
  output?: string;
  /** Works with the program while it runs. */
  attend?(child: ChildProcess): Promise<void>;
}

/** The full path of a file, given from the root of this package. */
export function benchFile(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}

/** Runs a command to its end, and throws unless it succeeds. */
export async function runCommand(command: string, args: unknown[], options: RunOptions): Promise<Report> {
  // Extra certificates triple the time that Node takes to start, which would flatter the import job.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(STDLIB_|NODE_OPTIONS|NODE_EXTRA_CA_CERTS|VITEST)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), STDLIB_WINDOW: 'off', STDLIB_AUDIO: 'off', ...options.env };
  const input = options.input ? openSync(options.input, 'r') : 'pipe';
  const output = options.output ? openSync(options.output, 'w') : 'ignore';
  const started = performance.now();
  const child = spawn(command, args.map(String), { cwd: options.cwd, env, stdio: [input, output, 'pipe'] });
  let stderr = '';
  child.stderr?.setEncoding('utf8').on('data', (text) => {
    stderr += text;
  });
  const ended = once(child, 'close').then(([status]) => {
    if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stderr}`);
    return (performance.now() - started) / 1000;
  });
  try {
    const [seconds] = await Promise.all([ended, options.attend?.(child)]);
    return { seconds, ...JSON.parse(/^report (.*)/m.exec(stderr)?.[1] ?? '{}') };
  } finally {
    child.kill();
    for (const descriptor of [input, output]) if (typeof descriptor === 'number') closeSync(descriptor);
  }
}

/** Runs a TypeScript file as `node --import tsx` does. */
export function runTypeScript(file: string, args: unknown[], options: RunOptions): Promise<Report> {
  return runCommand(process.execPath, ['--import', import.meta.resolve('tsx'), file, ...args], options);
}

/** Runs `programs/<name>.ts`. */
export function runProgram(name: string, args: unknown[], options: RunOptions): Promise<Report> {
  return runTypeScript(benchFile(`src/programs/${name}.ts`), args, options);
}
