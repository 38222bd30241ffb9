/** Ample time for the browser to have read a download. */
const REVOKE_DELAY_MS = 60_000;

/** An element made from our own markup. Text from a program must never be part of it. */
export function element(markup: string): HTMLElement {
  const template = document.createElement('template');
  template.innerHTML = markup.trim();
  return template.content.firstElementChild as HTMLElement;
}

/** An element that is known to be inside another. */
export function part<Type extends Element = HTMLElement>(root: ParentNode, selector: string): Type {
  return root.querySelector(selector) as Type;
}

/** A screen reader would repeat a text that is set again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export const isInFrame = (): boolean => window.top !== window.self;

export function download(name: string, pieces: Uint8Array[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(pieces as BlobPart[], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY_MS);
}

/** Has a button ask the user for a file. */
export function pickFileWith(button: HTMLElement, use: (file: File) => void): void {
  const input = element('<input type="file" hidden>') as HTMLInputElement;
  button.after(input);
  button.addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    for (const file of input.files ?? []) use(file);
    input.value = '';
  });
}
