import { openFile } from '#files';
import { bytesOf } from '../../runtime/bytes.js';
import { fileError } from '../../runtime/file-errors.js';
import type { OpenFile } from '../../runtime/open-file.js';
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
  private readonly opened: OpenFile;
  /** False once the file is full or cannot be written. */
  isOpen = true;
  /** The frames in the file. */
  private length = 0;

  constructor(private readonly file: string) {
    try {
      this.opened = openFile(file, 'w+');
      host()?.on('close', () => this.opened.close());
      this.opened.write(wavHeader(FORMAT, 0), 0);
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
        this.opened.write(bytes, HEADER_SIZE + position * FRAME_SIZE);
        this.opened.write(wavHeader(FORMAT, this.length * FRAME_SIZE), 0);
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
    this.opened.read(bytesOf(written), HEADER_SIZE + position * FRAME_SIZE);
    for (let i = 0; i < frames.length; i++) frames[i] = clipToInt16(frames[i] + written[i]);
  }

  private stop(reason: string): void {
    this.isOpen = false;
    notice(reason);
  }
}
