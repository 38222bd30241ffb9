import { once } from 'node:events';
import net from 'node:net';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { BLUE, RED, readPng } from '../../../../test/support/pictures.js';
import { RECORDINGS, run } from '../../../../test/support/programs.js';
import {
  addressesOf,
  connect,
  downloadWith,
  eventually,
  expectPixel,
  needBrowser,
  open,
  serve,
  visit,
} from './pages.js';

const SCENE = `StdDraw.setCanvasSize(300, 200); StdDraw.clear(StdDraw.LIGHT_GRAY);
  for (let i = 0; i < 20000; i++) { StdDraw.setPenColor(i % 255, 0, 99); StdDraw.point((i * 0.618) % 1, i / 20000); }
  StdDraw.filledPolygon([0, 0.3, 0.1], [0, 0.1, 0.9]); StdDraw.arc(0.5, 0.5, 0.4, 10, 200);
  StdDraw.setFont(new Font('Serif', Font.BOLD, 30)); StdDraw.text(0.5, 0.5, 'Hello');
  StdDraw.picture(0.8, 0.3, ${JSON.stringify(`${RECORDINGS}/inputs/sprite.jpg`)}, 30);
  StdDraw.save('saved.png'); console.log('saved');`;

test('the screen, Ctrl+S, save and a run with no window all have the same pixels', async (context) => {
  const { page, program } = await open(context, SCENE);
  await eventually(() => expect(program.stdout).toBe('saved\n'));
  const saved = readPng(program.folder, 'saved.png').data;
  await eventually(async () =>
    expect(PNG.sync.read(await page.locator('canvas').screenshot()).data.equals(saved)).toBe(true),
  );
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 300, height: 200 });

  const [name, bytes] = await downloadWith(page, 'Control+s');
  expect(name).toBe('Program.png');
  expect(PNG.sync.read(bytes).data.equals(saved)).toBe(true);
  expect(readPng((await run(SCENE)).folder, 'saved.png').data.equals(saved)).toBe(true);
});

test.for([
  ['spins', 'for (;;);'],
  ['waits for input', 'StdIn.readLine();'],
])('the last stroke appears although the program then %s', async ([, then], context) => {
  const { page, program } = await open(
    context,
    `StdDraw.clear(); StdIn.readLine(); StdDraw.clear(StdDraw.RED); ${then}`,
  );
  program.child.stdin.write('\n');
  await expectPixel(page, 0, 0, RED);
});

test('with double buffering only whole frames appear', async (context) => {
  const { page } = await open(
    context,
    `StdDraw.setCanvasSize(50, 50); StdDraw.enableDoubleBuffering();
    for (let i = 0; ; i++) {
      StdDraw.setPenColor(i % 256, 0, 0);
      StdDraw.filledRectangle(0, 0.5, 0.5, 1); StdDraw.pause(15); StdDraw.filledRectangle(1, 0.5, 0.5, 1); StdDraw.show();
    }`,
  );
  const seen = await page.evaluate(async () => {
    const pairs = new Set();
    while (pairs.size < 20) {
      const row = document.querySelector('canvas').getContext('2d').getImageData(0, 0, 100, 1).data;
      pairs.add(`${row[0]} ${row[396]}`);
      await new Promise(requestAnimationFrame);
    }
    return [...pairs];
  });
  for (const pair of seen) expect(pair).toMatch(/^(\d+) \1$/);
});

test('the window follows setTitle, setCanvasSize, setVisible and close, and a title stays text', async (context) => {
  const title = '</title><script>document.body.remove()</script> & 你好';
  const steps = [
    'StdDraw.clear()',
    `StdDraw.setTitle(${JSON.stringify(title)}); StdDraw.setCanvasSize(120, 80)`,
    'StdDraw.setVisible(false)',
    'StdDraw.clear(StdDraw.RED); StdDraw.setVisible(true)',
    "StdDraw.close(); console.log('on')",
  ];
  const { page, program } = await open(context, steps.join('; StdIn.readLine(); '));
  const canvas = page.locator('canvas');
  const next = () => program.child.stdin.write('\n');
  expect(await page.title()).toBe('Program');
  next();
  await eventually(async () => expect(await canvas.boundingBox()).toMatchObject({ width: 120, height: 80 }));
  expect(await page.title()).toBe(title);
  next();
  await canvas.waitFor({ state: 'hidden' });
  next();
  await canvas.waitFor({ state: 'visible' });
  await expectPixel(page, 0, 0, RED);
  next();
  expect(await program.ended).toMatchObject({ status: 0, stdout: 'on\n' });
  await canvas.waitFor({ state: 'hidden' });
});

test('a page that comes late, through a forwarded port, gets the current picture', async (context) => {
  needBrowser(context);
  const { address, program } = await serve(
    "StdDraw.clear(StdDraw.RED); StdDraw.clear(StdDraw.BLUE); console.log('done');",
  );
  await eventually(() => expect(program.stdout).toBe('done\n'));
  const { port, pathname } = new URL(address);
  const forwarder = net.createServer((near) => {
    const far = net.connect(Number(port), '127.0.0.1');
    near
      .on('error', () => {})
      .pipe(far.on('error', () => {}))
      .pipe(near);
  });
  await once(forwarder.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void forwarder.close());
  await expectPixel(
    await visit(context, `http://localhost:${forwarder.address().port}${pathname}`),
    0,
    0,
    BLUE,
  );
});

test('a viewer that stalls gets one frame, holds nothing up, and then gets the latest', async () => {
  const { address, program } =
    await serve(`StdDraw.setCanvasSize(20, 20); StdDraw.enableDoubleBuffering(); StdDraw.show(); StdIn.readLine();
    for (let i = 0; i <= 2000; i++) { StdDraw.clear(new Color(i)); StdDraw.show(); }
    StdDraw.save('done.png'); console.log('done');`);
  const socket = await connect(address);
  await eventually(() => expect(socket.frames).toHaveLength(1));
  program.child.stdin.write('\n');
  await eventually(() => expect(program.stdout).toBe('done\n'));
  expect(socket.frames).toHaveLength(1);
  socket.send('ready');
  await eventually(() => expect(socket.frames[1].subarray(-4).toString('hex')).toBe('0007d0ff'));
});

test('each Picture has a window of its own, and the program ends when the last is closed', async (context) => {
  const { page, program } = await open(
    context,
    `const [a, b] = [new Picture(30, 20), new Picture(5, 5)];
    a.set(29, 19, Color.RED); a.show(); StdIn.readLine();
    b.set(0, 0, Color.BLUE); b.setTitle('Second'); b.show();
    while (a.isVisible()) StdDraw.pause(10);
    console.log(b.isVisible());`,
  );
  await expectPixel(page, 29, 19, RED);
  expect([await page.title(), await page.locator('canvas').boundingBox()]).toMatchObject([
    'Program 30-by-20',
    { width: 30 },
  ]);
  program.child.stdin.write('\n');
  const second = await visit(context, (await addressesOf(program, 2))[1]);
  await expectPixel(second, 0, 0, BLUE);
  expect(await second.title()).toBe('Second');
  await page.close();
  await eventually(() => expect(program.stdout).toBe('true\n'));
  await second.close();
  expect(await program.ended).toMatchObject({ status: 0 });
});
