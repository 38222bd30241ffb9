import type { Page } from 'playwright-core';
import { type Bench, type Job, type Row, sized } from '../job.js';
import { memoryRow } from '../memory.js';
import { median } from '../race.js';
import { runInWindow } from '../window.js';

const LEAST_FRAME_RATE = 40;
const MOST_LATENCY_MS = 30;

/** Counts the frames that the page really puts on its canvas. */
function framesPerSecond(page: Page, seconds: number): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const context = document.querySelector('canvas').getContext('2d');
    const put = context.putImageData;
    let frames = 0;
    context.putImageData = (...args) => { frames++; put.apply(context, args); };
    const start = performance.now();
    setTimeout(() => resolve((1000 * frames) / (performance.now() - start)), ${1000 * seconds});
  })`);
}

/** Presses many keys, and then `q`. Returns when each of the many was pressed. */
export async function pressKeys(bench: Bench, page: Page): Promise<number[]> {
  const presses: number[] = [];
  for (let i = 0; i < sized(bench, 100); i++) {
    presses.push(Date.now());
    await page.keyboard.press('a');
    // Uneven gaps keep the presses out of step with the frames.
    await page.waitForTimeout(30 + ((i * 7) % 23));
  }
  await page.keyboard.down('q');
  return presses;
}

/** Judges when those reached a program that pauses for 20 ms after each frame. */
export function keyDelayRow(job: string, presses: number[], arrivals: number[]): Row {
  if (arrivals.length !== presses.length)
    throw new Error(`${arrivals.length} of ${presses.length} keys arrived`);
  const latency = median(arrivals.map((arrival, i) => arrival - presses[i]));
  return {
    job,
    ours: `${latency} ms`,
    against: 'its pause: 20 ms',
    result: `${(latency / 20).toFixed(2)}× the time`,
    target: `under ${MOST_LATENCY_MS} ms`,
    met: latency < MOST_LATENCY_MS,
  };
}

export const liveWindow: Job = async (bench) => {
  if (bench.scaling) return [];
  let presses: number[] = [];
  let frameRate = 0;
  const report = await runInWindow('game', [], { cwd: bench.folder }, async (page) => {
    frameRate = await framesPerSecond(page, 10 * bench.size);
    presses = await pressKeys(bench, page);
  });
  return [
    {
      job: '200 discs at pause(20), in a window',
      ours: `${frameRate.toFixed(1)} frames a second`,
      against: 'the pause allows 50',
      result: `${(frameRate / 50).toFixed(2)}× the rate`,
      target: `at least ${LEAST_FRAME_RATE} a second`,
      met: frameRate >= LEAST_FRAME_RATE,
    },
    keyDelayRow('from a key to that program', presses, report.arrivals as number[]),
  ];
};

export const windowMemory: Job = async (bench) => {
  if (bench.scaling) return [];
  const frames = sized(bench, 10_000);
  const report = await runInWindow('window-memory', [frames], { cwd: bench.folder });
  return [memoryRow(`memory, ${frames.toLocaleString('en-US')} frames in a window`, report)];
};
