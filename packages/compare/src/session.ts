// What a command or another tool holds while it compares programs.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { existing } from './files.js';
import { compile, type Toolchain } from './java/compile.js';
import { Compiler } from './java/compiler.js';
import { editionBeside, editionOfLibrary, type FoundEdition } from './java/edition.js';
import { findJdk } from './java/jdk.js';
import { Library } from './java/library.js';
import { buildStandIn } from './java/stand-in.js';
import { CannotCompare } from './model.js';
import { Original } from './original.js';
import { WorkingCopies } from './sides/working-copy.js';

export interface SessionOptions {
  /** The course's own library: jars, and folders of jars, classes or sources. With none, Java runs on the stand-in. */
  stdlib?: string[];
  /** More options for the JVM that runs each original. */
  javaOptions?: string[];
}

/** A JDK, a library and a warm compiler, shared by any number of comparisons. They may run at the same time. */
export class Session {
  readonly #tools: Toolchain;
  readonly #copies: WorkingCopies;
  readonly #editionsBeside = new Map<string, Promise<FoundEdition | undefined>>();

  /** @internal Use `openSession`. */
  constructor(
    tools: Toolchain,
    /** The edition of the course's library, if there is one and it could be told. */
    readonly edition: FoundEdition | undefined,
    /** Ends the compiler, and removes the temporary folder. */
    readonly close: () => void,
  ) {
    this.#tools = tools;
    this.#copies = new WorkingCopies(tools.scratch);
  }

  get jdkVersion(): string {
    return this.#tools.jdk.version;
  }

  /** A new empty folder for the caller's own files. It is removed with the session's. */
  newFolder(): string {
    return fs.mkdtempSync(path.join(this.#tools.scratch, 'folder'));
  }

  /**
   * Compiles a program with the classes that it uses. The sources in its folder are read once in a session.
   * @throws CannotCompare with the code `java-does-not-compile`
   */
  async compile(javaFile: string): Promise<Original> {
    const file = existing(javaFile);
    const folder = path.dirname(file);
    const program = await compile(file, this.#tools);
    if (!this.edition && !this.#editionsBeside.has(folder))
      this.#editionsBeside.set(folder, editionBeside(folder, this.#tools));
    const found = this.edition ?? (await this.#editionsBeside.get(folder));
    return new Original(file, program, {
      tools: this.#tools,
      copies: this.#copies,
      found,
      isOfLibrary: !!this.edition,
    });
  }
}

/** @throws CannotCompare if there is no JDK, or the library cannot be used */
export async function openSession({ stdlib = [], javaOptions = [] }: SessionOptions = {}): Promise<Session> {
  const places = stdlib.map((place) => existing(place, '.', { mayBeFolder: true }));
  const jdk = await findJdk();
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'stdlib-compare-')));
  const closing = new AbortController();
  const close = () => {
    process.off('exit', close);
    // A compiler that lived on would write the folder again.
    closing.abort();
    try {
      fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // On Windows a JVM that is still on its way out can hold a file. That must not change the verdict.
    }
  };
  process.on('exit', close);
  try {
    const standIn = await buildStandIn(jdk, scratch, closing.signal);
    const compiler = new Compiler(jdk, standIn, closing.signal);
    const library = await Library.open(places, standIn, compiler, scratch);
    if (places.length > 0 && !library.hasStandardClasses) {
      throw new CannotCompare(
        `There is no StdOut, StdDraw or other class of the library in ${stdlib.join(' or ')}.`,
      );
    }
    const tools = { jdk, compiler, library, scratch, javaOptions, trees: new Map() };
    return new Session(tools, places.length > 0 ? await editionOfLibrary(tools) : undefined, close);
  } catch (error) {
    close();
    throw error;
  }
}
