import { visible } from '../text.js';

/** Markup of our own. Everything else that goes into a page is text, and is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return visible(`${content}`).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped, unless they are templates themselves. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, i) => part + render(values[i])).join(''));
}

/** A file that travels inside the page. */
export function dataUrl(type: string, bytes: Buffer): Html {
  return new Html(`data:${type};base64,${bytes.toString('base64')}`);
}

/** A titled part of a page, or nothing if it has no content. */
export function section(title: string, content: Content): Content {
  return content && html`<section><h3>${title}</h3>${content}</section>`;
}
