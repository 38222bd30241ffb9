import { checkNumber, isArrayLike, reject, rejectArgumentCount } from '../java/checks.js';
import { IllegalStateException } from '../java/exceptions.js';
import { edition } from '../runtime/current-edition.js';
import * as player from './playback/player.js';
import { Recording } from './recording.js';
import { SAMPLE_RATE } from './samples.js';
import { loadSound, readSamples, saveSamples } from './sound-files.js';

const PLAY = 'StdAudio.play';
let recording: Recording | undefined;

/**
 * Plays, reads and saves sound. A sound is a series of samples, 44,100 a second, each from −1 to +1.
 *
 * ```ts
 * import { StdAudio } from '@course/stdlib';
 *
 * // Concert A, for one second.
 * for (let i = 0; i < StdAudio.SAMPLE_RATE; i++) {
 *   StdAudio.play(0.5 * Math.sin((2 * Math.PI * 440 * i) / StdAudio.SAMPLE_RATE));
 * }
 * StdAudio.drain();
 * ```
 *
 * Files are WAV, AU or AIFF, up to 30 minutes long. A name is a URL, or is looked for in the working folder and
 * then beside the program.
 */
export class StdAudio {
  /** The number of samples in a second. */
  static readonly SAMPLE_RATE: number = SAMPLE_RATE;

  private constructor() {}

  /**
   * Plays one sample, clipped to between −1 and +1. It waits once about 0.1 s of sound is queued, so a loop of calls
   * runs at the speed of the sound.
   * @throws IllegalArgumentException if the sample is NaN
   */
  static play(sample: number): void;
  /**
   * Plays samples, each clipped to between −1 and +1. It returns about 0.1 s before their end, so that the next
   * ones follow without a gap.
   * @throws IllegalArgumentException if a sample is NaN
   */
  static play(samples: ArrayLike<number>): void;
  /**
   * Plays a file, and waits for its end. In the classic edition it returns at once, as `playInBackground` does.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static play(filename: string): void;
  static play(...args: unknown[]): void {
    if (args.length !== 1) rejectArgumentCount(PLAY, args.length, '(sample), (samples) or (filename)');
    const sound = args[0];
    if (typeof sound === 'number') playSample(sound);
    else if (typeof sound === 'string') playFile(sound);
    else if (isArrayLike(sound)) playSamples(sound);
    else reject(PLAY, 'its argument', sound, 'be a sample, an array of samples or a file name');
  }

  /** Waits until every sample given to `play` has been heard. It does not wait for background sounds. */
  static drain(): void {
    player.drain();
  }

  /**
   * Starts a file and returns at once. Several can sound together. A program that reaches its last line lets them end.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static playInBackground(filename: string): void {
    player.startBackground(loadSound('StdAudio.playInBackground', filename), false);
  }

  /**
   * Starts a file that repeats until `stopInBackground` or the end of the program, and returns at once.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static loopInBackground(filename: string): void {
    player.startBackground(loadSound('StdAudio.loopInBackground', filename), true);
  }

  /** Stops every background sound, loops included. */
  static stopInBackground(): void {
    player.stopBackground();
  }

  /**
   * Starts keeping what is given to `play`, for `stopRecording` to return. No microphone is involved.
   * @throws IllegalStateException if a recording has already started
   */
  static startRecording(): void {
    if (recording) {
      throw new IllegalStateException(
        'StdAudio.startRecording: a recording has already started. Call StdAudio.stopRecording() first.',
      );
    }
    recording = new Recording();
  }

  /**
   * Ends the recording, and returns the samples that were given to `play` during it.
   * @throws IllegalStateException if no recording has started
   */
  static stopRecording(): number[] {
    if (!recording) {
      throw new IllegalStateException(
        'StdAudio.stopRecording: no recording has started. Call StdAudio.startRecording() first.',
      );
    }
    const samples = recording.toArray();
    recording = undefined;
    return samples;
  }

  /**
   * Returns a file's samples, as one channel at 44,100 a second.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static read(filename: string): number[] {
    return readSamples('StdAudio.read', filename);
  }

  /**
   * Saves samples in a file whose name ends in `.wav`, `.au`, `.aif` or `.aiff`. Keep them between −1 and +1: as in
   * Java, a sample outside that range wraps around, which sounds harsh.
   * @throws IllegalArgumentException if the name has another ending, or the file cannot be written
   */
  static save(filename: string, samples: ArrayLike<number>): void {
    saveSamples('StdAudio.save', filename, samples);
  }

  /**
   * The older name of `loopInBackground`.
   * @deprecated Use {@link StdAudio.loopInBackground}.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static loop(filename: string): void {
    player.startBackground(loadSound('StdAudio.loop', filename), true);
  }

  /**
   * The older way to wait for queued samples. Sound can still be played afterwards.
   * @deprecated Use {@link StdAudio.drain}.
   */
  static close(): void {
    player.drain();
  }
}

function rejectSample(name: string, value: unknown): never {
  checkNumber(PLAY, name, value);
  reject(PLAY, name, value, 'be a number from -1 to 1', 'Look for 0 / 0, or arithmetic on undefined.');
}

function playSample(sample: number): void {
  if (Number.isNaN(sample)) rejectSample('sample', sample);
  recording?.add(sample);
  player.playSample(sample);
}

function playSamples(samples: ArrayLike<unknown>): void {
  for (let i = 0; i < samples.length; i++) {
    if (typeof samples[i] !== 'number' || Number.isNaN(samples[i])) rejectSample(`samples[${i}]`, samples[i]);
  }
  recording?.addAll(samples as ArrayLike<number>);
  player.playSamples(samples as ArrayLike<number>);
}

function playFile(name: string): void {
  const sound = loadSound(PLAY, name);
  recording?.addAll(readSamples(PLAY, name));
  if (edition().playsFilesInBackground) player.startBackground(sound, false);
  else player.playSound(sound);
}
