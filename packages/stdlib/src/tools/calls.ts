// Lets a tool see the calls that a program makes of the library. They are wrapped from outside, so that they
// cost nothing when nobody is watching.
import * as library from '../index.js';
import { runningTask } from '../runtime/tasks.js';

/** An `action` changes what is seen or heard, a `pixel` call sets one pixel, and a `random` one draws numbers. */
export type CallRole = 'action' | 'pixel' | 'random';

const words = (text: string) => text.trim().split(/\s+/);
const DRAWING = `setCanvasSize setXscale setYscale setScale setPenRadius setPenColor setFont clear line point arc
  circle filledCircle ellipse filledEllipse square filledSquare rectangle filledRectangle polygon filledPolygon
  text textLeft textRight picture enableDoubleBuffering disableDoubleBuffering show pause save setTitle
  setVisible close`;
const SOUND =
  'play drain playInBackground loopInBackground stopInBackground startRecording stopRecording save';
const SHOWING = 'setOriginLowerLeft setOriginUpperLeft show hide save';

/**
 * The methods that can be observed, by class and role. Those that only ask a question are not here: a port may
 * call them more or less often than its original, to no effect.
 */
export const OBSERVED_CALLS: Record<string, Partial<Record<CallRole, string[]>>> = {
  StdDraw: { action: words(DRAWING) },
  Draw: {
    action: words(
      `${DRAWING} xorOn xorOff addListener enableTimer disableTimer setLocationOnScreen setDefaultCloseOperation`,
    ),
  },
  Picture: { action: words(`${SHOWING} setTitle`), pixel: words('set setRGB setARGB') },
  GrayscalePicture: { action: words(SHOWING), pixel: words('set setGrayscale') },
  StdPicture: { action: words('init read show hide setTitle pause save'), pixel: words('setRGB setARGB') },
  StdAudio: { action: words(`${SOUND} loop close`) },
  StdAudioStereo: { action: words(SOUND) },
  StdStats: { action: words('plotPoints plotLines plotBars') },
  Thread: { action: ['sleep'] },
  StdRandom: {
    random:
      words(`uniformDouble uniformInt uniformLong uniform random bernoulli gaussian geometric exponential exp
      pareto cauchy poisson discrete shuffle permutation`),
  },
  Math: { random: ['random'] },
};

/** One call that the program has made. */
export interface LibraryCall {
  /** The name of its class. */
  owner: string;
  method: string;
  role: CallRole;
  /** The object that it was called on. */
  target: unknown;
  args: unknown[];
  /** The function that the program called, above which the stack is the program's. */
  callee: (...args: never[]) => unknown;
  /** Runs the method. The calls that the library then makes of itself are not observed. */
  run(args: unknown[]): unknown;
}

/** Hands every later call in OBSERVED_CALLS to `handle`, which must run it and return its result. Returns the way to stop. */
export function observeCalls(handle: (call: LibraryCall) => unknown): () => void {
  const originals: Array<[holder: object, method: string, original: unknown]> = [];
  // A listener runs inside a pause, but its calls are the program's again.
  let busyWith: ReturnType<typeof runningTask> | 'nothing' = 'nothing';

  function wrap(holder: object, owner: string, method: string, role: CallRole): void {
    const original = Reflect.get(holder, method);
    originals.push([holder, method, original]);
    Reflect.set(holder, method, function callee(this: unknown, ...args: unknown[]) {
      const run = (given: unknown[]) => original.apply(this, given);
      const before = busyWith;
      if (before === runningTask()) return run(args);
      busyWith = runningTask();
      try {
        return handle({ owner, method, role, target: this, args, callee, run });
      } finally {
        busyWith = before;
      }
    });
  }

  for (const [owner, roles] of Object.entries(OBSERVED_CALLS)) {
    const named = owner === 'Math' ? Math : Reflect.get(library, owner);
    for (const [role, methods] of Object.entries(roles) as Array<[CallRole, string[]]>) {
      for (const method of methods) wrap(method in named ? named : named.prototype, owner, method, role);
    }
  }
  return () => {
    for (const [holder, method, original] of originals.reverse()) Reflect.set(holder, method, original);
  };
}
