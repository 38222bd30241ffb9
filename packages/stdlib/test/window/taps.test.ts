import { expect, test } from 'vitest';
import { InputState } from '../../src/input/input-state.js';

const [DOWN, UP] = ['mouseDown', 'mouseUp'].map((type) => ({ type, x: 0, y: 0 }));
const [SPACE_DOWN, SPACE_UP] = ['keyDown', 'keyUp'].map((type) => ({ type, code: 32 }));

/** The state at a time, after events whose taps are kept until 100. */
function after(events, time = 0) {
  const input = new InputState(() => time);
  for (const event of events) input.apply(event, 100);
  return input;
}

test('a tap between two polls is seen once', () => {
  const input = after([DOWN, UP, SPACE_DOWN, SPACE_UP]);
  expect([input.isMousePressed(), input.isMousePressed()]).toEqual([true, false]);
  expect([input.isKeyPressed(32), input.isKeyPressed(32)]).toEqual([true, false]);
});

test('a press that was seen ends at its release, however often the key repeated', () => {
  const input = after([SPACE_DOWN]);
  expect([input.isKeyPressed(32), input.isKeyPressed(32)]).toEqual([true, true]);
  for (const event of [SPACE_DOWN, SPACE_UP]) input.apply(event, 100);
  expect(input.isKeyPressed(32)).toBe(false);
});

test('an old tap is forgotten, and a new press is not', () => {
  expect(after([DOWN, UP], 101).isMousePressed()).toBe(false);
  expect(after([DOWN, UP, DOWN], 101).isMousePressed()).toBe(true);
});

const CLICK_THEN_MOVE = [
  { ...DOWN, x: 7 },
  { ...UP, x: 7 },
  { type: 'mouseMove', x: 90, y: 0 },
];

/** The state of a program that has asked about the button, and then slept through a click and a move. */
function afterClick(clock = () => 0) {
  const input = new InputState(clock);
  input.isMousePressed();
  for (const event of CLICK_THEN_MOVE) input.apply(event, 100);
  return input;
}

test('in the frame that sees a click, the mouse is where the click was, whichever is asked first', () => {
  const [a, b] = [afterClick(), afterClick()];
  expect([a.isMousePressed(), a.mousePosition().x, a.mousePosition().x]).toEqual([true, 7, 7]);
  expect([b.mousePosition().x, b.isMousePressed(), b.mousePosition().x]).toEqual([7, true, 7]);
  a.endFrame();
  expect([a.mousePosition().x, b.isMousePressed(), b.mousePosition().x]).toEqual([90, false, 90]);
});

test('a program that waits for the release still gets the place of the click, but not long afterwards', () => {
  let time = 0;
  const input = afterClick(() => time);
  expect([input.isMousePressed(), input.isMousePressed(), input.mousePosition().x]).toEqual([true, false, 7]);
  time = 2000;
  expect(input.mousePosition().x).toBe(90);
});

test('a click does not hold the mouse back for a program that only follows it', () => {
  expect(after(CLICK_THEN_MOVE).mousePosition().x).toBe(90);
});
