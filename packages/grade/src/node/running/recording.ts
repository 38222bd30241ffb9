// Turns what a run left in its scratch folder into a recording. Pictures and sound stay on disk until they are needed.
import fs from 'node:fs';
import { type FrameLog, statsOf } from '@course/stdlib/tools';
import { MOST_SOUND_BYTES, WAV_HEADER, windowsOf } from '../../judge/library-files.js';
import type { Recording } from '../../judge/recording.js';
import type { Ended, Session } from './session.js';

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

export function recordingOf(ended: Ended, session: Session): Recording {
  const { scratch } = session;
  // What a runaway showed is not judged, and it may have left half a log.
  const hasLog = !ended.stoppedBy && fs.existsSync(scratch.frameLog);
  const log: FrameLog = hasLog
    ? JSON.parse(fs.readFileSync(scratch.frameLog, 'utf8'))
    : { frames: [], windows: [], endTime: 0 };
  return {
    ...ended,
    windows: windowsOf(log, (start, length) => readPart(scratch.framePixels, start, length)),
    time: log.endTime,
    get sound() {
      return readPart(scratch.sound, WAV_HEADER, MOST_SOUND_BYTES);
    },
    files: ended.stoppedBy ? new Map() : session.written(),
  };
}
