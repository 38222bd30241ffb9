import { KeyEvent } from '@course/stdlib';
import { expect, test } from 'vitest';
import { eventually, open } from './pages.js';

/** A program that never yields, and prints an expression whenever its value changes. */
const watching = (expression, setUp = '') => `${setUp}; StdDraw.clear();
  for (let last; ; StdDraw.pause(1)) { const value = ${expression}; if (value !== last) console.log((last = value)); }`;

const HELD = watching(
  "'held:' + Array.from({ length: 600 }, (_, code) => code).filter(StdDraw.isKeyPressed)",
);

const expectLastLine = (program, line) =>
  eventually(() => expect(program.stdout.split('\n').at(-2)).toBe(line));

test('typed characters arrive in order, with Enter, Backspace, Tab and Escape', async (context) => {
  const { page, program } = await open(
    context,
    `for (let typed = ''; ; ) {
    if (StdDraw.hasNextKeyTyped()) console.log(JSON.stringify((typed += StdDraw.nextKeyTyped()))); }`,
  );
  await page.keyboard.type('aZ 9;');
  for (const key of ['ArrowLeft', 'Shift', 'Enter', 'Backspace', 'Tab', 'Escape', 'Delete', 'Control+c'])
    await page.keyboard.press(key);
  await expectLastLine(program, JSON.stringify('aZ 9;\n\b\t\x1b\x7f\x03'));
});

test("keys are held with AWT's codes", async (context) => {
  const { page, program } = await open(context, HELD);
  const keys = {
    a: 'A',
    7: '7',
    Enter: 'ENTER',
    ArrowLeft: 'LEFT',
    Space: 'SPACE',
    Delete: 'DELETE',
    Insert: 'INSERT',
    F2: 'F2',
    Shift: 'SHIFT',
    Meta: 'META',
    ',': 'COMMA',
    '-': 'MINUS',
    '.': 'PERIOD',
    '/': 'SLASH',
    ';': 'SEMICOLON',
    '=': 'EQUALS',
    '[': 'OPEN_BRACKET',
    '\\': 'BACK_SLASH',
    ']': 'CLOSE_BRACKET',
    "'": 'QUOTE',
    '`': 'BACK_QUOTE',
    NumpadAdd: 'ADD',
  };
  for (const [key, name] of Object.entries(keys)) {
    await page.keyboard.down(key);
    await expectLastLine(program, `held:${KeyEvent[`VK_${name}`]}`);
    await page.keyboard.up(key);
  }
  await expectLastLine(program, 'held:');
});

test('keys are released when the window loses focus or is reloaded', async (context) => {
  const { page, program } = await open(context, HELD);
  for (const interrupt of [
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.reload(),
  ]) {
    await page.keyboard.down('ArrowUp');
    await page.keyboard.down('w');
    await expectLastLine(program, 'held:38,87');
    await interrupt();
    await expectLastLine(program, 'held:');
  }
});

test('while the program runs, arrows, space and Tab neither scroll nor leave the page', async (context) => {
  const { page } = await open(context, 'StdDraw.setCanvasSize(900, 900); StdDraw.clear(); StdIn.readLine();');
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener('keydown', (event) => window.prevented.push(event.defaultPrevented));
  });
  for (const key of ['ArrowDown', 'Space', 'Tab', 'Backspace']) await page.keyboard.press(key);
  expect(await page.evaluate(() => [window.prevented, scrollY])).toEqual([[true, true, true, true], 0]);
});

test("the mouse moves, presses and drags in the program's coordinates, even beyond the edge", async (context) => {
  const mouse = "[StdDraw.isMousePressed(), StdDraw.mouseX(), StdDraw.mouseY()].join(' ')";
  const { page, program } = await open(
    context,
    watching(mouse, 'StdDraw.setCanvasSize(200, 100); StdDraw.setScale(0, 10)'),
  );
  const { x, y } = await page.locator('canvas').boundingBox();
  await page.mouse.move(x + 50, y + 10);
  await expectLastLine(program, 'false 2.5 9');
  await page.mouse.down();
  await expectLastLine(program, 'true 2.5 9');
  await page.mouse.move(x + 300, y + 50, { steps: 3 });
  await expectLastLine(program, 'true 15 5');
  await page.mouse.up();
  await expectLastLine(program, 'false 15 5');
});

test('a canvas larger than the screen is shrunk, and the mouse allows for it', async (context) => {
  const { page, program } = await open(
    context,
    watching('StdDraw.mouseX()', 'StdDraw.setCanvasSize(1200, 600)'),
  );
  await page.mouse.move(450, 300);
  await expectLastLine(program, '0.75');
});

test('a slow loop gets the place of a click, though the mouse has moved on', async (context) => {
  const { page, program } = await open(
    context,
    `StdDraw.setCanvasSize(200, 100); StdDraw.setScale(0, 10); StdDraw.isMousePressed(); StdIn.readLine();
    for (let i = 0; i < 2; i++, StdDraw.pause(1)) console.log(StdDraw.isMousePressed(), StdDraw.mouseX(), StdDraw.mouseY());`,
  );
  const { x, y } = await page.locator('canvas').boundingBox();
  await page.mouse.click(x + 50, y + 10);
  await page.mouse.move(x + 150, y + 50);
  // The move has time to reach the program.
  await page.waitForTimeout(250);
  program.child.stdin.write('\n');
  await eventually(() => expect(program.stdout).toBe('true 2.5 9\nfalse 7.5 5\n'));
});
