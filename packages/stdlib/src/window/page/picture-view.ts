import { applyRuns } from '../protocol.js';

/** Keeps a canvas element equal to the program's picture, and within its parent. */
export class PictureView {
  /** Pixels of a frame to one pixel of the page. */
  private density = 1;
  private image = new ImageData(1, 1);

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onResize: () => void,
  ) {
    new ResizeObserver(() => this.fit()).observe(canvas.parentElement as HTMLElement);
  }

  /** The picture's size in canvas pixels. */
  size(): { width: number; height: number } {
    return { width: this.canvas.width / this.density, height: this.canvas.height / this.density };
  }

  /** Takes a series of frames of protocol.ts, and paints the last. */
  show(frames: Array<{ words: Int32Array; density: number }>): void {
    let [top, bottom] = [Number.POSITIVE_INFINITY, 0];
    for (const { words, density } of frames) {
      const [width, height] = words;
      if (width !== this.canvas.width || height !== this.canvas.height || density !== this.density)
        this.resize(width, height, density);
      const [firstChanged, lastChanged] = applyRuns(words, new Int32Array(this.image.data.buffer));
      top = Math.min(top, Math.floor(firstChanged / width));
      bottom = Math.max(bottom, Math.ceil(lastChanged / width));
    }
    if (top < bottom)
      this.canvas.getContext('2d')?.putImageData(this.image, 0, 0, 0, top, this.image.width, bottom - top);
  }

  /** Shrinks a picture that is larger than its room, and never enlarges one. */
  fit(): void {
    const { width, height } = this.size();
    const { clientWidth, clientHeight } = this.canvas.parentElement as HTMLElement;
    const scale = Math.min(1, clientWidth / width, Math.max(clientHeight, 1) / height);
    this.canvas.style.width = `${width * scale}px`;
    this.canvas.style.height = `${height * scale}px`;
  }

  private resize(width: number, height: number, density: number): void {
    this.density = density;
    if (width !== this.canvas.width || height !== this.canvas.height) {
      Object.assign(this.canvas, { width, height });
      this.image = new ImageData(width, height);
    }
    this.fit();
    this.onResize();
  }
}
