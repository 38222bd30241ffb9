// Runs a program with its window open in a real browser.
import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { type Report, type RunOptions, runProgram } from './processes.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
/** Lets the browser finish starting, so that it does not compete with the work. */
const SETTLE_MS = 1000;

/**
 * Opens the program's window, then sends it a line of input: it should show something, and wait for that line.
 * `drive` may then work the page, with keys for example.
 */
export async function runInWindow(
  name: string,
  args: unknown[],
  options: RunOptions,
  drive?: (page: Page) => Promise<void>,
): Promise<Report> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    return await runProgram(name, args, {
      ...options,
      env: { ...options.env, STDLIB_WINDOW: 'link' },
      async attend(child) {
        const address = await windowAddress(child);
        const firstFrame = page
          .waitForEvent('websocket')
          .then((socket) => socket.waitForEvent('framereceived'));
        await Promise.all([page.goto(address), firstFrame]);
        await page.waitForTimeout(SETTLE_MS);
        child.stdin?.end('\n');
        await drive?.(page);
      },
    });
  } finally {
    await browser.close();
  }
}

export function findBrowser(): string {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const browser = folders
    .flatMap((folder) => BROWSERS.map((name) => path.join(folder, name)))
    .find(existsSync);
  if (!browser) throw new Error(`a window needs one of ${BROWSERS.join(', ')} on the PATH`);
  return browser;
}

function windowAddress(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    child.stderr?.on('data', (text: string) => {
      const address = /http:\/\/127\.0\.0\.1\S+/.exec(text);
      if (address) resolve(address[0]);
    });
  });
}
