// The parts of a site that load only when they are used. Each call blocks until its part has arrived.
import { loader } from './job.js';

const compiled = new Map<string, WebAssembly.Module>();

/** A fresh copy of a font, a data file or other bytes. */
export function assetBytes(name: string): Uint8Array<ArrayBuffer> {
  const text = atob(loader.text(name));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The module in a `.wasm` file, compiled once. */
export function assetWasm(name: string): WebAssembly.Module {
  const module = compiled.get(name) ?? new WebAssembly.Module(assetBytes(name));
  compiled.set(name, module);
  return module;
}

/** The exports of one of the entries that packages/web builds beside the library. */
export function assetModule<T>(name: string): T {
  return loader.require(name) as T;
}
