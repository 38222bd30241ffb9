// Plays a program's sound through Web Audio. Until the user's first click or key, browsers allow none, so it is held.
import type { synthesise } from '../midi/synthesiser.js';
import { isTune, type Tune } from '../midi/tune.js';
import { SAMPLE_RATE, type Stereo, samplesIn } from '../samples.js';
import type { Cue, SoundMessage, VoiceKind } from './protocol.js';
import { Voice } from './voice.js';

/** How long after its time on the program's clock a sound is heard, which gives its message time to arrive. */
const LATENCY = samplesIn(50);
/** The browser may already be mixing this much beyond its current time. */
const LEAST_NOTICE = samplesIn(10);
/** Sound that has fallen this far behind a live program skips ahead. */
const MOST_LAG = samplesIn(500);
/** A hidden tab's timers fire only once a second. */
const AHEAD = samplesIn(1500);
const TICK_MS = 100;
/** A context that needs no click is running within this time. */
const START_MS = 400;
/** Beyond this, the oldest sound that is not a loop makes way. */
const MOST_BYTES = 128 * 2 ** 20;
/** The page makes every sound ready on its own thread, so it plays only so many in the background. */
const MOST_LOAD = 64;
const LOAD_OF_TUNE = 16;

/** One that is `blocked` has sound that waits for `unlock`. */
export type SpeakerState = 'quiet' | 'blocked' | 'playing';

export interface SpeakerOptions {
  onState(state: SpeakerState): void;
  /** Whether the user is watching or answering the program. If so, being in time matters more than missing nothing. */
  isLive(): boolean;
  loadSynthesiser(): Promise<{ synthesise: typeof synthesise }>;
}

/** The sound of one run. */
export class Speaker {
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  private voices: Voice[] = [];
  /** What to add to a frame of the program's clock for the context's. Undefined while sound is held. */
  private offset: number | undefined;
  /** The latest news of the program's clock, and when it came. */
  private clock = { frame: 0, at: 0 };
  private readonly openedAt = performance.now();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private state: SpeakerState = 'quiet';

  constructor(private readonly options: SpeakerOptions) {
    this.context.onstatechange = () => this.update();
  }

  receive({ line, sentAt, cues }: SoundMessage): void {
    if (this.context.state === 'closed') return;
    this.clock = { frame: sentAt, at: performance.now() };
    if (this.offset !== undefined) this.catchUp(this.offset);
    for (const cue of cues) {
      if ('play' in cue) this.add(line, cue);
      else {
        for (const voice of this.voices)
          if (voice.line === line && (voice.kind === 'stream') === (cue.stop === 'stream'))
            voice.stopAt(cue.at);
      }
    }
    this.makeRoom();
    this.update();
  }

  /** Call on each click and key. */
  unlock(): void {
    if (this.context.state !== 'running' && this.context.state !== 'closed') void this.context.resume();
  }

  /** Silences it for good. */
  stop(): void {
    this.voices = [];
    this.update();
    if (this.context.state !== 'closed') void this.context.close();
  }

  private get contextFrame(): number {
    return Math.round(this.context.currentTime * SAMPLE_RATE);
  }

  private get programFrame(): number {
    return this.clock.frame + samplesIn(performance.now() - this.clock.at);
  }

  private get load(): number {
    return this.voices.reduce((sum, voice) => sum + voice.load, 0);
  }

  private add(line: number, { at, kind, play }: Extract<Cue, { play: unknown }>): void {
    const [frames, { byteLength: bytes }] = isTune(play)
      ? [play.frames, play.messages]
      : [play.length / 2, play];
    const load = kind === 'stream' ? 0 : isTune(play) ? LOAD_OF_TUNE : 1;
    // If each new sound pushed an old one out, a program that starts one in every frame would keep the page busy.
    const isCrowded = load > 0 && this.context.state === 'running' && this.load + load > MOST_LOAD;
    if (frames === 0 || isCrowded) return;
    const voice = new Voice(line, kind, at, frames, { bytes, load });
    if (isTune(play)) void this.startTune(voice, play);
    else voice.read = (position, count) => play.subarray(2 * position, 2 * (position + count));
    if (this.offset !== undefined) {
      // A piece that comes late puts off those after it too, so that they still meet.
      if (kind === 'stream' && at + this.offset < this.contextFrame + LEAST_NOTICE)
        this.offset = this.contextFrame + LATENCY - at;
      voice.offset = this.offset;
    }
    this.voices.push(voice);
  }

  private async startTune(voice: Voice, tune: Tune): Promise<void> {
    const { synthesise } = await this.options.loadSynthesiser();
    let render: (count: number) => Stereo;
    voice.read = (position, count) => {
      if (position === 0) render = synthesise(tune);
      return render(count);
    };
    this.update();
  }

  /** Makes up for a late click or a stall: when that costs nothing, or else when the delay would be noticed. */
  private catchUp(offset: number): void {
    const onTime = this.contextFrame + LATENCY - this.programFrame;
    const isQuiet = this.voices.every(({ kind, hasStarted }) => kind !== 'stream' && hasStarted);
    if (offset - onTime <= (isQuiet ? LATENCY : MOST_LAG) || !(isQuiet || this.options.isLive())) return;
    this.offset = onTime;
    for (const voice of this.voices) {
      const isPast = (voice.kind === 'stream' ? voice.start : voice.end) < this.programFrame;
      if (voice.hasStarted ? voice.kind === 'stream' : isPast) voice.stopAt(0);
      else if (!voice.hasStarted) voice.offset = onTime;
    }
  }

  private makeRoom(): void {
    let bytes = this.voices.reduce((sum, { cost }) => sum + cost.bytes, 0);
    let { load } = this;
    while (this.voices.length > 1 && (bytes > MOST_BYTES || load > MOST_LOAD)) {
      const first = (...kinds: VoiceKind[]) => this.voices.findIndex(({ kind }) => kinds.includes(kind));
      const oldest = bytes > MOST_BYTES ? first('once', 'stream') : first('once');
      const [voice] = this.voices.splice(oldest < 0 ? first('loop') : oldest, 1);
      bytes -= voice.cost.bytes;
      load -= voice.load;
      voice.stopAt(0);
    }
  }

  private update(): void {
    const isRunning = this.context.state === 'running';
    if (isRunning && this.voices.length > 0) this.play();
    const isBlocked = !isRunning && performance.now() > this.openedAt + START_MS;
    const state = this.voices.length === 0 ? 'quiet' : isBlocked ? 'blocked' : 'playing';
    if (state !== this.state) this.options.onState(state);
    this.state = state;
    clearTimeout(this.timer);
    if (state === 'playing') this.timer = setTimeout(() => this.update(), TICK_MS);
  }

  private play(): void {
    if (this.offset === undefined) {
      // What was held starts from its beginning.
      const first = this.voices.reduce(
        (least, { start }) => Math.min(least, start),
        Number.POSITIVE_INFINITY,
      );
      this.offset = this.contextFrame + LATENCY - first;
      for (const voice of this.voices) voice.offset = this.offset;
      this.catchUp(this.offset);
    }
    const frame = this.contextFrame;
    for (const voice of this.voices) voice.schedule(this.context, frame, frame + AHEAD);
    this.voices = this.voices.filter((voice) => !voice.isOver(frame));
  }
}
