// Where windows are seen. Every argument is plain data, so that a display can be in another process: see host.ts.
import type { Failure } from '../thread-setup.js';

/** In pixels of the page. */
export interface Size {
  width: number;
  height: number;
}

/** Opens windows, and carries messages to their pages. A page is known by a name that it gives itself. */
export interface Display {
  /** Gives a window an address. With a size, it opens the address in a browser too, unless it is open already. */
  open(window: number, size?: Size): void;
  /** Sends a window's pages away, and takes it as closed. */
  close(window: number): void;
  /** Ends a browser of our own, which gives its memory back. */
  closeBrowser(): void;
  send(window: number, page: string, message: string | Int32Array): void;
  /** Sends away a page that has broken the protocol. */
  refuse(window: number, page: string): void;
  /** Tells every page that the program has ended. */
  end(): void;
}

/** What a display reports. */
export interface DisplayEvents {
  onOpening(window: number, address: string, isAppWindow: boolean): void;
  /** A browser has asked for the page, and will connect. */
  onRequest(window: number): void;
  onConnected(window: number, page: string): void;
  onMessage(window: number, page: string, message: string): void;
  /** There is no code if we sent the page away. */
  onGone(window: number, page: string, code?: number): void;
  onBrowserExit(): void;
  onFailure(failure: Failure): void;
}

/** A stand-in that hands each call of these methods to `forward`. */
export function forwarding<T>(names: Array<keyof T>, forward: (name: keyof T, args: unknown[]) => void): T {
  return Object.fromEntries(names.map((name) => [name, (...args: unknown[]) => forward(name, args)])) as T;
}
