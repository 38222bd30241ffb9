// A program as a page, beside the same animation in p5.js.
import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { type Job, type Row, sized } from '../job.js';
import { memoryRow } from '../memory.js';
import { benchFile } from '../processes.js';
import { median } from '../race.js';
import { exportProgram, type Visit, withSite } from '../site.js';
import { keyDelayRow, pressKeys } from './live-window.js';

const [DISCS, RADIUS] = [2000, 0.01];
const [WARM_UP_MS, COUNTING_MS] = [1000, 1500];
const P5 = fileURLToPath(new URL('../lib/p5.min.js', import.meta.resolve('p5')));

/** Counts the frames that an exported page really puts on its canvas. */
const COUNT_FRAMES = `{
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    globalThis.framesPainted = (globalThis.framesPainted ?? 0) + 1;
    putImageData.apply(this, args);
  };
}`;

/** Resolves at the first frame. */
async function open(browser: Browser, url: string, deviceScaleFactor = 1): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 700, height: 700 }, deviceScaleFactor });
  await page.addInitScript(COUNT_FRAMES);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction('globalThis.framesPainted');
  return page;
}

function addSketch(folder: string): void {
  copyFileSync(P5, path.join(folder, 'p5.min.js'));
  copyFileSync(benchFile('src/programs/p5-discs.js'), path.join(folder, 'sketch.js'));
  writeFileSync(
    path.join(folder, 'p5.html'),
    `<!doctype html><meta charset="utf-8"><script>const [count, radius] = [${DISCS}, ${RADIUS}];</script>
    <body><script src="p5.min.js"></script><script src="sketch.js"></script>`,
  );
}

/** Visits a page for the first time. */
async function measure({ browser, url, sent }: Visit, name: string, density: number, share: number) {
  sent.length = 0;
  const page = await open(browser, url + name, density);
  await page.waitForTimeout(WARM_UP_MS * share);
  const rate: number = await page.evaluate(`new Promise((resolve) => {
    const [before, start] = [framesPainted, performance.now()];
    setTimeout(() => resolve((1000 * (framesPainted - before)) / (performance.now() - start)), ${COUNTING_MS * share});
  })`);
  await page.context().close();
  return { rate, bytes: sent.reduce((sum, file) => sum + gzipSync(file).length, 0) };
}

export const pageDiscs: Job = async (bench) => {
  if (bench.scaling) return [];
  const folder = await exportProgram(bench, 'page-discs', [1e9, DISCS, RADIUS]);
  addSketch(folder);
  return withSite(folder, async (visit) => {
    const rows: Row[] = [];
    let bytes = [0, 0];
    for (const density of [2, 1]) {
      const rates: number[][] = [[], []];
      for (let run = 0; run < bench.runs; run++) {
        const sides = [
          await measure(visit, '', density, bench.size),
          await measure(visit, 'p5.html', density, bench.size),
        ];
        for (const [i, { rate }] of sides.entries()) rates[i].push(rate);
        bytes = sides.map((side) => side.bytes);
      }
      // Two sides that both fill every redraw of the screen differ only by a fraction.
      const [ours, theirs] = rates.map((each) => Math.round(median(each)));
      rows.push({
        job: `${DISCS.toLocaleString('en-US')} moving discs on a page, on a ${density}× screen`,
        ours: `${ours} frames a second`,
        against: `p5.js: ${theirs}`,
        result: `${(ours / theirs).toFixed(2)}× the rate`,
        target: 'at least 1×',
        met: ours >= theirs,
      });
    }
    const [ours, theirs] = bytes;
    rows.push({
      job: "that page's first load, gzipped",
      ours: `${Math.round(ours / 1000)} KB`,
      against: `p5.js: ${Math.round(theirs / 1000)} KB`,
      result: `${(ours / theirs).toFixed(2)}× the size`,
      target: 'at most 0.5×',
      met: ours <= theirs / 2,
    });
    return rows;
  });
};

export const pageKeys: Job = async (bench) => {
  if (bench.scaling) return [];
  return withSite(await exportProgram(bench, 'page-game'), async ({ browser, url }) => {
    const page = await open(browser, url);
    await page.waitForTimeout(WARM_UP_MS);
    const presses = await pressKeys(bench, page);
    const arrivals = JSON.parse(await page.locator('.stdout').innerText());
    return [keyDelayRow('from a key to a program on a page', presses, arrivals)];
  });
};

/** The resident memory of the processes that run pages and their workers. */
async function rendererBytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return kilobytes.split('\n').reduce((sum, line) => sum + 1024 * Number(line), 0);
}

export const pageMemory: Job = async (bench) => {
  if (bench.scaling) return [];
  const frames = sized(bench, 10_000);
  return withSite(await exportProgram(bench, 'page-discs', [frames, 200, 0.02]), async ({ browser, url }) => {
    const page = await open(browser, url);
    let [earlyBytes, peakBytes] = [0, 0];
    for (let [status, output] = ['Running', '']; status === 'Running'; await page.waitForTimeout(250)) {
      peakBytes = Math.max(peakBytes, await rendererBytes(browser));
      if (!output) earlyBytes = peakBytes;
      [status, output] = await page.locator('.status, [role=log]').allTextContents();
      if (status === 'Crashed') throw new Error(await page.locator('.error').innerText());
    }
    return [
      memoryRow(`memory, ${frames.toLocaleString('en-US')} frames on a page`, { earlyBytes, peakBytes }),
    ];
  });
};
