import { expect, test } from 'vitest';
import { BLACK, BLUE, RED } from '../../../../test/support/pictures.js';
import { start } from '../../../../test/support/programs.js';
import { addressesOf, eventually, expectPixel, expectStatus, needBrowser, open, visit } from './pages.js';

test('two Draws and StdDraw each have their own keys and mouse', async (context) => {
  needBrowser(context);
  const program = start(
    `StdDraw.clear();
    const draws = [Draw.RED, Draw.BLUE].map((color, i) => {
      const draw = new Draw(); draw.setCanvasSize(100, 100); draw.setScale(0, 10 * (i + 1)); draw.clear(color);
      draw.addListener({
        keyTyped: (char) => console.log(i, char),
        mouseClicked(x, y) { console.log(i, x, y); draw.filledCircle(x, y, 1); },
      });
      return draw;
    });
    while (!StdDraw.hasNextKeyTyped()) StdDraw.pause(10);
    console.log(StdDraw.nextKeyTyped(), StdDraw.mouseX(), draws.map((draw) => draw.hasNextKeyTyped()).join());`,
    { env: { STDLIB_WINDOW: 'link' } },
  );
  const [standard, first, second] = await Promise.all(
    (await addressesOf(program, 3)).map((address) => visit(context, address)),
  );
  const expectOutput = (text) => eventually(() => expect(program.stdout).toBe(text));
  await expectPixel(first, 0, 0, RED);
  await expectPixel(second, 0, 0, BLUE);
  await first.keyboard.press('a');
  await expectOutput('0 a\n');
  await second.click('canvas', { position: { x: 25, y: 50 } });
  await expectPixel(second, 50, 100, BLACK);
  await expectPixel(first, 50, 100, RED);
  await standard.keyboard.press('s');
  await expectOutput('0 a\n1 5 10\ns 0 true,false\n');

  // The last line has run. Closing a Draw leaves the others at work, and closing StdDraw ends all.
  await first.close();
  await second.keyboard.press('b');
  await expectOutput('0 a\n1 5 10\ns 0 true,false\n1 b\n');
  await standard.close();
  expect(await program.ended).toMatchObject({ status: 0 });
});

test('a program that only adds a listener lives until its window is closed', async (context) => {
  const { page, program } = await open(context, 'new Draw().addListener({ keyPressed: console.log });');
  await eventually(() => expect(program.stderr).toContain('The program is listening to its window.'));
  for (let i = 0; i < 2; i++) await page.keyboard.down('ArrowLeft');
  await eventually(() => expect(program.stdout).toBe('37\n37\n'));
  expect(await page.textContent('p')).toBe('');
  await page.close();
  expect(await program.ended).toMatchObject({ status: 0 });
});

test("a Draw's next drawing reopens its window", async (context) => {
  const { page, program, address } = await open(
    context,
    'const draw = new Draw(); draw.clear(Draw.RED); StdIn.readLine(); draw.close(); StdIn.readLine(); draw.point(0, 0);',
  );
  program.child.stdin.write('\n');
  await expectStatus(page, 'The program has closed this window.');
  program.child.stdin.write('\n');
  await expectPixel(await visit(context, address), 0, 0, RED);
});
