// One real browser for many tests: Chromium, or Firefox under `npm run test:firefox`.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, firefox } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished, vi } from 'vitest';
import { findProgram, need, needChromium } from './needs.js';

const PATIENCE = { timeout: 60_000, interval: 25 };
export const IS_FIREFOX = inject('browser') === 'firefox';
/** Starting processes and redrawing the screen would otherwise take most of Firefox's time. */
const FIREFOX_PREFERENCES = {
  'fission.autostart': false,
  'dom.ipc.processCount': 1,
  'dom.ipc.keepProcessesAlive.web': 1,
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtab.preload': false,
  'browser.sessionhistory.max_total_viewers': 0,
  'layout.frame_rate': 20,
};
/** Firefox lasts from file to file, and shared-worker.ts closes it. */
globalThis.testBrowser ??= {};
const state = globalThis.testBrowser;

if (!IS_FIREFOX) afterAll(async () => (await state.browser)?.close());

/** The path of the browser that this run tests. */
export function needBrowser(context) {
  if (!IS_FIREFOX) return needChromium(context);
  return need(context, findProgram('firefox-esr') ?? findProgram('firefox'), 'Firefox on the PATH');
}

function launch(executablePath) {
  if (!IS_FIREFOX) return chromium.launch({ executablePath });
  const downloadsPath = mkdtempSync(path.join(os.tmpdir(), 'stdlib-downloads-'));
  state.downloadsPath = downloadsPath;
  // This channel drives a stock Firefox, through WebDriver BiDi.
  return firefox.launch({
    executablePath,
    downloadsPath,
    channel: 'moz-firefox',
    firefoxUserPrefs: FIREFOX_PREFERENCES,
  });
}

/** Retries a check until it holds. */
export const eventually = (check) => vi.waitFor(check, PATIENCE);

/** A blank page with storage of its own, which is closed when the test ends. */
export async function newPage(context, options) {
  state.browser ??= launch(needBrowser(context));
  const page = await (await state.browser).newPage(options);
  onTestFinished(() => page.context().close());
  return page;
}

/** The name and the bytes of the file that an action makes the browser download. */
export async function downloadBy(page, action) {
  if (!IS_FIREFOX) {
    const [download] = await Promise.all([page.waitForEvent('download'), action()]);
    return [download.suggestedFilename(), readFileSync(await download.path())];
  }
  const { downloadsPath } = state;
  // Firefox does not tell its driver of a download that a page has made itself. It leaves an empty file until it is done.
  for (const name of readdirSync(downloadsPath)) rmSync(path.join(downloadsPath, name));
  await action();
  return eventually(() => {
    const names = readdirSync(downloadsPath);
    expect(names).toEqual([expect.not.stringMatching(/\.part$/)]);
    const bytes = readFileSync(path.join(downloadsPath, names[0]));
    expect(bytes.length).toBeGreaterThan(0);
    return [names[0], bytes];
  });
}
