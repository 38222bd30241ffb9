// Turns what a run left in its scratch folder into a recording. Pictures and sound stay on disk until they are needed.
import fs from 'node:fs';
import { type FrameLog, type LoggedFrame, type Scratch, statsOf } from '@course/stdlib/tools';
import type { Image, Recording, Window } from '../../judge/recording.js';
import type { Ended, Session } from './session.js';

const WAV_HEADER = 44;
/** Five minutes. */
export const MOST_SOUND_BYTES = 5 * 60 * 44_100 * 4;

function readPart(file: string, start: number, length: number): Uint8Array {
  const bytes = new Uint8Array(Math.max(0, Math.min(length, (statsOf(file)?.size ?? 0) - start)));
  if (bytes.length === 0) return bytes;
  const descriptor = fs.openSync(file, 'r');
  try {
    fs.readSync(descriptor, bytes, 0, bytes.length, start);
    return bytes;
  } finally {
    fs.closeSync(descriptor);
  }
}

function windowsOf({ frames, windows }: FrameLog, scratch: Scratch): Window[] {
  const imageOf = ({ pixels }: LoggedFrame): Image | undefined =>
    pixels && {
      width: pixels.width,
      height: pixels.height,
      get deflated() {
        return readPart(scratch.framePixels, pixels.start, pixels.length);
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

export function recordingOf(ended: Ended, session: Session): Recording {
  const { scratch } = session;
  // What a runaway showed is not judged, and it may have left half a log.
  const hasLog = !ended.stoppedBy && fs.existsSync(scratch.frameLog);
  const log: FrameLog = hasLog
    ? JSON.parse(fs.readFileSync(scratch.frameLog, 'utf8'))
    : { frames: [], windows: [], endTime: 0 };
  return {
    ...ended,
    windows: windowsOf(log, scratch),
    time: log.endTime,
    get sound() {
      return readPart(scratch.sound, WAV_HEADER, MOST_SOUND_BYTES);
    },
    files: ended.stoppedBy ? new Map() : session.written(),
  };
}
