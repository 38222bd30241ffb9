import { checkBoolean, checkString } from '../../java/checks.js';
import { STD_DRAW_WINDOW } from '../../window/shared-state.js';
import { windows } from '../../window/windows.js';
import { DEFAULT_TITLE, stage } from '../stage.js';

/** Sets the title of the window. With no argument it is "Standard Draw". */
export function setTitle(...title: [] | [title: string]): void {
  const chosen = title.length === 0 ? DEFAULT_TITLE : title[0];
  checkString('StdDraw.setTitle', 'title', chosen);
  stage().setTitle(chosen);
}

/** Shows or hides the window. You can still draw and `save` while it is hidden. */
export function setVisible(isVisible: boolean): void {
  checkBoolean('StdDraw.setVisible', 'isVisible', isVisible);
  stage().setVisible(isVisible);
}

/** Closes the window. The program goes on, and ends by itself after its last line. */
export function close(): void {
  stage().setVisible(false);
  windows()?.close(STD_DRAW_WINDOW);
}
