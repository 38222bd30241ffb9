// What comes out of a page's speakers.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { eventually, needBrowser } from '../../../test/support/browser.js';
import { REPO, run } from '../../../test/support/programs.js';
import { pcm, ramp, wav } from '../../stdlib/test/audio/sounds.js';
import { midi, note, track } from '../../stdlib/test/audio/tunes.js';
import { heardOn, listenTo } from './listening.js';
import { expectStatus, expectText, press, textOf } from './pages.js';
import { folderWith, publish, publishFrom } from './support.js';

const FILES = {
  'ramp.wav': wav(pcm(ramp(30_000))),
  'tune.mid': midi([track(...note(60, 20), ...note(67, 20))]),
};
const RAMP = 'const ramp = Array.from({ length: 30000 }, (_, i) => (1 + (i % 20000)) / 32768);';
const bothSides = (values) => values.map((value) => [value, value]);

/** The frames that a program plays on Node, without the silent ones. */
async function heardOnNode(body) {
  const folder = folderWith(FILES);
  await run(body, { folder, env: { STDLIB_AUDIO: 'heard.wav', STDLIB_CLOCK: 'virtual' } });
  const file = readFileSync(path.join(folder, 'heard.wav'));
  const size = file.readUInt16LE(32);
  return Array.from({ length: (file.length - 44) / size }, (_, i) => [
    file.readInt16LE(44 + size * i),
    file.readInt16LE(42 + size * (i + 1)),
  ]).filter(([left, right]) => left || right);
}

async function play(context, body, { onDisk, ...options } = {}) {
  needBrowser(context);
  const { url, fileUrl } = await publish(body, { files: FILES, isolates: true });
  return listenTo(context, onDisk ? fileUrl : url, options);
}

test.for([
  [
    'samples, one by one and together',
    `${RAMP} for (const each of ramp) StdAudio.play(each); StdAudio.play(ramp);`,
  ],
  [
    'stereo, then a file',
    `${RAMP} StdAudioStereo.play(ramp, ramp.map((each) => -each)); StdAudioStereo.play('ramp.wav');`,
  ],
  ['a tune', "StdAudio.play('tune.mid');"],
  ['a tune in the background', "StdAudio.playInBackground('tune.mid');"],
])('a page plays the very samples that Node does: %s', async ([, body], context) => {
  const page = await play(context, body);
  const expected = await heardOnNode(body);
  expect(expected.length).toBeGreaterThan(15_000);
  expect(await heardOn(page, expected.length)).toEqual(expected);
});

test('sound waits for the first click, however late, and can then be stopped', async (context) => {
  const body =
    "StdAudio.play('ramp.wav'); StdAudio.loopInBackground('ramp.wav'); StdAudio.play(new Array(441000).fill(0));";
  const page = await play(context, body, { needsClick: true });
  await expectStatus(page, 'Finished');
  await expectText(page, '.turn-on', 'Turn on sound');
  expect(await page.evaluate('heard.length')).toBe(0);
  await press(page, 'Turn on sound');
  await expectText(page, '.stop-sound', 'Stop sound');
  expect((await heardOn(page, 25_000)).slice(0, 25_000)).toEqual(bothSides(ramp(25_000)));
  await page.evaluate("document.querySelector('.stop-sound').click()");
  await eventually(async () => expect(await page.evaluate('contexts[0].state')).toBe('closed'));
  expect(await textOf(page, '.stop-sound')).toBeUndefined();
});

test('a game does not wait for the click, and does not then play what it has missed', async (context) => {
  const page = await play(
    context,
    `StdDraw.clear(); StdAudio.playInBackground([0.5, 0.5]); StdAudio.play([0.25]); StdDraw.pause(2000);
    StdOut.print('ready');
    while (!StdDraw.hasNextKeyTyped()) StdDraw.pause(10);
    StdAudio.loopInBackground([1 / 32768, 2 / 32768, 3 / 32768]);
    while (true) StdDraw.pause(10);`,
    { needsClick: true },
  );
  await expectText(page, '[role=log]', 'ready');
  await page.keyboard.press('a');
  // The loop is longer than a piece that the browser is handed.
  const loop = Array.from({ length: 30_000 }, (_, i) => 1 + (i % 3));
  expect((await heardOn(page, loop.length)).slice(0, loop.length)).toEqual(bothSides(loop));
  await press(page, 'Stop');
  await eventually(async () => expect(await page.evaluate('contexts[0].state')).toBe('closed'));
});

test('stopInBackground ends a loop, and leaves the other class playing', async (context) => {
  const page = await play(
    context,
    `StdAudio.loopInBackground([1 / 32768]); StdAudioStereo.loopInBackground([0], [4 / 32768]);
    StdIn.readLine(); StdAudio.stopInBackground(); StdIn.readLine();`,
  );
  const last = () => page.evaluate('heard.at(-1)');
  await eventually(async () => expect(await last()).toEqual([1, 5]));
  await page.getByRole('textbox').press('Enter');
  await eventually(async () => expect(await last()).toEqual([0, 4]));
});

test('a page on disk plays files and tunes too', async (context) => {
  const body =
    "StdAudio.playInBackground('ramp.wav'); Thread.sleep(1000); StdAudio.playInBackground('tune.mid');";
  const page = await play(context, body, { onDisk: true });
  const expected = await heardOnNode(body);
  // Under load the two may overlap, so only their sum is certain.
  const sum = (frames) => frames.reduce((total, [left]) => total + left, 0);
  await eventually(async () => expect(sum(await heardOn(page, 30_000))).toBe(sum(expected)));
});

test('a loop that starts sounds without a pause leaves the page answering', async (context) => {
  const page = await play(context, "while (true) StdAudio.playInBackground('ramp.wav');");
  await heardOn(page, 5000);
  await press(page, 'Stop');
  await expectStatus(page, 'Stopped');
});

test('Guitar sounds the note of a key', async (context) => {
  needBrowser(context);
  const { url } = await publishFrom(REPO, ['examples/more/Guitar.ts'], { isolates: true });
  const page = await listenTo(context, url);
  await eventually(async () => expect(await page.evaluate('document.activeElement.className')).toBe('stage'));
  await page.keyboard.press('h');
  const samples = (await heardOn(page, 12_000)).slice(2000, 12_000).map(([left]) => left);
  const likeness = (lag) => samples.slice(lag).reduce((sum, value, i) => sum + value * samples[i], 0);
  const period = Array.from({ length: 130 }, (_, i) => 50 + i).reduce((a, b) =>
    likeness(b) > likeness(a) ? b : a,
  );
  // The A above middle C.
  expect(Math.abs(44_100 / period - 440)).toBeLessThan(5);
});
