// The files in which the library records a run's frames and sound.
import type { FrameLog, LoggedFrame } from '@course/stdlib/tools';
import type { Image, Window } from './recording.js';

export const WAV_HEADER = 44;
/** Five minutes. */
export const MOST_SOUND_BYTES = 5 * 60 * 44_100 * 4;

/** `read` gives a part of the file of pixels. */
export function windowsOf(
  { frames, windows }: FrameLog,
  read: (start: number, length: number) => Uint8Array,
): Window[] {
  const imageOf = ({ pixels }: LoggedFrame): Image | undefined =>
    pixels && {
      width: pixels.width,
      height: pixels.height,
      get deflated() {
        return read(pixels.start, pixels.length);
      },
    };
  return windows.map((last) => ({
    isCanvas: last.kind !== 'Picture',
    image: imageOf(last) as Image,
    frames: frames.flatMap((frame) => {
      const image = frame.kind === last.kind && frame.number === last.number && imageOf(frame);
      return image ? { time: frame.time, image } : [];
    }),
  }));
}
