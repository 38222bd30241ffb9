import type { Bitmap } from '../../image/bitmap.js';
import { now } from '../../runtime/clock.js';
import { observers, type ShownFrame } from '../../runtime/observers.js';

/** Tells the runner or the compare tool, if one is watching, that a frame is on show. */
export function reportFrame(
  kind: ShownFrame['kind'],
  number: number,
  isExplicit: boolean,
  bitmap: () => Bitmap,
): void {
  for (const observer of observers) observer.frame?.({ kind, number, isExplicit, time: now(), bitmap });
}
