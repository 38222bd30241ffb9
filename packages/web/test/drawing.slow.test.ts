// What a page draws, against what Node does.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pictureDistance } from '@course/stdlib/testing';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { needBrowser } from '../../../test/support/browser.js';
import { run as runOnNode, scratchFolder } from '../../../test/support/programs.js';
import { sample, samples } from '../../stdlib/test/image/images.js';
import { expectStatus, open } from './pages.js';
import { openWorkers } from './workers.js';

const LONG = { timeout: 600_000 };

/** The picture that a program leaves, on Node and in a worker. */
async function drawnOnBoth(run, drawing) {
  const body = `${drawing}; StdDraw.save('drawn.png');`;
  const [{ folder, stderr }, { fileOf, stdout }] = [await runOnNode(body), await run(body)];
  // A run that takes long enough also keeps a picture of its own, and says so.
  expect(stderr.replace(/^No window\..*\n/, '') + stdout).toBe('');
  return [readFileSync(path.join(folder, 'drawn.png')), fileOf('drawn.png')];
}

/** The edges of the dark ink in each of some equal rows of a picture. */
function inkBoxes(file, rows) {
  const { width, height, data } = PNG.sync.read(file);
  const boxes = Array.from({ length: rows }, () => [width, height, 0, 0]);
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i] >= 160) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    const row = Math.floor((y * rows) / height);
    const [left, top, right, bottom] = boxes[row];
    boxes[row] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return boxes;
}

/** Draws texts in rows of their own, each given as [font's name, style, size, text]. */
function rowsOfText(rows) {
  return `StdDraw.setCanvasSize(900, ${100 * rows.length});
    for (const [i, [name, style, size, text]] of ${JSON.stringify(rows)}.entries()) {
      StdDraw.setFont(new Font(name, style, size));
      StdDraw[['text', 'textLeft', 'textRight'][i % 3]]([0.5, 0.02, 0.98][i % 3], 1 - (i + 0.5) / ${rows.length}, text);
    }`;
}

function expectSamePlaces([onNode, inWorker], rows) {
  const [expected, actual] = [onNode, inWorker].map((file) => inkBoxes(file, rows.length));
  for (const [i, box] of expected.entries()) {
    expect(box[2], `ink of ${rows[i]}`).toBeGreaterThan(box[0]);
    // A canvas has two of these to each of its pixels.
    const shift = Math.max(...box.map((edge, side) => Math.abs(edge - actual[i][side])));
    expect.soft(shift, String(rows[i])).toBeLessThanOrEqual(2);
  }
}

test('text in each bundled face has the size, place and shape that it has on Node', LONG, async (context) => {
  const { run } = await openWorkers(context);
  for (const name of ['SansSerif', 'Serif', 'Monospaced']) {
    const rows = [0, 1, 2, 3].flatMap((style) =>
      [9, 12, 16, 23, 70].map((size) => [
        name,
        style,
        size,
        'Wavy jig, 17%: Übung é Ωж Quick fox 0.25'.slice(0, 1000 / size),
      ]),
    );
    const pictures = await drawnOnBoth(run, rowsOfText(rows));
    expectSamePlaces(pictures, rows);
    expect.soft(pictureDistance(...pictures), name).toBeLessThanOrEqual(0.02);
  }
});

test('so has text that the browser shapes, and a font that is missing', async (context) => {
  const { run } = await openWorkers(context);
  const rows = [
    ['No Such Font', 1, 20, 'A stand-in'],
    ['SansSerif', 0, 24, 'שלום עולם'],
    ['SansSerif', 0, 24, 'مرحبا'],
    ['Serif', 0, 24, 'e\u0301 \u2654 \u2605'],
  ];
  expectSamePlaces(await drawnOnBoth(run, rowsOfText(rows)), rows);
});

test('small discs, large ones and rings are as on Node', async (context) => {
  const { run } = await openWorkers(context);
  for (const shape of ['filledCircle(x, y, x / 100)', 'filledCircle(x, y, 0.09)', 'circle(x, y, x / 5)']) {
    const pictures = await drawnOnBoth(
      run,
      `StdDraw.setCanvasSize(200, 200);
      for (let x = 0.1, y = 0; x < 1; x += 0.07, y = (y + 0.618) % 1) StdDraw.${shape}`,
    );
    expect.soft(pictureDistance(...pictures), shape).toBeLessThanOrEqual(0.02);
  }
});

test('marks are the same at the start of a long run as at its end', async (context) => {
  const { run } = await openWorkers(context);
  const marks = `StdDraw.setPenColor(new Color(200, 30, 90, 140));
    StdDraw.line(0.1, 0.2, 0.9, 0.37); StdDraw.filledCircle(0.3, 0.6, 0.013);
    StdDraw.filledRectangle(0.61, 0.7, 0.013, 0.021); StdDraw.text(0.5, 0.9, 'Run');`;
  const warmUp = 'for (let i = 0; i < 5000; i++) StdDraw.point(0.5, 0.5); StdDraw.clear();';
  const [first, last] = [
    await run(`${marks} StdDraw.save('a.png');`),
    await run(`${warmUp} ${marks} StdDraw.save('a.png');`),
  ];
  // A browser rounds a blend in its own way.
  expect(pictureDistance(first.fileOf('a.png'), last.fileOf('a.png'), { threshold: 2 })).toBe(0);
});

test(
  'every kind of image file reads as on Node, and every format that is written reads back',
  LONG,
  async (context) => {
    const { run } = await openWorkers(context);
    const images = ['kinds', 'files'].flatMap((kind) =>
      samples(kind).map((name) => [name, readFileSync(sample(kind, name))]),
    );
    const [, png] = images.find(([name]) => name === 'color.png');
    const damaged = Buffer.from(png).fill(0xff, png.indexOf('IDAT') + 8, png.indexOf('IDAT') + 40);
    const files = Object.fromEntries([
      ...images,
      ['damaged.png', damaged],
      ['short.png', png.subarray(0, 90)],
    ]);
    const body = `
    const digest = (p) => Arrays.hashCode(Array.from({ length: p.width() * p.height() },
      (_, i) => p.getARGB(i % p.width(), Math.floor(i / p.width()))));
    for (const name of ${JSON.stringify(Object.keys(files))})
      try { StdOut.println(name + ' ' + digest(new Picture(name))); } catch (error) { StdOut.println(error.message); }
    for (const name of ['out.png', 'out.jpg', 'out.gif', 'out.bmp', 'out.tif']) {
      new Picture('alpha.png').save(name);
      StdOut.println(name + ' ' + digest(new Picture(name)));
    }`;
    const folder = scratchFolder();
    for (const [name, bytes] of Object.entries(files)) writeFileSync(path.join(folder, name), bytes);
    const [onNode, inWorker] = [await runOnNode(body, { folder }), await run(body, { files })];
    expect(onNode.stdout.match(/^\S+ -?\d+$/gm).length).toBeGreaterThan(45);
    expect(inWorker.stdout).toBe(onNode.stdout);
    expect(PNG.sync.read(inWorker.fileOf('out.png')).data).toEqual(
      PNG.sync.read(readFileSync(path.join(folder, 'out.png'))).data,
    );
  },
);

test.for([
  ['StdDraw.circle(0.5, 0.5, 0.2); StdAudio.play([0.1]);', []],
  ["StdDraw.setFont(new Font('Serif', 1, 9)); StdDraw.text(0, 0, 'a');", ['DejaVuSerif-Bold', 'outlines']],
  ["StdDraw.save('a.png');", ['image-formats', 'zlib']],
])('%s loads only %j of the fonts, codecs and synthesiser', async ([body, expected], context) => {
  needBrowser(context);
  const { page, requests } = await open(context, body);
  await expectStatus(page, 'Finished');
  const parts =
    /DejaVu[A-Za-z]+(-(Bold)?(Oblique|Italic)|-Bold)?|outlines|image-formats|zlib|jpeg|lcms|node-wav|synthesiser/g;
  expect([...new Set(requests.join().match(parts))].sort()).toEqual(expected);
});
