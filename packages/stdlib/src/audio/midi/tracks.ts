// Reads a Standard MIDI File, or one wrapped in RIFF, into events that are timed in ticks.
// Our own, because midi-file refuses a whole file for one odd key signature, and takes over 100 MB to read 2 MB.
import { readBigEndian, textAt } from '../../runtime/bytes.js';
import { type ByteSource, damaged, tagAt } from '../formats/layout.js';

const META = 0xff;
const SET_TEMPO = 0x51;
const END_OF_TRACK = 0x2f;
const RIFF_HEADER_SIZE = 20;

/** A message for a channel, or a change of tempo. */
export interface TrackEvent {
  tick: number;
  /** The status, then two bytes of data, from the top down. For a tempo, the microseconds in a beat, negated. */
  value: number;
}

/** What a file holds. */
export interface Tracks {
  /** Ticks in a beat. A file that is timed for film has ticks in a second instead. */
  timing: { perBeat: number } | { perSecond: number };
  /** Every track's events, in order of time. */
  events: TrackEvent[];
  lastTick: number;
}

/** Whether a file starts as MIDI does. */
export function isMidi(source: ByteSource): boolean {
  return /^(MThd|RIFF.{4}RMID)/s.test(tagAt(source, 0, 12));
}

/** Reads every track. Other chunks are skipped, and a track that is cut short gives what it has. */
export function readTracks(file: Uint8Array): Tracks {
  const bytes = textAt(file, 0, 4) === 'RIFF' ? file.subarray(RIFF_HEADER_SIZE) : file;
  if (bytes.length < 14 || textAt(bytes, 0, 4) !== 'MThd') throw damaged('its header is cut short');
  const timing = timingOf((readBigEndian(bytes, 12, 2) << 16) >> 16);
  const events: TrackEvent[] = [];
  let lastTick = -1;
  for (let start = 8; start <= bytes.length; ) {
    const end = start + readBigEndian(bytes, start - 4, 4);
    if (textAt(bytes, start - 8, 4) === 'MTrk') {
      lastTick = Math.max(lastTick, readTrack(bytes.subarray(start, end), events));
    }
    start = end + 8;
  }
  if (lastTick < 0) throw damaged('it has no tracks');
  return { timing, events: events.sort((a, b) => a.tick - b.tick), lastTick };
}

function timingOf(division: number): Tracks['timing'] {
  if (division > 0) return { perBeat: division };
  const framesPerSecond = -(division >> 8);
  const perSecond = (framesPerSecond === 29 ? 29.97 : framesPerSecond) * (division & 0xff);
  if (perSecond > 0) return { perSecond };
  throw damaged('it claims 0 ticks in a beat');
}

/** Adds a track's events to a list, and returns the tick at which it ends. */
function readTrack(track: Uint8Array, events: TrackEvent[]): number {
  let position = 0;
  let tick = 0;
  let runningStatus = 0;

  /** A number in 7 bits a byte, where the top bit says that another follows. */
  function readQuantity(): number {
    for (let i = 0, value = 0; i < 4; i++) {
      const byte = track[position++] ?? 0;
      value = (value << 7) | (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    throw damaged('a time or a length in it has more than four bytes');
  }

  for (;;) {
    const delay = readQuantity();
    if (position >= track.length) return tick;
    tick += delay;
    const status = track[position] < 0x80 ? runningStatus : track[position++];
    if (status === 0) throw damaged('a track has data before any message');
    if (status < 0xf0) {
      runningStatus = status;
      const first = track[position++] & 0x7f;
      // A change of program (Cn) or of pressure (Dn) has only one byte of data.
      const second = status >= 0xc0 && status < 0xe0 ? 0 : track[position++] & 0x7f;
      if (position <= track.length) events.push({ tick, value: (status << 16) | (first << 8) | second });
    } else if (status === META || status === 0xf0 || status === 0xf7) {
      const type = status === META ? track[position++] : undefined;
      const length = readQuantity();
      if (type === END_OF_TRACK) return tick;
      if (type === SET_TEMPO && length === 3 && position + 3 <= track.length) {
        events.push({ tick, value: -Math.max(1, readBigEndian(track, position, 3)) });
      }
      position += length;
    } else throw damaged(`a track has the unknown message ${status.toString(16).toUpperCase()}`);
  }
}
