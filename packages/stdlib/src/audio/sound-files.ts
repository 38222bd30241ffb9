// Sounds by file name: finding, limits, messages and the cache.
import { checkArray, checkNumber, reject } from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { checkFileName } from '../runtime/find-file.js';
import { findResource } from '../runtime/resource.js';
import { saveFile } from '../runtime/save-file.js';
import { lengthOf, toMono, toStereo } from './formats/convert.js';
import { encoderFor } from './formats/encode.js';
import { identify } from './formats/identify.js';
import { type Layout, type Source, Unreadable } from './formats/layout.js';
import { fitsInMemory } from './number-array.js';
import { durationOf, MAX_MINUTES, MAX_SAMPLES, type Stereo, toInt16 } from './samples.js';
import { withSource } from './source.js';

const CACHE_BYTES = 128 * 2 ** 20;

/** Decoded sounds by version, the least recently played first. A game plays the same few again and again. */
const cache = new Map<string, Stereo>();

/** A file's samples, as `StdAudio.read` gives them. */
export function readSamples(method: string, name: string): number[] {
  return decode(method, name, (source, layout) => {
    if (fitsInMemory(lengthOf(layout))) return toMono(source, layout);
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

/** Writes samples in the format that the name asks for. */
export function saveSamples(method: string, name: string, samples: ArrayLike<number>): void {
  checkFileName(method, name);
  const encode = encoderFor(name);
  if (!encode) reject(method, 'filename', name, 'end in .wav, .au, .aif or .aiff');
  checkArray(method, 'samples', samples);
  if (samples.length > MAX_SAMPLES) {
    reject(method, 'samples.length', samples.length, `be at most ${MAX_SAMPLES} (${MAX_MINUTES} minutes)`);
  }
  const values = new Int16Array(Math.max(0, samples.length));
  for (let i = 0; i < values.length; i++) {
    if (typeof samples[i] !== 'number') checkNumber(method, `samples[${i}]`, samples[i]);
    values[i] = toInt16(samples[i]);
  }
  saveFile(method, name, ...encode(values));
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
