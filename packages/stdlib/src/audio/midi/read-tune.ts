import { sharedMemory } from '#process';
import { type ByteSource, bytesAt, SoundError } from '../formats/layout.js';
import { SAMPLE_RATE } from '../samples.js';
import { readTracks } from './tracks.js';
import type { Tune } from './tune.js';

const MAX_FILE_MIB = 2;
const DEFAULT_MICROSECONDS_PER_BEAT = 500_000;
/** Java gives a tune its whole seconds and this many more, in which the last notes die away. */
const TAIL_SECONDS = 4;

/** Reads a MIDI file, and times its messages. */
export function readTune(source: ByteSource): Tune {
  if (source.size > MAX_FILE_MIB * 2 ** 20) {
    throw new SoundError(`is a MIDI file of ${source.size} bytes, and the limit is ${MAX_FILE_MIB} MiB.`);
  }
  const { timing, events, lastTick } = readTracks(bytesAt(source, 0, source.size));
  const messages = new Int32Array(sharedMemory(8 * events.length));
  let length = 0;
  // Counting from the last change of tempo keeps rounding errors from adding up.
  let change = { tick: 0, seconds: 0, tempo: DEFAULT_MICROSECONDS_PER_BEAT };
  const secondsAt = (tick: number) =>
    'perSecond' in timing
      ? tick / timing.perSecond
      : change.seconds + ((tick - change.tick) * change.tempo) / (1e6 * timing.perBeat);
  for (const { tick, value } of events) {
    if (value < 0) change = { tick, seconds: secondsAt(tick), tempo: -value };
    else {
      messages[length++] = Math.round(secondsAt(tick) * SAMPLE_RATE);
      messages[length++] = value;
    }
  }
  const wholeSeconds = Math.floor(secondsAt(lastTick) + 1e-9);
  return { messages: messages.subarray(0, length), frames: (wholeSeconds + TAIL_SECONDS) * SAMPLE_RATE };
}
