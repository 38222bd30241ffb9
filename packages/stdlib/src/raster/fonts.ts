import type { CanvasRenderingContext2D } from 'canvas';
import { load } from '../runtime/modules.js';
import HINTED_ADVANCES from './hinted-advances.json' with { type: 'json' };
import { native } from './native.js';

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
const MOST_KEPT_ADVANCES = 10_000;

const registered = new Set<string>();

/** Registers a bundled face under a name of its own, so that no system font can take its place. */
function bundled(family: Family, style: number): string {
  const file = family + FACES[family][style];
  const name = `Bundled ${file}`;
  if (!registered.has(name)) {
    const { fonts, FontFace } = native();
    const descriptors = { weight: style & 1 ? 'bold' : 'normal', style: style & 2 ? 'italic' : 'normal' };
    fonts.add(new FontFace(name, load.resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`), descriptors));
    registered.add(name);
  }
  return name;
}

/** The letters whose hinted width differs from their rounded one at this size: see scripts/HintedAdvances.java. */
function hintedChanges(family: Family, style: number, size: number): Map<string, number> {
  const entries = (HINTED_ADVANCES as Record<string, string>)[family + FACES[family][style]];
  const changes = new Map<string, number>();
  for (const [, change, letters] of entries.matchAll(new RegExp(`^${size} (\\S+) (.*)`, 'gm'))) {
    for (const letter of letters) changes.set(letter, Number(change));
  }
  return changes;
}

/** A Java font at a size in device pixels. Other families come from the system, and fall back to SansSerif. */
export class Typeface {
  readonly css: string;
  private readonly advances = new Map<string, number>();
  private readonly family: Family | undefined;
  private readonly fallbackCss: string;
  private changes: Map<string, number> | undefined;

  constructor(
    name: string,
    private readonly style: number,
    private readonly size: number,
  ) {
    this.family = LOGICAL_NAMES.get(name.toLowerCase());
    const first = this.family
      ? bundled(this.family, style)
      : name.replace(/[^\p{L}\p{N} ._-]/gu, '').slice(0, 100);
    const look = `${style & 2 ? 'italic ' : ''}${style & 1 ? 'bold ' : ''}${size}px`;
    const fallbacks = `"${bundled('DejaVuSans', style)}", "${bundled('DejaVuSans', 0)}"`;
    this.css = `${look} "${first || 'none'}", ${fallbacks}`;
    this.fallbackCss = `${look} ${fallbacks}`;
  }

  /** How far a letter moves the pen, in whole device pixels. */
  advance(letter: string, context: CanvasRenderingContext2D): number {
    let advance = this.advances.get(letter);
    if (advance === undefined) {
      this.changes ??= this.findChanges(context);
      advance = Math.round(measure(context, this.css, letter)) + (this.changes.get(letter) ?? 0);
      if (this.advances.size < MOST_KEPT_ADVANCES) this.advances.set(letter, advance);
    }
    return advance;
  }

  private findChanges(context: CanvasRenderingContext2D): Map<string, number> {
    const isMissing = measure(context, this.css, SPECIMEN) === measure(context, this.fallbackCss, SPECIMEN);
    const family = this.family ?? (isMissing ? 'DejaVuSans' : undefined);
    return family ? hintedChanges(family, this.style, this.size) : new Map();
  }
}

function measure(context: CanvasRenderingContext2D, font: string, text: string): number {
  context.font = font;
  return context.measureText(text).width;
}
