// Swaps a photo's red and blue, through Picture or on a bare typed array with colour objects.
import { Color, Picture } from '@course/stdlib';
import { report, secondsFor } from './report.js';

const WIDTH = 4000;
const height = Math.ceil((Number(process.argv[2]) * 1e6) / WIDTH);
const noise = (col: number, row: number) => Math.imul(col + WIDTH * row, 2654435761) | 0xff000000;

class BareColor {
  constructor(
    readonly red: number,
    readonly green: number,
    readonly blue: number,
  ) {}
}

function fill(set: (col: number, row: number, argb: number) => void): void {
  for (let row = 0; row < height; row++) for (let col = 0; col < WIDTH; col++) set(col, row, noise(col, row));
}

function filterPicture(picture: Picture): void {
  for (let row = 0; row < picture.height(); row++) {
    for (let col = 0; col < picture.width(); col++) {
      const color = picture.get(col, row);
      picture.set(col, row, new Color(color.getBlue(), color.getGreen(), color.getRed()));
    }
  }
}

function filterWithColors(pixels: Int32Array): void {
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < WIDTH; col++) {
      const pixel = pixels[row * WIDTH + col];
      const color = new Color((pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255);
      pixels[row * WIDTH + col] = new Color(color.getBlue(), color.getGreen(), color.getRed()).getRGB();
    }
  }
}

function filterWithNoChecks(pixels: Int32Array): void {
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < WIDTH; col++) {
      const pixel = pixels[row * WIDTH + col];
      const color = new BareColor((pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255);
      const swapped = new BareColor(color.blue, color.green, color.red);
      pixels[row * WIDTH + col] = 0xff000000 | (swapped.red << 16) | (swapped.green << 8) | swapped.blue;
    }
  }
}

if (process.argv[3]) {
  const filterArray = process.argv[3] === 'colors' ? filterWithColors : filterWithNoChecks;
  const pixels = new Int32Array(WIDTH * height);
  fill((col, row, argb) => {
    pixels[row * WIDTH + col] = argb;
  });
  report({ seconds: secondsFor(() => filterArray(pixels)), check: pixels.at(-1) });
} else {
  const picture = new Picture(WIDTH, height);
  fill((col, row, argb) => picture.setARGB(col, row, argb));
  report({
    seconds: secondsFor(() => filterPicture(picture)),
    check: picture.getARGB(WIDTH - 1, height - 1),
  });
}
