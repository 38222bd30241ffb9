// Says where the work is, and at once if it is not being saved.
import { part } from '../../page/dom.js';
import type { Course } from '../course.js';
import type { SaveState } from '../work/saved-work.js';
import { button, create } from './widgets.js';

const CAUSES: Partial<Record<SaveState, string>> = {
  full: "Your work is not being saved, because this browser's storage is full.",
  blocked: 'Your work is not being saved, because this browser does not let the page store it.',
};

/** `onDownload` is missing where no project is open. */
export function showSaveState({ work: { state } }: Course, onDownload?: () => unknown): void {
  const [alert, cause] = [part(document, '.alert'), CAUSES[state]];
  const label = document.querySelector<HTMLElement>('.saved');
  if (label) {
    label.dataset.state = state;
    label.textContent = cause ? 'Not saved' : 'Saved in this browser';
  }
  const text = cause ? `${cause} Download it before you close this page.` : '';
  const shown = `${text}${Boolean(onDownload)}`;
  if (alert.dataset.shown === shown) return;
  alert.dataset.shown = shown;
  alert.replaceChildren(
    ...(cause ? [create('p', {}, text), ...(onDownload ? [button('Download', onDownload)] : [])] : []),
  );
}
