import { expect, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';

test('a stopwatch counts seconds from when it was made, on either clock', async () => {
  const body =
    'StdDraw.pause(300); const watch = new Stopwatch(); StdDraw.pause(250); StdOut.print(watch.elapsedTime());';
  expect((await run(body, { env: { STDLIB_CLOCK: 'virtual' } })).stdout).toBe('0.25');
  expect(Number((await run(body)).stdout)).toBeGreaterThanOrEqual(0.25);
});

test("StopwatchCPU counts this thread's work, and neither sleep nor another thread's", async (context) => {
  if (process.platform !== 'linux' && !process.threadCpuUsage) context.skip('needs Linux, or Node 22.19');
  const { stdout } = await run(`import { Worker } from 'node:worker_threads';
    const used = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
    new Worker('for (;;);', { eval: true }).unref();
    const stopwatch = new StopwatchCPU();
    const start = used();
    while (used() < start + 0.3) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    const idle = stopwatch.elapsedTime();
    const middle = used();
    while (stopwatch.elapsedTime() < idle + 0.05);
    console.log(JSON.stringify([idle, used() - middle]));`);
  const [idle, wholeProcess] = JSON.parse(stdout);
  expect(idle).toBeLessThan(0.1);
  expect(wholeProcess).toBeGreaterThan(0.04);
});
