// Sound crosses two boundaries: program → mixer thread (shared memory and messages) → player process (messages).
import type { Command } from '../playback/mixer.js';

/** The packages that can reach a sound device. */
export type BackEnd = 'speaker' | '@audio/speaker';

/** What the mixer thread is started with. */
export interface MixerData {
  queue: ArrayBufferLike;
  status: Int32Array;
}

/** The places in `status`, which only the mixer thread writes. */
export const Status = {
  /** One of `Phase`. */
  phase: 0,
  /** The queue's `taken` count, less the frames that the device has yet to play up to the last of them. */
  heard: 1,
  /** How many messages had arrived when no background sound with an end was left. */
  settled: 2,
} as const;

/** Where the mixer thread is in its life. */
export const Phase = { opening: 0, playing: 1, ended: 2 } as const;

/** From the program to the mixer thread. */
export type ToMixer = Command | 'close';

/** From the mixer thread to a player: 16-bit stereo frames, or the request to play out and exit. */
export type ToPlayer = Int16Array | 'close';

/** From a player: that its package loads or not, that its device is open, or how many frames the device took. */
export type FromPlayer = 'missing' | 'open' | number;

/** The longest that anyone waits for a device to play out and close. */
export const CLOSE_TIMEOUT_MS = 2000;
