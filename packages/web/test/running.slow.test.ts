// The library and the language, in a page.
import { expect, test } from 'vitest';
import { eventually, needBrowser } from '../../../test/support/browser.js';
import { run } from '../../../test/support/programs.js';
import {
  downloadFrom,
  expectColor,
  expectConsole,
  expectStatus,
  expectText,
  open,
  press,
  textOf,
} from './pages.js';

test('a program prints what it does on Node, and takes its arguments', async (context) => {
  needBrowser(context);
  const body = `
    StdRandom.setSeed(7);
    StdOut.printf('%5.2f %s %d|%n', StdRandom.gaussian(), StdRandom.permutation(6), StdRandom.uniformInt(1000));
    StdOut.println(process.argv.slice(2).join('|') + ' café 😀 ' + isMain(import.meta.url));
    console.log('plain', 'text');
    console.log('%d%% of %s', 5, 'all', -0, 10n, [1, [2, [3, [4]]]], { a: 'b', m: new Map([[1, 2]]) });
    console.group('more');
    console.log(new Color(1, 2, 3), new ArrayList(['a']), Array.from({ length: 30 }, (_, i) => i * i));
    console.groupEnd();
    process.stdout.write('no end ');
    StdOut.println(new HashSet(['pear', 'fig', 'plum']) + ' ' + new IllegalStateException('odd'));
    setTimeout(() => StdOut.println('later'), 30);
    await new Promise((done) => setTimeout(done, 1));
    BinaryStdOut.write(0xfffe, 16);
    BinaryStdOut.flush();`;
  const args = ['one', 'two "words"', '-5', '</script>'];
  const { page } = await open(context, body, { words: args });
  const { stdout } = await run(body, { args, encoding: 'latin1' });
  await expectStatus(page, 'Finished');
  const [name, bytes] = await downloadFrom(page, 'Save output');
  expect(stdout).toContain('later');
  expect([name, bytes.toString('latin1')]).toEqual(['Program.out.txt', stdout]);
});

test('files import each other in a circle, JSON, JavaScript and the jdk module', async (context) => {
  const files = {
    'lib/Even.ts': `import { isOdd } from './Odd.js';
      export function isEven(n: number): boolean { return n === 0 || isOdd(n - 1); }
      if (isMain(import.meta.url)) StdOut.println('not main');`,
    'lib/Odd.ts': `import { isEven } from './Even.ts';
      export class Counter { static calls = 0; }
      export function isOdd(n: number): boolean { Counter.calls++; return n !== 0 && isEven(n - 1); }`,
    'levels.json': '{ "count": 3 }',
    'twice.js': 'export const twice = (n) => 2 * n;',
  };
  const { page } = await open(
    context,
    `import path from 'node:path';
     import levels from './levels.json' with { type: 'json' };
     import { isEven } from './lib/Even.js';
     import { Counter } from './lib/Odd.js';
     import { twice } from './twice.js';
     StdOut.println([isEven(10), Counter.calls, Counter.name, twice(levels.count), path.basename(import.meta.filename)].join());
     StdOut.println(new ExceptionInInitializerError() instanceof JavaError);`,
    { files },
  );
  await expectConsole(page, 'true,5,Counter,6,Program.ts\ntrue\n');
});

test('process.exit ends the program at once, whatever would catch it', async (context) => {
  const { page } = await open(
    context,
    `process.on('exit', (status) => StdOut.println('bye ' + status));
     setInterval(() => StdOut.println('tick'), 1);
     try { console.error('bad'); process.exit(3); } catch { StdOut.println('caught'); } finally { StdOut.println('finally'); }`,
  );
  await expectStatus(page, 'Ended with status 3');
  await expectConsole(page, 'bad\nbye 3\n');
  expect(await textOf(page, '.stderr')).toBe('bad\n');
});

test('an error is shown at its line, as stdlib-run words it', async (context) => {
  const files = { 'Sum.ts': 'export function sum(a: number[]): number {\n  return a[0] + a[a.length];\n}' };
  const { page } = await open(
    context,
    `import { sum } from './Sum.js';
    function deep(n: number): number { return 1 + deep(n + 1); }
    const cases: Record<string, () => unknown> = {
      index: () => sum([1, 2]),
      library: () => StdDraw.circle(0.5, 0.5, -1),
      deep: () => deep(0),
      missing: () => JSON.parse('null').length,
      late: () => setTimeout(() => { throw new Error('<b>late</b>'); }, 1),
      promise: async () => { throw new Error('unawaited'); },
    };
    cases[process.argv[2]]();`,
    { files, words: ['index'] },
  );
  await expectStatus(page, 'Crashed');
  expect(await textOf(page, '.error')).toMatch(
    /^Sum\.ts:3:\d+: ArrayIndexOutOfBoundsException: Index 2 is past the end.*\n {2}3 \| {3}return a\[0\] \+ a\[a\.length\];\n.*\n {2}called from Program\.ts:5\n/,
  );
  for (const [name, report] of Object.entries({
    library: /^Program\.ts:6:\d+: IllegalArgumentException: StdDraw\.circle/,
    deep: /^Program\.ts:3:\d+: StackOverflowError/,
    missing: /^Program\.ts:8:\d+: NullPointerException/,
    late: /^Program\.ts:9:\d+: Error: <b>late<\/b>/,
    promise: /^Program\.ts:10:\d+: Error: unawaited/,
  })) {
    await page.getByLabel('Arguments').fill(name);
    await press(page, 'Run again');
    await expectText(page, '.error', report);
  }
});

test('an exception that a program prints has only its own lines', async (context) => {
  const { page } = await open(
    context,
    `function parse(): number { return Integer.parseInt('x'); }
     try { parse(); } catch (error) { (error as Exception).printStackTrace(); }`,
  );
  await expectConsole(
    page,
    /^[^\n]*NumberFormatException.*\n +at parse \(\S+Program\.ts:2:\d+\)\n +at .*Program\.ts:3:\d+\)\n$/,
  );
});

test('an endless loop shows all that came before it, and can be stopped and run again', async (context) => {
  const { page } = await open(
    context,
    `for (let i = 0; i < 3000; i++) { StdDraw.filledCircle(0.5, 0.5, 0.1); StdOut.print(i === 2999 ? 'end' : ''); StdOut.print('.'); }
     StdDraw.setPenColor(255, 0, 0);
     StdDraw.filledCircle(0.5, 0.5, 0.2);
     while (true) {}`,
  );
  for (let i = 0; i < 2; i++) {
    await expectColor(page, 0.5, 0.5, 'ff0000');
    await expectConsole(page, `${'.'.repeat(2999)}end.`);
    await expectStatus(page, 'Running');
    await press(page, 'Stop');
    await expectStatus(page, 'Stopped');
    await press(page, 'Run again');
  }
});

test.for([
  ['lines', "StdOut.println('line ' + i)"],
  ['one line', 'StdOut.print(i)'],
  ['both streams', "StdOut.print('o'); console.error('e')"],
])('a flood of %s leaves the page small, and Stop works', async ([, print], context) => {
  const { page } = await open(context, `for (let i = 0; ; i++) { ${print}; }`);
  await expectText(page, '.cut', /Only the end is shown/);
  await press(page, 'Stop');
  await expectStatus(page, 'Stopped');
  expect((await textOf(page, '[role=log]')).length).toBeLessThanOrEqual(100_000);
  expect(await page.locator('[role=log] *').count()).toBeLessThanOrEqual(2000);
});

test('a flood of frames is painted only as fast as the screen is redrawn, and Stop works', async (context) => {
  const { page } = await open(
    context,
    `StdDraw.setCanvasSize(64, 64);
     StdDraw.enableDoubleBuffering();
     for (let i = 0; ; i++) {
       StdDraw.setPenColor(i % 256, 0, 0);
       StdDraw.filledSquare(0.25, 0.25, 0.25);
       if (StdDraw.hasNextKeyTyped()) { StdDraw.nextKeyTyped(); StdDraw.clear(StdDraw.BLUE); }
       StdDraw.show();
     }`,
  );
  await expectColor(page, 0.75, 0.25, 'ffffff');
  // As on a slow phone, each paint takes as long as several frames do to arrive.
  const paintsInThreeRedraws = await page.evaluate(async () => {
    const context = document.querySelector('canvas').getContext('2d');
    const paint = context.putImageData.bind(context);
    let paints = 0;
    context.putImageData = (...args) => {
      paints++;
      for (const end = performance.now() + 100; performance.now() < end; );
      paint(...args);
    };
    while (paints === 0) await new Promise(requestAnimationFrame);
    const before = paints;
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    return paints - before;
  });
  // The redraw in which the count began may have had its paint still to come.
  expect(paintsInThreeRedraws).toBeLessThanOrEqual(4);
  await page.keyboard.press('a');
  await expectColor(page, 0.75, 0.25, '0000ff');
  await press(page, 'Stop');
  await expectStatus(page, 'Stopped');
});

test('a long output ends in view, and is saved whole', async (context) => {
  const { page } = await open(context, 'for (let i = 0; i < 100_000; i++) StdOut.println(i + " é");');
  await expectStatus(page, 'Finished');
  await expectConsole(page, /\n99999 é\n$/);
  const hidden = (log) => log.scrollHeight - log.scrollTop - log.clientHeight;
  expect(await page.locator('[role=log]').evaluate(hidden)).toBeLessThan(2);
  const [, bytes] = await downloadFrom(page, 'Save output');
  expect(bytes.toString() === Array.from({ length: 100_000 }, (_, i) => `${i} é\n`).join('')).toBe(true);
});

test('output, titles and the names of files stay text', async (context) => {
  const markup = '<img src=x onerror="document.title=1">';
  const { page } = await open(
    context,
    `const text = '${markup}';
     StdOut.print(text); StdDraw.setTitle(text); StdDraw.point(0, 0); new Out(text).print('x'); throw new Error(text);`,
  );
  await expectStatus(page, 'Crashed');
  for (const selector of ['[role=log]', '.window h2', '.files .name', '.error'])
    expect(await textOf(page, selector)).toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
});

test('several windows and a picture each have a place, and can be saved', async (context) => {
  const { page } = await open(
    context,
    `const [left, right, gone] = [new Draw(), new Draw(), new Draw()];
     left.setTitle('Left one'); left.clear(new Color(255, 0, 0));
     right.setCanvasSize(100, 50); right.clear(new Color(0, 0, 255));
     gone.clear(); gone.close();
     const picture = new Picture(20, 10);
     picture.set(10, 5, new Color(0, 255, 0)); picture.show();`,
  );
  await expectStatus(page, 'Finished');
  await eventually(async () => expect(await page.locator('canvas:visible').count()).toBe(3));
  for (const [nth, color] of [
    [0, 'ff0000'],
    [1, '0000ff'],
    [3, '00ff00'],
  ])
    await expectColor(page, 0.5, 0.5, color, nth);
  const [name, bytes] = await downloadFrom(page, 'Save picture', page.locator('.window').first());
  expect([name, bytes.subarray(1, 4).toString()]).toEqual(['Left one.png', 'PNG']);
});

test('files are read where the program names them, and what it writes is kept and offered', async (context) => {
  const { page } = await open(
    context,
    `const runs = Number(new In('data/runs.txt').readInt()) + 1;
     const out = new Out('data/runs.txt');
     out.print(runs);
     out.close();
     new Out('gone.txt').close();
     new JavaFile('gone.txt').delete();
     StdOut.println(new In('data/runs.txt').readAll());
     const log = new Out('log.txt');
     for (let i = 0; i < 5000; i++) log.println(i);
     StdOut.println('logged');
     while (true) {}`,
    { files: { 'data/runs.txt': '41' } },
  );
  await expectConsole(page, '42\nlogged\n');
  await press(page, 'Run again');
  await expectConsole(page, '43\nlogged\n');
  await expectText(page, '.files ul', /^data\/runs\.txt2 bytesDownloadlog\.txt23\.9 kBDownload$/);
  await press(page, 'Stop');
  const [name, bytes] = await downloadFrom(page, 'Download log.txt');
  expect([name, bytes.toString()]).toEqual([
    'log.txt',
    Array.from({ length: 5000 }, (_, i) => `${i}\n`).join(''),
  ]);
});

test('a program that shows nothing says so', async (context) => {
  const { page } = await open(context, 'export const root = Math.sqrt(2);');
  await expectText(page, '.nothing', 'The program left nothing to show.');
});
