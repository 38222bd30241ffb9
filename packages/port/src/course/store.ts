// The files that the tool keeps for itself in the folder of ports.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { readText } from '@course/compare';
import { CannotPort } from '../problems.js';

export const CHECKS_FOLDER = 'checks';
const VERSION = 1;

/** Git may change the ends of lines, and that is no edit. */
export function hashOf(content: string | Buffer): string {
  const text = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('hex').slice(0, 20);
}

/** Writes a whole file or none of it, and never through a link that has its name. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  const temporary = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(temporary, content);
  fs.renameSync(temporary, file);
}

export function readStored<T>(out: string, name: string, empty: T): T {
  const file = path.join(out, CHECKS_FOLDER, name);
  if (!fs.existsSync(file)) return empty;
  try {
    const { version, ...stored } = JSON.parse(readText(file));
    if (version !== VERSION) throw new Error('another version of stdlib-port wrote it');
    return { ...empty, ...stored };
  } catch (error) {
    throw new CannotPort(
      `${file} cannot be read (${(error as Error).message}). Delete it, and run again. No port will be lost.`,
    );
  }
}

export function store(out: string, name: string, value: object): void {
  replaceFile(
    path.join(out, CHECKS_FOLDER, name),
    `${JSON.stringify({ version: VERSION, ...value }, null, 1)}\n`,
  );
}
