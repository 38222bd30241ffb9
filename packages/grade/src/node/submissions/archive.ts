// Lists a folder or a zip in one way. Nothing is unpacked to disk, and no file is read until it is needed.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { Refusal } from '../../refusal.js';

export interface Item {
  /** As the zip or the folder has it, so it may lead anywhere. */
  path: string;
  size: number;
  /** A link could lead to the model, and is never followed. A folder is listed in case it is empty. */
  kind: 'file' | 'folder' | 'link';
  read(): Promise<Buffer>;
}

/** Folders that hold nothing that a student wrote. */
export const IGNORED_FOLDERS = /(?:^|\/)(node_modules|__MACOSX|\.git|\.vscode|\.idea|\.stdlib-grade)(?:\/|$)/;
/** What systems leave in any folder. */
export const SYSTEM_FILES = /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)$/i;

const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };
const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];

/** `isLeftOut` is asked of each whole path. */
export function listFolder(
  top: string,
  isLeftOut: (file: string) => boolean = () => false,
  below = '',
): Item[] {
  const entries = fs.readdirSync(path.join(top, below), { withFileTypes: true });
  return entries.flatMap((entry): Item[] => {
    const name = below + entry.name;
    const file = path.resolve(top, name);
    const read = () => fs.promises.readFile(file);
    if (isLeftOut(file)) return [];
    if (!entry.isDirectory())
      return [{ path: name, size: fs.lstatSync(file).size, kind: entry.isFile() ? 'file' : 'link', read }];
    const inside = IGNORED_FOLDERS.test(name) ? [] : listFolder(top, isLeftOut, `${name}/`);
    return [{ path: name, size: 0, kind: 'folder', read }, ...inside];
  });
}

/** macOS and others write UTF-8 without saying so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? 0x800 : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^(\.\/)+/, '');
}

/**
 * Lists a zip on disk or in memory. A file that holds more than it claims fails as it is read.
 * @throws Refusal if it is no zip, or has more entries than `most`
 */
export async function listZip(
  source: string | Buffer,
  name: string,
  most = Number.POSITIVE_INFINITY,
): Promise<Item[]> {
  const damaged = (cause: Error): never => {
    throw new Refusal(`${name} is damaged, or is not a zip (${cause.message.replace(/\.( .*)?$/, '')}).`, {
      cause,
    });
  };
  const opening =
    typeof source === 'string'
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(source, OPTIONS);
  const zip = await opening.catch(damaged);
  if (zip.entryCount > most)
    throw new Refusal(`${name} holds more than ${most.toLocaleString('en-US')} files.`);

  async function read(entry: yauzl.Entry): Promise<Buffer> {
    if (entry.isEncrypted()) throw new Refusal(`${name} is locked with a password.`);
    const bytes = await zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
    return crc32(bytes) === entry.crc32 ? bytes : damaged(new Error(`${nameOf(entry)} has a wrong checksum`));
  }
  const items: Item[] = [];
  try {
    for await (const entry of zip.eachEntry()) {
      const full = nameOf(entry);
      const isLink = ((entry.externalFileAttributes >>> 16) & TYPE_BITS) === LINK_TYPE;
      const clutter = IGNORED_FOLDERS.exec(full);
      // Of thousands of installed files, one item is enough.
      const path = (
        clutter && !full.includes('..') ? full.slice(0, clutter.index + clutter[0].length) : full
      ).replace(/\/$/, '');
      if (path === '' || (clutter && path === items.at(-1)?.path)) continue;
      const kind = clutter || full.endsWith('/') ? 'folder' : isLink ? 'link' : 'file';
      items.push({ path, size: entry.uncompressedSize, kind, read: () => read(entry) });
    }
  } catch (error) {
    damaged(error as Error);
  }
  return items;
}
