// The process that holds the sound device, so that a back end's crash is not the program's.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Device, MissingBackEnd, openDevice } from './back-ends.js';
import type { BackEnd, FromPlayer, ToPlayer } from './protocol.js';

const [backEnd, parent] = process.argv.slice(2);

/** An orderly exit during a write aborts, which some systems report as a crash. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

function tell(message: FromPlayer, then?: () => void): void {
  process.send?.(message, undefined, undefined, then);
}

/** Notices that the program has gone even while this thread is stuck inside a back end. */
async function watchParent(): Promise<void> {
  const watch = `setInterval(() => process.ppid === ${Number(parent)} || process.kill(process.pid, 'SIGKILL'), 100)`;
  await once(new Worker(watch, { eval: true, execArgv: [] }), 'online');
}

function serve(device: Device): void {
  let last = Promise.resolve();
  process.on('message', (message: ToPlayer) => {
    last = last.then(async () => {
      if (message === 'close') return device.close().then(die);
      await device.write(Buffer.from(message.buffer, message.byteOffset, message.byteLength));
      tell(message.length / 2);
    });
  });
  tell('open');
}

process.on('disconnect', die);
process.on('uncaughtException', (error) => (error instanceof MissingBackEnd ? tell('missing', die) : die()));
watchParent().then(() => serve(openDevice(backEnd as BackEnd)));
