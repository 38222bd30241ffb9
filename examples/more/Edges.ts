// Edges: turns a picture into a line drawing, and shows it, or saves it if there is a second file name.
//
//   npx tsx examples/more/Edges.ts examples/assets/cat.png

import { Color, isMain, Picture } from '@course/stdlib';

/** How bright a pixel looks on white paper, from 0 to 255. Past the border, the nearest pixel stands in. */
function brightness(picture: Picture, col: number, row: number): number {
  const color = picture.get(
    Math.min(Math.max(col, 0), picture.width() - 1),
    Math.min(Math.max(row, 0), picture.height() - 1),
  );
  const gray = 0.299 * color.getRed() + 0.587 * color.getGreen() + 0.114 * color.getBlue();
  const opacity = color.getAlpha() / 255;
  return opacity * gray + (1 - opacity) * 255;
}

/** How steeply the brightness changes at a pixel, by Sobel's operator. */
function steepness(picture: Picture, col: number, row: number): number {
  let across = 0;
  let down = 0;
  for (let i = -1; i <= 1; i++) {
    const weight = i === 0 ? 2 : 1;
    across += weight * (brightness(picture, col + 1, row + i) - brightness(picture, col - 1, row + i));
    down += weight * (brightness(picture, col + i, row + 1) - brightness(picture, col + i, row - 1));
  }
  return Math.hypot(across, down);
}

function main(args: string[]): void {
  if (args.length < 1 || args.length > 2) {
    console.error('Usage: Edges <picture> [<file to save>]');
    process.exit(1);
  }

  const picture = new Picture(args[0]);
  const edges = new Picture(picture.width(), picture.height());
  for (let row = 0; row < picture.height(); row++) {
    for (let col = 0; col < picture.width(); col++) {
      const gray = 255 - Math.min(255, Math.round(steepness(picture, col, row)));
      edges.set(col, row, new Color(gray, gray, gray));
    }
  }

  if (args.length > 1) edges.save(args[1]);
  else edges.show();
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
