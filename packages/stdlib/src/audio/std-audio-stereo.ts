import { isArrayLike, reject, rejectArgumentCount } from '../java/checks.js';
import { IllegalStateException } from '../java/exceptions.js';
import { perRun } from '../runtime/per-run.js';
import { Player } from './playback/player.js';
import { checkNotRecording, checkRecording, Recording } from './recording.js';
import { checkSameLength, checkSample, checkSamples } from './sample-checks.js';
import { SAMPLE_RATE } from './samples.js';
import { loadSound, readSamples, saveSamples } from './sound-files.js';

const NAME = 'StdAudioStereo';
const PLAY = 'StdAudioStereo.play';

interface StereoRecording {
  left: Recording;
  right: Recording;
}

const state = perRun((): { player: Player; recording?: StereoRecording; finished?: StereoRecording } => ({
  player: new Player(),
}));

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
    const first = args[0];
    if (args.length === 2) playSides(first, args[1]);
    else if (args.length !== 1) {
      rejectArgumentCount(PLAY, args.length, '(sample), (samples), (left, right) or (filename)');
    } else if (typeof first === 'number') {
      checkSample(PLAY, 'sample', first);
      playSample(first, first);
    } else if (isArrayLike(first)) {
      checkSamples(PLAY, 'samples', first);
      playSamples(first, first);
    } else if (typeof first === 'string') playFile(first);
    else reject(PLAY, 'its argument', first, 'be a sample, an array of samples or a file name');
  }

  /** Waits until every sample given to `play` has been heard. It does not wait for background sounds. */
  static drain(): void {
    state().player.drain();
  }

  /**
   * Starts a file and returns at once. Several can sound together. A program that reaches its last line lets them end.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static playInBackground(filename: string): void {
    state().player.startBackground(loadSound('StdAudioStereo.playInBackground', filename), false);
  }

  /**
   * Starts a file that repeats until `stopInBackground` or the end of the program, and returns at once.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static loopInBackground(filename: string): void {
    state().player.startBackground(loadSound('StdAudioStereo.loopInBackground', filename), true);
  }

  /** Stops every background sound that this class started, loops included. */
  static stopInBackground(): void {
    state().player.stopBackground();
  }

  /**
   * Starts keeping what is given to `play`. No microphone is involved.
   * @throws IllegalStateException if a recording has already started
   */
  static startRecording(): void {
    checkNotRecording(NAME, state().recording);
    state().recording = { left: new Recording(NAME), right: new Recording(NAME) };
  }

  /**
   * Ends the recording. Get its samples from `getRecordingLeft`, `getRecordingRight` or `getRecordingMono`.
   * @throws IllegalStateException if no recording has started
   */
  static stopRecording(): void {
    const current = state();
    checkRecording(NAME, current.recording);
    current.finished = current.recording;
    current.recording = undefined;
  }

  /**
   * The left channel of the last recording that was stopped.
   * @throws IllegalStateException if there is none
   */
  static getRecordingLeft(): number[] {
    return finished('getRecordingLeft').left.toArray();
  }

  /**
   * The right channel of the last recording that was stopped.
   * @throws IllegalStateException if there is none
   */
  static getRecordingRight(): number[] {
    return finished('getRecordingRight').right.toArray();
  }

  /**
   * The average of the two channels of the last recording that was stopped.
   * @throws IllegalStateException if there is none
   */
  static getRecordingMono(): number[] {
    const { left, right } = finished('getRecordingMono');
    const samples = left.toArray();
    for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] + right.at(i)) / 2;
    return samples;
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

function finished(getter: string): StereoRecording {
  const recording = state().finished;
  if (recording) return recording;
  throw new IllegalStateException(
    `${NAME}.${getter}: no recording has been finished. Call ${NAME}.startRecording(), play, and then ${NAME}.stopRecording().`,
  );
}

function playSides(left: unknown, right: unknown): void {
  if (isArrayLike(left)) {
    checkSamples(PLAY, 'left', left);
    checkSamples(PLAY, 'right', right);
    checkSameLength(PLAY, left, right);
    playSamples(left, right);
  } else {
    checkSample(PLAY, 'left', left);
    checkSample(PLAY, 'right', right);
    playSample(left, right);
  }
}

function playSample(left: number, right: number): void {
  const { player, recording } = state();
  recording?.left.add(left);
  recording?.right.add(right);
  player.playSample(left, right);
}

function playSamples(left: ArrayLike<number>, right: ArrayLike<number>): void {
  const { player, recording } = state();
  recording?.left.addAll(left);
  recording?.right.addAll(right);
  player.playSamples(left, right);
}

function playFile(name: string): void {
  const { player, recording } = state();
  const sound = loadSound(PLAY, name);
  recording?.left.addAll(readSamples(PLAY, name, 0));
  recording?.right.addAll(readSamples(PLAY, name, 1));
  player.playSound(sound);
}
