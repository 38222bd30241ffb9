// Turns each recording of the Java library into a program, and checks that it does the same on this library.
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { deserialize } from 'node:v8';
import { expect, test } from 'vitest';
import { RECORDINGS, run, scratchFolder } from './programs.js';

/** A recorded value, as source code. */
function source(value) {
  if (Array.isArray(value)) return `[${value.map(source)}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if ('long' in value) return `${value.long}n`;
  if ('new' in value) return `new ${value.new}(${value.args.map(source)})`;
  return value.double ?? value.constant ?? source(value.doubles ?? value.float ?? value.char);
}

function stepSource(step) {
  const callee = step.call ?? `(${source(step.on)}).${step.method}`;
  const call = `(args) => { const result = ${callee}(...args); return ${step.inPlace ? 'args[0]' : 'result'}; }`;
  return `attempt(${call}, ${source(step.args)}, ${source(step.returns ?? null)}, ${step.throws});`;
}

const PRELUDE = `
  import { writeFileSync } from 'node:fs';
  import { serialize } from 'node:v8';
  const outcomes = [];
  const plain = (v) => v?.getRGB ? { argb: v.getRGB() } : v?.getStyle ? [v.getName(), v.getStyle(), v.getSize()] : v;
  function attempt(call, args, recorded, recordedClass) {
    try {
      outcomes.push({ value: plain(call(args)), recorded: plain(recorded) });
    } catch (error) {
      outcomes.push({ thrown: recordedClass && error instanceof recordedClass ? recordedClass.name : String(error) });
    }
  }`;

function expectSamples(samples, step) {
  const bytes = readFileSync(path.join(RECORDINGS, step.returnsSamples));
  const recorded = Array.from({ length: bytes.length / 2 }, (_, i) => bytes.readInt16LE(2 * i) / 32768);
  if (!step.resampled) return expect(samples).toEqual(recorded);
  expect(Math.abs(samples.length - recorded.length)).toBeLessThanOrEqual(8);
  const energy = (values) => values.reduce((sum, value) => sum + value * value, 0);
  const errors = recorded.slice(0, samples.length).map((value, i) => value - samples[i]);
  expect(energy(errors), 'within 60 dB').toBeLessThanOrEqual(energy(recorded) / 1e6);
}

function expectOutcome({ value, recorded, thrown }, step, tolerance) {
  const label = JSON.stringify(step).slice(0, 200);
  expect(thrown, label).toBe(step.throws);
  if (step.returnsSamples) expectSamples(value, step);
  else if (tolerance && Number.isFinite(recorded)) {
    expect(Math.abs(value - recorded), label).toBeLessThanOrEqual(tolerance * Math.abs(recorded));
  } else if ('returns' in step) expect(value, label).toEqual(recorded);
}

/** Declares one test for each recording of an area. `checkPicture(actual, recorded, kind)` judges the pictures. */
export function replayRecordings(area, checkPicture) {
  const cases = JSON.parse(readFileSync(path.join(RECORDINGS, `${area}.json`), 'utf8'));
  test.for(cases)(`does what Java recorded in ${area}: $name`, async (recording) => {
    const { steps, picture, writes } = recording;
    const folder = scratchFolder();
    symlinkSync(path.join(RECORDINGS, 'inputs'), path.join(folder, 'inputs'), 'junction');
    const ending = `${picture ? "StdDraw.save('actual.png');" : ''} writeFileSync('outcomes', serialize(outcomes));`;
    const body = [PRELUDE, ...steps.map(stepSource), ending].join('\n');
    const env = {
      STDLIB_EDITION: recording.edition ?? '',
      ...(recording.heard && { STDLIB_AUDIO: 'heard.wav', STDLIB_CLOCK: 'virtual' }),
    };
    const result = await run(body, { folder, input: recording.stdin, env });

    expect(result.status, result.stderr).toBe(0);
    expect(result.stdout).toBe(recording.stdout ?? '');
    const outcomes = deserialize(readFileSync(path.join(folder, 'outcomes')));
    for (const [i, step] of steps.entries()) expectOutcome(outcomes[i], step, recording.tolerance);
    if (recording.heard)
      expect(readFileSync(path.join(folder, 'heard.wav')).toString('hex', 44)).toBe(recording.heard);
    if (writes) {
      expect(readFileSync(path.join(folder, writes.file))).toEqual(
        readFileSync(path.join(RECORDINGS, writes.sameAs)),
      );
    }
    if (picture)
      checkPicture(path.join(folder, 'actual.png'), path.join(RECORDINGS, picture.file), picture.kind);
  });
}
