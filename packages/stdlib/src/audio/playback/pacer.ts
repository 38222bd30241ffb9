import { type Stereo, samplesIn } from '../samples.js';
import type { Mixer } from './mixer.js';
import type { SampleQueue } from './queue.js';

/** How far ahead of the ear the device is fed. Less risks gaps on a busy machine, and more is a delay that is felt. */
const LEAD = samplesIn(90);
/** When the program's samples run dry, they are waited for until only this much is left in the device. */
const LEAST_LEAD = samplesIn(35);

/** Decides how much to mix, and when. A device takes half a second at once if it is allowed to, so time decides. */
export class Pacer {
  /** The frames that have been mixed and not yet heard. */
  private lead = 0;
  /** How many of those come up to the last of the program's samples. */
  private sampleLead = 0;
  private lastTime: number | undefined;

  constructor(
    private readonly queue: SampleQueue,
    private readonly mixer: Mixer,
  ) {}

  /** The queue's `taken` count, less the frames to be heard before the last of them has been. */
  get heard(): number {
    return this.queue.taken - this.sampleLead;
  }

  /** The frames that are due at a time, given how many the device has not yet taken. */
  next(milliseconds: number, waiting: number): Stereo {
    const time = samplesIn(milliseconds);
    const passed = time - (this.lastTime ?? time);
    this.lastTime = time;
    // A device that has fallen behind the clock sets the pace.
    const played = Math.max(0, Math.min(passed, this.lead - waiting));
    const isStreaming = this.sampleLead === this.lead;
    this.lead -= played;
    this.sampleLead = Math.max(0, this.sampleLead - played);

    const room = LEAD - this.lead;
    const samples = Math.min(room, this.queue.length);
    const canWait = (isStreaming || samples > 0) && this.lead + samples >= LEAST_LEAD;
    if (samples > 0) this.sampleLead = this.lead + samples;
    const count = canWait ? samples : room;
    this.lead += count;
    return this.mixer.mix(count, samples);
  }
}
