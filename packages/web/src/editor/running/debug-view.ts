// The page's side of the debugger.
import { element, part } from '../../page/dom.js';
import type { Step } from '../checker/protocol.js';
import { DebugChannel, type Move } from './debug-channel.js';

/** A worker can wake the page only with a message, and the Player takes all of those. */
const POLL_MS = 30;
const MARKUP = `
  <section class="paused card" aria-label="Debugger" hidden>
    <div class="card-head">
      <p role="status"></p>
      <button type="button" value="over">Step over</button>
      <button type="button" value="into">Step into</button>
      <button type="button" value="continue">Continue</button>
    </div>
    <dl></dl>
  </section>`;

export class DebugView {
  readonly root = element(MARKUP);
  private channel: DebugChannel | undefined;
  private steps: Step[] = [];
  private timer: number | undefined;
  private isPaused = false;

  /** `onPlace` is told where the program has paused, and undefined when it goes on. */
  constructor(private readonly onPlace: (step: Step | undefined) => void) {
    for (const button of this.root.querySelectorAll('button'))
      button.addEventListener('click', () => this.resume(button.value as Move));
  }

  /** Returns the memory that the program's worker needs. */
  start(steps: Step[], breakpoints: Step[]): SharedArrayBuffer {
    this.stop();
    this.steps = steps;
    this.channel = DebugChannel.forSteps(steps.length);
    this.setBreakpoints(breakpoints);
    this.timer = window.setInterval(() => this.poll(), POLL_MS);
    return this.channel.memory;
  }

  stop(): void {
    clearInterval(this.timer);
    this.channel = undefined;
    this.isPaused = false;
    this.root.hidden = true;
    this.onPlace(undefined);
  }

  /** One on a line with no statement counts for the next statement. */
  setBreakpoints(places: Step[]): void {
    const stepAt = ({ file, line }: Step) =>
      this.steps.findIndex((step) => step.file === file && step.line >= line);
    this.channel?.setBreakpoints(new Set(places.map(stepAt)));
  }

  private poll(): void {
    const pause = this.isPaused ? undefined : this.channel?.pause;
    if (!pause) return;
    this.isPaused = true;
    const step = this.steps[pause.step];
    part(this.root, 'p').textContent = `Paused before line ${step.line} of ${step.file}`;
    const cell = (tag: string, textContent: string) =>
      Object.assign(document.createElement(tag), { textContent });
    part(this.root, 'dl').replaceChildren(
      ...pause.variables.flatMap(([name, value]) => [cell('dt', name), cell('dd', value)]),
    );
    if (this.root.hidden) {
      this.root.hidden = false;
      part(this.root, 'button').focus();
    }
    this.onPlace(step);
  }

  /** The view stays, so that its buttons keep the focus from one pause to the next. */
  private resume(move: Move): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    part(this.root, 'p').textContent = 'Running';
    part(this.root, 'dl').replaceChildren();
    this.onPlace(undefined);
    this.channel?.resume(move);
  }
}
