// Starts a JVM on harness/Launcher.java.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { EDITIONS, inputEvents, OBSERVED_CALLS, runProcess } from '@course/stdlib/tools';
import type { Scenario } from '../model.js';
import { DEFAULT_TIMEOUT, MAX_OUTPUT } from '../sides/limits.js';
import { BUDGET } from '../trace/format.js';
import type { JavaProgram, Toolchain } from './compile.js';
import { javaEnv } from './jdk.js';
import { STANDARD_CLASSES } from './library.js';
import { STAND_IN_SOURCES } from './stand-in.js';

type Setting =
  string | number | bigint | boolean | undefined | readonly unknown[] | { [name: string]: Setting };

/** Where a program runs. `results` is an empty folder of its own. */
interface Setup {
  cwd: string;
  results: string;
  /** Where a file is looked for if it is not in the working folder. */
  assets: string[];
  pixelFrames: number;
}

/** The flags that make a JVM draw and print alike on every machine. */
const JAVA_FLAGS = [
  '-Djava.awt.headless=true',
  `-Dsun.awt.fontconfig=${path.join(STAND_IN_SOURCES, 'fontconfig.properties')}`,
  '-Dfile.encoding=UTF-8',
  // The runner makes the port's println end its lines so too, on every system.
  '-Dline.separator=\n',
  '-Duser.language=en',
  '-Duser.country=US',
];

/** Settings as a properties file, in ASCII. Lists and objects become names with dots. */
export function toProperties(value: Setting, name = ''): string {
  if (value === undefined) return '';
  if (typeof value === 'object') {
    const entries = Object.entries(value) as Array<[string, Setting]>;
    return entries.map(([key, inner]) => toProperties(inner, name ? `${name}.${key}` : key)).join('');
  }
  const escaped = `${value}`.replace(
    /[^\w./-]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${name}=${escaped}\n`;
}

function fontFolder(): string {
  return path.dirname(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));
}

/** The script of keys and clicks, as harness/Events.java reads it. */
function eventLines(scenario: Scenario): string[] {
  return inputEvents(scenario.events ?? []).map(({ at, type, window = -1, code, char, x, y, user }) => {
    const values = code ?? (char === undefined ? `${x} ${y} ${user}` : `${char}`.charCodeAt(0));
    return `${at} ${type} ${window} ${values}`;
  });
}

/** The role of each observed method, by `Class.method`. */
function roles(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(OBSERVED_CALLS).flatMap(([owner, byRole]) =>
      Object.entries(byRole).flatMap(([role, methods]) =>
        methods.map((method) => [`${owner}.${method}`, role]),
      ),
    ),
  );
}

export function launch(
  program: Pick<JavaProgram, 'className' | 'classPath' | 'ownClasses'>,
  scenario: Scenario,
  { cwd, results, assets, pixelFrames }: Setup,
  { jdk, library, javaOptions }: Pick<Toolchain, 'jdk' | 'library' | 'javaOptions'>,
): ReturnType<typeof runProcess> {
  const settings = toProperties({
    main: program.className,
    args: scenario.args?.map(String),
    classPath: program.classPath,
    own: program.ownClasses.filter((name) => STANDARD_CLASSES.includes(name)),
    library: library.classPath,
    standIn: library.standIn,
    standard: STANDARD_CLASSES,
    class: Object.fromEntries(STANDARD_CLASSES.map((name) => [name, library.resolve(name)])),
    role: roles(),
    edition: { ...EDITIONS[scenario.edition ?? '2025'] },
    seed: scenario.seed ?? 1,
    frames: scenario.frames,
    milliseconds: scenario.seconds && 1000 * scenario.seconds,
    events: eventLines(scenario),
    budget: { ...BUDGET, frames: pixelFrames },
    fonts: fontFolder(),
    results,
    assets,
  });
  const file = path.join(results, 'settings');
  fs.writeFileSync(file, settings);
  const flags = [
    ...JAVA_FLAGS,
    `-Djava.io.tmpdir=${results}`,
    '-XX:+UseSerialGC',
    '-XX:-UsePerfData',
    ...javaOptions,
  ];
  return runProcess(jdk.java, [...flags, '-classpath', library.standIn, 'harness.Launcher', file], {
    cwd,
    env: javaEnv(),
    input: scenario.input ?? '',
    timeout: 1000 * (scenario.timeout ?? DEFAULT_TIMEOUT),
    maxOutput: MAX_OUTPUT,
    askToStop: () => fs.writeFileSync(path.join(results, 'stop'), ''),
  });
}
