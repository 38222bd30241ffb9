// What a device is given and when, on a clock that the test moves. A real clock can stall, which is heard as a gap.
import { expect, test } from 'vitest';
import { Mixer } from '../../src/audio/playback/mixer.js';
import { BACKLOG } from '../../src/audio/playback/output.js';
import { Pacer } from '../../src/audio/playback/pacer.js';
import { SampleQueue } from '../../src/audio/playback/queue.js';
import { firstDifference, RATE, ramp, trimmed } from './sounds.js';

/** Milliseconds between ticks: a mixer thread that is often late. */
const TICKS = [10, 10, 25, 10, 3, 30, 10];

/** Runs the mixer for two seconds, letting the program act before each tick. Returns the left channel. */
function listen(act) {
  const queue = new SampleQueue();
  const mixer = new Mixer(queue);
  const pacer = new Pacer(queue, mixer);
  const left = [];
  for (let tick = 0, time = 0; time < 2000; time += TICKS[tick++ % TICKS.length]) {
    expect(left.length, 'the device has not run dry').toBeGreaterThanOrEqual((time * RATE) / 1000);
    act({ time, queue, mixer, pacer });
    left.push(...pacer.next(time, 0).filter((_, i) => i % 2 === 0));
  }
  return left;
}

const stereoRamp = () => Int16Array.from(ramp(RATE).flatMap((value) => [value, value]));

test('samples that a program keeps queued are played with no gap', () => {
  const samples = ramp(RATE);
  const left = listen(({ queue, pacer }) => {
    while (queue.written < samples.length && queue.written - pacer.heard < BACKLOG) {
      queue.push(samples[queue.written], 0);
    }
  });
  expect(firstDifference(trimmed(left), samples)).toBeUndefined();
});

test('a background sound is played with no gap', () => {
  const left = listen(({ time, mixer }) => time === 20 && mixer.apply({ play: stereoRamp(), loop: false }));
  expect(firstDifference(trimmed(left), ramp(RATE))).toBeUndefined();
});

test('a loop falls silent within a tenth of a second of being stopped', () => {
  const left = listen(({ time, mixer }) => {
    if (time === 0) mixer.apply({ play: stereoRamp(), loop: true });
    if (time >= 1300) mixer.apply('stop');
  });
  expect(trimmed(left).length / RATE).toBeGreaterThanOrEqual(1.3);
  expect(trimmed(left).length / RATE).toBeLessThan(1.4);
});
