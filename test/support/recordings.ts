// Turns each recording of the Java library into a program, and checks that it does the same on this library.
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { deserialize } from 'node:v8';
import { pictureDistance } from '@course/stdlib/testing';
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

/** The recordings in one file. */
export const recordingsOf = (area) => JSON.parse(readFileSync(path.join(RECORDINGS, `${area}.json`), 'utf8'));

/** The program that replays a recording, and its settings. It leaves what each step gave in the array `outcomes`. */
export function programFor({ steps, picture, edition, heard }) {
  return {
    body: [PRELUDE, ...steps.map(stepSource), picture ? "StdDraw.save('actual.png');" : ''].join('\n'),
    env: {
      STDLIB_EDITION: edition ?? '',
      ...(heard && { STDLIB_AUDIO: 'heard.wav', STDLIB_CLOCK: 'virtual' }),
    },
  };
}

/** Checks a run of that program. `fileOf(name)` gives the bytes of a file that it wrote. */
export function expectAsRecorded(recording, { stdout, outcomes, fileOf }, checkPicture) {
  const { name, steps, picture, writes, heard } = recording;
  expect(stdout, name).toBe(recording.stdout ?? '');
  for (const [i, step] of steps.entries()) expectOutcome(outcomes[i], step, recording.tolerance);
  if (heard) expect(fileOf('heard.wav').toString('hex', 44), name).toBe(heard);
  if (writes) expect(fileOf(writes.file), name).toEqual(readFileSync(path.join(RECORDINGS, writes.sameAs)));
  if (picture) checkPicture(fileOf('actual.png'), path.join(RECORDINGS, picture.file));
}

/** Declares one test for each recording of an area. `checkPicture(actual, recorded)` judges the pictures. */
export function replayRecordings(area, checkPicture) {
  test.for(recordingsOf(area))(`does what Java recorded in ${area}: $name`, async (recording) => {
    const folder = scratchFolder();
    symlinkSync(path.join(RECORDINGS, 'inputs'), path.join(folder, 'inputs'), 'junction');
    const { body, env } = programFor(recording);
    const ending = `
      import { writeFileSync } from 'node:fs';
      import { serialize } from 'node:v8';
      writeFileSync('outcomes', serialize(outcomes));`;
    const { status, stdout, stderr } = await run(body + ending, { folder, input: recording.stdin, env });
    expect(status, stderr).toBe(0);
    const fileOf = (name) => readFileSync(path.join(folder, name));
    expectAsRecorded(recording, { stdout, outcomes: deserialize(fileOf('outcomes')), fileOf }, checkPicture);
  });
}

/** The recordings of each edition's drawing. Their statements are both Java and JavaScript. */
export function drawingsOfEditions() {
  return recordingsOf('drawing-editions').flatMap(({ name, code, editions }) => {
    const statements = code.map((line) => `try { ${line}; } catch (error) { StdOut.println(error.name); }`);
    const body = `let d, e, g, h, p;\n${statements.join('\n')}`;
    return Object.entries(editions).map(([edition, recorded]) => ({ name, body, edition, ...recorded }));
  });
}

/** Checks the picture that one of those has saved. */
export function expectEditionsPicture({ name, edition, picture }, actual) {
  const recorded = path.join(RECORDINGS, picture);
  const label = `${name}, ${edition}`;
  if (/picture|grayscale/.test(name))
    expect(pictureDistance(recorded, actual, { threshold: 1 }), label).toBe(0);
  // XOR has no soft edges, so a pixel on a rim is wholly right or wholly wrong.
  else
    expect(pictureDistance(recorded, actual), label).toBeLessThanOrEqual(name.startsWith('xor') ? 0.2 : 0.02);
}

/** Makes a recording's calls on a binary stream, and returns those that went otherwise. It is also pasted into programs. */
export function binaryMismatches(stream, steps) {
  const plain = (value) => {
    if (typeof value !== 'object') return value;
    return 'long' in value ? BigInt(value.long) : (value.char ?? Number(Object.values(value)[0]));
  };
  return steps.filter(({ method, args, returns, throws }) => {
    try {
      return !Object.is(stream[method](...args.map(plain)), plain(returns)) || throws !== undefined;
    } catch (error) {
      return error.name !== throws;
    }
  });
}

/** The program whose listener was recorded. */
export const LISTENER_PROGRAM = `
  const draw = new Draw(); draw.setXscale(0, 512); draw.setYscale(512, 0);
  const listener = { keyTyped: (char) => console.log('keyTyped', char, draw.hasNextKeyTyped()) };
  for (const name of ['mousePressed', 'mouseDragged', 'mouseReleased', 'mouseClicked'])
    listener[name] = (x, y) => console.log(name, x, y, draw.isMousePressed());
  for (const name of ['keyPressed', 'keyReleased'])
    listener[name] = (code) => console.log(name, code, draw.isKeyPressed(code));
  draw.addListener(listener);`;
