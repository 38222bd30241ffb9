// Runs one side of a scenario.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { runProgram } from '@course/stdlib/testing';
import { inputEvents, runProcess } from '@course/stdlib/tools';
import type { Pair, Run, Scenario } from '../model.js';
import { BUDGET, parseTrace } from '../trace/format.js';
import type { JavaProgram, Toolchain } from './compile.js';
import { javaEnv } from './jdk.js';
import { STAND_IN_SOURCES } from './stand-in.js';
import { mirror } from './working-folder.js';

const MAX_OUTPUT = 2 ** 26;

/** One side's task. `results` is an empty folder of its own. */
export interface Task {
  pair: Pair;
  scenario: Scenario;
  results: string;
}

/** Runs the port, on the runner that teachers use. */
export async function runPort(task: Task): Promise<Run> {
  const { pair, results } = task;
  const { name: _, ...scenario } = task.scenario;
  const cwd = path.join(results, 'work');
  const written = mirror(cwd, [pair.folder, path.dirname(pair.files.ts), path.dirname(pair.files.java)]);
  const { stdoutBytes, stderr, status, stoppedBy, png, wav } = await runProgram(pair.files.ts, {
    ...scenario,
    args: argumentsOf(task),
    timeout: Math.ceil(1000 * scenario.timeout),
    maxOutput: MAX_OUTPUT,
    cwd,
    preload: fileURLToPath(new URL('./tracer.js', import.meta.url)),
    env: { COMPARE_TRACE: path.join(results, 'trace') },
  });
  const trace = parseTrace(readIfPresent(results, 'trace')?.toString() ?? '', (file) => file);
  return { stdout: stdoutBytes, stderr, status, stoppedBy, png, wav, files: written(), trace };
}

/** Runs the original, under standin.Launcher. */
export async function runOriginal(task: Task, program: JavaProgram, tools: Toolchain): Promise<Run> {
  const { pair, scenario, results } = task;
  const cwd = path.join(results, 'work');
  const folders = [pair.folder, path.dirname(pair.files.java), path.dirname(pair.files.ts)];
  const written = mirror(cwd, folders);
  const events = inputEvents(scenario.events ?? []).map(({ at, type, code, char, x, y, user }) =>
    [at, type, code ?? (char === undefined ? `${x} ${y} ${user}` : `${char}`.charCodeAt(0))].join(' '),
  );
  fs.writeFileSync(path.join(results, 'events'), events.join('\n'));

  const fonts = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  const properties = {
    'java.awt.headless': true,
    'java.io.tmpdir': results,
    'sun.awt.fontconfig': path.join(STAND_IN_SOURCES, 'fontconfig.properties'),
    'file.encoding': 'UTF-8',
    'line.separator': '\n',
    'user.language': 'en',
    'user.country': 'US',
    'standin.results': results,
    'standin.classes': program.classPath.join(path.delimiter),
    'standin.assets': folders.join(path.delimiter),
    'standin.fonts': path.dirname(fonts),
    'standin.course': tools.course,
    'standin.seed': scenario.seed,
    'standin.frames': scenario.frames,
    'standin.edition': scenario.edition,
    ...Object.fromEntries(Object.entries(BUDGET).map(([kind, most]) => [`standin.budget.${kind}`, most])),
  };
  const flags = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `-D${name}=${value}`,
  );
  const launcher = ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-classpath', tools.standIn, 'standin.Launcher'];
  const ended = await runProcess(
    tools.jdk.java,
    [...flags, ...launcher, program.className, ...argumentsOf(task)],
    {
      cwd,
      env: javaEnv(),
      input: scenario.input ?? '',
      timeout: 1000 * scenario.timeout,
      maxOutput: MAX_OUTPUT,
      askToStop: (child) => child.kill('SIGTERM'),
    },
  );
  return {
    ...ended,
    stderr: ended.stderr.toString(),
    png: readIfPresent(results, 'picture.png'),
    wav: readIfPresent(results, 'sound.wav'),
    files: written(),
    trace: parseTrace(readIfPresent(results, 'trace')?.toString() ?? '', program.locate),
  };
}

/** A path that climbs out of the user's folder would lead nowhere from its copy. */
function argumentsOf({ pair, scenario }: Task): string[] {
  return (scenario.args ?? []).map(String).map((argument) => {
    const file = path.resolve(pair.folder, argument);
    return /^\.\.[/\\]/.test(argument) && fs.existsSync(file) ? file : argument;
  });
}

function readIfPresent(folder: string, name: string): Buffer | undefined {
  const file = path.join(folder, name);
  return fs.existsSync(file) ? fs.readFileSync(file) : undefined;
}
