// Simulates the timer of Windows, on which a wait ends only at a tick. No real time passes.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const TICK = 15.625;
let time: number;
let waits: number;

beforeEach(() => {
  [time, waits] = [3, 0];
  vi.resetModules();
  vi.stubEnv('STDLIB_CLOCK', 'real');
  vi.stubEnv('STDLIB_PICTURE', '');
  vi.spyOn(process, 'uptime').mockImplementation(() => time / 1000);
  vi.spyOn(Atomics, 'wait').mockImplementation((_cells, _index, _value, milliseconds) => {
    waits++;
    time = Math.ceil((time + milliseconds) / TICK) * TICK + 0.1;
    return 'timed-out';
  });
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const pretendToBeOn = (platform) => vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);

function timeOf(work) {
  const start = time;
  work();
  return time - start;
}

test.for([
  [1, 0],
  [5, 0],
  [16, 0],
  [20, 0],
  [20, 7],
  [100, 0],
])('pause(%d) after %d ms of work keeps its pace, and sleeps rather than spins', async ([pause, work]) => {
  const { StdDraw } = await import('../../src/draw/std-draw.ts');
  // The canvas must load its binary for the real platform.
  StdDraw.setCanvasSize(1, 1);
  pretendToBeOn('win32');
  const taken = timeOf(() => {
    for (let frame = 0; frame < 1000; frame++) {
      time += work;
      StdDraw.pause(pause);
    }
  });
  expect(taken).toBeGreaterThanOrEqual(1000 * (pause + work) - 1e-6);
  expect(taken).toBeLessThan(1000 * (pause + work) + TICK + 1);
  expect(waits).toBeLessThanOrEqual(taken / TICK + 1);
});

test('a long stall is not made up by a rush of frames', async () => {
  const { sleep } = await import('../../src/runtime/clock.ts');
  pretendToBeOn('win32');
  vi.mocked(Atomics.wait).mockImplementationOnce(() => {
    time += 5000;
    return 'timed-out';
  });
  sleep(20);
  expect(timeOf(() => sleep(100))).toBeGreaterThanOrEqual(100 - 16);
});

test('on other systems no sleep is ever cut short', async () => {
  const { sleep } = await import('../../src/runtime/clock.ts');
  pretendToBeOn('linux');
  const times = Array.from({ length: 20 }, () => timeOf(() => sleep(20)));
  expect(Math.min(...times)).toBeGreaterThanOrEqual(20);
});

test.for([5, 10, 20])("a Draw's timer of %d ms ticks at its rate", async (period) => {
  const { Timer } = await import('../../src/draw/input/timer.ts');
  const { sleep } = await import('../../src/runtime/clock.ts');
  pretendToBeOn('win32');
  let ticks = 0;
  const timer = new Timer(period, () => ++ticks > 0);
  sleep(10_000);
  timer.stop();
  expect(Math.abs(ticks - 10_000 / period)).toBeLessThanOrEqual(1);
});
