/** How one edition of the Java library behaves, where editions differ. */
export interface Edition {
  /** The share of a scale's range that is added on each side. */
  border: number;
  /** Pixels of a saved drawing to one pixel of the canvas. */
  density: number;
  /** `StdDraw.GREEN` is 0, 255, 0, and not 0, 128, 0. */
  hasBrightGreen: boolean;
  /** `setCanvasSize` also restores the scales, the pen and the font. That pen, like the first, is round. */
  resizeResetsScales: boolean;
  /** `show()` ends the buffering that `show(ms)` began. */
  showEndsBuffering: boolean;
  /** The same, for a Draw. */
  drawShowEndsBuffering: boolean;
  /** `clear` with a translucent colour tints the drawing, and does not replace it. */
  clearBlends: boolean;
  /** A shape with NaN or an infinity among its numbers is left out, and not refused. */
  skipsNaN: boolean;
  /** XOR takes white for blank, and not the colour of the last `clear`. */
  xorsWithWhite: boolean;
  /** `Picture.get` gives an opaque colour, whatever the pixel's alpha. */
  hasOpaquePictures: boolean;
  /** A position outside a picture is an IllegalArgumentException, and not an IndexOutOfBoundsException. */
  rejectsPositions: boolean;
  /** `StdAudio.play(file)` returns at once. */
  playsFilesInBackground: boolean;
  /** What a sample is multiplied by to make 16 bits, and divided by when it is read. */
  fullScale: number;
  /** `StdAudio.read` keeps the half that is left from averaging the two channels of a 16-bit file. */
  averagesExactly: boolean;
  /** A token that is not the number asked for stays in the input. */
  keepsWrongToken: boolean;
  /** A token that is no boolean is an InputMismatchException, and not a plain NoSuchElementException. */
  mismatchesBooleans: boolean;
  /** The `hi` of StdStats and `StdRandom.shuffle` is the last index, and not one past it. */
  rangesIncludeHi: boolean;
  /** A SET prints as a Queue does, with no braces or commas. */
  printsSetsPlainly: boolean;
}

const NAMES = ['classic', '2016', '2020', '2025'] as const;

/** The name of an edition of the Java library. */
export type EditionName = (typeof NAMES)[number];

/** Each trait's value in each edition, in the order of NAMES. */
// biome-ignore format: a table
const TRAITS: { [Trait in keyof Edition]: [Edition[Trait], Edition[Trait], Edition[Trait], Edition[Trait]] } = {
  //                       classic 2016   2020   2025
  border:                 [0.05,   0,     0,     0],
  density:                [1,      1,     2,     2],
  hasBrightGreen:         [true,   true,  true,  false],
  resizeResetsScales:     [true,   true,  true,  false],
  showEndsBuffering:      [true,   false, false, false],
  drawShowEndsBuffering:  [true,   true,  true,  false],
  clearBlends:            [true,   true,  true,  false],
  skipsNaN:               [true,   true,  false, false],
  xorsWithWhite:          [true,   true,  true,  false],
  hasOpaquePictures:      [false,  true,  true,  false],
  rejectsPositions:       [false,  false, true,  false],
  playsFilesInBackground: [true,   true,  true,  false],
  fullScale:              [32768,  32767, 32768, 32768],
  averagesExactly:        [false,  false, true,  false],
  keepsWrongToken:        [false,  true,  false, false],
  mismatchesBooleans:     [true,   true,  false, false],
  rangesIncludeHi:        [false,  true,  false, false],
  printsSetsPlainly:      [true,   true,  false, false],
};

function editionAt(column: number): Edition {
  const traits = Object.entries(TRAITS).map(([trait, values]) => [trait, values[column]]);
  return Object.fromEntries(traits);
}

/** Every edition, by name. */
export const EDITIONS = Object.fromEntries(NAMES.map((name, column) => [name, editionAt(column)])) as Record<
  EditionName,
  Edition
>;

/** The names, for a message. */
export const EDITION_CHOICES = '2025, 2020, 2016 or classic';

/** The edition that a text names, in any letter case. */
export function toEditionName(text: string): EditionName | undefined {
  return NAMES.find((name) => name === text.toLowerCase());
}
