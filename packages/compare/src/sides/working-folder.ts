// Each program works in its own copy of the user's folders, so neither sees nor spoils what the other writes.
import fs from 'node:fs';
import path from 'node:path';

const MOST_FILES = 2000;
const MOST_BYTES = 2 ** 28;

/** Fills a new folder from others, the first of which wins. Returns a way to list what is then written in it. */
export function mirror(to: string, folders: string[]): () => Map<string, Buffer> {
  let files = 0;
  let bytes = 0;
  fs.mkdirSync(to, { recursive: true });
  // Breadth first, since files near the top are the ones that programs name. What does not fit is linked.
  const queue = [...new Set(folders)].map((folder) => [folder, to]);
  for (const [source, target] of queue) {
    for (const name of attempt(() => fs.readdirSync(source)) ?? []) {
      const [from, copy] = [path.join(source, name), path.join(target, name)];
      const stats = attempt(() => fs.statSync(from));
      const present = fs.lstatSync(copy, { throwIfNoEntry: false });
      if (!stats || name.startsWith('.') || name === 'node_modules' || name.startsWith('stdlib-compare-'))
        continue;
      const fits = files + queue.length < MOST_FILES && bytes + stats.size < MOST_BYTES;
      if (stats.isDirectory() && fits && (!present || present.isDirectory())) {
        fs.mkdirSync(copy, { recursive: true });
        queue.push([from, copy]);
      } else if (stats.isFile() && fits && !present) {
        attempt(() => {
          // Some of the system's files claim to be empty, and never end.
          if (stats.size === 0) fs.writeFileSync(copy, '');
          else fs.copyFileSync(from, copy, fs.constants.COPYFILE_FICLONE);
          fs.utimesSync(copy, 0, 0);
          files++;
          bytes += stats.size;
        });
      } else if (!present && (stats.isFile() || stats.isDirectory()))
        attempt(() => fs.symlinkSync(from, copy));
    }
  }
  return () => new Map(writtenIn(to, ''));
}

/** Copies are dated 1970, so a later date means that the program wrote the file. */
function* writtenIn(root: string, prefix: string): Generator<[string, Buffer]> {
  for (const entry of fs.readdirSync(path.join(root, prefix), { withFileTypes: true })) {
    const name = prefix + entry.name;
    if (entry.isDirectory()) yield* writtenIn(root, `${name}/`);
    else if (entry.isFile() && fs.statSync(path.join(root, name)).mtimeMs > 0) {
      yield [name, fs.readFileSync(path.join(root, name))];
    }
  }
}

/** A file that we may not read is one that the program could not have read either. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
