// The pages of a site. Until its script has run, a program's page still says what it is and what is going on.
import type { CourseSetup } from '../editor/model.js';
import type { PageSetup } from '../model.js';
import { toAscii } from './site.js';

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Ccircle cx='8' cy='8' r='7' fill='%231f5bc4'/%3E%3C/svg%3E";

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function page(title: string, style: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="${style}">
</head>
<body>
${body}
</body>
</html>
`;
}

interface ProgramParts {
  setup: PageSetup;
  style: string;
  /** The code of page/start.entry.ts. */
  start: string;
  /** The heading of the index page, if there is one. */
  index?: string;
}

export function programPage({ setup, style, start, index }: ProgramParts): string {
  const back = index === undefined ? '' : `<a class="back" href="../index.html">← ${escapeHtml(index)}</a>\n`;
  return page(
    setup.name,
    style,
    `<header>
${back}<h1>${escapeHtml(setup.name)}</h1>
<p class="status" role="status">Loading…</p>
<form class="controls" hidden>
<label>Arguments <input autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"></label>
<button type="button" class="keys">Keyboard</button>
<button type="button" class="stop">Stop</button>
<button class="again primary">Run again</button>
</form>
</header>
<main><noscript><p class="advice">This program needs JavaScript: allow it for this page, and reload.</p></noscript></main>
<script type="application/json" id="setup">${toAscii(setup).replaceAll('<', '\\u003c')}</script>
<script>${start.trim()}</script>`,
  );
}

export function coursePage(setup: CourseSetup, style: string, start: string): string {
  return page(
    setup.title,
    style,
    `<div class="alert" role="alert"></div>
<div id="screen">
<header><h1>${escapeHtml(setup.title)}</h1><p class="status" role="status">Loading…</p></header>
<main><noscript><p class="advice">This site needs JavaScript: allow it for this page, and reload.</p></noscript></main>
</div>
<div class="notice" role="status"></div>
<script type="application/json" id="setup">${toAscii(setup).replaceAll('<', '\\u003c')}</script>
<script>${start.trim()}</script>`,
  );
}

export interface IndexEntry {
  name: string;
  summary: string;
  /** The path of its page. */
  file: string;
}

export function indexPage(title: string, entries: IndexEntry[], style: string): string {
  const items = entries.map(({ name, summary, file }) => {
    const href = escapeHtml(file.split('/').map(encodeURIComponent).join('/'));
    return `<li><a class="card" href="${href}"><strong>${escapeHtml(name)}</strong> ${escapeHtml(summary)}</a></li>`;
  });
  const list = `<ul class="programs">\n${items.join('\n')}\n</ul>`;
  return page(title, style, `<header><h1>${escapeHtml(title)}</h1></header>\n<main>\n${list}\n</main>`);
}
