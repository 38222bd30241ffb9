import fs from 'node:fs';
import path from 'node:path';
import { IllegalArgumentException } from '../index.js';

const MAX_BYTES_READ = 2 ** 28;

/** Makes a folder that holds these files. */
export function writeFolder(folder: string, files: Record<string, string | Uint8Array>): void {
  fs.mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    const file = path.resolve(folder, name);
    if (!file.startsWith(folder + path.sep)) {
      throw new IllegalArgumentException(
        `runProgram: the file "${name}" would be outside the working folder.`,
      );
    }
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
}

/** The ordinary files under a folder, by their names with `/` between the parts. Huge ones are left out. */
export function readFolder(folder: string): Record<string, Buffer> {
  const files: Record<string, Buffer> = {};
  let room = MAX_BYTES_READ;
  function visit(prefix: string): void {
    for (const entry of fs.readdirSync(path.join(folder, prefix), { withFileTypes: true })) {
      const name = prefix + entry.name;
      if (entry.isDirectory()) visit(`${name}/`);
      if (!entry.isFile() || fs.statSync(path.join(folder, name)).size > room) continue;
      files[name] = fs.readFileSync(path.join(folder, name));
      room -= files[name].length;
    }
  }
  if (fs.existsSync(folder)) visit('');
  return files;
}
