// MIDI files built byte by byte, sharing no code with the library.
import { pack } from './sounds.js';

/** With the default tempo, a tick is 10 ms. */
const TICKS_PER_BEAT = 50;
export const END = [0xff, 0x2f, 0];

function quantity(value) {
  const bytes = [value & 0x7f];
  for (let rest = value >> 7; rest > 0; rest >>= 7) bytes.unshift(0x80 | (rest & 0x7f));
  return bytes;
}

/** A track of events, each given as [ticks since the last, …bytes]. */
export function track(...events) {
  const body = Buffer.from(
    [...events, [0, ...END]].flatMap(([delay, ...bytes]) => [...quantity(delay), ...bytes]),
  );
  return pack(true, 'MTrk', [4, body.length], body);
}

export function midi(tracks, division = TICKS_PER_BEAT) {
  return pack(true, 'MThd', [4, 6], [2, 1], [2, tracks.length], [2, division], ...tracks);
}

/** The two events of a note on the first channel. */
export const note = (key, ticks, delay = 0) => [
  [delay, 0x90, key, 100],
  [ticks, 0x80, key, 0],
];
