// Reads the manual, so that tests run the very code that it shows.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { REPO } from './programs.js';

/** The text of a page in docs/. */
export const readPage = (page) => readFileSync(path.join(REPO, 'docs', page), 'utf8');

/** The TypeScript samples in some Markdown. */
export const samplesIn = (markdown) => [...markdown.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);

/** Saves each of a page's samples that names its file on its first line, as `// Ball.ts` does. */
export function saveSamples(page, folder) {
  for (const code of samplesIn(readPage(page))) {
    const name = /^\/\/ (\S+)\n/.exec(code)?.[1];
    if (name) writeFileSync(path.join(folder, name), code);
  }
}
