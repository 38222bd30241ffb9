import path from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/runtime/settings.js';

test.for([
  ['STDLIB_WINDOW', 'yes', 'auto, link or off'],
  ['STDLIB_PICTURE', 'out.svg', 'a file name ending in .png, .jpg, .jpeg, .gif, .bmp, .tif or .tiff'],
  ['STDLIB_AUDIO', 'out.mp3', 'auto, off or a file name ending in .wav'],
  ['STDLIB_CLOCK', 'fast', 'real or virtual'],
  ['STDLIB_FRAMES', '0', 'a whole number, 1 or more'],
  ['STDLIB_SEED', '9223372036854775808', 'a whole number that fits in a long (64 bits)'],
  ['STDLIB_EDITION', '2017', '2025, 2020, 2016 or classic'],
])('%s=%s is refused with the good values', ([name, value, allowed]) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must be ${allowed}, but it is "${value}".`);
});

test('settings forgive letter case and stray spaces, and an empty one is unset', () => {
  const env = {
    STDLIB_WINDOW: 'Off ',
    STDLIB_CLOCK: '',
    STDLIB_SEED: '-5',
    STDLIB_AUDIO: 'Song.WAV',
    CI: 'false',
  };
  expect(readSettings(env)).toMatchObject({
    window: 'off',
    clock: 'real',
    seed: -5n,
    audio: { file: path.resolve('Song.WAV') },
    inCI: false,
  });
});
