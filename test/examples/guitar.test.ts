import { Color, StdAudio } from '@course/stdlib';
import { expect, test } from 'vitest';
import { resultOf, rgbAt } from './run-example.js';

const play = (keys) =>
  resultOf('more/Guitar', '', {
    events: [
      { at: 500, type: keys },
      { at: 2000, type: 'q' },
    ],
  });
const tenthFrom = (sound, seconds) => sound.slice(seconds * StdAudio.SAMPLE_RATE).slice(0, 4410);
const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);

/** The pitch, from 200 to 600 Hz, whose period is the shift at which the samples best match themselves. */
function pitchOf(samples) {
  const periods = Array.from({ length: 147 }, (_, i) => 74 + i);
  const matches = periods.map((period) =>
    samples.slice(period).reduce((sum, sample, i) => sum + sample * samples[i], 0),
  );
  return StdAudio.SAMPLE_RATE / periods[matches.indexOf(Math.max(...matches))];
}

test.for([
  ['a', 261.63],
  ['t', 369.99],
  ['H', 440],
  ['k', 523.25],
])('%s plucks a string at %d Hz, which dies away', async ([key, hertz]) => {
  const { sound } = await play(key);
  expect(energy(tenthFrom(sound, 0.3))).toBe(0);
  expect(Math.abs(pitchOf(tenthFrom(sound, 1)) / hertz - 1)).toBeLessThan(0.01);
  expect(energy(tenthFrom(sound, 1.8))).toBeLessThan(energy(tenthFrom(sound, 1)) / 2);
});

test('only the last key played is lit', async () => {
  const { picture } = await play('as');
  expect(rgbAt(picture, 0.5 / 8, 0.3)).toBe(Color.WHITE.getRGB());
  expect(rgbAt(picture, 1.5 / 8, 0.3)).toBe(new Color(255, 190, 70).getRGB());
});

test('other keys are silent', async () => {
  const { sound } = await play('z1 \n');
  expect(energy(sound)).toBe(0);
});
