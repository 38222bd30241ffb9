// What packages/web needs of the library in order to make a page. None of it loads the library itself.
export type { SoundMessage } from '../audio/page/protocol.js';
export { Speaker, type SpeakerOptions, type SpeakerState } from '../audio/page/speaker.js';
export type { InputEvent, WindowEvent } from '../input/events.js';
export { INPUT_BYTES, Mailbox } from '../runtime/browser/mailbox.js';
export { MemoryFile } from '../runtime/browser/memory-file.js';
export type * from '../runtime/browser/protocol.js';
export { watchKeyboard } from '../window/page/keyboard.js';
export { watchMouse } from '../window/page/mouse.js';
export { PictureView } from '../window/page/picture-view.js';
export { fileNameFor, savePicture } from '../window/page/save-picture.js';
export { applyRuns } from '../window/protocol.js';
