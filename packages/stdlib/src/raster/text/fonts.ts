import { addFont } from '#canvas';
import type { SizedFont } from '../canvas-api.js';
import { type GlyphMask, glyphMask, measure } from './glyphs.js';
import HINTED_ADVANCES from './hinted-advances.json' with { type: 'json' };

/** The bundled families, each with the ending of its files for plain, bold, italic and both. */
const FACES = {
  DejaVuSans: ['', '-Bold', '-Oblique', '-BoldOblique'],
  DejaVuSerif: ['', '-Bold', '-Italic', '-BoldItalic'],
  DejaVuSansMono: ['', '-Bold', '-Oblique', '-BoldOblique'],
};
type Family = keyof typeof FACES;

const LOGICAL_NAMES = new Map<string, Family>([
  ['sansserif', 'DejaVuSans'],
  ['dialog', 'DejaVuSans'],
  ['default', 'DejaVuSans'],
  ['dejavu sans', 'DejaVuSans'],
  ['serif', 'DejaVuSerif'],
  ['timesroman', 'DejaVuSerif'],
  ['dejavu serif', 'DejaVuSerif'],
  ['monospaced', 'DejaVuSansMono'],
  ['dialoginput', 'DejaVuSansMono'],
  ['dejavu sans mono', 'DejaVuSansMono'],
]);

/** How far DejaVu reaches below the baseline, as a share of its size. */
export const DESCENT = 483 / 2048;

/** Its width tells a system font from our stand-in for one that is missing. */
const SPECIMEN = 'Wim1';
/** A typeface forgets its glyphs once they take this many bytes. */
const MOST_GLYPH_BYTES = 1_000_000;
const BYTES_A_GLYPH = 100;

const registered = new Set<string>();

/** Registers a bundled face under a name of its own, so that no system font can take its place. */
function bundled(family: Family, style: number): string {
  const file = family + FACES[family][style];
  const name = `Bundled ${file}`;
  if (!registered.has(name)) {
    const descriptors = { weight: style & 1 ? 'bold' : 'normal', style: style & 2 ? 'italic' : 'normal' };
    addFont(file, name, descriptors);
    registered.add(name);
  }
  return name;
}

/** The letters whose hinted width differs from their rounded one at this size: see scripts/HintedAdvances.java. */
function hintedChanges({ face, size }: SizedFont): Map<string, number> {
  const entries = face ? (HINTED_ADVANCES as Record<string, string>)[face] : '';
  const changes = new Map<string, number>();
  for (const [, change, letters] of entries.matchAll(new RegExp(`^${size} (\\S+) (.*)`, 'gm'))) {
    for (const letter of letters) changes.set(letter, Number(change));
  }
  return changes;
}

/** A letter, or a phrase whose letters join. */
export interface Glyph {
  text: string;
  /** How far it moves the pen, in whole device pixels. */
  advance: number;
  /** Undefined until it is first drawn upright, and null if only the native canvas can draw it. */
  mask: GlyphMask | null | undefined;
}

/** A Java font at a size in device pixels. Other families come from the system, and fall back to SansSerif. */
export class Typeface {
  readonly font: SizedFont;
  private readonly glyphs = new Map<string, Glyph>();
  private glyphBytes = 0;
  private readonly changes: Map<string, number>;

  constructor(
    name: string,
    style: number,
    readonly size: number,
  ) {
    const logical = LOGICAL_NAMES.get(name.toLowerCase());
    const first = logical ? bundled(logical, style) : name.replace(/[^\p{L}\p{N} ._-]/gu, '').slice(0, 100);
    const look = `${style & 2 ? 'italic ' : ''}${style & 1 ? 'bold ' : ''}${size}px`;
    const fallbacks = `"${bundled('DejaVuSans', style)}", "${bundled('DejaVuSans', 0)}"`;
    const css = `${look} "${first || 'none'}", ${fallbacks}`;
    const isMissing = () =>
      measure({ css, size }, SPECIMEN) === measure({ css: `${look} ${fallbacks}`, size }, SPECIMEN);
    const family = logical ?? (isMissing() ? 'DejaVuSans' : undefined);
    this.font = { css, size, face: family && family + FACES[family][style] };
    this.changes = hintedChanges(this.font);
  }

  glyphsOf(pieces: string[]): Glyph[] {
    if (this.glyphBytes > MOST_GLYPH_BYTES) {
      this.glyphs.clear();
      this.glyphBytes = 0;
    }
    return pieces.map((text) => this.glyphs.get(text) ?? this.addGlyph(text));
  }

  maskOf(glyph: Glyph): GlyphMask | null {
    if (glyph.mask === undefined) {
      glyph.mask = (glyph.text.length === 1 && glyphMask(this.font, glyph.text, glyph.advance)) || null;
      this.glyphBytes += glyph.mask?.shape.coverage.length ?? 0;
    }
    return glyph.mask;
  }

  private addGlyph(text: string): Glyph {
    const advance = Math.round(measure(this.font, text)) + (this.changes.get(text) ?? 0);
    const glyph = { text, advance, mask: undefined };
    this.glyphs.set(text, glyph);
    this.glyphBytes += BYTES_A_GLYPH + text.length;
    return glyph;
  }
}
