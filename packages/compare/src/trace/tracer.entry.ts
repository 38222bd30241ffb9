// Loaded before a port that has a process of its own. The tool's settings are in COMPARE_TRACE.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { Tracer, type TracerSettings } from './tracer.js';

function traceThisProcess(settings: TracerSettings): void {
  const tracer = new Tracer(settings);
  tracer.start();
  // This goes before the library's own monitor, which adds a handler that is not the program's.
  process.prependListener('uncaughtExceptionMonitor', (error) => {
    if (process.listenerCount('uncaughtException') === 0) tracer.noteError(error);
  });
  process.once('exit', () => tracer.finish());
  if (settings.seesReads) watchReads(tracer);
}

function watchReads({ input }: Tracer): void {
  const { readSync } = fs;
  fs.readSync = (descriptor: number, view: NodeJS.ArrayBufferView, ...rest: unknown[]) => {
    if (descriptor !== 0) return Reflect.apply(readSync, fs, [descriptor, view, ...rest]);
    const range = typeof rest[0] === 'object' ? Object(rest[0]) : { offset: rest[0], length: rest[1] };
    const { offset = 0, length = view.byteLength - offset } = range;
    return input.read(new Uint8Array(view.buffer, view.byteOffset + offset, length), (chunk) =>
      readSync(0, chunk),
    );
  };
  syncBuiltinESMExports();
}

if (isMainThread && process.env.COMPARE_TRACE) {
  const settings = JSON.parse(process.env.COMPARE_TRACE);
  delete process.env.COMPARE_TRACE;
  traceThisProcess(settings);
}
