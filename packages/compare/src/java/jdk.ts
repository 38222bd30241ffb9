import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { CannotCompare } from '../model.js';

const OLDEST = 17;
const SUFFIX = process.platform === 'win32' ? '.exe' : '';
const HOW_TO_GET = `Install a JDK, version ${OLDEST} or later (from https://adoptium.net, or "apt install default-jdk"), and put it on the PATH or in JAVA_HOME.`;

/** Flags for a short-lived JVM that speaks English. */
export const QUICK_START = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Duser.language=en',
];

/** Whether a tool of the JDK succeeded, and all that it said. */
export interface Answer {
  ok: boolean;
  said: string;
}

export interface Jdk {
  java: string;
  javac: string;
  version: string;
}

/** The environment for Java. In the POSIX locale it could not read a name or an argument that is not ASCII. */
export function javaEnv(): NodeJS.ProcessEnv {
  return process.platform === 'linux' ? { ...process.env, LC_ALL: 'C.UTF-8' } : process.env;
}

/** Runs a tool such as javac, and returns whether it succeeded with all that it said. The signal kills it. */
export function runTool(
  tool: string,
  args: string[],
  { cwd, signal }: { cwd?: string; signal?: AbortSignal } = {},
): Promise<Answer> {
  return new Promise((resolve) => {
    execFile(
      tool,
      [...QUICK_START.map((flag) => `-J${flag}`), ...args],
      { env: javaEnv(), cwd, signal },
      (error, out, err) => resolve({ ok: !error, said: `${out}${err}`.trim() }),
    );
  });
}

/** The JDK in JAVA_HOME, or else on the PATH. */
export async function findJdk(): Promise<Jdk> {
  const { JAVA_HOME, PATH = '' } = process.env;
  const folders = [...(JAVA_HOME ? [path.join(JAVA_HOME, 'bin')] : []), ...PATH.split(path.delimiter)];
  const find = (name: string) =>
    folders.map((folder) => path.resolve(folder, name + SUFFIX)).find(existsSync);
  const javac = find('javac');
  if (!javac) {
    const problem = find('java')
      ? 'Java is installed, but its compiler, javac, is not.'
      : 'No JDK was found.';
    throw new CannotCompare(`${problem} The original has to be compiled and run.\n${HOW_TO_GET}`);
  }
  const { said } = await runTool(javac, ['-J-XshowSettings:properties', '-version']);
  const version = said.match(/^javac (\d[\d._]*)/m)?.[1];
  if (!version) throw new CannotCompare(`${javac} does not work: ${said}\n${HOW_TO_GET}`);
  if (Number.parseInt(version, 10) < OLDEST) {
    throw new CannotCompare(`${javac} is version ${version}, which is too old.\n${HOW_TO_GET}`);
  }
  // A version manager's javac is a shim, which picks a JDK by the working folder. Only the JDK itself knows where it is.
  const home = said.match(/^\s*java\.home = (.+?)\r?$/m)?.[1];
  const bin = home && existsSync(home) ? path.join(home, 'bin') : path.dirname(realpathSync(javac));
  const tool = (name: string) => path.join(bin, name + SUFFIX);
  return { javac: tool('javac'), java: tool('java'), version };
}

/** The error for classes that a later JDK has compiled. */
export function tooNew(label: string, needed: number, { version }: Jdk): CannotCompare {
  return new CannotCompare(
    `${label} was compiled for Java ${needed}, which is newer than this JDK, ${version}. Put JDK ${needed} or later on the PATH or in JAVA_HOME, or use a copy that was compiled for an older Java.`,
    'java-does-not-compile',
  );
}
