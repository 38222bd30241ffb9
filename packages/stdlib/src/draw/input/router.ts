import type { WindowEvent } from '../../input/events.js';
import { readScript, type ScriptedEvent } from '../../input/script.js';
import { scheduleTasks } from '../../runtime/after-main.js';
import { isVirtual, now, sleepUntil } from '../../runtime/clock.js';
import { perRun } from '../../runtime/per-run.js';
import { settings } from '../../runtime/settings.js';
import { addTask, nextTask, runningTask, type Task } from '../../runtime/tasks.js';
import { runWaitHooks } from '../../runtime/waiting.js';
import { windows } from '../../window/windows.js';
import type { Canvas } from '../canvas.js';
import { callListeners, type ListenerCall } from './listeners.js';

const NEVER = Number.POSITIVE_INFINITY;
const POLLS_BETWEEN_HOOKS = 1024;
/** After this many polls at one instant of the virtual clock, the program must be spinning until input comes. */
const POLLS_OF_A_SPIN = 10_000;
/** How long a finished tap waits to be noticed: a frame of one second, and time to draw it. */
const TAP_MS = 1250;

/** Takes each live or scripted event to its canvas, and on to that canvas's listeners when the program waits. */
class Router implements Task {
  readonly rank = 0;
  private readonly byNumber = new Map<number, Canvas>();
  private readonly byWindow = new Map<number, Canvas>();
  private readonly live = windows()?.events;
  /** Latest first. */
  private scripted: ScriptedEvent[] | undefined;
  private readonly calls: Array<[Canvas, ListenerCall]> = [];
  private isListening = false;
  private polls = 0;
  private lastPollTime = -1;
  private pollsAtThatTime = 0;

  add(canvas: Canvas): void {
    this.byNumber.set(canvas.number, canvas);
    this.byWindow.set(canvas.window.id, canvas);
  }

  /** Call before a listener is added, which must not hear of what happened earlier. */
  listen(): void {
    while (this.nextEventTime() < now() && runningTask() !== this) this.takeEvent();
    if (this.isListening) return;
    this.isListening = true;
    addTask(this);
    this.live?.onArrival(scheduleTasks);
    scheduleTasks();
  }

  /** Brings every canvas's keyboard and mouse up to date. Inside a listener they stay as its event left them. */
  poll(): void {
    if (runningTask() === this) return;
    // Polling in a loop is a way of waiting for input.
    if (++this.polls % POLLS_BETWEEN_HOOKS === 0) runWaitHooks();
    if (isVirtual()) this.skipSpin();
    for (let at = this.nextEventTime(); at !== NEVER && at <= now(); at = this.nextEventTime())
      this.takeEvent();
  }

  dueAt(): number {
    return this.calls.length > 0 ? 0 : this.nextEventTime();
  }

  run(): void {
    if (this.calls.length === 0) this.takeEvent();
    for (const [{ input }, call] of this.calls.splice(0)) {
      // In keyReleased the key is up, even if the program has yet to see the tap.
      input.state.withoutTaps(() => callListeners(input.listeners, call));
    }
  }

  private get script(): ScriptedEvent[] {
    if (!this.scripted) {
      const { events } = settings();
      this.scripted = events ? readScript(events).reverse() : [];
    }
    return this.scripted;
  }

  private nextEventTime(): number {
    const live = this.live?.peek();
    if (live) return isVirtual() ? 0 : live.at;
    return this.script.at(-1)?.at ?? NEVER;
  }

  private takeEvent(): void {
    this.pollsAtThatTime = 0;
    const live = this.live?.peek();
    if (live) {
      this.live?.remove();
      this.apply(this.byWindow.get(live.window), live.event, live.at + TAP_MS);
      return;
    }
    const { window, event } = this.script.pop() as ScriptedEvent;
    const canvas = this.byNumber.get(window ?? (this.byNumber.has(0) ? 0 : 1));
    if (event.type === 'close') canvas?.window.closeAsUser();
    this.apply(canvas, event);
  }

  private apply(canvas: Canvas | undefined, event: WindowEvent, keepTapUntil?: number): void {
    if (!canvas) return;
    canvas.input.state.apply(event, keepTapUntil);
    const calls = canvas.input.callsFor(event);
    if (canvas.input.listeners.length > 0) for (const call of calls) this.calls.push([canvas, call]);
  }

  /** Moves the virtual clock on to the next event or timer, if the program is only spinning until then. */
  private skipSpin(): void {
    this.pollsAtThatTime = now() === this.lastPollTime ? this.pollsAtThatTime + 1 : 0;
    this.lastPollTime = now();
    if (this.pollsAtThatTime < POLLS_OF_A_SPIN) return;
    const next = Math.min(this.nextEventTime(), nextTask(NEVER)?.dueAt() ?? NEVER);
    if (next !== NEVER) sleepUntil(next);
  }
}

/** The one router. */
export const router: () => Router = perRun(() => new Router());
