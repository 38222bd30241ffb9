// Sounds by file name: finding, limits, messages and the cache.
import { checkArray, checkNumber, reject } from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { edition } from '../runtime/current-edition.js';
import { checkFileName } from '../runtime/find-file.js';
import { findResource } from '../runtime/resource.js';
import { saveFile } from '../runtime/save-file.js';
import { lengthOf, toMono, toStereo } from './formats/convert.js';
import { encoderFor } from './formats/encode.js';
import { identify } from './formats/identify.js';
import { type Layout, type Source, Unreadable } from './formats/layout.js';
import { fitsInMemory } from './number-array.js';
import { checkSameLength } from './sample-checks.js';
import { durationOf, MAX_MINUTES, MAX_SAMPLES, type Side, type Stereo, toInt16 } from './samples.js';
import { withSource } from './source.js';

const CACHE_BYTES = 128 * 2 ** 20;

/** Decoded sounds by version, the least recently played first. A game plays the same few again and again. */
const cache = new Map<string, Stereo>();

/** A file's samples, as `read` gives them: one side, or else the average of its channels. */
export function readSamples(method: string, name: string, side?: Side): number[] {
  return decode(method, name, (source, layout) => {
    if (fitsInMemory(lengthOf(layout))) return toMono(source, layout, edition(), side);
    throw new Unreadable(
      `lasts ${minutes(layout)} minutes, too long for the memory that Node was given. ` +
        'Set NODE_OPTIONS=--max-old-space-size=2048.',
    );
  });
}

/** A file's sound, ready to play. */
export function loadSound(method: string, name: string): Stereo {
  const { version } = findResource(method, name);
  const sound = cache.get(version) ?? decode(method, name, toStereo);
  cache.delete(version);
  let total = [...cache.values()].reduce((sum, kept) => sum + kept.byteLength, sound.byteLength);
  for (const [oldest, kept] of cache) {
    if (total <= CACHE_BYTES) break;
    cache.delete(oldest);
    total -= kept.byteLength;
  }
  cache.set(version, sound);
  return sound;
}

/** Writes one channel, or a left and a right, in the format that the name asks for. */
export function saveSamples(method: string, name: string, channels: ArrayLike<number>[]): void {
  checkFileName(method, name);
  const encode = encoderFor(name);
  if (!encode) reject(method, 'filename', name, 'end in .wav, .au, .aif or .aiff');
  const labels = channels.length === 1 ? ['samples'] : ['left', 'right'];
  for (const [side, label] of labels.entries()) checkArray(method, label, channels[side]);
  const { length } = channels[0];
  if (length > MAX_SAMPLES) {
    reject(method, `${labels[0]}.length`, length, `be at most ${MAX_SAMPLES} (${MAX_MINUTES} minutes)`);
  }
  if (channels.length === 2) checkSameLength(method, channels[0], channels[1]);

  const { fullScale } = edition();
  const values = new Int16Array(Math.max(0, length) * channels.length);
  for (const [side, samples] of channels.entries()) {
    for (let i = 0; i < length; i++) {
      if (typeof samples[i] !== 'number') checkNumber(method, `${labels[side]}[${i}]`, samples[i]);
      values[i * channels.length + side] = toInt16(samples[i], fullScale);
    }
  }
  saveFile(method, name, ...encode(values, channels.length));
}

function decode<T>(method: string, name: string, convert: (source: Source, layout: Layout) => T): T {
  try {
    return withSource(method, name, (source) => {
      const layout = identify(source);
      if (lengthOf(layout) <= MAX_SAMPLES) return convert(source, layout);
      throw new Unreadable(`lasts ${minutes(layout)} minutes, and the limit is ${MAX_MINUTES}.`);
    });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new IllegalArgumentException(`${method}: "${name}" ${error.message}`);
  }
}

function minutes(layout: Layout): number {
  return Math.ceil(durationOf(lengthOf(layout)) / 60_000);
}
