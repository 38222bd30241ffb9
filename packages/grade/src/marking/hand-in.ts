// The zip that a student hands in.
import { zipSync } from 'fflate';
import { type Files, toBytes, toText } from '../files.js';
import { Refusal } from '../refusal.js';

export const HAND_IN_LABEL = 'hand-in.json';
const VERSION = 1;

/** The student's files, and a label that says what they are. */
export function handInZip(title: string, files: Files): Uint8Array {
  const label = toBytes(`${JSON.stringify({ version: VERSION, assignment: title })}\n`);
  return zipSync({ ...Object.fromEntries(files), [HAND_IN_LABEL]: label });
}

/**
 * The title of the assignment that a label names, if it is one of ours.
 * @throws Refusal if the zip is of a later version
 */
export function readLabel(bytes: Uint8Array): string | undefined {
  let label: { version?: number; assignment?: string } | null;
  try {
    label = JSON.parse(toText(bytes));
  } catch {
    return undefined;
  }
  if (Number(label?.version) > VERSION)
    throw new Refusal('It was packed by a newer stdlib-grade than this one.');
  return typeof label?.assignment === 'string' ? label.assignment : undefined;
}
