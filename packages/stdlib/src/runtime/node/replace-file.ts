import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from '../open-file.js';
import { Descriptor } from './descriptors.js';

const DRAFT_NAME = /^\.saving-(\d+)-\d+$/;
/** How a system refuses to make or rename a draft, though the file itself may be open to writing. */
const REFUSALS = ['EACCES', 'EPERM', 'EBUSY'];
const sweptFolders = new Set<string>();

/**
 * Writes a file whole or not at all: the pieces go to a draft beside it, which then takes the file's place.
 * Where that is refused, as by Windows while a viewer has the file open, the file is overwritten where it is.
 */
export function replaceFile(name: string, pieces: Uint8Array[]): void {
  const old = fs.statSync(name, { throwIfNoEntry: false });
  // A device or a pipe must be written to, never replaced.
  if (old && !old.isFile()) writePieces(name, 'w', pieces);
  else replace(old ? fs.realpathSync(name) : name, old, pieces);
}

function replace(file: string, old: fs.Stats | undefined, pieces: Uint8Array[]): void {
  if (old) fs.accessSync(file, fs.constants.W_OK);
  const folder = path.resolve(path.dirname(file));
  removeAbandonedDrafts(folder);
  const draft = path.join(folder, `.saving-${process.pid}-${process.hrtime.bigint()}`);
  try {
    writePieces(draft, 'wx', pieces);
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, file);
  } catch (error) {
    removeIfPossible(draft);
    if (!REFUSALS.includes(errorCode(error) ?? '')) throw error;
    writePieces(file, 'w', pieces);
  }
}

/** Ctrl-C gives a synchronous program no chance to tidy up, so the next program to save in the folder does it. */
function removeAbandonedDrafts(folder: string): void {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  try {
    for (const name of fs.readdirSync(folder)) {
      const owner = Number(DRAFT_NAME.exec(name)?.[1]);
      // In a container, each run may get the same process id.
      if (owner === process.pid || (owner && hasEnded(owner))) removeIfPossible(path.join(folder, name));
    }
  } catch {
    // A folder that cannot be listed may still be written to.
  }
}

function hasEnded(processId: number): boolean {
  try {
    // Signal 0 only asks.
    process.kill(processId, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

function removeIfPossible(draft: string): void {
  try {
    fs.unlinkSync(draft);
  } catch {
    // It was never made, or it waits for a later save.
  }
}

function writePieces(file: string, flags: string, pieces: Uint8Array[]): void {
  const descriptor = new Descriptor(fs.openSync(file, flags));
  try {
    for (const piece of pieces) descriptor.write(piece);
  } finally {
    descriptor.close();
  }
}
