import { deserialize, serialize } from 'node:v8';
import type { WebSocket } from 'ws';
import { load } from '../../../runtime/node/modules.js';
import { type Display, type DisplayEvents, forwarding } from './display.js';

/** Makes calls on the object that the other end has given to `receiveCalls`. */
export function sendCall(socket: WebSocket, name: string, args: unknown[]): void {
  const message = serialize([name, args]);
  if (socket.readyState === socket.CONNECTING) socket.once('open', () => socket.send(message));
  else socket.send(message);
}

/** Runs the other end's calls on an object. */
export function receiveCalls(socket: WebSocket, target: object): void {
  socket.on('message', (message: Buffer) => {
    const [name, args] = deserialize(message);
    Reflect.apply(Reflect.get(target, name), target, args);
  });
  // 'close' follows an error, and says all that matters.
  socket.on('error', () => {});
}

/** The display of the window host at an address. */
export function remoteDisplay(address: string, events: DisplayEvents): Display {
  const { WebSocket }: typeof import('ws') = load('ws');
  const socket = new WebSocket(address, { maxPayload: 0 });
  receiveCalls(socket, events);
  socket.on('close', () => events.onFailure('the command that kept its window open has ended'));
  return forwarding<Display>(['open', 'close', 'closeBrowser', 'send', 'refuse', 'end'], (name, args) =>
    sendCall(socket, name, args),
  );
}
