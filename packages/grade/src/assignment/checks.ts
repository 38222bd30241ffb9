// An assignment once its model has run: all that marking needs, and nothing of the model's source.
import { unzipSync, zipSync } from 'fflate';
import { type Files, toBytes, toText } from '../files.js';
import type { Recording } from '../judge/recording.js';
import { Refusal } from '../refusal.js';
import type { Aspect } from './format.js';
import type { Test } from './parse.js';

const VERSION = 1;
const INDEX = 'checks.json';
/** A zip's files need a date, and the same checks must give the same bytes. */
export const ZIP_DATE = new Date(2020, 0, 1);

interface CheckBase extends Omit<Test, 'input' | 'inputFile' | 'judge' | 'vitest' | 'program'> {
  /** The files that it runs or imports. */
  programs: string[];
  /** The teacher's modules that those import, or that they are. */
  provided: Files;
  /** What is put in the working folder. */
  data: Files;
}

/** A run of one program, which is compared with the model's. */
export interface ProgramCheck extends CheckBase {
  kind: 'program';
  input: Uint8Array;
  judge: Aspect[];
  expected: Recording;
}

/** A vitest file. */
export interface SuiteCheck extends CheckBase {
  kind: 'suite';
  suite: Suite;
  /** The names of its cases. */
  cases: string[];
}

export interface Suite {
  file: string;
  /** An ES module, which imports the student's files as `./` and their whole names. */
  code: string;
  /** What the file itself reads, such as an expected picture. The programs that it runs do not get these. */
  data: Files;
}

export type Check = ProgramCheck | SuiteCheck;

export interface Checks {
  title: string;
  edition: string;
  handIn: string[];
  starter: Files;
  tests: Check[];
}

export const withoutHidden = (checks: Checks): Checks => ({
  ...checks,
  tests: checks.tests.filter(({ hidden }) => !hidden),
});

/** A zip, with the bytes of each file, picture and sound once, and an index that refers to them. */
export function packChecks(checks: Checks): Uint8Array {
  const blobs = new Map<Uint8Array, number>();
  const index = JSON.stringify(
    { version: VERSION, ...checks },
    function (this: Record<string, unknown>, key, value) {
      // A Buffer has been through its own toJSON by now.
      const original = this[key];
      if (original instanceof Map) return { $map: [...original] };
      if (!(original instanceof Uint8Array)) return value;
      if (!blobs.has(original)) blobs.set(original, blobs.size);
      return { $bytes: blobs.get(original) };
    },
  );
  const files = Object.fromEntries([...blobs].map(([bytes, number]) => [number, bytes]));
  return zipSync({ [INDEX]: toBytes(index), ...files }, { mtime: ZIP_DATE, level: 1 });
}

/** @throws Refusal if the file is damaged, or of a later version */
export function unpackChecks(bytes: Uint8Array, name: string): Checks {
  let checks: Checks & { version: number };
  try {
    const files = unzipSync(bytes);
    checks = JSON.parse(toText(files[INDEX]), (_, value) =>
      value?.$map ? new Map(value.$map) : value?.$bytes === undefined ? value : files[value.$bytes],
    );
  } catch (cause) {
    throw new Refusal(`${name} is damaged. Take it again from the starter kit.`, { cause });
  }
  if (checks.version > VERSION)
    throw new Refusal(`${name} needs a newer stdlib-grade. Run npm install here.`);
  return checks;
}
