// Buttons, dialogs and notices. All text that they are given stays text.
import { element, part } from '../../page/dom.js';
import { Problem } from '../work/files.js';

export type Action = () => unknown;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Array<Node | string>
): HTMLElementTagNameMap[Tag] {
  const result = Object.assign(document.createElement(tag), properties);
  result.append(...children);
  return result;
}

/** Does something, and tells the student if it could not be done. */
export async function tryAction(action: Action): Promise<void> {
  // The student has moved on. A notice with Undo stays, since they may yet want that.
  if (!document.querySelector('.notice .undo')) notify();
  try {
    await action();
  } catch (error) {
    notify(error instanceof Problem ? error.message : `That did not work: ${Object(error).message}`);
  }
}

export const button = (label: string, action: Action, className = ''): HTMLButtonElement =>
  create('button', { type: 'button', className, onclick: () => tryAction(action) }, label);

/** Shows one line at the foot of the page, until the student's next action. With no text it clears that line. */
export function notify(text?: string, undo?: Action): void {
  const bar = part(document, '.notice');
  const andClose = (action?: Action) => () => {
    notify();
    return action?.();
  };
  const buttons = [
    ...(undo ? [button('Undo', andClose(undo), 'quiet undo')] : []),
    button('Close', andClose(), 'quiet'),
  ];
  bar.replaceChildren(...(text ? [create('p', {}, text), ...buttons] : []));
}

/** Opens a dialog, which is gone once it closes. */
export function openDialog(title: string, ...content: Array<Node | string>): HTMLDialogElement {
  const dialog = create('dialog', { ariaLabel: title, onclose: () => dialog.remove() });
  const close = button('Close', () => dialog.close(), 'quiet');
  dialog.append(...content, create('div', { className: 'dialog-head' }, create('h2', {}, title), close));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

interface Question {
  title: string;
  value: string;
  confirm: string;
  /** What is wrong with an answer, if anything is. */
  validate?(answer: string): string | undefined;
}

/** Resolves to undefined if the dialog is closed with no answer. */
export function askForName({ title, value, confirm, validate }: Question): Promise<string | undefined> {
  const form = element(`<form class="question">
    <label>Name <input required maxlength="100" autocapitalize="off" autocomplete="off" spellcheck="false"></label>
    <button class="primary"></button><p role="alert"></p></form>`);
  const field = Object.assign(part<HTMLInputElement>(form, 'input'), { value });
  part(form, 'button').textContent = confirm;
  const dialog = openDialog(title, form);
  field.setSelectionRange(0, value.replace(/\.\w+$/, '').length);
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(undefined));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const answer = field.value.trim();
      const problem = validate?.(answer);
      part(form, 'p').textContent = problem ?? '';
      if (problem) return;
      dialog.close();
      resolve(answer);
    });
  });
}

/** Resolves to the files that the student picks. */
export function pickFiles(properties: Partial<HTMLInputElement>): Promise<File[]> {
  const input = create('input', { type: 'file', ...properties });
  input.click();
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
  });
}
