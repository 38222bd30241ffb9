// The script inside an exported page. It loads the rest only when no reload is to come, so nothing is fetched twice.
import type { PageSetup } from '../model.js';
import { addScript } from './assets.js';
import { part } from './dom.js';
import { isolate } from './isolate.js';

async function start(): Promise<void> {
  const { script }: PageSetup = JSON.parse(part(document, '#setup').textContent);
  if (!(await isolate())) await addScript(script);
}

start().catch((error: Error) => {
  part(document, '.status').textContent = 'Could not start';
  part(document, 'main').textContent = error.message;
});
