// A vitest file's process may start no other, so it asks the grader to run each program. They talk through files.
import fs from 'node:fs';
import path from 'node:path';
import v8 from 'node:v8';
import type { RunOptions } from '@course/stdlib/testing';
import { type Scratch, scratchAt } from '@course/stdlib/tools';
import type { CaseRecording } from '../../judge/suite.js';
import type { Ended } from '../running/session.js';

export const POLL_MS = 5;

export interface Request {
  program: string;
  options: RunOptions;
}

export type Answer =
  { problem: string } | { ended: Ended; files: Record<string, Uint8Array>; run: CaseRecording['run'] };

export function exchangeIn({ results }: Scratch) {
  return {
    request: path.join(results, 'request'),
    answer: path.join(results, 'answer'),
    /** Where the results of the program that was asked for are moved to. */
    run: scratchAt(path.join(results, 'run')),
    /** The case with this number, once it has ended. */
    caseFile: (number: number) => path.join(results, `case-${number}`),
  };
}

/** The other side never sees half a message. */
export function send(file: string, message: Request | Answer | CaseRecording): void {
  fs.writeFileSync(`${file}.part`, v8.serialize(message));
  fs.renameSync(`${file}.part`, file);
}

/** Takes a message away, if there is one. */
export function receive<T>(file: string): T | undefined {
  if (!fs.existsSync(file)) return undefined;
  const bytes = fs.readFileSync(file);
  fs.rmSync(file);
  return v8.deserialize(bytes);
}
