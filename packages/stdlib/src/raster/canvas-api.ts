// The part of the web's canvas API that the rasteriser uses. node-canvas and OffscreenCanvas both have it, and `#canvas`
// supplies what they do differently.

/** A canvas that is not on show. */
export interface NativeCanvas {
  width: number;
  height: number;
  getContext(kind: '2d'): Context;
}

/** Pixels whose bytes are R, G, B, A, not premultiplied. */
export interface ImageData {
  readonly data: Uint8ClampedArray;
}

/** A font at a size in device pixels. */
export interface SizedFont {
  css: string;
  size: number;
  /** The bundled face that it comes to, such as `DejaVuSans-Bold`, unless it is one of the system's. */
  face?: string;
}

export interface Context {
  readonly canvas: NativeCanvas;
  /** CSS colours. We never read them. */
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: 'butt' | 'round' | 'square';
  lineJoin: 'bevel' | 'round' | 'miter';
  font: string;
  globalCompositeOperation: string;
  save(): void;
  restore(): void;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  arc(x: number, y: number, radius: number, start: number, end: number): void;
  fill(): void;
  stroke(): void;
  clip(): void;
  fillRect(left: number, top: number, width: number, height: number): void;
  clearRect(left: number, top: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
  drawImage(image: NativeCanvas, left: number, top: number): void;
  createImageData(width: number, height: number): ImageData;
  putImageData(image: ImageData, left: number, top: number): void;
  putImageData(
    image: ImageData,
    left: number,
    top: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void;
}
