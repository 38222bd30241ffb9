import { expect, test } from 'vitest';
import { InputState } from '../../src/input/input-state.js';

const [DOWN, UP] = ['mouseDown', 'mouseUp'].map((type) => ({ type, x: 0, y: 0 }));

function after(...events) {
  const input = new InputState();
  for (const event of events) input.apply(event);
  return input;
}

test('a tap between two polls is seen once', () => {
  const input = after(DOWN, UP, { type: 'keyDown', code: 32 }, { type: 'keyUp', code: 32 });
  expect([input.isMousePressed(), input.isMousePressed()]).toEqual([true, false]);
  expect([input.isKeyPressed(32), input.isKeyPressed(32)]).toEqual([true, false]);
});

test('a press that was seen ends at its release', () => {
  const input = after(DOWN);
  expect([input.isMousePressed(), input.isMousePressed()]).toEqual([true, true]);
  input.apply(UP);
  expect(input.isMousePressed()).toBe(false);
});

test('forgetting an old tap spares a new press', () => {
  const [stale, pressedAgain] = [after(DOWN, UP), after(DOWN, UP, DOWN)];
  for (const input of [stale, pressedAgain]) input.forgetTap(UP);
  expect([stale.isMousePressed(), pressedAgain.isMousePressed()]).toEqual([false, true]);
});
