// Each browser and system shapes and smooths text in its own way, so the bundled fonts' letters are filled as outlines.
// The browser draws only the rest: system fonts, emoji, and scripts whose letters join.
import type { PathCommand } from 'opentype.js';
import { assetBytes, assetModule } from '../../runtime/browser/assets.js';
import { LruCache } from '../../runtime/lru-cache.js';
import type { Context, SizedFont } from '../canvas-api.js';
import { addCurve } from './curves.js';
import type { Outlines } from './outlines.js';

const MOST_KEPT_OUTLINES = 2000;

/** By family, what gives a face to the browser. A face is fetched only when a letter needs it. */
const unregistered = new Map<string, () => void>();
const faces = new Map<string, Outlines>();
const outlines = new LruCache<string, PathCommand[]>(MOST_KEPT_OUTLINES, () => 1);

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
  let [x, y] = [0, 0];
  for (const step of outlines.get(key, () => face.outlineOf(text, font.size))) {
    if (step.type === 'Z') continue;
    if (step.type === 'M') context.moveTo(step.x, step.y);
    else if (step.type === 'Q') {
      const handle = (endX: number, endY: number) => [(endX + 2 * step.x1) / 3, (endY + 2 * step.y1) / 3];
      addCurve(context, [x, y, ...handle(x, y), ...handle(step.x, step.y), step.x, step.y]);
    } else context.lineTo(step.x, step.y);
    ({ x, y } = step);
  }
  context.fill();
}

/** A font's bundled face, if that can draw a text alone. */
function faceWith({ face: name }: SizedFont, text: string): Outlines | undefined {
  if (!name) return undefined;
  let face = faces.get(name);
  if (!face) {
    const { Outlines } = assetModule<typeof import('./outlines.js')>('outlines');
    face = new Outlines(assetBytes(`${name}.ttf`).buffer);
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
