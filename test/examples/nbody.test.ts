import { readFileSync } from 'node:fs';
import { Color, StdAudio } from '@course/stdlib';
import { expect, test } from 'vitest';
import { inExamples, resultOf, rgbAt, testUsage } from './run-example.js';

const TUNE = inExamples('assets/orbit.mid');

test('one step pulls each body by the mass of the other', async () => {
  // The accelerations are G × 2e12 / 10² and G × 1e12 / 10².
  const input = '2 20\n0 0 0 0 1e12 Light #FFFFFF\n10 0 0 3 2e12 Heavy #FFFFFF\n';
  const { stdout } = await resultOf('more/NBody', '1 1', { input });
  expect(stdout.split('\n')).toEqual([
    '2',
    '2.00e+01',
    ' 1.3348e+00  0.0000e+00  1.3348e+00  0.0000e+00  1.0000e+12  Light',
    ' 9.3326e+00  3.0000e+00 -6.6740e-01  3.0000e+00  2.0000e+12  Heavy',
    '',
  ]);
});

test('half a year takes the Earth to the far side of the Sun, in print and in the picture', async () => {
  const input = readFileSync(inExamples('more/planets.txt'));
  const { stdout, picture } = await resultOf('more/NBody', '15778800 52596', { input });
  const [x, y] = /^.+Earth/m.exec(stdout)[0].trim().split(/ +/).map(Number);
  expect(Math.hypot(x / 1.496e11 + 1, y / 1.496e11)).toBeLessThan(0.03);
  expect(rgbAt(picture, 0.5 + x / 5e11, 0.5 + y / 5e11)).toBe(Color.decode('#5AA9FF').getRGB());
});

test('its tune plays for as long as the planets move', async () => {
  const { sound } = await resultOf('more/NBody', '25 1', { input: '0 1' });
  const tune = StdAudio.read(TUNE).slice(0, StdAudio.SAMPLE_RATE / 2);
  expect(sound.length).toBe(tune.length);
  expect(Math.max(...tune)).toBeGreaterThan(0.1);
  expect(tune.filter((sample, i) => Math.abs(sample - sound[i]) > 1e-4)).toEqual([]);
});

test('its tune is what MakeTune writes', async () => {
  const { files } = await resultOf('assets/MakeTune', 'orbit.mid');
  expect(Buffer.from(files['orbit.mid'])).toEqual(readFileSync(TUNE));
});

testUsage('more/NBody', ['', '100 0']);
