// Puts seeded questions to a live JDK and to the library, and expects the same answers. Unlike calls.ts, it asks only
// about what Oracle.java spells out, and it asks JDK 17 too.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { expect } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';

const ORACLE = fileURLToPath(new URL('Oracle.java', import.meta.url));

/** Marks a number as a Java int. Any other is a double. */
export class Int {
  constructor(value) {
    this.value = value;
  }
}

/** The value as the library takes it. */
export const plain = (value) => (value instanceof Int ? value.value : value);

function encode(value) {
  if (Array.isArray(value)) return `[${value.map(encode)}]`;
  if (value instanceof Int) return `i${value.value}`;
  if (Number.isNaN(value)) return 'd7ff8000000000000';
  if (typeof value === 'number')
    return `d${new BigUint64Array(Float64Array.of(value).buffer)[0].toString(16)}`;
  if (typeof value === 'string') return `s${Buffer.from(value, 'utf16le').swap16().toString('hex')}`;
  return value === null ? 'null' : `${typeof value === 'bigint' ? 'l' : 'b'}${value}`;
}

/** A call's result or exception, in the oracle's words. */
export function outcome(call) {
  try {
    return encode(call());
  } catch (error) {
    return `!${error.name}`;
  }
}

function readable(answer) {
  return answer
    .replace(/\bd([\da-f]+)/g, (_, hex) => inspect(Buffer.from(hex.padStart(16, '0'), 'hex').readDoubleBE()))
    .replace(/\bs([\da-f]*)\b/g, (_, hex) =>
      JSON.stringify(Buffer.from(hex, 'hex').swap16().toString('utf16le')),
    );
}

/** The JDK on the PATH, and also the one that JAVA17_HOME names. */
function javas(context) {
  const older = process.env.JAVA17_HOME;
  needProgram(context, 'javac');
  return [needProgram(context, 'java'), ...(older ? [path.join(older, 'bin/java')] : [])];
}

/** Each question is a list of values. `answer` gets the same list, and returns the library's outcome. */
export function expectAgreement(context, topic, questions, answer, { asksOlder = true } = {}) {
  const input = questions.map((values) => `${topic} ${values.map(encode).join(' ')}\n`).join('');
  const ours = questions.map(answer);
  for (const java of javas(context).slice(0, asksOlder ? 2 : 1)) {
    const run = spawnSync(java, ['-XX:TieredStopAtLevel=1', ORACLE], {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    });
    expect(run.status, run.stderr).toBe(0);
    const theirs = run.stdout.trimEnd().split(/\r?\n/);
    expect(theirs).toHaveLength(questions.length);
    // Java 17 cannot judge a format whose double it spells with other digits than Java 21.
    const judged = [...questions.keys()].filter((i) => theirs[i] !== 'unsure');
    expect(judged.length).toBeGreaterThan(0.9 * questions.length);
    const differences = judged
      .filter((i) => ours[i] !== theirs[i])
      .slice(0, 8)
      .map(
        (i) =>
          `${inspect(questions[i], { breakLength: Infinity, compact: true })}: ${readable(ours[i])}, but ${java} says ${readable(theirs[i])}`,
      );
    expect(differences).toEqual([]);
  }
}
