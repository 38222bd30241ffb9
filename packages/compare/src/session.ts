// What a command or another tool holds while it compares programs.
import fs from 'node:fs';
import path from 'node:path';
import { removeTree, temporaryFolder } from '@course/stdlib/tools';
import { existing } from './files.js';
import { compile, type ProgramSources, type Toolchain } from './java/compile.js';
import { Compiler } from './java/compiler.js';
import { copiesIn } from './java/copies.js';
import type { FoundEdition } from './java/edition.js';
import { checkEncoding } from './java/encoding.js';
import { findJdk } from './java/jdk.js';
import { Libraries } from './java/libraries.js';
import { Library } from './java/library.js';
import { buildStandIn } from './java/stand-in.js';
import { Original } from './original.js';
import { Sandboxes } from './sides/sandbox.js';

export interface SessionOptions {
  /** The course's own library: jars, and folders of jars, classes or sources. With none, Java runs on the stand-in. */
  stdlib?: string[];
  /** The encoding of the Java sources, as for javac: UTF-8 unless given. */
  encoding?: string | undefined;
  /** More options for the JVMs that run the originals. */
  javaOptions?: string[];
}

export interface CompileOptions extends ProgramSources {
  /**
   * This program's library, in place of the session's and of the copies beside the program. It may have single `.java`
   * and `.class` files too, which outrank the rest.
   */
  stdlib?: string[] | undefined;
  /** The encoding of this program's sources, in place of the session's. */
  encoding?: string | undefined;
}

interface Parts {
  tools: Toolchain;
  libraries: Libraries;
  stdlib: string[];
  portSandboxes: Sandboxes;
}

/** A JDK, a library and warm processes, shared by any number of comparisons. They may run at the same time. */
export class Session {
  readonly #parts: Parts;

  /** @internal Use `openSession`. */
  constructor(
    parts: Parts,
    /** The edition of the course's library, if there is one and it could be told. */
    readonly edition: FoundEdition | undefined,
    /** Ends the processes, and removes the temporary folder. */
    readonly close: () => void,
  ) {
    this.#parts = parts;
  }

  get jdkVersion(): string {
    return this.#parts.tools.jdk.version;
  }

  /** A new empty folder for the caller's own files. It is removed with the session's. */
  newFolder(): string {
    return fs.mkdtempSync(path.join(this.#parts.tools.scratch, 'folder'));
  }

  /**
   * Compiles a program with the classes that it uses. The sources in its folder are read once in a session.
   * @throws CannotCompare with the code `java-does-not-compile`
   */
  async compile(javaFile: string, options: CompileOptions = {}): Promise<Original> {
    const { libraries, stdlib, portSandboxes } = this.#parts;
    const { encoding = this.#parts.tools.encoding } = options;
    const file = options.sources ? path.resolve(javaFile) : existing(javaFile);
    const folder = path.dirname(file);
    const own = [file, ...(options.uses ?? []), ...(options.sources ?? []).map((source) => source.path)];
    const isOwn = (copy: string) => own.some((each) => path.parse(each).name === path.parse(copy).name);
    const places = options.stdlib ?? [...copiesIn(folder).filter((copy) => !isOwn(copy)), ...stdlib];
    const { library, edition } = await libraries.open(places, encoding);
    const tools = { ...this.#parts.tools, library, encoding };
    return new Original(file, await compile(file, options, tools), {
      tools,
      portSandboxes,
      found: edition ?? (await libraries.editionNear(folder)),
      isOfLibrary: !!edition && (options.stdlib ?? stdlib).length > 0,
    });
  }
}

/** @throws CannotCompare if there is no JDK, or the library cannot be used */
export async function openSession(options: SessionOptions = {}): Promise<Session> {
  const { encoding, javaOptions = [] } = options;
  const stdlib = (options.stdlib ?? []).map((place) => existing(place, '.', { mayBeFolder: true }));
  if (encoding) checkEncoding(encoding);
  const jdk = await findJdk();
  const scratch = temporaryFolder('compare');
  const [places, portSandboxes] = [new Sandboxes(scratch), new Sandboxes(scratch)];
  const closing = new AbortController();
  const close = () => {
    process.off('exit', close);
    // A process that lived on would write the folder again.
    closing.abort();
    places.close();
    portSandboxes.close();
    try {
      removeTree(scratch);
    } catch {
      // On Windows a JVM that is still on its way out can hold a file. That must not change the verdict.
    }
  };
  process.on('exit', close);
  try {
    const standIn = await buildStandIn(jdk, scratch, closing.signal);
    const compiler = new Compiler(jdk, standIn, closing.signal);
    const library = await Library.open([], standIn, compiler, scratch);
    const tools = { jdk, compiler, library, scratch, places, encoding, javaOptions, trees: new Map() };
    const libraries = new Libraries(tools);
    const { edition } = await libraries.open(stdlib, encoding);
    return new Session({ tools, libraries, stdlib, portSandboxes }, edition, close);
  } catch (error) {
    close();
    throw error;
  }
}
