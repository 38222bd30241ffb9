import type { MessagePort } from 'node:worker_threads';
import { IllegalStateException } from '../../../java/exceptions.js';
import { blockWhile } from '../../../runtime/waiting.js';
import type { Commands } from './commands.js';
import * as ring from './ring.js';

/** How many characters and array elements may wait in messages. */
const MOST_QUEUED = 1 << 20;
const CHECK_INTERVAL_MS = 250;
const START_TIMEOUT_MS = 60_000;

/** The program's end of the channel to the windows' thread. */
export class Sender {
  private readonly ring = ring.openRing();
  readonly memory = this.ring.memory;
  private readonly opcodes = new Map<string, number>(
    ring.NUMERIC_COMMANDS.map((name, opcode) => [name, opcode]),
  );
  private position = 0;
  private roomUntil = ring.CAPACITY;
  private lastFrameEnd = 0;
  private lastId = 0;
  private queuedSize = 0;

  constructor(
    private readonly port: MessagePort,
    private readonly wake: () => void,
  ) {}

  commandsFor<T>(target: ring.Target): Commands<T> {
    return {
      send: (name, ...args) => {
        const opcode = this.opcodes.get(name);
        if (opcode === undefined || typeof target !== 'number') this.post(target, name, args, false);
        else this.write(opcode, target, args);
      },
      ask: (name, ...args) => this.awaitReply(this.post(target, name, args, true)) as never,
    };
  }

  /** Marks the end of a frame, and waits for the one before. */
  keepPace(): void {
    this.waitFor(this.lastFrameEnd);
    this.lastFrameEnd = this.position;
  }

  private write(opcode: number, canvas: number, args: number[]): void {
    const { control, numbers } = this.ring;
    const end = (this.position + ring.HEADER + args.length) | 0;
    if (!ring.hasReached(this.roomUntil, end)) {
      // Waiting for a good deal of room keeps the threads from waking each other at every command.
      this.waitFor((end - (ring.CAPACITY * 3) / 4) | 0);
      this.roomUntil = (Atomics.load(control, ring.READ) + ring.CAPACITY) | 0;
    }
    numbers[this.position & ring.MASK] = opcode;
    numbers[(this.position + 1) & ring.MASK] = canvas;
    numbers[(this.position + 2) & ring.MASK] = args.length;
    for (let i = 0; i < args.length; i++) numbers[(this.position + ring.HEADER + i) & ring.MASK] = args[i];
    this.position = end;
    Atomics.store(control, ring.WRITTEN, end);
    if (Atomics.load(control, ring.READER_ASLEEP) && Atomics.exchange(control, ring.READER_ASLEEP, 0))
      this.wake();
  }

  private post(target: ring.Target, name: string, args: unknown[], wantsReply: boolean): number {
    const message: ring.Message = { id: ++this.lastId, target, name, args, wantsReply };
    this.port.postMessage(message);
    this.write(ring.MESSAGE, 0, [message.id]);
    for (const arg of args) this.queuedSize += Object(arg).length ?? 0;
    if (this.queuedSize > MOST_QUEUED) {
      this.waitFor(this.position);
      this.queuedSize = 0;
    }
    return message.id;
  }

  private awaitReply(id: number): unknown {
    const { receiveMessageOnPort } = process.getBuiltinModule('node:worker_threads');
    this.wake();
    this.waitFor(this.position);
    // An exit that interrupts a question leaves its reply behind.
    let reply: ring.Reply;
    do reply = receiveMessageOnPort(this.port)?.message;
    while (reply.id !== id);
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.value;
  }

  private waitFor(goal: number): void {
    const { control } = this.ring;
    Atomics.store(control, ring.WANTED, goal);
    Atomics.store(control, ring.WRITER_WAITING, 1);
    for (let waited = 0; ; waited += CHECK_INTERVAL_MS) {
      const read = Atomics.load(control, ring.READ);
      if (ring.hasReached(read, goal)) break;
      const state = Atomics.load(control, ring.READER_STATE);
      if (state === ring.READER.gone || (state === ring.READER.starting && waited > START_TIMEOUT_MS)) {
        throw new IllegalStateException(
          "The window's thread has stopped. Set STDLIB_WINDOW=off to draw to a file.",
        );
      }
      blockWhile(control, ring.READ, read, CHECK_INTERVAL_MS);
    }
    Atomics.store(control, ring.WRITER_WAITING, 0);
  }
}
