import { IllegalArgumentException, KeyEvent } from '../index.js';

type Point = readonly [x: number, y: number];

/**
 * Something that a user does, `at` milliseconds on the program's clock. A key or button stays down for `hold`
 * milliseconds (100 unless given). Points are in the program's own coordinates, or with `pixels: true` in
 * canvas pixels from the upper left. `window` is 0 for StdDraw, 1 for the first Draw that the program makes, and so on.
 * Without it, the event goes to StdDraw if the program has used it, and otherwise to the first Draw.
 */
export type UserAction = { at: number; hold?: number; pixels?: boolean; window?: number } & (
  | { /** Types each character, all at once. */ type: string }
  | { /** A character, a name such as `'LEFT'`, or a `KeyEvent` code. */ press: string | number }
  | { move: Point }
  | { click: Point }
  | { drag: Point; to: Point }
  | {
      /** Closes the window. StdDraw's ends the program when it next asks about the keyboard or mouse. */ close: true;
    }
);

/** What STDLIB_EVENTS holds a list of. */
interface InputEvent {
  at: number;
  type: 'keyDown' | 'keyUp' | 'keyTyped' | 'mouseMove' | 'mouseDown' | 'mouseUp' | 'close';
  [detail: string]: unknown;
}

const DEFAULT_HOLD_MS = 100;
/** The places that a drag passes between its ends. */
const DRAG_STEPS = 10;
/** Keys whose AWT code is the code of the character that they type, capitals aside. */
const TYPING_KEYS = [...'\b\t\n\x1b\x7f ,-./0123456789;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]'];

/** Throws for an action that breaks a rule. */
type Refuse = (rule: string) => never;

/** Spells out actions as single events, in order of time. `method` is for messages. */
export function inputEvents(actions: readonly UserAction[], method = 'runProgram'): InputEvent[] {
  const events = actions.flatMap((action) => {
    const refuse: Refuse = (rule) => {
      throw new IllegalArgumentException(`${method}: ${rule}, but one event is ${JSON.stringify(action)}.`);
    };
    const { at, hold = DEFAULT_HOLD_MS, window } = action ?? {};
    if (![at, hold].every((time) => Number.isFinite(time) && time >= 0))
      refuse('at and hold must be milliseconds, 0 or more');
    if (window !== undefined && !(Number.isInteger(window) && window >= 0))
      refuse('window must be 0 for StdDraw, or the number of a Draw');
    return eventsOf(action, hold, refuse).map((event) =>
      window === undefined ? event : { ...event, window },
    );
  });
  return events.sort((a, b) => a.at - b.at);
}

function eventsOf(action: UserAction, hold: number, refuse: Refuse): InputEvent[] {
  const { at } = action;
  function mouse(type: InputEvent['type'], time: number, point: Point): InputEvent {
    if (point?.length !== 2 || !point.every(Number.isFinite)) refuse('a point must be [x, y]');
    return { at: time, type, x: point[0], y: point[1], user: !action.pixels };
  }
  // An entry copied from a STDLIB_EVENTS file has a `type` too, which must not be taken for text.
  const isFileEntry = 'code' in action || 'char' in action || 'x' in action;
  if ('type' in action && !isFileEntry) return typing(at, `${action.type}`);
  if ('press' in action) return keyPress(at, hold, action.press, refuse);
  if ('close' in action) return [{ at, type: 'close' }];
  if ('move' in action) return [mouse('mouseMove', at, action.move)];
  if ('click' in action)
    return [mouse('mouseDown', at, action.click), mouse('mouseUp', at + hold, action.click)];
  if (!('drag' in action)) refuse('an event has a time and one of type, press, move, click, drag and close');

  const { drag: from, to } = action;
  const [down, up] = [mouse('mouseDown', at, from), mouse('mouseUp', at + hold, to)];
  const moves = Array.from({ length: DRAG_STEPS }, (_, step) => {
    const part = (step + 1) / (DRAG_STEPS + 1);
    const along = (axis: number) => from[axis] + part * (to[axis] - from[axis]);
    return mouse('mouseMove', at + part * hold, [along(0), along(1)]);
  });
  // A real mouse reaches the place before it is released there.
  return [down, ...moves, mouse('mouseMove', at + hold, to), up];
}

function typing(at: number, text: string): InputEvent[] {
  return text.split('').map((char) => ({ at, type: 'keyTyped', char }));
}

function keyPress(at: number, hold: number, key: string | number, refuse: Refuse): InputEvent[] {
  const code = keyCode(key) ?? refuse("press must be a letter, a digit or a key's name like 'LEFT'");
  const isCharacter = typeof key === 'string' && key.length === 1;
  const char = isCharacter ? key : TYPING_KEYS.find((each) => each.charCodeAt(0) === code)?.toLowerCase();
  return [{ at, type: 'keyDown', code }, ...typing(at, char ?? ''), { at: at + hold, type: 'keyUp', code }];
}

function keyCode(key: string | number): number | undefined {
  if (typeof key === 'number') return Number.isInteger(key) ? key : undefined;
  const name = `${key}`.toUpperCase();
  if (TYPING_KEYS.includes(name)) return name.charCodeAt(0);
  const code = Reflect.get(KeyEvent, name.startsWith('VK_') ? name : `VK_${name}`);
  return typeof code === 'number' ? code : undefined;
}
