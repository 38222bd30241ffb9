import { errorReport } from '#process';
import { reject } from '../../java/checks.js';
import { windows } from '../../window/windows.js';
import type { DrawListener } from './draw-listener.js';

const METHODS = [
  'mousePressed',
  'mouseDragged',
  'mouseReleased',
  'mouseClicked',
  'keyTyped',
  'keyPressed',
  'keyReleased',
  'update',
] as const satisfies Array<keyof DrawListener>;

/** A listener's method, and its arguments. */
export type ListenerCall = [method: keyof DrawListener, ...args: Array<number | string>];

/** Refuses anything but an object whose listening members are functions. */
export function checkListener(method: string, listener: unknown): asserts listener is DrawListener {
  const advice = 'Try { mousePressed(x, y) { … } }.';
  if (typeof listener !== 'object' || listener === null)
    reject(method, 'listener', listener, 'be an object', advice);
  for (const name of METHODS) {
    const member: unknown = Reflect.get(listener, name);
    if (member !== undefined && typeof member !== 'function')
      reject(method, `listener.${name}`, member, 'be a method', 'Does a field have the same name?');
  }
}

/** Calls each listener in turn. As in Java, an error is reported and the program goes on. Returns whether there was none. */
export function callListeners(listeners: readonly DrawListener[], [method, ...args]: ListenerCall): boolean {
  try {
    for (const listener of [...listeners]) {
      const callback = listener[method];
      if (callback) Reflect.apply(callback, listener, args);
    }
    return true;
  } catch (error) {
    console.error(errorReport(error));
    windows()?.showError(error, method === 'update' ? 'timer' : 'listener');
    return false;
  }
}
