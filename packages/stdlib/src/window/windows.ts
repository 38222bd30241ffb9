// The program's side of the windows, which live on a worker thread so that the program never has to yield.
import type { Worker } from 'node:worker_threads';
import type { Bitmap } from '../image/bitmap.js';
import type { Renderer } from '../raster/rasteriser.js';
import type { Sprites } from '../raster/sprite-store.js';
import { entryFile } from '../runtime/modules.js';
import { programName } from '../runtime/program.js';
import { settings } from '../runtime/settings.js';
import { notice } from '../runtime/standard-streams.js';
import { blockWhile } from '../runtime/waiting.js';
import type { Commands } from './channel/commands.js';
import { EventQueue } from './channel/events.js';
import { remoteRenderer, remoteSprites } from './channel/remote.js';
import { Sender } from './channel/sender.js';
import { Ending } from './ending.js';
import type { Desktop } from './thread/desktop.js';
import { FAILURES, STATUS, type ThreadSetup } from './thread-setup.js';

const LONGEST_OPENING_MS = 5000;

class Windows {
  readonly sprites: Sprites;
  readonly events = new EventQueue();
  private readonly sender: Sender;
  private readonly desktop: Commands<Desktop>;
  private readonly status = new Int32Array(new SharedArrayBuffer(4 * Object.keys(STATUS).length));
  private readonly worker: Worker;
  private readonly ending: Ending;
  private mustAwaitOpening: boolean;

  constructor(mode: ThreadSetup['mode']) {
    const threads = process.getBuiltinModule('node:worker_threads');
    this.mustAwaitOpening = mode === 'auto';
    const { port1, port2: port } = new threads.MessageChannel();
    this.sender = new Sender(port1, () => this.worker.postMessage('wake'));
    this.sprites = remoteSprites(this.sender);
    this.desktop = this.sender.commandsFor('desktop');

    const workerData: ThreadSetup = {
      mode,
      program: programName(),
      ring: this.sender.memory,
      events: this.events.outlet,
      status: this.status,
      port,
    };
    this.worker = new threads.Worker(entryFile('window-thread'), {
      workerData,
      transferList: [port, this.events.outlet.port],
      execArgv: [],
      // Native code sees only the real environment, which loading node-canvas adjusts.
      env: threads.SHARE_ENV,
    });
    this.ending = new Ending(this.worker, this.desktop, this.status, this.events);
  }

  /** Why no window could be opened, once that is known. */
  failure(): string | undefined {
    return FAILURES[Atomics.load(this.status, STATUS.failure)];
  }

  /** How many times the user has closed a window. */
  closings(): number {
    return Atomics.load(this.status, STATUS.closings);
  }

  /** The renderer of the canvas that a window shows. */
  rendererOf(window: number): Renderer {
    return remoteRenderer(this.sender, window);
  }

  setEndsProgram(window: number, endsProgram: boolean): void {
    this.desktop.send('setEndsProgram', window, endsProgram);
  }

  setLocation(window: number, x: number, y: number): void {
    this.desktop.send('setLocation', window, x, y);
  }

  setTitle(window: number, title: string): void {
    this.desktop.send('setTitle', window, title);
  }

  setVisible(window: number, isVisible: boolean): void {
    this.desktop.send('setVisible', window, isVisible);
    if (!isVisible || this.failure()) {
      this.ending.unrefUnlessOpen();
      return;
    }
    // A game or a countdown should not start before it can be seen. A link may be opened much later, or never.
    if (this.mustAwaitOpening) blockWhile(this.status, STATUS.settled, 0, LONGEST_OPENING_MS);
    this.mustAwaitOpening = false;
  }

  isVisible(window: number): boolean {
    return this.desktop.ask('isVisible', window);
  }

  showPicture(window: number, bitmap: Bitmap): void {
    this.desktop.ask('setPicture', window, bitmap);
    this.setVisible(window, true);
  }

  close(window: number): void {
    this.desktop.send('close', window);
    this.ending.unrefUnlessOpen();
  }
}

let current: Windows | undefined;
let lastId = 0;

/** An id for a canvas or a picture, and for its window. 0 is kept for StdDraw, so that its address is the shortest. */
export function newWindowId(): number {
  return ++lastId;
}

/** Why `auto` will not try to open a window here. */
function whyNoWindow(): string | undefined {
  const { window, underTestRunner, inCI } = settings();
  if (window !== 'auto') return undefined;
  if (underTestRunner) return 'a test runner started this program';
  if (inCI) return 'this is continuous integration (CI is set)';
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_CONNECTION } = process.env;
  const alwaysHasDesktop = process.platform === 'win32' || process.platform === 'darwin' || WSL_DISTRO_NAME;
  const hasDesktop = DISPLAY || WAYLAND_DISPLAY || (alwaysHasDesktop && !SSH_CONNECTION);
  return hasDesktop ? undefined : 'there is no display (STDLIB_WINDOW=link gives an address for a browser)';
}

/** The windows, started at first use, unless there can be none. */
export function windows(): Windows | undefined {
  const { window } = settings();
  if (window === 'off') return undefined;
  if (!current && !whyNoWindow()) current = new Windows(window);
  return current;
}

/** Whether the program may get a window, as far as is known yet. */
export function mayHaveWindow(): boolean {
  return windows() !== undefined && !current?.failure();
}

/** Tells the user, in one line, that there is no window and what happens instead. */
export function explainNoWindow(instead: string): void {
  const reason = whyNoWindow() ?? current?.failure();
  notice(`No window${reason ? `: ${reason}` : ''}. ${instead}`);
}
