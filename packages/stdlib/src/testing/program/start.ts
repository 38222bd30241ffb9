import { readFileSync } from 'node:fs';
import { linkProgram } from './link.js';

/** Runs the compiled program in a file, as this process's own. */
export async function startProgram(file: string): Promise<void> {
  // Node's own report would quote a line of the compiled code, under the name of the source.
  process.on('uncaughtExceptionMonitor', (error) => {
    if (process.listenerCount('uncaughtException') > 0) return;
    process.once('uncaughtException', () => {
      console.error(error);
      process.exit(1);
    });
  });
  const main = await linkProgram(JSON.parse(readFileSync(file, 'utf8')));
  await main.evaluate();
}
