import { InputState } from '../../input/input-state.js';
import { InputScript } from '../../input/script.js';
import { settings } from '../../runtime/settings.js';
import { doChores } from '../../runtime/waiting.js';
import { windows } from '../../window/windows.js';
import { stage } from '../stage.js';

const POLLS_BETWEEN_CHORES = 1024;

let input: InputState | undefined;
let script: InputScript | undefined;
let polls = 0;

/** The keyboard and mouse as they are now. */
export function currentInput(): InputState {
  if (!input) {
    const { events } = settings();
    if (events) script = new InputScript(events);
    stage().appearForInput();
    input = windows()?.input ?? new InputState();
  }
  // Polling in a loop is a way of waiting for input.
  if (++polls % POLLS_BETWEEN_CHORES === 0) doChores();
  script?.playInto(input);
  return input;
}
