import { applyRuns, FOOTER_HEIGHT } from '../protocol.js';

const SETTLING_MS = 1500;
/** An error needs room to be read, however small the picture is. */
const REPORT_WIDTH = 480;

/** Keeps the canvas element equal to the program's picture, and the window the size of it. */
export class Screen {
  private image = new ImageData(1, 1);
  private density = 1;
  private lastResize = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly footer: HTMLElement,
  ) {
    addEventListener('resize', () => {
      this.fitCanvas();
      // A new window learns the size of its frame and title bar only after it has appeared.
      if (performance.now() - this.lastResize < SETTLING_MS) this.fitWindow();
    });
  }

  setDensity(density: number): void {
    this.density = density;
  }

  /** The picture's size in canvas pixels. */
  size(): { width: number; height: number } {
    return { width: this.canvas.width / this.density, height: this.canvas.height / this.density };
  }

  show(words: Int32Array): void {
    const [width, height] = words;
    if (width !== this.canvas.width || height !== this.canvas.height) this.resize(width, height);
    const [firstChanged, lastChanged] = applyRuns(words, new Int32Array(this.image.data.buffer));
    const [top, bottom] = [Math.floor(firstChanged / width), Math.ceil(lastChanged / width)];
    if (top < bottom)
      this.canvas.getContext('2d')?.putImageData(this.image, 0, 0, 0, top, width, bottom - top);
  }

  /** Call when the picture or the footer has a new size. */
  fit(): void {
    this.lastResize = performance.now();
    this.fitCanvas();
    this.fitWindow();
  }

  private resize(width: number, height: number): void {
    this.canvas.width = width;
    this.canvas.height = height;
    this.image = new ImageData(width, height);
    this.fit();
  }

  /** Shrinks a picture that is larger than the window, and never enlarges one. */
  private fitCanvas(): void {
    const { width, height } = this.size();
    const scale = Math.min(
      1,
      innerWidth / width,
      Math.max(innerHeight - this.footer.offsetHeight, 1) / height,
    );
    this.canvas.style.width = `${width * scale}px`;
    this.canvas.style.height = `${height * scale}px`;
  }

  /** Browsers allow this in an app window, and ignore it in a tab. */
  private fitWindow(): void {
    const picture = this.size();
    if (picture.width === 0) return;
    const width = Math.max(picture.width, this.footer.offsetHeight > FOOTER_HEIGHT ? REPORT_WIDTH : 0);
    const height = picture.height + this.footer.offsetHeight;
    if (width !== innerWidth || height !== innerHeight)
      resizeTo(width + outerWidth - innerWidth, height + outerHeight - innerHeight);
  }
}
