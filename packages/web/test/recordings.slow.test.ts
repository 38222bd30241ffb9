// Every recording of the Java library, replayed in a browser's worker.
import path from 'node:path';
import { pictureDistance } from '@course/stdlib/testing';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { RECORDINGS, REPO } from '../../../test/support/programs.js';
import {
  binaryMismatches,
  drawingsOfEditions,
  expectAsRecorded,
  expectEditionsPicture,
  LISTENER_PROGRAM,
  programFor,
  recordingsOf,
} from '../../../test/support/recordings.js';
import { filesNamedIn, openWorkers } from './workers.js';

const LONG = { timeout: 600_000 };
const inputsOf = (body) => filesNamedIn(body, path.join(RECORDINGS, 'inputs'));

test.for(['stdin stdout in-statics text-and-sound-editions', 'random stats color audio stereo', 'draw'])(
  'a worker does what Java recorded in %s',
  LONG,
  async (areas, context) => {
    const { run } = await openWorkers(context);
    for (const recording of areas.split(' ').flatMap(recordingsOf)) {
      const { body, env } = programFor(recording);
      const result = await run(`${body} answer(outcomes);`, {
        env,
        input: recording.stdin,
        files: inputsOf(body),
      });
      expectAsRecorded(recording, { ...result, outcomes: result.value }, (actual, recorded) => {
        expect.soft(pictureDistance(recorded, actual), recording.name).toBeLessThanOrEqual(0.02);
      });
    }
  },
);

test("a worker draws what each edition's jar did, and its listener hears the same", LONG, async (context) => {
  const { run } = await openWorkers(context);
  for (const recording of drawingsOfEditions()) {
    const { name, body, edition } = recording;
    const { stdout, fileOf } = await run(body, { env: { STDLIB_EDITION: edition }, files: inputsOf(body) });
    expect(stdout, `${name}, ${edition}`).toBe(recording.stdout);
    if (recording.picture) expectEditionsPicture(recording, fileOf('out.png'));
  }
  const { events, stdout } = recordingsOf('listener');
  const env = { STDLIB_EVENTS: 'events.json', STDLIB_CLOCK: 'virtual', STDLIB_WINDOW: 'off' };
  const heard = await run(LISTENER_PROGRAM, { env, files: { 'events.json': JSON.stringify(events) } });
  expect(heard.stdout).toBe(stdout);
});

test("a worker's binary streams do what Java recorded", LONG, async (context) => {
  const { run } = await openWorkers(context);
  const streams = { BinaryIn: "new BinaryIn('in.bin')", BinaryOut: "new BinaryOut('out.bin')" };
  for (const { name, class: kind, steps, bytes } of recordingsOf('binary')) {
    const input = Buffer.from(bytes, 'hex');
    const body = `answer((${binaryMismatches})(${streams[kind] ?? kind}, ${JSON.stringify(steps)}));`;
    const result = await run(body, { input, files: { 'in.bin': input } });
    expect(result.value, name).toEqual([]);
    if (kind === 'BinaryOut') expect(result.fileOf('out.bin'), name).toEqual(input);
    if (kind === 'BinaryStdOut') expect(result.bytes, name).toEqual(input);
  }
});

test("a worker's collections do what Java recorded", LONG, async (context) => {
  const { run } = await openWorkers(context);
  const { outputFiles } = await build({
    entryPoints: [path.join(REPO, 'packages/stdlib/test/jdk/calls.ts')],
    bundle: true,
    write: false,
    globalName: 'calls',
    external: ['@course/*', 'node:*', 'vitest', '*/support/needs.js', '*/support/seeded.js'],
    define: { 'import.meta.url': '"file:///"' },
  });
  const recordings = recordingsOf('collections');
  // The rest of that file is for a live JDK, and needs only to load.
  const { value } = await run(`
    const calls = ((require) => { ${outputFiles[0].text}; return calls; })(
      (name) => /^@course|^node:url/.test(name) ? require(name) : { seeded: () => ({ seed: 1 }) });
    answer(${JSON.stringify(recordings)}.map((each) => calls.differenceIn(each, each.answers)));`);
  expect(value).toEqual(recordings.map(() => []));
});
