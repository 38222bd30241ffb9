export { Draw } from './draw.js';
export type { DrawListener } from './input/draw-listener.js';
export { GrayscalePicture } from './pictures/grayscale-picture.js';
export { Picture } from './pictures/picture.js';
export { StdPicture } from './pictures/std-picture.js';
export { StdDraw } from './std-draw.js';
