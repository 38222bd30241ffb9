// The memory through which the page and a paused program talk. The program's worker can receive no message.

/** The global variable through which a program that is being debugged asks whether to pause. */
export const DEBUGGER = '$$debugger';

/** The constant that numbers each call of a student's function, in the order of their starts. Outside them it is 0. */
export const CALL = '$$call';

/** How far a paused program goes on, unless it meets a breakpoint first. */
export type Move = (typeof MOVES)[number];
const MOVES = ['continue', 'over', 'into'] as const;

const [IS_PAUSED, MOVE, LENGTH] = [0, 1, 2];
const HEAD_BYTES = 12;
const TEXT_BYTES = 2 ** 18;

export interface Pause {
  step: number;
  variables: Array<[name: string, value: string]>;
}

export class DebugChannel {
  private readonly head: Int32Array;
  private readonly text: Uint8Array;
  /** One for each step. */
  private readonly breakpoints: Uint8Array;

  constructor(readonly memory: SharedArrayBuffer) {
    this.head = new Int32Array(memory, 0, HEAD_BYTES / 4);
    this.text = new Uint8Array(memory, HEAD_BYTES, TEXT_BYTES);
    this.breakpoints = new Uint8Array(memory, HEAD_BYTES + TEXT_BYTES);
  }

  static forSteps(count: number): DebugChannel {
    return new DebugChannel(new SharedArrayBuffer(HEAD_BYTES + TEXT_BYTES + count));
  }

  hasBreakpoint(step: number): boolean {
    return Atomics.load(this.breakpoints, step) > 0;
  }

  /** Blocks the program until the page calls `resume`. */
  wait(pause: Pause): Move {
    const bytes = new TextEncoder().encode(JSON.stringify(pause));
    this.text.set(bytes);
    this.head[LENGTH] = bytes.length;
    Atomics.store(this.head, IS_PAUSED, 1);
    Atomics.wait(this.head, IS_PAUSED, 1);
    return MOVES[Atomics.load(this.head, MOVE)];
  }

  get pause(): Pause | undefined {
    if (Atomics.load(this.head, IS_PAUSED) === 0) return undefined;
    return JSON.parse(new TextDecoder().decode(this.text.slice(0, this.head[LENGTH])));
  }

  setBreakpoints(steps: Set<number>): void {
    for (const step of this.breakpoints.keys())
      Atomics.store(this.breakpoints, step, Number(steps.has(step)));
  }

  resume(move: Move): void {
    Atomics.store(this.head, MOVE, MOVES.indexOf(move));
    Atomics.store(this.head, IS_PAUSED, 0);
    Atomics.notify(this.head, IS_PAUSED);
  }
}
