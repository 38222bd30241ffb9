import { OPAQUE_BLACK, unpremultiply } from '../bitmap.js';
import { applyProfile, cmykToArgb } from '../color-spaces.js';
import { damaged, unsupported } from '../errors.js';
import type { Directory } from './directory.js';

/** What a TIFF's channels mean. */
export const PHOTOMETRIC = { whiteIsZero: 0, blackIsZero: 1, rgb: 2, palette: 3, cmyk: 5, ycc: 6, lab: 8 };
export const [PREMULTIPLIED_ALPHA, STRAIGHT_ALPHA] = [1, 2];

/** How samples become pixels: each channel is put in a byte of its pixel, and then all the pixels are finished. */
export interface ColorModel {
  /** For each channel, the bit of a pixel at which it goes. Channels past the last are dropped. */
  shifts: number[];
  /** Whether the first channel is a palette's index, which is not scaled to a byte. */
  isIndexed?: boolean;
  finish(pixels: Int32Array): void;
}

/** The model for a file, with its alpha if it has one. */
export function colorModel(directory: Directory, photometric: number): ColorModel {
  const model = opaqueModel(directory, photometric);
  const colorChannels = model.shifts.length;
  if (directory.channels < colorChannels) throw damaged('it has too few channels');
  if (photometric === PHOTOMETRIC.cmyk) return model;
  const hasAlpha = directory.channels === colorChannels + 1;
  const isPremultiplied = directory.number('extraSamples', STRAIGHT_ALPHA) === PREMULTIPLIED_ALPHA;
  return {
    ...model,
    shifts: hasAlpha ? [...model.shifts, 24] : model.shifts,
    finish(pixels) {
      model.finish(pixels);
      if (!hasAlpha) for (let i = 0; i < pixels.length; i++) pixels[i] |= OPAQUE_BLACK;
      else if (isPremultiplied) unpremultiply(pixels);
      if (photometric === PHOTOMETRIC.rgb) applyProfile(pixels, directory.bytes('profile'));
    },
  };
}

function opaqueModel(directory: Directory, photometric: number): ColorModel {
  switch (photometric) {
    case PHOTOMETRIC.whiteIsZero:
      return { shifts: [0], finish: recolor((level) => (255 - level) * 0x010101) };
    case PHOTOMETRIC.blackIsZero:
      return { shifts: [0], finish: recolor((level) => level * 0x010101) };
    case PHOTOMETRIC.palette:
      return { shifts: [0], isIndexed: true, finish: recolor(paletteOf(directory)) };
    case PHOTOMETRIC.rgb:
      return { shifts: [16, 8, 0], finish() {} };
    case PHOTOMETRIC.ycc:
      return { shifts: [16, 8, 0], finish: recolor(yccConverter(directory)) };
    case PHOTOMETRIC.cmyk:
      return { shifts: [0, 8, 16, 24], finish: (pixels) => cmykToArgb(pixels, directory.bytes('profile')) };
    case PHOTOMETRIC.lab:
      return { shifts: [16, 8, 0], finish: recolor(labToRgb) };
    default:
      throw unsupported('a TIFF in a rare colour space');
  }
}

/** Maps the three low bytes of each pixel to RGB. */
function recolor(toRgb: (value: number) => number): (pixels: Int32Array) => void {
  return (pixels) => {
    for (let i = 0; i < pixels.length; i++)
      pixels[i] = (pixels[i] & OPAQUE_BLACK) | toRgb(pixels[i] & 0xffffff);
  };
}

function paletteOf(directory: Directory): (index: number) => number {
  const count = 2 ** directory.bits;
  const levels = directory.bits <= 16 ? directory.numbers('palette', 3 * count) : [];
  if (levels.length < 3 * count) throw damaged('it has no colours');
  const level = (i: number) => Math.round(levels[i] / 257);
  const colors = new Int32Array(count).map(
    (_, i) => (level(i) << 16) | (level(count + i) << 8) | level(2 * count + i),
  );
  return (index) => colors[index];
}

function yccConverter(directory: Directory): (ycc: number) => number {
  const [redWeight = 0.299, greenWeight = 0.587, blueWeight = 0.114] = directory.numbers('lumaWeights', 3);
  const [black = 0, white = 255, blueZero = 128, blueFull = 255, redZero = 128, redFull = 255] =
    directory.numbers('blackAndWhite', 6);
  return (ycc) => {
    const luma = (((ycc >> 16) - black) * 255) / (white - black);
    const blue =
      luma + ((((ycc >> 8) & 255) - blueZero) * 127 * (2 - 2 * blueWeight)) / (blueFull - blueZero);
    const red = luma + (((ycc & 255) - redZero) * 127 * (2 - 2 * redWeight)) / (redFull - redZero);
    const green = (luma - redWeight * red - blueWeight * blue) / greenWeight;
    return packRgb(red, green, blue);
  };
}

/** From CIELAB, whose a* and b* are signed bytes, through XYZ under the light D65. */
function labToRgb(lab: number): number {
  const lightness = ((100 * (lab >> 16)) / 255 + 16) / 116;
  const expand = (value: number) => (value > 6 / 29 ? value ** 3 : (116 * value - 16) / 903.3);
  const x = 0.95047 * expand(lightness + ((lab << 16) >> 24) / 500);
  const y = expand(lightness);
  const z = 1.08883 * expand(lightness - ((lab << 24) >> 24) / 200);
  const level = (light: number) =>
    255 * (light > 0.0031308 ? 1.055 * light ** (1 / 2.4) - 0.055 : 12.92 * light);
  return packRgb(
    level(3.2406 * x - 1.5372 * y - 0.4986 * z),
    level(-0.9689 * x + 1.8758 * y + 0.0415 * z),
    level(0.0557 * x - 0.204 * y + 1.057 * z),
  );
}

function packRgb(red: number, green: number, blue: number): number {
  const byte = (level: number) => Math.max(0, Math.min(255, Math.round(level)));
  return (byte(red) << 16) | (byte(green) << 8) | byte(blue);
}
