import fs from 'node:fs';
import path from 'node:path';
import { readText } from '../files.js';
import { adapt } from './adapt.js';
import { isLibraryCopy, type Library } from './library.js';
import { codeOnly } from './scan.js';

/** Copies of a folder's sources, and of the packages that they name: plain UTF-8, adapted, and less any copy of the library. */
export class SourceTree {
  /** The folder that the package tree starts in. */
  readonly root: string;
  readonly #visited = new Set<string>();
  readonly #own = new Map<string, Set<string>>();

  constructor(
    private readonly folder: string,
    private readonly packages: string[],
    /** Where the copies go. */
    readonly copies: string,
    private readonly library: Library,
    private readonly jdkVersion: number,
  ) {
    const isInPackageFolder = folder.endsWith(path.join(path.sep, ...packages));
    this.root = isInPackageFolder ? path.join(folder, ...packages.map(() => '..')) : folder;
    this.#copyPackage(packages.join('.'));
  }

  /** The program's own classes in a package, compiled or not. */
  ownClasses(packageName: string): Set<string> {
    let names = this.#own.get(packageName);
    if (!names) {
      const files = this.#filesOf(packageName);
      names = new Set(files.filter((file) => !isLibraryCopy(file)).map((file) => path.parse(file).name));
      this.#own.set(packageName, names);
    }
    return names;
  }

  /** The user's file for a source that is named by its package, as `its/package/File.java`. */
  locate(name: string): string {
    return path.join(this.#folderOf(name.split('/').slice(0, -1).join('.')), path.basename(name));
  }

  /** Copies one file into a package of a tree, and returns the copy's path. */
  copy(file: string, packageName: string, tree = this.copies): string {
    const text = readText(file);
    const { library, jdkVersion } = this;
    const hasOwn = (other: string, name: string) => this.ownClasses(other || packageName).has(name);
    const copy = path.join(tree, ...packageName.split('.'), path.basename(file));
    fs.mkdirSync(path.dirname(copy), { recursive: true });
    fs.writeFileSync(copy, adapt(text, path.parse(file).name, { library, jdkVersion, hasOwn }));
    for (const named of new Set(codeOnly(text).match(/(?<![\w.])(?:[a-z]\w*\.)+(?=[A-Z*])/g)))
      this.#copyPackage(named.slice(0, -1));
    return copy;
  }

  #copyPackage(packageName: string): void {
    if (this.#visited.has(packageName)) return;
    this.#visited.add(packageName);
    for (const file of this.#filesOf(packageName)) {
      if (file.endsWith('.java') && !isLibraryCopy(file)) this.copy(file, packageName);
    }
  }

  #folderOf(packageName: string): string {
    return packageName === this.packages.join('.')
      ? this.folder
      : path.join(this.root, ...packageName.split('.'));
  }

  #filesOf(packageName: string): string[] {
    const folder = this.#folderOf(packageName);
    if (!fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) return [];
    const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
    return files.filter(
      (file) => /\.(java|class)$/.test(file) && fs.statSync(file, { throwIfNoEntry: false })?.isFile(),
    );
  }
}
