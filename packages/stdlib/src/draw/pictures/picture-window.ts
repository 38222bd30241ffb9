import type { Bitmap } from '../../image/bitmap.js';
import { now } from '../../runtime/clock.js';
import { perRun } from '../../runtime/per-run.js';
import { newWindowId, windows } from '../../window/windows.js';
import { reportFrame } from '../output/frames.js';
import { pictureFile } from '../output/picture-file.js';

const shown = perRun(() => ({ count: 0 }));

/** The window of one picture, made when it is first shown. */
export class PictureWindow {
  private id: number | undefined;
  private number: number | undefined;
  /** Whether the program last showed it or hid it. */
  isWanted = false;

  constructor(public title: string) {}

  /** Shows a copy of the pixels, so that later changes wait for the next show. */
  show(bitmap: Bitmap): void {
    const output = pictureFile();
    const frame = { ...bitmap, pixels: bitmap.pixels.slice() };
    output.recordIfDue(now());
    output.noteFrame(() => frame);
    this.id ??= newWindowId();
    this.number ??= ++shown().count;
    this.isWanted = true;
    windows()?.setTitle(this.id, this.title);
    windows()?.showPicture(this.id, frame);
    reportFrame('Picture', this.number, true, () => frame);
    output.countShow();
  }

  hide(): void {
    this.isWanted = false;
    if (this.id) windows()?.setVisible(this.id, false);
  }

  isVisible(): boolean {
    return this.id !== undefined && (windows()?.isVisible(this.id) ?? false);
  }

  setTitle(title: string): void {
    this.title = title;
    if (this.id) windows()?.setTitle(this.id, title);
  }
}
