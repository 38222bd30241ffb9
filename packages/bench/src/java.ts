// The Java side. Its jobs call the library's API, which is a course's jar or else java/jdk: bare calls of JDK classes.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { benchFile, type Report, type RunOptions, runCommand } from './processes.js';

const ALGS4 = 'edu.princeton.cs.algs4';

export class JavaSide {
  readonly #classes: string;
  readonly #jar: string | undefined;
  readonly #compiled = new Set<string>();

  constructor(folder: string, jar?: string) {
    this.#classes = path.join(folder, 'classes');
    this.#jar = jar;
  }

  /** What to call this side in the table, for a job in which the library wraps `jdkClass`. */
  label(jdkClass: string): string {
    return this.#jar ? path.basename(this.#jar) : `JDK ${jdkClass}`;
  }

  /** Runs a class of java/jobs, compiled beforehand with any further source files that it needs. */
  run(className: string, args: unknown[], options: RunOptions, sources: string[] = []): Promise<Report> {
    const classPath = [this.#classes, ...(this.#jar ? [this.#jar] : [])].join(path.delimiter);
    if (!this.#compiled.has(className)) this.#compile(className, classPath, sources);
    return runCommand('java', ['-cp', classPath, className, ...args], options);
  }

  /** Makes a class of java/jobs a provider of one of the JDK's services. */
  provide(service: string, className: string): void {
    const folder = path.join(this.#classes, 'META-INF/services');
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, service), className);
  }

  #compile(className: string, classPath: string, extraSources: string[]): void {
    const inPackage =
      this.#jar && readFileSync(this.#jar).includes(`${ALGS4.replaceAll('.', '/')}/StdIn.class`);
    const folders = this.#jar ? ['java/jobs'] : ['java/jobs', 'java/jdk'];
    const sources = folders.flatMap((folder) =>
      readdirSync(benchFile(folder)).map((name) => benchFile(`${folder}/${name}`)),
    );
    mkdirSync(this.#classes, { recursive: true });
    for (const source of [...sources, ...extraSources]) {
      const text = (inPackage ? `import ${ALGS4}.*; ` : '') + readFileSync(source, 'utf8');
      writeFileSync(path.join(this.#classes, path.basename(source)), text);
    }
    const main = path.join(this.#classes, `${className}.java`);
    const javac = spawnSync('javac', [
      '-encoding',
      'UTF-8',
      '-cp',
      classPath,
      '-sourcepath',
      this.#classes,
      '-d',
      this.#classes,
      main,
    ]);
    if (javac.error) throw new Error('the Java side needs a JDK, 17 or later, and javac is not on the PATH');
    if (javac.status !== 0) throw new Error(`the Java side does not compile:\n${javac.stderr}`);
    this.#compiled.add(className);
  }
}

/** The first line of `java -version`. */
export function javaVersion(): string {
  return spawnSync('java', ['-version'], { encoding: 'utf8' }).stderr?.match(/.*version.*/)?.[0] ?? 'no JDK';
}
