import { readFileSync } from 'node:fs';

const compiled = new Map<string, WebAssembly.Module>();

/** The module in a `.wasm` file, compiled once. */
export function compileWasm(file: string): WebAssembly.Module {
  const module = compiled.get(file) ?? new WebAssembly.Module(readFileSync(file));
  compiled.set(file, module);
  return module;
}
