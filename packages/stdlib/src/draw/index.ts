export { Picture } from './picture.js';
export { StdDraw } from './std-draw.js';
