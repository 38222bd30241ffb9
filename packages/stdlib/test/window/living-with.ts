// What a student meets in a term's work with the window. The same tests run on a tab and on an app window.
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BLUE, RED } from '../../../../test/support/pictures.js';
import { eventually, expectPixel, expectStatus, IS_FIREFOX } from './pages.js';

/** Only Chromium can be touched without being started as a touch screen. */
async function touch(page, element) {
  const { x, y } = await element.boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 20, y: y + 14 }],
  });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** `open` starts a program and gives its page. */
export function testLivingWithTheWindow(open) {
  test('the last frame is painted before process.exit, however busy the page is', async (context) => {
    const { page, program } = await open(
      context,
      `StdDraw.enableDoubleBuffering();
      for (let i = 0; !StdDraw.hasNextKeyTyped(); i++) { StdDraw.clear(new Color(0, i % 200, 0)); StdDraw.show(); }
      StdDraw.clear(StdDraw.RED); StdDraw.show(); process.exit(0);`,
    );
    // An app window closes at the end, so the page reports each frame as it paints it.
    const painted = [];
    page.on('console', (message) => painted.push(message.text()));
    await page.evaluate(() => {
      const { putImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
        console.log(image.data.slice(0, 3).join());
        putImageData.call(this, image, ...rest);
      };
      dispatchEvent(new KeyboardEvent('keydown', { key: 'q' }));
    });
    expect(await program.ended).toMatchObject({ status: 0 });
    await eventually(() => expect(painted.at(-1)).toBe('255,0,0'));
  });

  test('a running program has a quiet page with Save, and a finished one says so once', async (context) => {
    const { page, program } = await open(
      context,
      `StdDraw.setCanvasSize(300, 200); StdDraw.setTitle('Sky'); StdDraw.clear(StdDraw.BLUE);
      while (!StdDraw.hasNextKeyTyped()) StdDraw.pause(10);
      console.log(JSON.stringify(StdDraw.nextKeyTyped()), StdDraw.isMousePressed());`,
      { name: 'Sunset.mjs' },
    );
    await expectPixel(page, 0, 0, BLUE);
    await expectStatus(page, '');
    const canvas = page.getByRole('img', { name: 'The picture in the window Sky' });
    const button = page.getByRole('button', { name: 'Save' });
    await eventually(async () => {
      const [picture, save] = [await canvas.boundingBox(), await button.boundingBox()];
      expect(picture).toMatchObject({ width: 300, height: 200 });
      expect(save.y).toBeGreaterThanOrEqual(picture.y + picture.height);
    });

    await page.evaluate(() => {
      window.saved = [];
      HTMLAnchorElement.prototype.click = function () {
        window.saved.push(this.download);
      };
    });
    await (IS_FIREFOX ? button.click() : touch(page, button));
    await eventually(async () => expect(await page.evaluate('saved')).toEqual(['Sky.png']));
    for (const key of ['Control', 's', 's', 's']) await page.keyboard.down(key);
    for (const key of ['s', 'Control']) await page.keyboard.up(key);
    await button.click();
    await page.keyboard.press('Space');

    await expectStatus(page, 'The program has finished.');
    await eventually(async () => expect(await page.evaluate('saved')).toEqual(Array(3).fill('Sky.png')));
    await page.close();
    const { status, stdout, stderr } = await program.ended;
    expect([status, stdout]).toEqual([0, '" " false\n']);
    expect(stderr.match(/The program has finished\. Close its window/g)).toHaveLength(1);
  });

  test.for([
    ["throw new Error('<b>oops</b>');", 'Error: <b>oops</b>'],
    ['StdDraw.circle(0, 0, -1);', 'IllegalArgumentException: StdDraw.circle: radius must not be negative'],
  ])(
    'after %s the window stays with the drawing and the line, and closing it gives status 1',
    async ([mistake, message], context) => {
      const body = `setInterval(() => console.log('still running'), 500); StdDraw.clear(StdDraw.RED);\n${mistake}`;
      const { page, program } = await open(context, body, { name: 'Game.mts' });
      await expectStatus(page, 'The program has failed.');
      await expectPixel(page, 0, 0, RED);
      const lines = (await page.textContent('pre')).split('\n').map((line) => line.trim());
      expect(lines).toEqual([
        expect.stringContaining(message),
        expect.stringMatching(/^at (<anonymous> \()?Game.mts:3:/),
        mistake,
      ]);
      expect(program.stderr).toContain(message);
      await delay(600);
      await page.close();
      expect(await program.ended).toMatchObject({ status: 1, stdout: '' });
    },
  );

  test('a lost connection comes back, and does not end the program', async (context) => {
    const { page, program } = await open(
      context,
      'StdDraw.clear(StdDraw.RED); while (!StdDraw.hasNextKeyTyped()) StdDraw.pause(10); StdDraw.clear(StdDraw.BLUE);',
    );
    await expectPixel(page, 0, 0, RED);
    // A stopped process is what a sleeping laptop looks like: the connection goes silent, and the page gives up on it.
    program.child.kill('SIGSTOP');
    await expectStatus(page, 'The program has ended, or is out of reach.');
    program.child.kill('SIGCONT');
    await expectStatus(page, '');
    await delay(1000);
    await page.keyboard.press('a');
    await expectPixel(page, 0, 0, BLUE);
    await page.close();
    expect(await program.ended).toMatchObject({ status: 0 });
  });

  test('each tap is seen once, at short frames and at frames of a second', async (context) => {
    const frames = [200, 200, 200, 200, 1000, 1000];
    const { page, program } = await open(
      context,
      `StdDraw.clear(); while (!StdDraw.hasNextKeyTyped()) StdDraw.pause(10);
      for (const frame of [${frames}]) {
        console.log('tap now');
        // A busy machine may deliver the tap a frame late.
        do StdDraw.pause(frame); while (!StdDraw.isKeyPressed(KeyEvent.VK_LEFT));
        StdDraw.pause(200);
        if (StdDraw.isKeyPressed(KeyEvent.VK_LEFT)) console.log('twice');
      }
      console.log('done');`,
    );
    await page.keyboard.press('a');
    for (const count of frames.keys()) {
      await eventually(() => expect(program.stdout).toBe('tap now\n'.repeat(count + 1)));
      await page.evaluate(() => {
        for (const type of ['keydown', 'keyup'])
          dispatchEvent(new KeyboardEvent(type, { key: 'ArrowLeft', keyCode: 37 }));
      });
    }
    await eventually(() => expect(program.stdout).toMatch(/^(tap now\n)+done\n$/));
  });
}
