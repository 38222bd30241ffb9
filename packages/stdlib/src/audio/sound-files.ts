// Sounds by file name: finding, limits, messages and the cache.
import { checkArray, checkNumber, reject } from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { edition } from '../runtime/current-edition.js';
import { checkFileName } from '../runtime/find-file.js';
import { LruCache } from '../runtime/lru-cache.js';
import { observers } from '../runtime/observers.js';
import { findResource } from '../runtime/resource.js';
import { saveFile } from '../runtime/save-file.js';
import { withByteSource } from './byte-source.js';
import { lengthOf, toMono, toStereo } from './formats/convert.js';
import { encoderFor } from './formats/encode.js';
import { identify } from './formats/identify.js';
import { type ByteSource, type Layout, SoundError } from './formats/layout.js';
import { readTune } from './midi/read-tune.js';
import { isMidi } from './midi/tracks.js';
import { isTune, type Tune } from './midi/tune.js';
import { fitsInMemory } from './number-array.js';
import { checkSameLength, checkSoundLength } from './sample-checks.js';
import { durationOf, MAX_MINUTES, MAX_SAMPLES, type Side, toInt16 } from './samples.js';
import { memoryOf, type Sound, samplesOfTune } from './sound.js';

const CACHE_BYTES = 128 * 2 ** 20;

/** Decoded sounds by version. A game plays the same few again and again. */
const cache = new LruCache<string, Sound>(CACHE_BYTES, memoryOf);

/** A file's samples, as `read` gives them: one side, or else the average of its channels. */
export function readSamples(method: string, name: string, side?: Side): number[] {
  return decode(method, name, (source, content) => {
    const length = lengthOfContent(content);
    if (!fitsInMemory(length)) {
      throw new SoundError(
        `lasts ${minutes(length)} minutes, too long for the memory that Node was given. ` +
          'Set NODE_OPTIONS=--max-old-space-size=2048.',
      );
    }
    return isTune(content)
      ? samplesOfTune(reportTune(method, name, content), side)
      : toMono(source, content, edition(), side);
  });
}

/** A file's sound, ready to play. */
export function loadSound(method: string, name: string): Sound {
  const { version } = findResource(method, name);
  const sound = cache.get(version, () =>
    decode(method, name, (source, content) => (isTune(content) ? content : toStereo(source, content))),
  );
  return isTune(sound) ? reportTune(method, name, sound) : sound;
}

/** Writes one channel, or a left and a right, in the format that the name asks for. */
export function saveSamples(method: string, name: string, channels: ArrayLike<number>[]): void {
  checkFileName(method, name);
  const encode = encoderFor(name);
  if (!encode) reject(method, 'filename', name, 'end in .wav, .au, .aif or .aiff');
  const labels = channels.length === 1 ? ['samples'] : ['left', 'right'];
  for (const [side, label] of labels.entries()) checkArray(method, label, channels[side]);
  const { length } = channels[0];
  checkSoundLength(method, labels[0], channels[0]);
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

function decode<T>(
  method: string,
  name: string,
  convert: (source: ByteSource, content: Layout | Tune) => T,
): T {
  try {
    return withByteSource(method, name, (source) => {
      const content = isMidi(source) ? readTune(source) : identify(source);
      const length = lengthOfContent(content);
      if (length <= MAX_SAMPLES) return convert(source, content);
      throw new SoundError(`lasts ${minutes(length)} minutes, and the limit is ${MAX_MINUTES}.`);
    });
  } catch (error) {
    if (!(error instanceof SoundError)) throw error;
    throw new IllegalArgumentException(`${method}: "${name}" ${error.message}`);
  }
}

/** Tells the observers of a tune, and takes out its notes if one of them asks. */
function reportTune(method: string, filename: string, tune: Tune): Tune {
  for (const observer of observers) observer.midi?.({ method, filename });
  return observers.some(({ mutesMidi }) => mutesMidi) ? { ...tune, messages: new Int32Array() } : tune;
}

function lengthOfContent(content: Layout | Tune): number {
  return isTune(content) ? content.frames : lengthOf(content);
}

function minutes(length: number): number {
  return Math.ceil(durationOf(length) / 60_000);
}
