// A thread beside a program that runProgram started. It can end the program in mid-loop.
import { rmSync } from 'node:fs';
import { Session } from 'node:inspector';
import { Socket } from 'node:net';
import path from 'node:path';

// Exit hooks write the picture and finish the sound. process.exit would wait for this "debugger".
const FINISH = `try { process.emit('exit', 0); } finally { process.kill(process.pid, 'SIGKILL'); }`;

const runner = new Socket({ fd: 3, writable: false });

runner.once('data', () => {
  const session = new Session();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: FINISH });
});

// The runner has died, perhaps by Ctrl-C, so there is no one else to tidy up.
runner.on('error', () => {});
runner.once('close', () => {
  const scratch = process.env.TMPDIR ?? '';
  try {
    if (path.basename(scratch).startsWith('stdlib-run-')) rmSync(scratch, { recursive: true, maxRetries: 3 });
  } finally {
    process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL');
  }
});
