import type { Rasteriser } from './rasteriser.js';

/** The names of a class's methods. */
export type MethodName<T> = {
  [K in keyof T]: T[K] extends (...args: never[]) => unknown ? K : never;
}[keyof T] &
  string;

type Method<T, K extends keyof T> = Extract<T[K], (...args: never[]) => unknown>;

/** Calls the methods of a `T` that may live on another thread. */
export interface Commands<T> {
  /** Runs a command in its turn, without waiting for it. */
  send<K extends MethodName<T>>(name: K, ...args: Parameters<Method<T, K>>): void;
  /** Runs a command and waits for its result. */
  ask<K extends MethodName<T>>(name: K, ...args: Parameters<Method<T, K>>): ReturnType<Method<T, K>>;
  /** Marks the end of a frame, and waits for the one before, so that the picture never lags far behind. */
  keepPace(): void;
}

/** The seam between a Draw and its pixels. */
export type Renderer = Commands<Rasteriser>;

/** Runs the commands on this thread, at once. */
export function directCommands<T>(target: T): Commands<T> {
  const run = (name: keyof T, ...args: unknown[]) => (target[name] as (...args: unknown[]) => never)(...args);
  return { send: run, ask: run, keepPace() {} };
}
