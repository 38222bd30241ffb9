import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../../../../test/support/programs.js';

function runWithEvents(events, body, encode = (text) => text) {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'events.json'), encode(JSON.stringify(events)));
  return run(body, { folder, env: { STDLIB_EVENTS: 'events.json', STDLIB_CLOCK: 'virtual' } });
}

test('scripted events arrive at their times', async () => {
  const events = [
    { at: 20, type: 'keyUp', code: 37 },
    { at: 10, type: 'keyDown', code: 37 },
    { at: 10, type: 'mouseDown', x: 128, y: 128 },
    { at: 20, type: 'mouseUp', x: 0.1, y: 0.3, user: true },
  ];
  const { stdout } = await runWithEvents(
    events,
    `for (let i = 0; i < 3; i++) {
    console.log(StdDraw.isKeyPressed(KeyEvent.VK_LEFT), StdDraw.isMousePressed(), StdDraw.mouseX(), StdDraw.mouseY());
    StdDraw.pause(10); }`,
  );
  expect(stdout).toBe('false false 0 0\ntrue true 0.25 0.75\nfalse false 0.1 0.3\n');
});

test.for(['utf8', 'utf16le'])('a file of events may be %s with a byte-order mark', async (encoding) => {
  const { stdout } = await runWithEvents(
    [{ at: 0, type: 'keyTyped', char: 'é' }],
    'console.log(StdDraw.nextKeyTyped());',
    (text) => Buffer.from(`\ufeff${text}`, encoding),
  );
  expect(stdout).toBe('é\n');
});

test('a program that spins until a key comes gets it on the virtual clock', async () => {
  const body = 'while (!StdDraw.hasNextKeyTyped()); console.log(StdDraw.nextKeyTyped());';
  expect((await runWithEvents([{ at: 5000, type: 'keyTyped', char: 'é' }], body)).stdout).toBe('é\n');
});

test('a malformed event is named', async () => {
  const { stderr } = await runWithEvents([{ at: 0, type: 'keyDown' }], 'StdDraw.mouseX();');
  expect(stderr).toContain('STDLIB_EVENTS: entry 0 is not a timed event');
});
