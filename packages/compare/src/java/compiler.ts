import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { CannotCompare } from '../model.js';
import { type Answer, type Jdk, javaEnv, QUICK_START, tooNew } from './jdk.js';

const FLAGS = ['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-Xprefer:source', '-XDstringConcat=inline'];

/** One JVM that runs javac for a whole session: see harness/Compiler.java. The signal kills it. */
export class Compiler {
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #waiting: Array<(answer: Answer | CannotCompare) => void> = [];
  #failure: CannotCompare | undefined;

  constructor(
    private readonly jdk: Jdk,
    standIn: string,
    signal: AbortSignal,
  ) {
    this.#process = spawn(jdk.java, [...QUICK_START, '-classpath', standIn, 'harness.Compiler'], {
      env: javaEnv(),
      signal,
      killSignal: 'SIGKILL',
    });
    let complaints = '';
    this.#process.stderr.on('data', (text) => {
      complaints += text;
    });
    createInterface(this.#process.stdout).on('line', (line) => {
      // The JVM's own warnings come on the same stream.
      if (line.startsWith('{')) this.#waiting.shift()?.(JSON.parse(line));
    });
    const fail = () => {
      this.#failure = new CannotCompare(`The Java compiler has stopped. ${complaints}`.trim());
      for (const answer of this.#waiting.splice(0)) answer(this.#failure);
    };
    this.#process.on('close', fail).on('error', fail);
    this.#process.stdin.on('error', () => {});
  }

  javac(args: string[]): Promise<Answer> {
    return this.#ask(['javac', ...FLAGS, ...args]);
  }

  /** The classes in a jar or a folder, each with the names of its public methods. */
  async list(place: string, label: string): Promise<Map<string, string[]>> {
    const { ok, said } = await this.#ask(['list', place]);
    if (!ok)
      throw new CannotCompare(`${place} is not a jar or a folder of classes that can be read: ${said}`);
    const classes = said
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(' '));
    const needed = classes.reduce((newest, [, version]) => Math.max(newest, Number(version)), 0);
    if (needed > Number.parseInt(this.jdk.version, 10)) throw tooNew(label, needed, this.jdk);
    return new Map(classes.map(([name, , ...methods]) => [name, methods]));
  }

  async #ask(words: string[]): Promise<Answer> {
    const odd = words.find((word) => /[\t\r\n]/.test(word));
    if (odd)
      throw new CannotCompare(`Java cannot compile from a path with a tab or a line break in it: ${odd}`);
    const answer =
      this.#failure ??
      (await new Promise<Answer | CannotCompare>((resolve) => {
        this.#waiting.push(resolve);
        this.#process.stdin.write(`${words.join('\t')}\n`);
      }));
    if (answer instanceof CannotCompare) throw answer;
    return answer;
  }
}
