// This folder stands in for as much of Node as the library's testing module uses. scripts/bundle.js puts each file in
// the place of the module of its name.
import { Buffer } from './buffer.js';
import * as zlib from './zlib.js';

export function installNodeGlobals(): void {
  const modules: Record<string, object> = { 'node:zlib': zlib, 'node:inspector': { url() {} } };
  Object.assign(process, { getBuiltinModule: (name: string) => modules[name] });
  Object.assign(globalThis, { Buffer });
}
