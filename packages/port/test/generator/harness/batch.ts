// Many programs in one folder.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { filesOf } from '../program.js';

/** A program as files. Its classes are named after a hash of it, so that no two programs' names clash. */
export function named({ tree, inputs }) {
  const texts = filesOf(tree);
  const name = `P${createHash('sha256')
    .update(JSON.stringify([texts, inputs]))
    .digest('hex')
    .slice(0, 14)}`;
  const renamed = (text) => text.replace(/\bMain/g, name);
  const files = Object.entries(texts).map(([each, text]) => ({
    name: `${renamed(each)}.java`,
    text: renamed(text),
  }));
  return { name, files, inputs };
}

/** Calls `work` with a temporary folder that has these files, each `{ name, text }`. */
export async function inFolder(files, work) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'random-programs-')));
  try {
    for (const { name, text } of files) fs.writeFileSync(path.join(folder, name), text);
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Runs each program on each of its inputs. Returns the replies by the programs' names. */
export async function runAll(worker, folder, programs, patience) {
  const requests = programs.flatMap(({ name, inputs }) => inputs.map((input) => [folder, name, ...input]));
  const replies = await worker.ask(requests, patience);
  return new Map(programs.map(({ name, inputs }) => [name, replies.splice(0, inputs.length)]));
}
