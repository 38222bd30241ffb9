// Talks to java/TypedTrees.java.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { packageFile } from '../paths.js';
import { CannotPort } from '../problems.js';
import { settleCompactClass } from './compact-files.js';
import { settleSuites } from './suites.js';
import { adopt, type Of, type SourceFile } from './tree.js';

const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xss16m'];
/** The properties whose numbers stand for a type or a symbol. */
const LINKS = new Set(
  'type symbol owner element outer arguments parts parameters returns signature function supertypes typeParameters overrides'.split(
    ' ',
  ),
);

/** The first error that javac found in a file. */
export interface CompileError {
  failed: string;
  line: number;
  code: string;
  message: string;
}

type Reply =
  | { done: true }
  | CompileError
  | { id: number; type?: object; symbol?: object }
  | { file: string; classes: Of<'Class'>[] };

/** One running compiler, which takes batch after batch. */
export class Compiler {
  readonly #process;
  readonly #lines;
  readonly #objects = new Map<number, object>();
  #said = '';

  constructor(java: string) {
    const program = fileURLToPath(packageFile('java/TypedTrees.java'));
    this.#process = spawn(java, [...QUICK_START, program], { windowsHide: true });
    this.#process.stderr.on('data', (bytes) => (this.#said += bytes));
    this.#process.on('error', (error) => (this.#said += error.message));
    // If Java has ended, the end of its output tells so.
    this.#process.stdin.on('error', () => {});
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
  }

  /** Fills in the classes of the wanted files that compile beside the others, and returns the errors. */
  async compile(wanted: SourceFile[], others: SourceFile[]): Promise<CompileError[]> {
    const files = [...wanted, ...others];
    const parts = files.flatMap((file, i) => [
      ...counted(file.name),
      Buffer.of(i < wanted.length ? 1 : 0),
      ...counted(file.text),
    ]);
    this.#process.stdin.write(Buffer.concat([Buffer.of(0), int(files.length), ...parts]));
    const errors: CompileError[] = [];
    while (true) {
      const { value, done } = await this.#lines.next();
      if (done) throw new CannotPort(`The Java compiler stopped. It said:\n${this.#said.trim()}`);
      // A JVM prints its own warnings among the replies.
      if (!value.startsWith('{')) continue;
      const reply: Reply = JSON.parse(value);
      if ('done' in reply) return errors;
      this.#link(reply);
      if ('failed' in reply) errors.push(reply);
      else if ('id' in reply) {
        const lists = reply.symbol && { typeParameters: [], supertypes: [], overrides: [] };
        Object.assign(this.#object(reply.id), lists, reply.type ?? reply.symbol);
      } else {
        const file = wanted.find(({ name }) => name === reply.file) as SourceFile;
        file.classes = reply.classes;
        for (const node of file.classes) adopt(node, file);
        settleCompactClass(file);
        settleSuites(file);
      }
    }
  }

  close(): void {
    this.#process.stdin.end();
  }

  /** An object can be named before it is described. */
  #object(id: number): object {
    const object = this.#objects.get(id) ?? {};
    this.#objects.set(id, object);
    return object;
  }

  #link(value: object, isLink = false): void {
    const record = value as Record<string, unknown>;
    for (const key in record) {
      const part = record[key];
      if (typeof part === 'object' && part) this.#link(part, Array.isArray(part) && LINKS.has(key));
      else if (typeof part === 'number' && (isLink || LINKS.has(key))) record[key] = this.#object(part);
    }
  }
}

function int(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

function counted(text: string): Buffer[] {
  const bytes = Buffer.from(text);
  return [int(bytes.length), bytes];
}
