// Synchronous downloads: a worker thread fetches while this one waits.
import type { Worker } from 'node:worker_threads';
import { IllegalArgumentException } from '../java/exceptions.js';
import type { Job } from './download.entry.js';
import type { Reply } from './http-get.js';
import { entryFile } from './modules.js';
import { downloadEnvironment, proxyAdvice } from './proxy.js';
import { blockWhile, HOOK_INTERVAL_MS, runWaitHooks } from './waiting.js';

/** The most that any download may hold. */
export const MAX_DOWNLOAD_BYTES = 128 * 2 ** 20;
const SILENCE_MS = 10_000;
const TOTAL_MS = 30_000;
/** How much longer we wait for a worker that cannot even report its time limit. */
const GRACE_MS = 5000;
let worker: Worker | undefined;

/**
 * The content at an http or https address.
 * @throws IllegalArgumentException naming the cause
 */
export function download(method: string, url: string, maxBytes = MAX_DOWNLOAD_BYTES): Buffer {
  const reply = URL.canParse(url)
    ? fetchOnWorker(url, Math.min(maxBytes, MAX_DOWNLOAD_BYTES))
    : { problem: 'it is not a valid URL' };
  if ('bytes' in reply) return Buffer.from(reply.bytes.buffer);
  throw new IllegalArgumentException(
    `${method}: could not fetch "${url}": ${reply.problem}.${proxyAdvice()}`,
  );
}

function fetchOnWorker(url: string, maxBytes: number): Reply {
  const threads = process.getBuiltinModule('node:worker_threads');
  if (!worker) {
    worker = new threads.Worker(entryFile('download'), { execArgv: [], env: downloadEnvironment() });
    worker.unref();
  }
  const { port1, port2 } = new threads.MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const job: Job = { url, maxBytes, silenceMs: SILENCE_MS, totalMs: TOTAL_MS, port: port2, done };
  worker.postMessage(job, [port2]);

  const deadline = performance.now() + TOTAL_MS + GRACE_MS;
  while (!blockWhile(done, 0, 0, HOOK_INTERVAL_MS) && performance.now() < deadline) runWaitHooks();
  const reply = threads.receiveMessageOnPort(port1)?.message;
  port1.close();
  return reply ?? { problem: 'the download did not finish' };
}
