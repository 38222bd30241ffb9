// The frame of a report: one file that fetches nothing.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Content, Html, html } from './html.js';

export interface PageParts {
  title: string;
  body: Content;
  /** CSS, which follows base.css. */
  style: string;
  script?: string;
}

/** A file of assets/. The build puts them beside the bundle. */
export function readAsset(name: string): string {
  return readFileSync(new URL(name, import.meta.url), 'utf8');
}

/** A whole page. Its policy allows only this style and this script, so that nothing in a program's text can run. */
export function htmlDocument({ title, body, style: ownStyle, script = '' }: PageParts): string {
  const style = readAsset('base.css') + ownStyle;
  const policy = `default-src 'none'; img-src data:; media-src data:; style-src ${hashOf(style)}; script-src ${hashOf(script)}`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Html(style)}</style></head>
<body>${body}
${script && html`<script>${new Html(script)}</script>`}</body></html>
`.markup;
}

/** A browser hashes the code with plain line breaks, whichever kind the file was checked out with. */
function hashOf(code: string): string {
  return `'sha256-${createHash('sha256').update(code.replaceAll('\r\n', '\n')).digest('base64')}'`;
}
