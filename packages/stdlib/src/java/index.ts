export { Color } from './color.js';
export * from './exceptions.js';
export { Font } from './font.js';
export { KeyEvent } from './key-event.js';
