// `#image-formats` in a browser. Most programs use no image file, so they never load the formats.
import { assetModule } from '../../runtime/browser/assets.js';
import type * as Formats from '../formats.js';

const formats = () => assetModule<typeof Formats>('image-formats');

export const readImage: typeof Formats.readImage = (...args) => formats().readImage(...args);
export const saveImage: typeof Formats.saveImage = (...args) => formats().saveImage(...args);
export const recordGif: typeof Formats.recordGif = (file) => formats().recordGif(file);
