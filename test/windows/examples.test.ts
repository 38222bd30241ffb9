// Each example, run by tsx under Wine, does what it does on Linux.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readPng } from '../support/pictures.js';
import { REPO, scratchFolder, studentEnv } from '../support/programs.js';
import { command, exerciseFolder, runNode, TSX } from './wine.js';

const EXAMPLES = path.join(REPO, 'examples');

/** Returns the two working folders, once the output has been found the same but for its line ends. */
async function runOnBoth(name, { args = [], input, env = {} }) {
  const [linux, windows] = [scratchFolder(), exerciseFolder()];
  cpSync(EXAMPLES, windows, { recursive: true });
  const expected = spawnSync(process.execPath, ['--import', 'tsx', path.join(EXAMPLES, name), ...args], {
    cwd: linux,
    env: studentEnv(env),
    input,
    encoding: 'utf8',
  });
  const { status, stdout, stderr } = await runNode([TSX, name, ...args], { folder: windows, input, env });
  expect([status, stdout, stderr]).toEqual([0, expected.stdout.replaceAll('\n', '\r\n'), expected.stderr]);
  return { linux, windows, stdout };
}

test.for([
  ['Gambler.ts', { args: ['1000', '100'] }, 'Final amount: 1600.0\r\n'],
  ['Sawtooth.ts', { args: ['4', '2'] }, '\r\n   *\r\n'],
  ['NumberHunt.ts', { args: ['42'], input: '101\r\n42\r\n' }, 'It took you 2 guesses.'],
  [
    'Zombie.ts',
    { input: readFileSync(path.join(EXAMPLES, 'inputs/zombie-dash.txt')), env: { STDLIB_SEED: '45' } },
    'You win!',
  ],
  ['Adventure.ts', { input: 'Garden\r\nKitchen\r\nLibrary\r\nSpiral Stairs\r\nLamp Room\r\n' }, 'Lamp Room'],
])('%s prints the same', async ([name, options, sample]) => {
  expect((await runOnBoth(name, options)).stdout).toContain(sample);
});

test('CafeWall.ts draws the same pixels', async () => {
  const { linux, windows } = await runOnBoth('CafeWall.ts', {});
  expect(readPng(windows, 'CafeWall.out.png').data.equals(readPng(linux, 'CafeWall.out.png').data)).toBe(
    true,
  );
});

test('Animation.ts plays the same samples, and ends on the same picture', async () => {
  const env = { STDLIB_CLOCK: 'virtual', STDLIB_AUDIO: 'heard.wav', STDLIB_PICTURE: 'last.png' };
  const { linux, windows } = await runOnBoth('Animation.ts', { env });
  const [expected, heard] = [linux, windows].map((folder) => readFileSync(path.join(folder, 'heard.wav')));
  expect(heard.length).toBeGreaterThan(1_000_000);
  expect(heard.equals(expected)).toBe(true);
  expect(readPng(windows, 'last.png').data.equals(readPng(linux, 'last.png').data)).toBe(true);
});

test('stdlib-init prepares a folder, in which a program runs though its name is typed in lower case', async () => {
  const folder = exerciseFolder();
  expect(await runNode([command('stdlib-init'), '--no-install'], { folder })).toMatchObject({
    status: 0,
    stderr: '',
  });
  cpSync(path.join(EXAMPLES, 'Sawtooth.ts'), path.join(folder, 'Sawtooth.ts'));
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['package.json', 'tsconfig.json']));
  expect((await runNode([TSX, '.\\sawtooth.ts', '2', '1'], { folder })).stdout).toBe('*\r\n *\r\n*\r\n');
});
