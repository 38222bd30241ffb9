import fs from 'node:fs';
import path from 'node:path';
import { adapt } from './adapt.js';
import type { Toolchain } from './compile.js';
import { decodeSource } from './encoding.js';
import { isLibraryCopy } from './library.js';
import { codeOnly, packageOf } from './scan.js';

/** A Java file, whose text need not be what is on disk. */
export interface Source {
  path: string;
  text: string;
}

/** `its/package/File.java` */
function nameOf({ path: file, text }: Source): string {
  return [...packageOf(text), path.basename(file)].join('/');
}

/** Copies of a folder's sources, and of the packages that they name: plain UTF-8, adapted, and less any copy of the library. */
export class SourceTree {
  /** The folder that the package tree starts in. */
  readonly root: string;
  /** Where the copies go. */
  readonly copies: string;
  readonly #visited = new Set<string>();
  readonly #own = new Map<string, Set<string>>();
  readonly #added: Map<string, string>;

  /** The `added` sources belong to the program wherever they lie. With `isWhole`, they are all that it has. */
  constructor(
    private readonly folder: string,
    private readonly packages: string[],
    private readonly tools: Toolchain,
    added: Source[],
    private readonly isWhole: boolean,
  ) {
    const isInPackageFolder = folder.endsWith(path.join(path.sep, ...packages));
    this.root = isInPackageFolder ? path.join(folder, ...packages.map(() => '..')) : folder;
    this.copies = fs.mkdtempSync(path.join(tools.scratch, 'sources'));
    this.#added = new Map(added.map((source) => [nameOf(source), source.path]));
    this.#copyPackage(packages.join('.'));
    for (const source of added) this.copy(source, this.copies);
  }

  /** The program's own classes in a package, compiled or not. */
  ownClasses(packageName: string): Set<string> {
    let names = this.#own.get(packageName);
    if (!names) {
      const prefix = packageName.replaceAll('.', '/');
      const added = [...this.#added.keys()].filter((name) => path.posix.parse(name).dir === prefix);
      const files = this.#filesOf(packageName).filter((file) => !isLibraryCopy(file));
      names = new Set([...added, ...files].map((file) => path.parse(file).name));
      this.#own.set(packageName, names);
    }
    return names;
  }

  /** The user's file for a source that is named by its package, as `its/package/File.java`. */
  locate(name: string): string {
    const folder = this.#folderOf(name.split('/').slice(0, -1).join('.'));
    return this.#added.get(name) ?? path.join(folder, path.basename(name));
  }

  /** Copies one source into its package in a tree, and returns the copy's path. */
  copy(source: Source, tree: string, packageName = packageOf(source.text).join('.')): string {
    const { library, jdk } = this.tools;
    const hasOwn = (other: string, name: string) => this.ownClasses(other || packageName).has(name);
    const context = { library, jdkVersion: Number.parseInt(jdk.version, 10), hasOwn };
    const copy = path.join(tree, ...packageName.split('.'), path.basename(source.path));
    for (const named of new Set(codeOnly(source.text).match(/(?<![\w.])(?:[a-z]\w*\.)+(?=[A-Z*])/g)))
      this.#copyPackage(named.slice(0, -1));
    fs.mkdirSync(path.dirname(copy), { recursive: true });
    fs.writeFileSync(copy, adapt(source.text, path.parse(source.path).name, context));
    return copy;
  }

  #copyPackage(packageName: string): void {
    if (this.#visited.has(packageName)) return;
    this.#visited.add(packageName);
    for (const file of this.#filesOf(packageName)) {
      const isAdded = this.#added.has(
        [...packageName.split('.').filter(Boolean), path.basename(file)].join('/'),
      );
      if (!file.endsWith('.java') || isAdded || isLibraryCopy(file)) continue;
      this.copy({ path: file, text: decodeSource(file, this.tools.encoding).text }, this.copies, packageName);
    }
  }

  #folderOf(packageName: string): string {
    return packageName === this.packages.join('.')
      ? this.folder
      : path.join(this.root, ...packageName.split('.'));
  }

  #filesOf(packageName: string): string[] {
    const folder = this.#folderOf(packageName);
    if (this.isWhole || !fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) return [];
    const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
    return files.filter(
      (file) => /\.(java|class)$/.test(file) && fs.statSync(file, { throwIfNoEntry: false })?.isFile(),
    );
  }
}
