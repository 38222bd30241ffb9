import type { MouseEvent, WindowEvent } from '../../input/events.js';
import { InputState, type MousePosition } from '../../input/input-state.js';
import { realTime } from '../../runtime/clock.js';
import { whileWaiting } from '../../runtime/waiting.js';
import type { Canvas } from '../canvas.js';
import type { DrawListener } from './draw-listener.js';
import { callListeners, type ListenerCall } from './listeners.js';
import { router } from './router.js';
import { Timer } from './timer.js';

/** One canvas's keyboard, mouse, listeners and timer. */
export class CanvasInput {
  readonly state = new InputState(realTime);
  readonly listeners: DrawListener[] = [];
  private readonly router = router();
  private timer: Timer | undefined;
  private isPolled = false;
  /** Where the button went down, until the mouse moves away and it becomes a drag. */
  private press: 'none' | 'dragged' | MouseEvent = 'none';

  constructor(private readonly canvas: Canvas) {
    this.router.add(canvas);
  }

  /** The keyboard and mouse as they are now. */
  poll(): InputState {
    if (!this.isPolled) this.startPolling();
    this.router.poll();
    return this.state;
  }

  /** A position of the mouse, in the program's coordinates. */
  position({ x, y, user }: MousePosition): [x: number, y: number] {
    return user ? [x, y] : [this.canvas.x.fromPixel(x), this.canvas.y.fromPixel(y)];
  }

  addListener(listener: DrawListener): void {
    this.canvas.appearForInput();
    this.router.listen();
    this.listeners.push(listener);
  }

  /** Replaces the timer, or with no period just stops it. */
  setTimer(period?: number): void {
    this.timer?.stop();
    this.timer = period ? new Timer(period, () => callListeners(this.listeners, ['update'])) : undefined;
  }

  /** What an event means to a listener. */
  callsFor(event: WindowEvent): ListenerCall[] {
    switch (event.type) {
      case 'keyDown':
        return [['keyPressed', event.code]];
      case 'keyUp':
        return [['keyReleased', event.code]];
      case 'keyTyped':
        return event.char.split('').map((char) => ['keyTyped', char]);
      case 'close':
      case 'disconnect':
        this.press = 'none';
        return [];
      default:
        return this.mouseMethods(event).map((method) => [method, ...this.position(event)]);
    }
  }

  private startPolling(): void {
    this.canvas.appearForInput();
    this.isPolled = true;
    whileWaiting((until) => until !== undefined && this.state.endFrame());
  }

  private mouseMethods(event: MouseEvent): Array<keyof DrawListener> {
    const { press } = this;
    const isAtPress = typeof press === 'object' && press.x === event.x && press.y === event.y;
    if (event.type === 'mouseMove') {
      if (press === 'none' || isAtPress) return [];
      this.press = 'dragged';
      return ['mouseDragged'];
    }
    this.press = event.type === 'mouseDown' ? event : 'none';
    if (event.secondary) return [];
    if (event.type === 'mouseDown') return ['mousePressed'];
    return isAtPress ? ['mouseReleased', 'mouseClicked'] : ['mouseReleased'];
  }
}
