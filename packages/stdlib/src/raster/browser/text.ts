// Each browser and system shapes and smooths text in its own way, so the bundled fonts' letters are filled as outlines.
// The browser draws only the rest: system fonts, emoji, and scripts whose letters join.
import { assetBytes, assetModule } from '../../runtime/browser/assets.js';
import { LruCache } from '../../runtime/lru-cache.js';
import type { Context, SizedFont } from '../canvas-api.js';
import type { Path } from '../path.js';
import { addCurve } from './curves.js';
import type { Outlines } from './outlines.js';

const MOST_KEPT_OUTLINES = 2000;

/** By family, what gives a face to the browser. A face is fetched only when a letter needs it. */
const unregistered = new Map<string, () => void>();
const faces = new Map<string, Outlines>();
const outlines = new LruCache<string, Path[]>(MOST_KEPT_OUTLINES, () => 1);

/** Makes one of DejaVu's faces, such as `DejaVuSans-Bold`, available under a family name. */
export function addFont(face: string, family: string, descriptors: { weight: string; style: string }): void {
  unregistered.set(family, () => fonts.add(new FontFace(family, assetBytes(`${face}.ttf`), descriptors)));
}

/** How far a text moves the pen, before hinting. */
export function measureText(context: Context, font: SizedFont, text: string): number {
  return faceWith(font, text)?.advanceOf(text, font.size) ?? withFont(context, font).measureText(text).width;
}

/** Fills a text whose baseline starts at the origin. */
export function fillText(context: Context, font: SizedFont, text: string): void {
  const face = faceWith(font, text);
  if (!face) {
    withFont(context, font).fillText(text, 0, 0);
    return;
  }
  const key = `${font.face} ${font.size} ${text}`;
  context.beginPath();
  for (const contour of outlines.get(key, () => face.outlineOf(text, font.size))) {
    for (const [i, segment] of contour.entries()) {
      if (i === 0) context.moveTo(segment[0], segment[1]);
      if (segment.length === 4) context.lineTo(segment[2], segment[3]);
      else addCurve(context, segment);
    }
  }
  context.fill();
}

/** A font's bundled face, if that can draw a text alone. */
function faceWith({ face: name }: SizedFont, text: string): Outlines | undefined {
  if (!name) return undefined;
  let face = faces.get(name);
  if (!face) {
    const { Outlines } = assetModule<typeof import('./outlines.js')>('outlines');
    face = new Outlines(assetBytes(`${name}.ttf`));
    faces.set(name, face);
  }
  return face.has(text) ? face : undefined;
}

function withFont(context: Context, { css }: SizedFont): Context {
  for (const [family, register] of unregistered)
    if (css.includes(`"${family}"`) && unregistered.delete(family)) register();
  context.font = css;
  return context;
}
