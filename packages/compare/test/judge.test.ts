// Verdicts on runs that are made up, since real ones like them would have to time out or break.
import { expect, test } from 'vitest';
import { judge } from '../src/judge/judge.js';
import { CannotCompare, withoutVerdict } from '../src/model.js';
import { verdictLine } from '../src/report/wording.js';
import { parseTrace } from '../src/trace/format.js';

const FILES = { java: import.meta.filename, ts: import.meta.filename };

/** A run that prints some text, and draws a point at each `x`. */
function runOf({ stdout = '', xs = [], stoppedBy }) {
  const entries = xs.map((x) => `${JSON.stringify(['call', 0, 'StdDraw.point', x, 0])}\n`);
  return {
    stdout: Buffer.from(stdout),
    stderr: '',
    status: stoppedBy ? null : 0,
    stoppedBy,
    ending: { how: stoppedBy ? 'stopped' : 'returned' },
    frames: [],
    files: new Map(),
    jpegs: [],
    trace: parseTrace(Buffer.from(entries.join('')), String),
  };
}

const judged = (java, ts) => judge({ java: runOf(java), ts: runOf(ts) }, { files: FILES, scenario: {} });
const slow = (run) => ({ ...run, stoppedBy: 'time' });

test.for([
  ['Java is stopped while behind the port', slow({ stdout: 'a\n' }), { stdout: 'a\nb\n' }, 'did-not-end'],
  ['Java is stopped after all that the port did', slow({ stdout: 'a\n' }), { stdout: 'a\n' }, 'differs'],
  ['the port is stopped while behind Java', { stdout: 'a\nb\n' }, slow({ stdout: 'a\n' }), 'differs'],
  ['both are stopped, one further on', slow({ stdout: 'a\n' }), slow({ stdout: 'a\nb\n' }), 'did-not-end'],
  [
    'both are stopped, after a wrong call',
    slow({ stdout: 'a\n', xs: [1] }),
    slow({ stdout: 'a\nb\n', xs: [2] }),
    'differs',
  ],
])('when %s, the reason is $3', ([, java, ts, reason]) => {
  expect(judged(java, ts).reason).toBe(reason);
});

test('an excerpt of a long line cuts no character in two', () => {
  const line = (digit) => ({ stdout: `${'课'.repeat(40)}${digit}${'课'.repeat(40)}` });
  expect(judged(line(1), line(2)).first.ts.text).toBe(`…"${'课'.repeat(17)}2${'课'.repeat(17)}"…`);
});

test('bytes that are not text are shown by their values', () => {
  const { java, ts } = judged({ stdout: [65, 0x80] }, { stdout: [65, 0x81] }).first;
  expect([java.text, ts.text]).toEqual(['"A\\x80"', '"A\\x81"']);
});

test('programs that were never run are not said to agree', () => {
  const comparison = withoutVerdict({}, new CannotCompare('The Java compiler has stopped.'));
  expect(verdictLine(comparison)).toBe('Could not compare. They were not run.');
});
