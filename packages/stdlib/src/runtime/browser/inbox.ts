// The worker's end of the mailbox.
import { wakeUp } from '../waiting.js';
import { isShared } from './job.js';
import { MAILBOX_BYTES, Mailbox } from './mailbox.js';
import { post } from './outbox.js';
import { sharedMemory } from './process.js';

/** Where memory cannot be shared, it stays empty. */
export const mailbox: Mailbox = new Mailbox(sharedMemory(MAILBOX_BYTES));

/** Tells the page that the program is about to start, and how to reach it. */
export function announceStart(): void {
  post(isShared ? { type: 'started', mailbox: mailbox.memory, wakeUp } : { type: 'started' });
}
