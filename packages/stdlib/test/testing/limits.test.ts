import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { run, scratchFolder, writeProgram } from '../../../../test/support/programs.js';

const MIB = 2 ** 20;
const submit = (body, options) => runProgram(writeProgram(scratchFolder(), body), options);

test.for([
  'for (const all = []; ; ) all.push({ at: all.length });',
  'for (const all = []; ; ) all.push(new Float64Array(1e6).fill(1));',
  'new Uint8Array(2e9).fill(1);',
  'new Array(3e7).fill(0.5).concat(new Array(3e7).fill(0.5));',
])('a program that takes too much memory is stopped: %s', async (body) => {
  const result = await submit(`StdOut.println('so far'); ${body}`, { maxMemory: 256 * MIB });
  expect(result).toMatchObject({ stdout: 'so far\n', status: null, stoppedBy: 'memory' });
});

test('the default limit stops a gigabyte, and keeps the picture', async () => {
  const result = await submit(`StdDraw.clear(Color.BLUE);
    for (const all = []; all.length < 200; ) all.push(new Float64Array(1e6).fill(1));`);
  expect([result.stoppedBy, result.picture.getARGB(0, 0)]).toEqual(['memory', 0xff0000ff | 0]);
});

test('garbage does not count against the limit', async () => {
  const churn = `const kept = Array.from({ length: 200 });
    for (let i = 0; i < 4000; i++) kept[i % 200] = new Array(40_000).fill(i);`;
  expect(await submit(churn, { maxMemory: 384 * MIB })).toMatchObject({ status: 0, stoppedBy: undefined });
});

test('half an hour of sound reads as an array, and does not swell the grader', async () => {
  const folder = scratchFolder();
  writeProgram(
    folder,
    'StdAudio.play([0.25]); StdDraw.pause(1_799_000); StdAudio.play([0.5, -0.5]);',
    'Long.mjs',
  );
  const { stdout, stderr } = await run(
    `import { readdirSync } from 'node:fs';
    import { runProgram } from '@course/stdlib/testing';
    const { sound } = await runProgram('Long.mjs');
    const facts = [Array.isArray(sound), sound.length, sound[0], sound.at(-1), sound.slice(-3), sound.indexOf(0)];
    const left = readdirSync('.').filter((name) => name.startsWith('stdlib-run'));
    console.log(JSON.stringify({ facts, left, bytes: 1024 * process.resourceUsage().maxRSS }));`,
    { folder, env: { TMPDIR: path.resolve(folder) } },
  );
  expect(stderr).toBe('');
  const { facts, left, bytes } = JSON.parse(stdout);
  expect(facts).toEqual([true, 1799 * 44_100 + 2, 0.25, -0.5, [0, 0.5, -0.5], 1]);
  expect(left).toEqual([]);
  expect(bytes).toBeLessThan(200 * MIB);
});
