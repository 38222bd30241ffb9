// What a worker tells its page of sound. The worker keeps time alone, since it cannot always hear from the page.
// Every time is a frame on the program's clock.
import type { Tune } from '../midi/tune.js';
import type { Stereo } from '../samples.js';

/** `stream` is what `play` has queued, and the others are background sounds. */
export type VoiceKind = 'stream' | 'once' | 'loop';

export type Cue =
  { at: number; kind: VoiceKind; play: Stereo | Tune } | { at: number; stop: 'stream' | 'background' };

export interface SoundMessage {
  type: 'sound';
  /** StdAudio and StdAudioStereo each have a line, and stop only their own sounds. */
  line: number;
  sentAt: number;
  cues: Cue[];
}
