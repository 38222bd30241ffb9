// Vitest runs this before each file, where files share a worker and its browser.
import { test, vi } from 'vitest';

// Helpers start afresh, as they do elsewhere.
vi.resetModules();

// Only a fixture can do work as its worker ends.
// biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern.
const closeBrowser = async ({}, use) => {
  await use();
  await (await globalThis.testBrowser?.browser)?.close();
};
test.extend({ closing: [closeBrowser, { scope: 'worker' }] }).beforeAll(({ closing }) => closing);
