// A mark goes through Cairo, or straight into our own buffer once a run of marks has earned it. It must have the same pixels.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import './built-files.js';
import { loadCanvas } from '../../src/raster/node/load-canvas.js';
import { Rasteriser } from '../../src/raster/rasteriser.js';
import { SpriteStore } from '../../src/raster/sprite-store.js';

const [WIDTH, HEIGHT] = [150, 110];
const [inCairo, inBuffer] = [0, 1].map(() => new Rasteriser(new SpriteStore()));

/** Draws marks off the canvas until the pixels have moved to the buffer. */
function earnBuffer(rasteriser) {
  for (let i = 0; i < 300; i++) rasteriser.rectangle(-9, -9, 2, 2, 1);
}

/** Draws on a fresh canvas, and counts the calls that reach Cairo. */
function picture(rasteriser, draw) {
  rasteriser.resize(WIDTH, HEIGHT, 2);
  rasteriser.clear(0xff80c0e0);
  // Rounding depends on what lies underneath.
  rasteriser.setColor(0xff13fe7b);
  rasteriser.polygon([0, 0, WIDTH, 9, 40, HEIGHT], 1);
  if (rasteriser === inBuffer) earnBuffer(rasteriser);
  const { prototype } = loadCanvas().CanvasRenderingContext2D;
  const spies = ['fillRect', 'stroke', 'drawImage'].map((name) => vi.spyOn(prototype, name));
  draw(rasteriser);
  const calls = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
  vi.restoreAllMocks();
  return { calls, bytes: Buffer.from(rasteriser.shownFrame().pixels.buffer) };
}

function largestDifference(a, b) {
  let most = 0;
  for (let i = 0; i < a.length; i++) most = Math.max(most, Math.abs(a[i] - b[i]));
  return most;
}

const between = (min, max) => fc.noBias(fc.integer({ min: min * 100, max: max * 100 })).map((n) => n / 100);
const [x, y] = [WIDTH, HEIGHT].map((side) => fc.oneof(between(-20, side + 20), fc.constantFrom(0, 50, side)));
const color = fc
  .tuple(fc.oneof(fc.constant(255), fc.noBias(fc.nat(255))), fc.noBias(fc.nat(0xffffff)))
  .map(([a, rgb]) => (a << 24) | rgb);
const ends = fc.tuple(x, y, x, y).filter(([x0, y0, x1, y1]) => Math.hypot(x1 - x0, y1 - y0) > 1);
const shortEnds = fc
  .tuple(x, y, between(-3, 3), between(1, 3))
  .map(([x0, y0, dx, dy]) => [x0, y0, x0 + dx, y0 + dy]);

test.for([
  ['a box', fc.tuple(x, y, between(0, 9), between(0, 9)), (canvas, box) => canvas.rectangle(...box, 1)],
  ['a disc', fc.tuple(x, y, between(4, 32)), (canvas, [x, y, size]) => canvas.ellipse(x, y, size, size, 1)],
  ['a text', fc.tuple(x, y), (canvas, place) => canvas.text(...place, 'Wé j', 0.5, 0)],
  ['a line of the first pen', fc.oneof(ends, shortEnds), (canvas, line) => canvas.line(...line)],
  [
    'a round line',
    fc.tuple(fc.oneof(between(0, 6), between(0, 32)), fc.oneof(ends, shortEnds)),
    (canvas, [width, line]) => {
      canvas.setStroke(width);
      canvas.line(...line);
    },
  ],
])('%s has the same pixels in the buffer as in Cairo', ([, shapes, drawShape]) => {
  let cairoCalls = 0;
  const looksAlike = (argb, shape) => {
    const draw = (canvas) => {
      canvas.setColor(argb);
      drawShape(canvas, shape);
    };
    const [slow, quick] = [picture(inCairo, draw), picture(inBuffer, draw)];
    cairoCalls += slow.calls;
    expect(quick.calls).toBe(0);
    expect(largestDifference(slow.bytes, quick.bytes)).toBe(0);
  };
  fc.assert(fc.property(color, shapes, looksAlike), seeded(200));
  expect(cairoCalls).toBeGreaterThan(100);
});

test('marks stay in order as the pixels move back and forth, and are presented from either place', () => {
  const step = fc.oneof(
    fc.tuple(fc.constant('setColor'), color),
    fc.tuple(fc.constant('clear'), color),
    fc.tuple(fc.constant('rectangle'), x, y, between(0, 99), between(0, 99), fc.nat(1)),
    fc
      .tuple(fc.constant('ellipse'), x, y, fc.constantFrom(3, 20, 99), fc.nat(1))
      .map(([name, x, y, size, filled]) => [name, x, y, size, size, filled]),
    fc.tuple(fc.constant('line'), x, y, x, y),
    fc.tuple(fc.constant('setStroke'), between(0, 40)),
    fc.constantFrom(
      ['present'],
      ['stopBuffering'],
      ['earn'],
      ['earn'],
      ['polygon', [9, 9, 99, 30, 40, 99], 1],
    ),
    fc.constant(['xor', -1, 'rectangle', [20, 20, 50, 50, 1]]),
  );
  const looksAlike = (steps) => {
    const draw = (canvas) => {
      for (const [name, ...args] of [['stopBuffering'], ...steps]) {
        if (name !== 'earn') canvas[name](...args);
        else if (canvas === inBuffer) earnBuffer(canvas);
      }
    };
    expect(largestDifference(picture(inCairo, draw).bytes, picture(inBuffer, draw).bytes)).toBe(0);
  };
  fc.assert(fc.property(fc.array(step, { minLength: 5, maxLength: 20 }), looksAlike), seeded(100));
});

test('marks far off the canvas leave the buffer alone', () => {
  const { bytes } = picture(inBuffer, (canvas) => {
    for (const far of [-1e300, -1e9, -900, 900, 1e9, 1e300]) {
      for (const [x, y] of [
        [far, 5],
        [5, far],
      ]) {
        earnBuffer(canvas);
        canvas.text(x, y, 'far', 0, 0);
        canvas.rectangle(x, y, 9, 9, 1);
        canvas.ellipse(x, y, 9, 9, 1);
        canvas.line(x, y, x + 30, y + 20);
      }
    }
  });
  expect(bytes.equals(picture(inBuffer, () => {}).bytes)).toBe(true);
});
