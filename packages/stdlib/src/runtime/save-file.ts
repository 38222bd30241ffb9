import fs from 'node:fs';
import path from 'node:path';
import { fileError } from './file-errors.js';
import { writeFully } from './standard-streams.js';

/**
 * Writes a file whole or not at all: the pieces go to a neighbour, which then takes the file's place.
 * @throws IllegalArgumentException naming the cause
 */
export function saveFile(method: string, name: string, ...pieces: Uint8Array[]): void {
  try {
    const old = fs.statSync(name, { throwIfNoEntry: false });
    // A device or a pipe must be written to, never replaced.
    if (old && !old.isFile()) writePieces(name, 'w', pieces);
    else replace(old ? fs.realpathSync(name) : name, old, pieces);
  } catch (error) {
    throw fileError(method, 'write', name, error);
  }
}

function replace(file: string, old: fs.Stats | undefined, pieces: Uint8Array[]): void {
  if (old) fs.accessSync(file, fs.constants.W_OK);
  const draft = path.join(path.dirname(file), `.saving-${process.pid}-${process.hrtime.bigint()}`);
  try {
    writePieces(draft, 'wx', pieces);
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, file);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw error;
  }
}

function writePieces(file: string, flags: string, pieces: Uint8Array[]): void {
  const descriptor = fs.openSync(file, flags);
  try {
    for (const piece of pieces) writeFully(descriptor, piece);
  } finally {
    fs.closeSync(descriptor);
  }
}
