import { htmlDocument, readAsset } from '@course/compare/document';
import type { Html } from '@course/compare/html';

/** One file that fetches nothing and runs no script. */
export const wholePage = (title: string, body: Html): string =>
  htmlDocument({ title, body, style: readAsset('page.css') });

/** A name that any system takes for a file. */
export const slugOf = (text: string): string =>
  [
    ...text
      .normalize()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, ''),
  ]
    .slice(0, 50)
    .join('')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d|)$/i, '$1_');
