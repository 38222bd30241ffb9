// A run's sound, and the buttons that it may need.
import { type SoundMessage, Speaker, type SpeakerOptions, type SpeakerState } from '@course/stdlib/page';
import { evaluate } from '../worker/evaluate.js';
import type { Assets } from './assets.js';
import { element, part } from './dom.js';

const MARKUP = `
  <div class="sound">
    <button type="button" class="primary turn-on" hidden>Turn on sound</button>
    <button type="button" class="stop-sound" hidden>Stop sound</button>
  </div>`;

type Synthesiser = ReturnType<SpeakerOptions['loadSynthesiser']>;

interface SoundOptions {
  assets: Pick<Assets, 'text'>;
  isOver(): boolean;
  /** Whether the user is watching the program, or answering it. */
  isInteractive(): boolean;
  onError(message: string): void;
}

export class SoundView {
  readonly root = element(MARKUP);
  private speaker: Speaker | undefined;
  private synthesiser: Synthesiser | undefined;
  private state: SpeakerState = 'quiet';
  /** Sound that was blocked may go on long after its program, when the page's own Stop no longer works. */
  private wasBlocked = false;

  constructor(private readonly options: SoundOptions) {
    // A finger counts only as it lifts. Any of these will do, so the first button needs no listener.
    for (const type of ['pointerdown', 'pointerup', 'keydown', 'click'])
      document.addEventListener(type, () => this.speaker?.unlock(), { capture: true });
    part(this.root, '.stop-sound').addEventListener('click', () => this.stop());
    // With the focus, a button would take a game's keys.
    this.root.addEventListener('mousedown', (event) => event.preventDefault());
  }

  /** Whether the run has used sound. */
  get isUsed(): boolean {
    return this.speaker !== undefined;
  }

  receive(message: SoundMessage): void {
    this.speaker ??= new Speaker({
      isLive: () => !this.options.isOver() && this.options.isInteractive(),
      loadSynthesiser: () => (this.synthesiser ??= this.loadSynthesiser()),
      onState: (state) => {
        this.state = state;
        this.wasBlocked ||= state === 'blocked';
        this.render();
      },
    });
    this.speaker.receive(message);
  }

  stop(): void {
    this.speaker?.stop();
    this.speaker = undefined;
    this.wasBlocked = false;
  }

  render(): void {
    part(this.root, '.turn-on').hidden = this.state !== 'blocked';
    part(this.root, '.stop-sound').hidden = !(
      this.state === 'playing' &&
      this.wasBlocked &&
      this.options.isOver()
    );
  }

  private async loadSynthesiser(): Synthesiser {
    try {
      const module = { exports: {} as Awaited<Synthesiser> };
      const run = evaluate(
        await this.options.assets.text('synthesiser'),
        'stdlib/synthesiser.js',
        'function',
      );
      run(module.exports, () => undefined, module);
      return module.exports;
    } catch (error) {
      this.synthesiser = undefined;
      this.options.onError((error as Error).message);
      return { synthesise: () => (count) => new Int16Array(2 * count) };
    }
  }
}
