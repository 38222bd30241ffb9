import { rejectArgumentCount } from '../java/checks.js';
import { IllegalStateException } from '../java/exceptions.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import { perRun } from '../runtime/per-run.js';
import { AudioLine } from './audio-line.js';
import type { Recording } from './recording.js';
import { SAMPLE_RATE } from './samples.js';
import { readSamples, saveSamples } from './sound-files.js';

const NAME = 'StdAudioStereo';
const line = perRun(() => new AudioLine({ className: NAME, isStereo: true, playsFilesInBackground: false }));
const lastStopped = perRun((): { recording?: Recording } => ({}));

/**
 * Plays, reads and saves sound that has a left and a right channel. It is like {@link StdAudio}, and has a queue,
 * background sounds and a recording of its own.
 *
 * ```ts
 * // A tone that moves from the left ear to the right.
 * const n = 2 * StdAudioStereo.SAMPLE_RATE;
 * for (let i = 0; i < n; i++) {
 *   const sample = 0.5 * Math.sin((2 * Math.PI * 440 * i) / StdAudioStereo.SAMPLE_RATE);
 *   StdAudioStereo.play(sample * (1 - i / n), sample * (i / n));
 * }
 * StdAudioStereo.drain();
 * ```
 */
export class StdAudioStereo {
  /** The number of samples in a second, for each channel. */
  static readonly SAMPLE_RATE: number = SAMPLE_RATE;

  private constructor() {}

  /**
   * Plays one sample on both sides, clipped to between −1 and +1. It waits once about 0.1 s of sound is queued.
   * @throws IllegalArgumentException if the sample is NaN
   */
  static play(sample: number): void;
  /**
   * Plays one sample on each side.
   * @throws IllegalArgumentException if either is NaN
   */
  static play(left: number, right: number): void;
  /**
   * Plays the same samples on both sides. It returns about 0.1 s before their end.
   * @throws IllegalArgumentException if a sample is NaN
   */
  static play(samples: ArrayLike<number>): void;
  /**
   * Plays each side's samples. It returns about 0.1 s before their end.
   * @throws IllegalArgumentException if a sample is NaN, or the lengths differ
   */
  static play(left: ArrayLike<number>, right: ArrayLike<number>): void;
  /**
   * Plays a file, and waits for its end.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static play(filename: string): void;
  static play(...args: unknown[]): void {
    if (args.length === 1) line().play(args[0]);
    else if (args.length === 2) line().playSides(args[0], args[1]);
    else rejectArgumentCount(`${NAME}.play`, args.length, '(sample), (samples), (left, right) or (filename)');
  }

  /** Waits until every sample given to `play` has been heard. It does not wait for background sounds. */
  static drain(): void {
    line().player.drain();
  }

  /**
   * Starts a file and returns at once. Several can sound together. A program that reaches its last line lets them end.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static playInBackground(filename: string): void;
  /**
   * Starts samples and returns at once, so that a game can beep without stopping. You may change the array afterwards.
   * With one array, both sides play it.
   * @throws IllegalArgumentException if a sample is NaN, or the arrays differ in length
   */
  static playInBackground(left: ArrayLike<number>, right?: ArrayLike<number>): void;
  static playInBackground(sound: unknown, right?: unknown): void {
    const most = typeof sound === 'string' ? 1 : 2;
    if (arguments.length > most) warnOfExtraArguments(most, 'StdAudioStereo.playInBackground');
    line().startBackground('playInBackground', false, sound, right);
  }

  /**
   * Starts a file that repeats until `stopInBackground` or the end of the program, and returns at once.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static loopInBackground(filename: string): void;
  /**
   * Starts samples that repeat until `stopInBackground` or the end of the program, and returns at once.
   * With one array, both sides play it.
   * @throws IllegalArgumentException if a sample is NaN, or the arrays differ in length
   */
  static loopInBackground(left: ArrayLike<number>, right?: ArrayLike<number>): void;
  static loopInBackground(sound: unknown, right?: unknown): void {
    const most = typeof sound === 'string' ? 1 : 2;
    if (arguments.length > most) warnOfExtraArguments(most, 'StdAudioStereo.loopInBackground');
    line().startBackground('loopInBackground', true, sound, right);
  }

  /** Stops every background sound that this class started, loops included. */
  static stopInBackground(): void {
    line().player.stopBackground();
  }

  /**
   * Starts keeping what is given to `play`. No microphone is involved.
   * @throws IllegalStateException if a recording has already started
   */
  static startRecording(): void {
    line().startRecording();
  }

  /**
   * Ends the recording. Get its samples from `getRecordingLeft`, `getRecordingRight` or `getRecordingMono`.
   * @throws IllegalStateException if no recording has started
   */
  static stopRecording(): void {
    lastStopped().recording = line().stopRecording();
  }

  /**
   * The left channel of the last recording that was stopped.
   * @throws IllegalStateException if there is none
   */
  static getRecordingLeft(): number[] {
    return lastRecording('getRecordingLeft').toArray(0);
  }

  /**
   * The right channel of the last recording that was stopped.
   * @throws IllegalStateException if there is none
   */
  static getRecordingRight(): number[] {
    return lastRecording('getRecordingRight').toArray(1);
  }

  /**
   * The average of the two channels of the last recording that was stopped.
   * @throws IllegalStateException if there is none
   */
  static getRecordingMono(): number[] {
    return lastRecording('getRecordingMono').toArray();
  }

  /**
   * Returns the average of a file's channels, at 44,100 samples a second.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static read(filename: string): number[] {
    return readSamples('StdAudioStereo.read', filename);
  }

  /**
   * Returns a file's left channel, or its only one.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static readLeft(filename: string): number[] {
    return readSamples('StdAudioStereo.readLeft', filename, 0);
  }

  /**
   * Returns a file's right channel, or its only one.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static readRight(filename: string): number[] {
    return readSamples('StdAudioStereo.readRight', filename, 1);
  }

  /**
   * Saves one channel, as {@link StdAudio.save} does.
   * @throws IllegalArgumentException if the name has the wrong ending, or the file cannot be written
   */
  static save(filename: string, samples: ArrayLike<number>): void;
  /**
   * Saves two channels in a file whose name ends in `.wav`, `.au`, `.aif` or `.aiff`. Keep the samples between −1
   * and +1: as in Java, one outside that range wraps around, which sounds harsh.
   * @throws IllegalArgumentException if the lengths differ, the name has another ending, or the file cannot be written
   */
  static save(filename: string, left: ArrayLike<number>, right: ArrayLike<number>): void;
  static save(filename: string, ...channels: ArrayLike<number>[]): void {
    const method = 'StdAudioStereo.save';
    if (channels.length > 2) {
      rejectArgumentCount(method, 1 + channels.length, '(filename, samples) or (filename, left, right)');
    }
    saveSamples(method, filename, channels.length === 2 ? channels : [channels[0]]);
  }
}

function lastRecording(getter: string): Recording {
  const { recording } = lastStopped();
  if (recording) return recording;
  throw new IllegalStateException(
    `${NAME}.${getter}: no recording has been finished. Call ${NAME}.startRecording(), play, and then ${NAME}.stopRecording().`,
  );
}
