// A page hints the bundled fonts itself. Here its outlines are filled beside FreeType's letters.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../../../../test/support/programs.js';
import { Outlines } from '../../src/raster/browser/outlines.js';
import { trace } from '../../src/raster/clipping.js';
import { addFont, createCanvas, fillText, measureText, readPixels } from '../../src/raster/node/canvas.js';

const STYLES = { DejaVuSans: 'Oblique', DejaVuSerif: 'Italic', DejaVuSansMono: 'Oblique' };
const FACES = Object.entries(STYLES).flatMap(([family, slanted]) =>
  ['', '-Bold', `-${slanted}`, `-Bold${slanted}`].map((style) => family + style),
);
const LETTERS = [...Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i)), ...'éÜñçżŋƁΩж½'];

function inkOf(size, draw) {
  const context = createCanvas(3 * size, 3 * size).getContext('2d');
  context.setTransform(1, 0, 0, 1, size, 2 * size);
  draw(context);
  return readPixels(context.canvas, true).map((pixel) => pixel >>> 24);
}

test.for(FACES)("a page's letters of %s have the widths and shapes that they do on Node", (face) => {
  addFont(face, `Bundled ${face}`, { weight: 'normal', style: 'normal' });
  const outlines = new Outlines(
    readFileSync(path.join(REPO, `node_modules/dejavu-fonts-ttf/ttf/${face}.ttf`)),
  );
  const ruler = createCanvas(1, 1).getContext('2d');
  for (const size of [46, 140]) {
    const widths = LETTERS.map((letter) =>
      measureText(ruler, { css: `${size}px "Bundled ${face}"` }, letter),
    );
    expect(LETTERS.map((letter) => outlines.advanceOf(letter, size))).toEqual(widths);
  }
  for (const size of [13, 24]) {
    const differing = LETTERS.filter((letter) => {
      const expected = inkOf(size, (context) =>
        fillText(context, { css: `${size}px "Bundled ${face}"` }, letter),
      );
      const actual = inkOf(size, (context) => {
        for (const contour of outlines.outlineOf(letter, size))
          trace(context, contour, { width: size, height: size, margin: 0 });
        context.fill();
      });
      return (
        expected.filter((level, i) => Math.abs(level - actual[i]) > 48).length > 1 || !actual.some(Boolean)
      );
    });
    expect(differing, `size ${size}`).toEqual([]);
  }
});
