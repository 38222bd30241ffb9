import { createHash } from 'node:crypto';
import path from 'node:path';

/** Enough that two files never share a name, and a cache never holds an old one. */
const HASH_LENGTH = 10;

export const hashOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

/** A site's files, in memory. */
export class Site {
  /** By path from its top, with forward slashes. */
  readonly files = new Map<string, string | Uint8Array>();

  /** Adds a file under a name that changes with its content, and that needs no escaping in a URL. Returns its path. */
  add(folder: string, name: string, content: string | Uint8Array): string {
    const { name: stem, ext } = path.parse(name);
    // Some hosts leave out names that start with a dot or an underscore.
    const plain =
      stem
        .replace(/[^a-z\d]+/gi, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 60) || 'file';
    const file = `${folder}/${plain}-${hashOf(content).slice(0, HASH_LENGTH)}${ext}`;
    this.files.set(file, content);
    return file;
  }

  /** Adds an asset, as the script that hands it to a page or a worker. Returns its path. */
  addAsset(folder: string, name: string, content: string | Uint8Array, fileName = name): string {
    const text = typeof content === 'string' ? content : Buffer.from(content).toString('base64');
    return this.add(folder, `${fileName}.js`, `stdlibAsset(${toAscii(name)},${toAscii(text)})\n`);
  }
}

/** JSON that means the same whatever encoding a host claims for it. */
export function toAscii(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
