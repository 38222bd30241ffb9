import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Color, StdAudio } from '@course/stdlib';
import { pictureDistance, runProgram } from '@course/stdlib/testing';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { REPO } from '../support/programs.js';
import { expectFailure } from './console.js';

const pathOf = (name) => path.join(REPO, 'examples', 'more', name);

/** Runs an example that should end well. */
async function run(name, options) {
  const result = await runProgram(pathOf(`${name}.ts`), { timeout: 100_000, ...options });
  expect({ status: result.status, stderr: result.stderr }).toEqual({ status: 0, stderr: '' });
  return result;
}

/** The RGB value at fractions of the picture's width and height, from the lower left. */
const rgbAt = (picture, x, y) =>
  picture.get(Math.floor(x * picture.width()), Math.floor((1 - y) * picture.height())).getRGB();

test.each([
  ['NBody', []],
  ['NBody', [100, 0]],
  ['Edges', []],
])('%s with the arguments %j explains its usage', async (name, args) => {
  expectFailure(await runProgram(pathOf(`${name}.ts`), { args }), `Usage: ${name} `);
});

describe('NBody', () => {
  test('one step pulls each body by the mass of the other', async () => {
    // The accelerations are G × 2e12 / 10² and G × 1e12 / 10².
    const input = '2 20\n0 0 0 0 1e12 Light #FFFFFF\n10 0 0 3 2e12 Heavy #FFFFFF\n';
    const { stdout } = await run('NBody', { args: [1, 1], input });
    expect(stdout.split(/\r?\n/)).toEqual([
      '2',
      '2.00e+01',
      ' 1.3348e+00  0.0000e+00  1.3348e+00  0.0000e+00  1.0000e+12  Light',
      ' 9.3326e+00  3.0000e+00 -6.6740e-01  3.0000e+00  2.0000e+12  Heavy',
      '',
    ]);
  });

  test('half a year takes the Earth to the far side of the Sun, in print and in the picture', async () => {
    const input = readFileSync(pathOf('planets.txt'));
    const { stdout, picture } = await run('NBody', { args: [15_778_800, 52_596], input });
    const [x, y] = /^.+Earth/m.exec(stdout)[0].trim().split(/ +/).map(Number);
    expect(Math.hypot(x / 1.496e11 + 1, y / 1.496e11)).toBeLessThan(0.03);
    expect(rgbAt(picture, 0.5 + x / 5e11, 0.5 + y / 5e11)).toBe(Color.decode('#5AA9FF').getRGB());
  });
});

describe('Guitar', () => {
  const play = (keys) =>
    run('Guitar', {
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

  test.each([
    ['a', 261.63],
    ['t', 369.99],
    ['H', 440],
    ['k', 523.25],
  ])('%s plucks a string at %d Hz, which dies away', async (key, hertz) => {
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
});

describe('Bubbles', () => {
  const WATER = new Color(14, 52, 86).getRGB();

  /** A point near the middle, where bubbles pass, that is well inside a bubble or well inside the water. */
  function findPoint(picture, inWater) {
    for (let y = 0.1; y < 0.85; y += 0.01) {
      for (let x = 0.4; x < 0.6; x += 0.01) {
        const around = [-0.02, 0.02].flatMap((d) => [rgbAt(picture, x + d, y), rgbAt(picture, x, y + d)]);
        if (around.every((rgb) => (rgb === WATER) === inWater)) return [x, y];
      }
    }
    throw new Error('The picture has no such point.');
  }

  test('a click pops a bubble, and scores when time is up', async () => {
    const point = findPoint((await run('Bubbles', { frames: 1 })).picture, false);
    const events = [{ at: 0, click: point }];
    const { picture } = await run('Bubbles', { events, frames: 2 });
    expect(rgbAt(picture, ...point)).toBe(WATER);
    expect((await run('Bubbles', { events })).stdout).toMatch(/^Score: [2-5]\s+$/);
  });

  test('a click on the water scores nothing, however long the button is held', async () => {
    const point = findPoint((await run('Bubbles', { frames: 1 })).picture, true);
    const { stdout } = await run('Bubbles', { events: [{ at: 0, click: point, hold: 20_000 }] });
    expect(stdout.trim()).toBe('Score: 0');
  });
});

describe('Edges', () => {
  test('outlines a square on a transparent ground, and leaves the flat parts white', async () => {
    const square = new PNG({ width: 12, height: 12 });
    for (let row = 3; row < 9; row++) {
      for (let col = 3; col < 9; col++) square.data[4 * (12 * row + col) + 3] = 255;
    }
    const { picture } = await run('Edges', { args: ['in.png'], files: { 'in.png': PNG.sync.write(square) } });
    const profile = [255, 255, 0, 0, 255, 255, 255, 255, 0, 0, 255, 255];
    expect(profile.map((_, col) => picture.get(col, 6).getRed())).toEqual(profile);
    expect(profile.map((_, row) => picture.get(6, row).getRed())).toEqual(profile);
  });

  test('a second file name saves the picture instead of showing it', async () => {
    const cat = pathOf('../assets/cat.png');
    const shown = await run('Edges', { args: [cat] });
    const saved = await run('Edges', { args: [cat, 'out.png'] });
    expect(saved.picture).toBeUndefined();
    expect(pictureDistance(shown.picture, saved.files['out.png'])).toBe(0);
  });
});
