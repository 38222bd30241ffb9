// A process that is killed cannot remove its temporary folders. So each bears its owner's name, and a later one does it.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { attempt } from './working-plan.js';

const OWNED = /^stdlib-[a-z]+-(\d+)-([\da-f]+)-\w{6}$/;
const swept = new Set<string>();
let ownMachine: string | undefined;

/** Containers may share one temporary folder, and each has process ids of its own. */
function machine(): string {
  ownMachine ??= process
    .getBuiltinModule('node:zlib')
    .crc32(`${os.hostname()} ${attempt(() => fs.readlinkSync('/proc/self/ns/pid'))}`)
    .toString(16);
  return ownMachine;
}

function hasEnded(processId: number): boolean {
  try {
    // Signal 0 only asks.
    process.kill(processId, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

function removeAbandoned(parent: string): void {
  for (const name of attempt(() => fs.readdirSync(parent)) ?? []) {
    const [, owner, ownersMachine] = OWNED.exec(name) ?? [];
    if (ownersMachine === machine() && hasEnded(Number(owner)))
      attempt(() => removeTree(path.join(parent, name)));
  }
}

/** Makes an empty folder, and returns its real path. `kind` is a word in lower case, for its name. */
export function temporaryFolder(kind: string): string {
  const parent = fs.realpathSync.native(os.tmpdir());
  if (!swept.has(parent)) removeAbandoned(parent);
  swept.add(parent);
  return fs.mkdtempSync(path.join(parent, `stdlib-${kind}-${process.pid}-${machine()}-`));
}

/** Removes a file or a folder, even if a program has made part of it read-only. It follows no link. */
export function removeTree(top: string): void {
  const remove = () => fs.rmSync(top, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlock(top);
    if (attempt(() => fs.lstatSync(top))) remove();
  }
}

function unlock(folder: string): void {
  if (!attempt(() => fs.lstatSync(folder))?.isDirectory()) return;
  fs.chmodSync(folder, 0o700);
  for (const name of fs.readdirSync(folder)) unlock(path.join(folder, name));
}
