// Collects what a file takes from the library and from other files.
import path from 'node:path';
import { firstFree } from '../../analysis/names.js';
import type { Imported, Node } from '../../tree/nodes.js';

export class Imports {
  readonly #byModule = new Map<string, Imported[]>();

  /** `taken` has the names of the file's top level, and gets those of the imports. */
  constructor(readonly taken: Set<string>) {}

  /** Returns the name by which the file knows the import. */
  add(from: string, name: string, isValue: boolean, aliases: string[]): string {
    const names = this.#byModule.get(from) ?? [];
    this.#byModule.set(from, names);
    let found = names.find((each) => each.name === name);
    if (!found) {
      found = { name, isValue, alias: firstFree(aliases, (each) => this.taken.has(each)) };
      names.push(found);
      this.taken.add(found.alias);
    }
    found.isValue ||= isValue;
    return found.alias;
  }

  /** The library comes first. */
  declarations(): Node<'Import'>[] {
    const rank = (from: string) => (from.startsWith('.') ? from : ` ${from}`);
    return [...this.#byModule]
      .sort(([a], [b]) => rank(a).localeCompare(rank(b), 'en'))
      .map(([from, names]) => ({
        kind: 'Import',
        keyword: 'import',
        from,
        names: names.sort((a, b) => a.name.localeCompare(b.name, 'en')),
      }));
  }
}

/** How one file of the result names another. */
export function specifier(from: string, to: string): string {
  const relative = path.posix.relative(path.posix.dirname(`/${from}`), `/${to}`);
  // A specifier is a URL, in which these three mean something else.
  return (relative.startsWith('../') ? relative : `./${relative}`).replace(/[%#?]/g, encodeURIComponent);
}
