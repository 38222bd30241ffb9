import type { Test } from '../assignment/parse.js';
import { toText } from '../files.js';
import { opening } from './excerpt.js';
import type { Trial } from './finding.js';
import { inSeconds } from './frames.js';

type Given = Pick<Test, 'args' | 'seed' | 'events'> & { input: Uint8Array };

const MOST_EVENTS = 20;
const MOST_INPUT_BYTES = 2 ** 16;

function inWords({ at, type, press, move, click, drag, to }: NonNullable<Test['events']>[number]): string {
  const place = (point: number[] = []) => `(${point.join(', ')})`;
  const action =
    (type !== undefined && `type ${JSON.stringify(type)}`) ||
    (press !== undefined && `press ${press}`) ||
    (move && `move to ${place(move)}`) ||
    (click && `click at ${place(click)}`) ||
    (drag && `drag from ${place(drag)} to ${place(to)}`) ||
    'close the window';
  return `At ${inSeconds(at)}, ${action}`;
}

/** What feedback says that a program was given. */
export function trialOf(program: string, { args, input, seed, events = [] }: Given): Trial {
  return {
    program,
    args,
    seed,
    input: input.length > 0 ? opening(toText(input.subarray(0, MOST_INPUT_BYTES))) : undefined,
    events: [
      ...events.slice(0, MOST_EVENTS).map(inWords),
      ...(events.length > MOST_EVENTS ? ['and so on'] : []),
    ],
  };
}
