// The examples, as `npm run gallery` publishes them.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { IS_FIREFOX, needBrowser, newPage } from '../../../test/support/browser.js';
import { REPO, scratchFolder, studentEnv } from '../../../test/support/programs.js';
import {
  DESKTOP,
  downloadFrom,
  expectConsole,
  expectStatus,
  expectText,
  goTo,
  open,
  PHONE,
  press,
  visit,
} from './pages.js';
import { publishFrom } from './support.js';

const read = (name) => readFileSync(path.join(REPO, name), 'utf8');
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const GALLERY = JSON.parse(read('package.json')).scripts.gallery.split(' --out gallery ')[1].split(' ');
/** Half of what p5.js 2.4 takes, gzipped. */
const MOST_BYTES = 309_000 / 2;
const SEED = { STDLIB_SEED: '45' };

function onNode(name, args, input) {
  return new Promise((resolve) => {
    const words = [
      path.join(REPO, 'packages/run/bin/stdlib-run.js'),
      path.join(REPO, 'examples', name),
      ...args,
    ];
    const options = { cwd: scratchFolder(), env: studentEnv(SEED), encoding: 'latin1' };
    execFile(process.execPath, words, options, (_, stdout) => resolve(stdout)).stdin.end(input);
  });
}

async function expectAccessible(page) {
  await page.evaluate(AXE);
  const { violations, passes } = await page.evaluate(() => axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(passes.length).toBeGreaterThan(10);
}

test('the gallery lists every example, and those of text print the bytes that they do on Node', async (context) => {
  needBrowser(context);
  const { url } = await publishFrom(REPO, [...GALLERY, '--env', `STDLIB_SEED=${SEED.STDLIB_SEED}`]);
  const page = await newPage(context, DESKTOP);
  await page.goto(url);
  const examples = ['examples', 'examples/more'].flatMap((folder) => readdirSync(path.join(REPO, folder)));
  expect((await page.locator('.programs strong').allTextContents()).sort()).toEqual(
    examples.flatMap((name) => /^(\w+)\.ts$/.exec(name)?.[1] ?? []).sort(),
  );
  await expectAccessible(page);

  const scenarios = JSON.parse(read('examples/scenarios.json')).flatMap(({ scenarios }) => scenarios);
  const inputOf = (start) => scenarios.find(({ name }) => name.startsWith(start)).input;
  for (const [name, args, input] of [
    ['Gambler', ['1000', '100']],
    ['Sawtooth', ['4', '2']],
    ['NumberHunt', [], inputOf('a random target')],
    ['Zombie', [], read('examples/inputs/zombie-dash.txt')],
    ['Adventure', [], inputOf('through every place')],
  ]) {
    await goTo(page, `${url}${name}/`);
    if (input) {
      await page.getByLabel('Input', { exact: true }).fill(input);
      await press(page, 'Send');
    }
    await expectStatus(page, 'Finished');
    const [, bytes] = await downloadFrom(page, 'Save output');
    expect(bytes.toString('latin1')).toBe(await onNode(`${name}.ts`, args, input));
  }

  await goTo(page, `${url}Compress/`);
  const original = read('examples/more/planets.txt');
  await expectConsole(page, `Compressed ${original.length} bytes.\n`);
  await page.getByLabel('Arguments').fill('+ planets.bin copy.txt');
  await press(page, 'Run again');
  await expectConsole(page, `Expanded to ${original.length} bytes.\n`);
  expect(String((await downloadFrom(page, 'Download copy.txt'))[1])).toBe(original);
}, 600_000);

test('a drawing loads half of what p5.js does, and nothing that it does not use', async (context) => {
  needBrowser(context);
  const { url, site, requests } = await publishFrom(REPO, ['examples/CafeWall.ts']);
  const page = await visit(context, url);
  await expectStatus(page, 'Finished');
  const sizes = requests.map((name) => gzipSync(readFileSync(path.join(site, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MOST_BYTES);
  expect(requests.filter((name) => /DejaVu|jpeg|lcms|image|zlib|synth|wav|jdk|console/.test(name))).toEqual(
    [],
  );
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.length).toBeGreaterThan(3);
  expect(loaded.filter((name) => !name.startsWith(url))).toEqual([]);
});

const SCREENS = IS_FIREFOX
  ? { desktop: DESKTOP }
  : { desktop: DESKTOP, 'dark phone': { ...PHONE, colorScheme: 'dark' } };

test.for(Object.keys(SCREENS))('on a %s, a page with every part passes axe-core', async (name, context) => {
  const { page } = await open(
    context,
    `StdDraw.isKeyPressed(32);
     new Out('notes.txt').print(process.argv.length);
     console.error('Careful.');
     StdOut.print('Age? ');
     StdIn.readInt();`,
    { screen: SCREENS[name] },
  );
  await expectStatus(page, 'Waiting for input');
  if (name === 'desktop') await press(page, 'Keyboard');
  await expectText(page, '.files .name', 'notes.txt');
  await expectAccessible(page);
  await page.getByLabel('Input', { exact: true }).fill('old');
  await press(page, 'Send');
  await expectStatus(page, 'Crashed');
  await expectAccessible(page);
});
