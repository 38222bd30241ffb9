import { type MessagePort, parentPort } from 'node:worker_threads';
import { type GetRequest, httpGet } from './http-get.js';

/** A request, where to send its reply, and a flag to raise once that is sent. */
export interface Job extends GetRequest {
  port: MessagePort;
  done: Int32Array;
}

parentPort?.on('message', async (job: Job) => {
  const reply = await httpGet(job);
  job.port.postMessage(reply, 'bytes' in reply ? [reply.bytes.buffer] : []);
  job.port.close();
  Atomics.store(job.done, 0, 1);
  Atomics.notify(job.done, 0);
});
