import { rejectArgumentCount } from '../java/checks.js';
import { edition } from '../runtime/current-edition.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import { perRun } from '../runtime/per-run.js';
import { AudioLine } from './audio-line.js';
import { SAMPLE_RATE } from './samples.js';
import { readSamples, saveSamples } from './sound-files.js';

const line = perRun(() => {
  const { playsFilesInBackground } = edition();
  return new AudioLine({ className: 'StdAudio', isStereo: false, playsFilesInBackground });
});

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
 * Files are WAV, AU, AIFF or MIDI, up to 30 minutes long. A name is a URL, or is looked for in the working folder and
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
   * Plays a file, and waits for its end. In the editions before 2025 it returns at once, as `playInBackground` does.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static play(filename: string): void;
  static play(...args: unknown[]): void {
    if (args.length !== 1)
      rejectArgumentCount('StdAudio.play', args.length, '(sample), (samples) or (filename)');
    line().play(args[0]);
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
   * @throws IllegalArgumentException if a sample is NaN
   */
  static playInBackground(samples: ArrayLike<number>): void;
  static playInBackground(sound: unknown): void {
    if (arguments.length > 1) warnOfExtraArguments(1, 'StdAudio.playInBackground');
    line().startBackground('playInBackground', false, sound);
  }

  /**
   * Starts a file that repeats until `stopInBackground` or the end of the program, and returns at once.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static loopInBackground(filename: string): void;
  /**
   * Starts samples that repeat until `stopInBackground` or the end of the program, and returns at once.
   * @throws IllegalArgumentException if a sample is NaN
   */
  static loopInBackground(samples: ArrayLike<number>): void;
  static loopInBackground(sound: unknown): void {
    if (arguments.length > 1) warnOfExtraArguments(1, 'StdAudio.loopInBackground');
    line().startBackground('loopInBackground', true, sound);
  }

  /** Stops every background sound, loops included. */
  static stopInBackground(): void {
    line().player.stopBackground();
  }

  /**
   * Starts keeping what is given to `play`, for `stopRecording` to return. No microphone is involved.
   * @throws IllegalStateException if a recording has already started
   */
  static startRecording(): void {
    line().startRecording();
  }

  /**
   * Ends the recording, and returns the samples that were given to `play` during it.
   * @throws IllegalStateException if no recording has started
   */
  static stopRecording(): number[] {
    return line().stopRecording().toArray();
  }

  /**
   * Returns a file's samples, as one channel at 44,100 a second.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static read(filename: string): number[] {
    if (arguments.length > 1) warnOfExtraArguments(1, 'StdAudio.read');
    return readSamples('StdAudio.read', filename);
  }

  /**
   * Saves samples in a file whose name ends in `.wav`, `.au`, `.aif` or `.aiff`. Keep them between −1 and +1: as in
   * Java, a sample outside that range wraps around, which sounds harsh.
   * @throws IllegalArgumentException if the name has another ending, or the file cannot be written
   */
  static save(filename: string, samples: ArrayLike<number>): void {
    if (arguments.length > 2) warnOfExtraArguments(2, 'StdAudio.save');
    saveSamples('StdAudio.save', filename, [samples]);
  }

  /**
   * The older name of `loopInBackground`.
   * @deprecated Use {@link StdAudio.loopInBackground}.
   * @throws IllegalArgumentException if the file is missing or cannot be read as a sound
   */
  static loop(filename: string): void {
    line().startBackground('loop', true, filename);
  }

  /**
   * The older way to wait for queued samples. Sound can still be played afterwards.
   * @deprecated Use {@link StdAudio.drain}.
   */
  static close(): void {
    line().player.drain();
  }
}
