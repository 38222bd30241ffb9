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
