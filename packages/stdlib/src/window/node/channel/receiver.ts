import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import * as ring from './ring.js';

/** How long commands may keep the pages and their input waiting. */
const LONGEST_TURN_MS = 6;

/** Runs one command and gives its result. */
export type Execute = (target: ring.Target, name: string, args: unknown[]) => unknown;

/** The windows' end of the channel. */
export class Receiver {
  private readonly ring: ReturnType<typeof ring.openRing>;
  private position = 0;
  private isScheduled = false;

  constructor(
    memory: SharedArrayBuffer,
    private readonly port: MessagePort,
    private readonly execute: Execute,
    private readonly afterTurn: (isBehind: boolean) => void,
  ) {
    this.ring = ring.openRing(memory);
  }

  /** Runs waiting commands for a short while, then arranges to come back. */
  takeTurn(): void {
    const { control } = this.ring;
    const start = this.position;
    const deadline = performance.now() + LONGEST_TURN_MS;
    while (this.hasWork() && performance.now() < deadline) this.runNext();
    if (this.position !== start) this.afterTurn(this.hasWork());
    if (this.isScheduled) return;
    if (this.position === start) {
      Atomics.store(control, ring.READER_ASLEEP, 1);
      if (!this.hasWork()) return;
    }
    // Looking again shortly spares a busy program the cost of waking us for each command.
    this.isScheduled = true;
    (this.hasWork() ? setImmediate : setTimeout)(() => {
      this.isScheduled = false;
      this.takeTurn();
    });
  }

  private hasWork(): boolean {
    return Atomics.load(this.ring.control, ring.WRITTEN) !== this.position;
  }

  private runNext(): void {
    const { control, numbers } = this.ring;
    const opcode = numbers[this.position & ring.MASK];
    const canvas = numbers[(this.position + 1) & ring.MASK];
    const count = numbers[(this.position + 2) & ring.MASK];
    const args: number[] = [];
    for (let i = 0; i < count; i++) args.push(numbers[(this.position + ring.HEADER + i) & ring.MASK]);
    if (opcode === ring.MESSAGE) this.readMessagesThrough(args[0]);
    else this.execute(canvas, ring.NUMERIC_COMMANDS[opcode], args);

    this.position = (this.position + ring.HEADER + count) | 0;
    Atomics.store(control, ring.READ, this.position);
    if (
      Atomics.load(control, ring.WRITER_WAITING) &&
      ring.hasReached(this.position, Atomics.load(control, ring.WANTED))
    ) {
      Atomics.notify(control, ring.READ);
    }
  }

  /** An exit can interrupt the program between posting a message and announcing it, so there may be two. */
  private readMessagesThrough(id: number): void {
    let message: ring.Message;
    do {
      message = receiveMessageOnPort(this.port)?.message;
      if (message.wantsReply) this.port.postMessage(this.answer(message));
      else this.execute(message.target, message.name, message.args);
    } while (message.id < id);
  }

  private answer({ id, target, name, args }: ring.Message): ring.Reply {
    try {
      return { id, value: this.execute(target, name, args) };
    } catch (error) {
      return { id, error: (error as Error).message };
    }
  }
}
