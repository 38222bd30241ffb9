// What harness/Server.java is started with, and what it is told of each run.
import { createRequire } from 'node:module';
import path from 'node:path';
import { EDITIONS, inputEvents, OBSERVED_CALLS } from '@course/stdlib/tools';
import type { Scenario } from '../model.js';
import type { JavaTask } from '../sides/run-original.js';
import type { Sandbox } from '../sides/sandbox.js';
import type { ServerCommand } from '../sides/server.js';
import { BUDGET } from '../trace/format.js';
import type { JavaProgram, Toolchain } from './compile.js';
import { javaEnv } from './jdk.js';
import { STANDARD_CLASSES } from './library.js';
import { BOOT_CLASSES, SERVER_JAR, STAND_IN_SOURCES } from './stand-in.js';

type Setting =
  string | number | bigint | boolean | undefined | readonly unknown[] | { [name: string]: Setting };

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

let constantSettings: string | undefined;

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

/** The settings of one run. */
export function settingsOf(
  program: Pick<JavaProgram, 'className' | 'classPath' | 'ownClasses'>,
  { scenario, folders, pixelFrames, maxOutput, observe, isTyped }: JavaTask,
  place: Sandbox,
  { library }: Toolchain,
): string {
  const own = STANDARD_CLASSES.filter((name) => program.ownClasses.includes(name));
  const classOf = (name: string) => library.resolve(name, { needsPackage: own.includes(name) });
  constantSettings ??= toProperties({ standard: STANDARD_CLASSES, role: roles(), fonts: fontFolder() });
  return (
    constantSettings +
    toProperties({
      main: program.className,
      args: scenario.args?.map(String),
      classPath: program.classPath,
      own,
      library: library.classPath,
      standIn: library.standIn,
      class: Object.fromEntries(STANDARD_CLASSES.map((name) => [name, classOf(name)])),
      edition: { ...EDITIONS[scenario.edition ?? '2025'] },
      seed: scenario.seed ?? 1,
      frames: scenario.frames,
      milliseconds: scenario.seconds && 1000 * scenario.seconds,
      events: eventLines(scenario),
      budget: { ...BUDGET, frames: pixelFrames },
      results: place.scratch.results,
      assets: folders,
      ...{ maxOutput, observe, isTyped },
    })
  );
}

/** How to start a JVM in a sandbox. */
export function serverCommand({ copy }: Sandbox, { jdk, library, javaOptions }: Toolchain): ServerCommand {
  const flags = [
    ...JAVA_FLAGS,
    `-Duser.home=${copy.home}`,
    `-Djava.io.tmpdir=${copy.temporary}`,
    `-Xbootclasspath/a:${path.join(library.standIn, BOOT_CLASSES)}`,
    '-XX:+UseSerialGC',
    '-XX:-UsePerfData',
    // Once a method is hot, the JVM would throw an exception that has no stack and no message.
    '-XX:-OmitStackTraceInFastThrow',
    ...javaOptions,
  ];
  const args = [...flags, '-jar', path.join(library.standIn, SERVER_JAR)];
  return { command: jdk.java, args, env: { ...javaEnv(), ...copy.env }, stopChannel: 0 };
}
