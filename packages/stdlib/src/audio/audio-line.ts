import { isArrayLike, reject } from '../java/checks.js';
import { IllegalStateException } from '../java/exceptions.js';
import { Player } from './playback/player.js';
import { Recording } from './recording.js';
import { checkSameLength, checkSample, checkSamples, checkSoundLength } from './sample-checks.js';
import { loadSound, readSamples } from './sound-files.js';

/** How StdAudio and StdAudioStereo differ. */
interface LineOptions {
  /** For messages. */
  className: string;
  isStereo: boolean;
  playsFilesInBackground: boolean;
}

/** What StdAudio and StdAudioStereo both do: check what is played, record it, and hand it to a player. Each has its own. */
export class AudioLine {
  readonly player = new Player();
  readonly #options: LineOptions;
  /** The name of `play`, for messages. */
  readonly #method: string;
  #recording: Recording | undefined;

  constructor(options: LineOptions) {
    this.#options = options;
    this.#method = `${options.className}.play`;
  }

  /** Plays a sample or an array of samples on both sides, or a file. */
  play(sound: unknown): void {
    if (typeof sound === 'number' && !Number.isNaN(sound)) this.#playSample(sound, sound);
    else this.#playOther(sound);
  }

  /** Plays a sample, or an array of samples, on each side. */
  playSides(left: unknown, right: unknown): void {
    const method = this.#method;
    if (isArrayLike(left)) {
      checkSamples(method, 'left', left);
      checkSamples(method, 'right', right);
      checkSameLength(method, left, right);
      this.#playSamples(left, right);
    } else {
      checkSample(method, 'left', left);
      checkSample(method, 'right', right);
      this.#playSample(left, right);
    }
  }

  /** Starts a file, samples, or samples for each side. `name` is that of the method that the program called. */
  startBackground(name: string, loop: boolean, sound: unknown, right?: unknown): void {
    const method = `${this.#options.className}.${name}`;
    if (typeof sound === 'string') {
      this.player.startBackground(loadSound(method, sound), loop);
      return;
    }
    if (!isArrayLike(sound)) reject(method, 'its argument', sound, 'be an array of samples or a file name');
    const label = right === undefined ? 'samples' : 'left';
    checkSoundLength(method, label, sound);
    checkSamples(method, label, sound);
    if (right === undefined) this.player.startSamples(sound, sound, loop);
    else {
      checkSamples(method, 'right', right);
      checkSameLength(method, sound, right);
      this.player.startSamples(sound, right, loop);
    }
  }

  startRecording(): void {
    const { className, isStereo } = this.#options;
    if (this.#recording) {
      throw new IllegalStateException(
        `${className}.startRecording: a recording has already started. Call ${className}.stopRecording() first.`,
      );
    }
    this.#recording = new Recording(className, isStereo);
  }

  stopRecording(): Recording {
    const { className } = this.#options;
    const recording = this.#recording;
    if (!recording) {
      throw new IllegalStateException(
        `${className}.stopRecording: no recording has started. Call ${className}.startRecording() first.`,
      );
    }
    this.#recording = undefined;
    return recording;
  }

  /** Kept out of `play`, so that V8 inlines that into a loop of single samples. */
  #playOther(sound: unknown): void {
    if (typeof sound === 'string') this.#playFile(sound);
    else if (isArrayLike(sound)) {
      checkSamples(this.#method, 'samples', sound);
      this.#playSamples(sound, sound);
    } else if (typeof sound === 'number') checkSample(this.#method, 'sample', sound);
    else reject(this.#method, 'its argument', sound, 'be a sample, an array of samples or a file name');
  }

  #playSample(left: number, right: number): void {
    this.#recording?.add(left, right);
    this.player.playSample(left, right);
  }

  #playSamples(left: ArrayLike<number>, right: ArrayLike<number>): void {
    this.#recording?.addAll(left, right);
    this.player.playSamples(left, right);
  }

  #playFile(name: string): void {
    const method = this.#method;
    const { isStereo, playsFilesInBackground } = this.#options;
    const sound = loadSound(method, name);
    if (isStereo) this.#recording?.addAll(readSamples(method, name, 0), readSamples(method, name, 1));
    else this.#recording?.addAll(readSamples(method, name));
    if (playsFilesInBackground) this.player.startBackground(sound, false);
    else this.player.playSound(sound);
  }
}
