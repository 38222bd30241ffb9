// The recordings are a sample. These scenes try the rasteriser against live Java2D on many more.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/seeded.js';
import { compareIn, pairOf, recordedInput, sharedSession } from './support/tool.js';

const session = sharedSession();

const between = (min, max) => fc.noBias(fc.integer({ min: min * 1e4, max: max * 1e4 })).map((n) => n / 1e4);
const channel = fc.noBias(fc.nat(200));
const place = fc.oneof(
  { weight: 3, arbitrary: between(-0.1, 1.1) },
  fc.nat(10).map((n) => n / 10),
);
const size = between(0, 0.3);
const angle = fc.oneof(between(-400, 700), fc.constantFrom(0, 45, 90, 180, 270, 360));
const places = fc.array(place, { minLength: 5, maxLength: 5 }).map((values) => `new double[] {${values}}`);
const image = fc.constantFrom('"sprite.png"', '"sprite.gif"', '"sprite.jpg"');
const words = fc.constantFrom('"Hello, World"', '"Wavy typography"', '"Score: 1,024 (x3)"');
const call = (names, ...args) =>
  fc
    .tuple(fc.constantFrom(...names.split(' ')), ...args)
    .map(([name, ...values]) => `StdDraw.${name}(${values});`);
const font = fc
  .tuple(fc.constantFrom('SansSerif', 'Serif', 'Monospaced'), fc.nat(3), fc.integer({ min: 8, max: 40 }))
  .map(([name, style, points]) => `StdDraw.setFont(new Font("${name}", ${style}, ${points}));`);

const MARKS = {
  lines: call('line', place, place, place, place),
  points: call('point', place, place),
  'circles and squares': call('circle filledCircle square filledSquare', place, place, size),
  'ellipses and rectangles': call(
    'ellipse filledEllipse rectangle filledRectangle',
    place,
    place,
    size,
    size,
  ),
  arcs: call('arc', place, place, size, angle, angle),
  polygons: call('polygon filledPolygon', places, places),
  images: fc.oneof(
    call('picture', place, place, image),
    call('picture', place, place, image, angle),
    call('picture', place, place, image, size, size),
    call('picture', place, place, image, size, size, angle),
  ),
  text: fc
    .tuple(
      font,
      fc.oneof(
        call('text textLeft textRight', place, place, words),
        call('text', place, place, words, angle),
      ),
    )
    .map((calls) => calls.join(' ')),
};

test.for(Object.keys(MARKS))('random %s look as they do on Java2D', async (kind, context) => {
  const pen = fc.option(call('setPenRadius', fc.constantFrom(0, 0.001, 0.002, 0.005, 0.01, 0.03)), {
    nil: '',
    freq: 2,
  });
  const mark = fc.tuple(call('setPenColor', channel, channel, channel), pen, MARKS[kind]);
  const scenes = fc.sample(fc.array(mark, { minLength: 8, maxLength: 8 }), seeded(6));
  const java = scenes
    .map(
      (scene, i) => `StdDraw.setCanvasSize(240, 180); ${scene.flat().join('\n')} StdDraw.save("${i}.png");`,
    )
    .join('\n');
  const sprites = ['sprite.png', 'sprite.gif', 'sprite.jpg'].map((name) => [name, recordedInput(name)]);
  const files = {
    ...pairOf(java, java.replace(/new double\[\] \{(.*?)\}/g, '[$1]')),
    ...Object.fromEntries(sprites),
  };
  const { verdict, said } = await compareIn(session(context), files);
  expect(verdict, said).toBe('same');
  // Two programs that failed alike, before they drew, would be the same too.
  expect(said).toContain(`${scenes.length} files written`);
});
