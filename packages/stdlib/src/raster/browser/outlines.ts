// Reads letters' outlines from a font's file. It loads with the first font, and the build silences opentype.js's logging.
import { type Font, type PathCommand, parse } from 'opentype.js';

/** One face of a TrueType font. */
export class Outlines {
  private readonly font: Font;

  constructor(file: ArrayBuffer) {
    this.font = parse(file, { lowMemory: true });
  }

  /** Whether a text is one letter that this face has. */
  has(text: string): boolean {
    return [...text].length === 1 && this.font.charToGlyphIndex(text) > 0;
  }

  advanceOf(letter: string, size: number): number {
    return ((this.font.charToGlyph(letter).advanceWidth ?? 0) * size) / this.font.unitsPerEm;
  }

  /** The font's own instructions fit the letter to the pixels, as they do in Java even if it is then turned. */
  outlineOf(letter: string, size: number): PathCommand[] {
    const options = { hinting: true, drawLayers: false, drawSVG: false } as object;
    return this.font.charToGlyph(letter).getPath(0, 0, size, options, this.font).commands;
  }
}
