// Before version 22.15, Node runs hooks only on a thread of their own. It starts before the modules are ready.
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { hooksFor, type Module } from './module-hooks.js';

let port: MessagePort;
let modules: Map<string, Module> | undefined;

export function initialize(data: MessagePort): void {
  port = data;
}

export const { resolve, load } = hooksFor((url) => {
  modules ??= receiveMessageOnPort(port)?.message;
  return modules?.get(url);
});
