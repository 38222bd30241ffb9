import fs from 'node:fs';
import { fileError } from '../../runtime/file-errors.js';
import { host } from '../../runtime/per-run.js';
import { notice } from '../../runtime/standard-streams.js';
import { wavHeader } from '../formats/wav.js';
import { clipToInt16, MAX_MINUTES, MAX_SAMPLES, SAMPLE_RATE, type Stereo } from '../samples.js';

const SETTING = 'STDLIB_AUDIO';
const FORMAT = { channels: 2, rate: SAMPLE_RATE, bytesPerSample: 2 };
const HEADER_SIZE = 44;
const FRAME_SIZE = 4;

/** The file of STDLIB_AUDIO. Its header follows each write, so it is a valid WAV however the program ends. */
export class Capture {
  private readonly descriptor: number;
  /** False once the file is full or cannot be written. */
  isOpen = true;
  /** The frames in the file. */
  private length = 0;

  constructor(private readonly file: string) {
    try {
      this.descriptor = fs.openSync(file, 'w+');
      host()?.on('close', () => fs.closeSync(this.descriptor));
      this.writeAt(0, wavHeader(FORMAT, 0));
    } catch (error) {
      throw fileError(SETTING, 'write', file, error);
    }
  }

  /** Mixes frames into the file at a position, and may change them. The system fills any gap with zeros, which are silence. */
  write(position: number, frames: Stereo): void {
    const end = Math.min(position + frames.length / 2, MAX_SAMPLES);
    try {
      if (end > position) {
        if (position < this.length) this.addWritten(position, frames);
        this.length = Math.max(this.length, end);
        const bytes = new Uint8Array(frames.buffer, frames.byteOffset, (end - position) * FRAME_SIZE);
        this.writeAt(HEADER_SIZE + position * FRAME_SIZE, bytes);
        this.writeAt(0, wavHeader(FORMAT, this.length * FRAME_SIZE));
      }
    } catch (error) {
      this.stop(fileError(SETTING, 'write', this.file, error).message);
    }
    if (end === MAX_SAMPLES)
      this.stop(`${SETTING}: "${this.file}" stops at ${MAX_MINUTES} minutes, its limit.`);
  }

  /** Adds what another output has already put at the same time. */
  private addWritten(position: number, frames: Stereo): void {
    const written = new Int16Array(frames.length);
    fs.readSync(this.descriptor, written, 0, written.byteLength, HEADER_SIZE + position * FRAME_SIZE);
    for (let i = 0; i < frames.length; i++) frames[i] = clipToInt16(frames[i] + written[i]);
  }

  private stop(reason: string): void {
    this.isOpen = false;
    notice(reason);
  }

  private writeAt(offset: number, bytes: Uint8Array): void {
    for (let done = 0; done < bytes.length; ) {
      done += fs.writeSync(this.descriptor, bytes, done, bytes.length - done, offset + done);
    }
  }
}
