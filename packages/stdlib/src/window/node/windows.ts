// `#window` on Node. The windows live on a worker thread so that the program never has to yield.
import type { Worker } from 'node:worker_threads';
import type { Bitmap } from '../../image/bitmap.js';
import type { Renderer } from '../../raster/rasteriser.js';
import type { Sprites } from '../../raster/sprite-store.js';
import { errorReport } from '../../runtime/node/errors.js';
import { entryFile } from '../../runtime/node/modules.js';
import { programName } from '../../runtime/program.js';
import { settings } from '../../runtime/settings.js';
import { blockWhile } from '../../runtime/waiting.js';
import type { ErrorSource } from '../protocol.js';
import type { Windows } from '../windows.js';
import type { Commands } from './channel/commands.js';
import { EventQueue } from './channel/events.js';
import { remoteRenderer, remoteSprites } from './channel/remote.js';
import { Sender } from './channel/sender.js';
import { reportForWindow } from './error-report.js';
import { Lifetime } from './lifetime.js';
import type { WindowManager } from './thread/window-manager.js';
import { FAILURES, STATUS, type ThreadSetup } from './thread-setup.js';

export { isAutosaveDue, startAutosave } from './autosave.js';

const LONGEST_OPENING_MS = 5000;

class ThreadedWindows implements Windows {
  readonly sprites: Sprites;
  readonly events = new EventQueue();
  private readonly sender: Sender;
  private readonly manager: Commands<WindowManager>;
  private readonly status = new Int32Array(new SharedArrayBuffer(4 * Object.keys(STATUS).length));
  private readonly worker: Worker;
  private readonly lifetime: Lifetime;
  private mustAwaitOpening: boolean;

  constructor(mode: ThreadSetup['mode']) {
    const threads = process.getBuiltinModule('node:worker_threads');
    this.mustAwaitOpening = mode === 'auto';
    const { port1, port2: port } = new threads.MessageChannel();
    this.sender = new Sender(port1, () => this.worker.postMessage('wake'));
    this.sprites = remoteSprites(this.sender);
    this.manager = this.sender.commandsFor('manager');

    const workerData: ThreadSetup = {
      mode,
      program: programName(),
      host: settings().windowHost,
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
    this.lifetime = new Lifetime(this.worker, this.manager, this.status, this.events);
  }

  failure(): string | undefined {
    return FAILURES[Atomics.load(this.status, STATUS.failure)];
  }

  closings(): number {
    return Atomics.load(this.status, STATUS.closings);
  }

  rendererOf(window: number): Renderer {
    return remoteRenderer(this.sender, window);
  }

  setEndsProgram(window: number, endsProgram: boolean): void {
    this.manager.send('setEndsProgram', window, endsProgram);
  }

  setLocation(window: number, x: number, y: number): void {
    this.manager.send('setLocation', window, x, y);
  }

  setTitle(window: number, title: string): void {
    this.manager.send('setTitle', window, title);
  }

  setVisible(window: number, isVisible: boolean): void {
    this.manager.send('setVisible', window, isVisible);
    if (!isVisible || this.failure()) {
      this.lifetime.unrefUnlessOpen();
      return;
    }
    // A game or a countdown should not start before it can be seen. A link may be opened much later, or never.
    if (this.mustAwaitOpening) blockWhile(this.status, STATUS.settled, 0, LONGEST_OPENING_MS);
    this.mustAwaitOpening = false;
  }

  isVisible(window: number): boolean {
    return this.manager.ask('isVisible', window);
  }

  showPicture(window: number, bitmap: Bitmap): void {
    this.manager.ask('setPicture', window, bitmap);
    this.setVisible(window, true);
  }

  showError(error: unknown, source: ErrorSource): void {
    this.manager.send('setError', reportForWindow(error, errorReport(error), source));
  }

  close(window: number): void {
    this.manager.send('close', window);
    this.lifetime.unrefUnlessOpen();
  }
}

/** Starts the windows' thread. */
export function openWindows(mode: ThreadSetup['mode']): Windows {
  return new ThreadedWindows(mode);
}

/** Why `auto` will not try to open a window here. */
export function whyNoWindow(): string | undefined {
  const { window, underTestRunner, inCI } = settings();
  if (window !== 'auto') return undefined;
  if (underTestRunner) return 'a test runner started this program';
  if (inCI) return 'this is continuous integration (CI is set)';
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_CONNECTION } = process.env;
  const alwaysHasDesktop = process.platform === 'win32' || process.platform === 'darwin' || WSL_DISTRO_NAME;
  const hasDesktop = DISPLAY || WAYLAND_DISPLAY || (alwaysHasDesktop && !SSH_CONNECTION);
  return hasDesktop ? undefined : 'there is no display (STDLIB_WINDOW=link gives an address for a browser)';
}
