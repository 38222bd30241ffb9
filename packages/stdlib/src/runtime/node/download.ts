// `#download` on Node: a worker thread fetches while this one waits.
import type { Worker } from 'node:worker_threads';
import { blockWhile, HOOK_INTERVAL_MS, runWaitHooks } from '../waiting.js';
import type { Job } from './download.entry.js';
import type { Reply } from './http-get.js';
import { entryFile } from './modules.js';
import { downloadEnvironment, proxyAdvice } from './proxy.js';

const SILENCE_MS = 10_000;
const TOTAL_MS = 30_000;
/** How much longer we wait for a worker that cannot even report its time limit. */
const GRACE_MS = 5000;
let worker: Worker | undefined;

/** The content at an http or https address, or else why there is none, in words that fit after a colon, and any advice. */
export function fetchNow(
  url: string,
  maxBytes: number,
): { bytes: Uint8Array } | { problem: string; advice: string } {
  const reply = URL.canParse(url) ? fetchOnWorker(url, maxBytes) : { problem: 'it is not a valid URL' };
  return 'bytes' in reply ? reply : { ...reply, advice: proxyAdvice() };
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
