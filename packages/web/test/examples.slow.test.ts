// The examples that draw, on a page and on Node, with the same seed, clock, keys and clicks.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pictureDistance } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { needBrowser } from '../../../test/support/browser.js';
import { REPO, scratchFolder, studentEnv } from '../../../test/support/programs.js';
import { downloadFrom, expectStatus, visit } from './pages.js';
import { publishFrom } from './support.js';

const typed = (at, char) => ({ at, type: 'keyTyped', char });
const DRAG = ['mouseDown', 'mouseMove', 'mouseMove', 'mouseUp'].map((type, i) => ({
  at: 10 * i,
  type,
  x: 220 + 30 * i,
  y: 90 + 25 * i,
  window: 1,
}));

const EXAMPLES = [
  { file: 'CafeWall.ts' },
  { file: 'Animation.ts', frames: 30, plays: true },
  { file: 'more/Bubbles.ts', frames: 100 },
  { file: 'more/Edges.ts', args: ['../assets/cat.png'] },
  { file: 'more/Guitar.ts', frames: 3, events: [typed(100, 'h'), typed(900, 'w')], plays: true },
  { file: 'more/NBody.ts', args: ['500000', '25000'], input: 'planets.txt', plays: true },
  { file: 'more/Kaleidoscope.ts', frames: 20, events: DRAG, pictures: ['node.png', 'node-2.png'] },
];

function runOnNode(folder, words, env, input) {
  return new Promise((resolve, reject) => {
    const options = { cwd: folder, env: studentEnv(env) };
    const done = (error, stdout) => (error ? reject(error) : resolve(stdout));
    const child = execFile(process.execPath, ['--import', 'tsx', ...words], options, done);
    child.stdin.end(input && readFileSync(path.join(folder, input)));
  });
}

test.for(EXAMPLES)(
  '$file draws, prints and plays what it does on Node',
  { timeout: 300_000 },
  async (example, context) => {
    needBrowser(context);
    const { file, args = [], frames = '', events = [], input, plays, pictures = ['node.png'] } = example;
    const root = scratchFolder();
    cpSync(path.join(REPO, 'examples'), root, { recursive: true });
    writeFileSync(path.join(root, 'package.json'), '{ "type": "module" }');
    const [folder, name] = [path.dirname(path.join(root, file)), path.basename(file)];
    writeFileSync(path.join(folder, 'events.json'), JSON.stringify(events));
    const env = {
      STDLIB_SEED: '7',
      STDLIB_CLOCK: 'virtual',
      STDLIB_FRAMES: String(frames),
      STDLIB_EVENTS: 'events.json',
      STDLIB_AUDIO: 'heard.wav',
    };
    const settings = Object.entries(env).flatMap((pair) => ['--env', pair.join('=')]);
    const given = ['--add', 'events.json', ...(input ? ['--input', input] : [])];
    const { url } = await publishFrom(folder, [name, ...args, ...given, ...settings], { isolates: true });
    const stdout = await runOnNode(folder, [name, ...args], { ...env, STDLIB_PICTURE: 'node.png' }, input);
    const page = await visit(context, url);
    await expectStatus(page, 'Finished');

    const shown = await page.evaluate(() =>
      [...document.querySelectorAll('canvas')].map((each) => each.toDataURL()),
    );
    expect(shown).toHaveLength(pictures.length);
    for (const [i, picture] of pictures.entries()) {
      const distance = pictureDistance(
        path.join(folder, picture),
        Buffer.from(shown[i].split(',')[1], 'base64'),
      );
      expect(distance, picture).toBeLessThanOrEqual(0.02);
    }
    if (stdout) expect(String((await downloadFrom(page, 'Save output'))[1])).toBe(stdout);
    if (!plays) return;
    const [, heard] = await downloadFrom(page, 'Download heard.wav');
    expect(heard.subarray(44).some(Boolean)).toBe(true);
    expect(heard.equals(readFileSync(path.join(folder, 'heard.wav')))).toBe(true);
  },
);
