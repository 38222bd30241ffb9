/** The names of a class's methods. */
export type MethodName<T> = {
  [K in keyof T]: T[K] extends (...args: never[]) => unknown ? K : never;
}[keyof T] &
  string;

type Method<T, K extends keyof T> = Extract<T[K], (...args: never[]) => unknown>;

/** Calls the methods of a `T` that lives on the windows' thread. */
export interface Commands<T> {
  /** Runs a command in its turn, without waiting for it. */
  send<K extends MethodName<T>>(name: K, ...args: Parameters<Method<T, K>>): void;
  /** Runs a command and waits for its result. */
  ask<K extends MethodName<T>>(name: K, ...args: Parameters<Method<T, K>>): ReturnType<Method<T, K>>;
}
