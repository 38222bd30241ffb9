// Whatever is thrown, and from wherever, the page shows it with the student's line in sight.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BLUE } from '../../../../test/support/pictures.js';
import { scratchFolder } from '../../../../test/support/programs.js';
import { eventually, expectPixel, expectStatus, open } from './pages.js';

const LISTENING = `const draw = new Draw(); let snake = [{}];
  draw.addListener({
    update() { snake[0].x = 1; },
    keyTyped(key) {
      if (key === 'k') snake = [];
      if (key === 'e') throw new Error('key error');
      if (key === 's') throw 'a string';
      if (key === 'b') draw.clear(Draw.BLUE);
    },
  });
  draw.enableTimer(30);`;

/** Whether a text of the error can be seen without scrolling. */
function isInSight(page, text) {
  return page.evaluate((text) => {
    const part = [...document.querySelectorAll('pre span')].findLast((span) =>
      span.textContent.includes(text),
    );
    if (!part) return false;
    const range = document.createRange();
    range.setStart(part.firstChild, part.textContent.indexOf(text));
    range.setEnd(part.firstChild, range.startOffset + text.length);
    const { top, bottom } = range.getBoundingClientRect();
    return top >= 0 && bottom <= Math.min(innerHeight, part.getBoundingClientRect().bottom + 1);
  }, text);
}

async function expectInSight(page, ...texts) {
  for (const text of texts)
    await eventually(async () => expect(await isInSight(page, text), text).toBe(true));
}

test("a listener's error and the timer's are shown with their lines, and the program goes on", async (context) => {
  const { page, program } = await open(context, LISTENING, { name: 'Snake.mts' });
  await page.keyboard.press('e');
  await expectStatus(page, 'A listener has failed. The program goes on.');
  await expectInSight(page, 'Error: key error', 'Snake.mts:7:', "throw new Error('key error')");
  await page.getByRole('button', { name: 'Hide' }).click();
  await expectStatus(page, '');
  expect(await page.locator('pre').isVisible()).toBe(false);

  await page.keyboard.press('s');
  await expectInSight(page, 'at Snake.mts:8', "throw 'a string'");
  await page.keyboard.press('k');
  await expectStatus(page, 'update() has failed, so the timer has stopped.');
  await expectInSight(page, 'TypeError', 'Snake.mts:4:', 'snake[0].x = 1');
  await page.keyboard.press('b');
  await expectPixel(page, 0, 0, BLUE);
  expect(program.stderr).toMatch(/Error: key error\n +at .*Snake.mts:7/);
  expect(program.stderr).not.toContain('stdlib/');
});

test.for([
  ['a string', "if (false) throw 'other';\nthrow 'game over';", ['game over', '  at Game.mts:4']],
  ['a number', 'const lives = 0;\nthrow lives;', ['perhaps at Game.mts:4', 'throw lives;']],
  ['a string from another file', "import { lose } from './Rules.js'; lose(3);", ['lost 3', 'at Rules.ts:2']],
  [
    'a long message',
    "throw new Error('word '.repeat(5000));",
    ['Error: word', 'Game.mts:3:', 'repeat(5000)'],
  ],
  ['many lines', "throw new Error('row\\n    at x.ts:1:1\\n'.repeat(99));", ['Game.mts:3:', 'repeat(99)']],
])('when the program throws %s, its line is in sight', async ([, mistake, texts], context) => {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(path.join(folder, 'Rules.ts'), "export function lose(n) {\n  throw 'lost ' + n;\n}");
  const { page } = await open(context, `StdDraw.clear();\n${mistake}`, { folder, name: 'Game.mts' });
  await expectStatus(page, 'The program has failed.');
  await expectInSight(page, ...texts);
});
