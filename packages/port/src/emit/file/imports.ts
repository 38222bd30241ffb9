// Collects what a file takes from the library and from its siblings.
import path from 'node:path';
import { firstFree } from '../../analysis/names.js';

export const LIBRARY = '@course/stdlib';

interface Import {
  from: string;
  /** `*` for a whole module. */
  name: string;
  alias: string;
  isValue: boolean;
}

export function outputName(javaName: string): string {
  return javaName.replace(/\.java$/, '.ts');
}

export class Imports {
  readonly #imports: Import[] = [];

  constructor(readonly fileName: string) {}

  has(alias: string): boolean {
    return this.#imports.some((each) => each.alias === alias);
  }

  /** Returns the name by which the file knows the import. */
  add(
    from: string,
    name: string,
    isValue: boolean,
    aliases: string[],
    isTaken: (name: string) => boolean,
  ): string {
    let found = this.#imports.find((each) => each.from === from && each.name === name);
    if (!found) {
      found = { from, name, isValue, alias: firstFree(aliases, (each) => isTaken(each) || this.has(each)) };
      this.#imports.push(found);
    }
    found.isValue ||= isValue;
    return found.alias;
  }

  /** What has to be loaded before the file runs, in order. A sibling is given by its Java name. */
  loaded(): string[] {
    return this.#sources().filter((from) => this.#imports.some((each) => each.from === from && each.isValue));
  }

  /** Takes what comes from some siblings from another file instead, and returns the exports by which that one passes it on. */
  redirect(siblings: string[], to: string): string {
    const exports = siblings.flatMap((from) =>
      this.#imports
        .filter((each) => each.from === from)
        .map((each) => {
          const { name, alias, isValue } = each;
          Object.assign(each, { from: to, name: alias });
          const what = name === '*' ? `* as ${alias}` : `{ ${name}${alias === name ? '' : ` as ${alias}`} }`;
          return `export ${isValue ? '' : 'type '}${what} from ${JSON.stringify(this.#specifier(from))};`;
        }),
    );
    return exports.join('\n');
  }

  write(): string {
    return this.#sources()
      .flatMap((from) => this.#statements(from))
      .join('\n');
  }

  #sources(): string[] {
    const rank = (from: string) => (from.endsWith('.java') ? this.#specifier(from) : ` ${from}`);
    return [...new Set(this.#imports.map(({ from }) => from))].sort((a, b) =>
      rank(a).localeCompare(rank(b), 'en'),
    );
  }

  #statements(from: string): string[] {
    const all = this.#imports.filter((each) => each.from === from);
    const tail = `from ${JSON.stringify(this.#specifier(from))};`;
    const whole = all
      .filter(({ name }) => name === '*')
      .map(({ alias, isValue }) => `import ${isValue ? '' : 'type '}* as ${alias} ${tail}`);
    const named = all.filter(({ name }) => name !== '*').sort((a, b) => a.name.localeCompare(b.name, 'en'));
    if (named.length === 0) return whole;
    const hasValue = named.some(({ isValue }) => isValue);
    const list = named.map(
      ({ name, alias, isValue }) =>
        `${hasValue && !isValue ? 'type ' : ''}${name}${alias === name ? '' : ` as ${alias}`}`,
    );
    return [...whole, `import ${hasValue ? '' : 'type '}{ ${list.join(', ')} } ${tail}`];
  }

  #specifier(from: string): string {
    if (!from.endsWith('.java')) return from;
    const relative = path.posix.relative(path.posix.dirname(`/${this.fileName}`), `/${outputName(from)}`);
    // A specifier is a URL, in which these three mean something else.
    return (relative.startsWith('../') ? relative : `./${relative}`).replace(/[%#?]/g, encodeURIComponent);
  }
}
