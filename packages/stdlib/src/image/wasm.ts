import { ImageError } from './errors.js';

/** Thrown when a C library gives up on its input, by `longjmp`, `abort` or `exit`. */
export class WasmFailure extends Error {}

type Functions<Name extends string> = Record<Name | 'malloc', (...args: number[]) => number>;

/** WebAssembly's memory comes in pages of this size. */
export const PAGE_BYTES = 65_536;

/**
 * A C library, compiled to WebAssembly, with memory of its own. Make one for each image: it takes a fraction of a
 * millisecond, nothing needs freeing, and a damaged file cannot spoil the next one.
 */
export class WasmLibrary<Name extends string> {
  readonly call: Functions<Name>;
  private readonly memory: WebAssembly.Memory;

  constructor(module: WebAssembly.Module) {
    const provided: Record<string, (...args: number[]) => unknown> = {
      setjmp: () => 0,
      environ_sizes_get: () => 0,
      emscripten_date_now: () => 0,
      _tzset_js: () => 0,
      _gmtime_js: () => 0,
      emscripten_memcpy_js: (to, from, length) => this.bytes(0).copyWithin(to, from, from + length),
      emscripten_resize_heap: (size) =>
        this.memory.grow(Math.ceil(((size >>> 0) - this.memory.buffer.byteLength) / PAGE_BYTES)),
    };
    const fail = () => {
      throw new WasmFailure();
    };
    const imports: WebAssembly.Imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      imports[group] = { ...imports[group], [name]: provided[name] ?? fail };
    }
    const { exports } = new WebAssembly.Instance(module, imports);
    this.call = exports as Functions<Name>;
    this.memory = exports.memory as WebAssembly.Memory;
  }

  /** The address of some new memory. */
  allocate(length: number): number {
    const address = this.call.malloc(length) >>> 0;
    if (address === 0) throw new ImageError('there is not enough memory for it');
    return address;
  }

  /** The address of a copy of the bytes. */
  copyIn(bytes: Uint8Array): number {
    const address = this.allocate(bytes.length);
    this.bytes(address).set(bytes);
    return address;
  }

  /** A view of the library's memory, which holds until the next call. */
  bytes(address: number, length?: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, address, length);
  }
}
