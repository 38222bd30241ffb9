// These wait out the library's own time limits, and use almost no processor time.
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run, start } from '../../../../test/support/programs.js';
import { alsa, fileDevice, installation, PATIENTLY, playersOf } from './devices.js';
import { trimmed } from './sounds.js';

test('the device is closed after 30 seconds of quiet, and opens again for the next sound', async (context) => {
  const folder = installation(context, ['speaker']);
  const { env, heard } = fileDevice(folder);
  const body = `StdAudio.play(0); console.log('open'); StdIn.readLine(); StdAudio.play([0.5, 0.25]);`;
  const program = start(body, { folder, env });
  await expect.poll(() => program.stdout, PATIENTLY).toBe('open\n');
  await expect.poll(() => playersOf(folder), { ...PATIENTLY, interval: 500 }).toEqual([]);
  program.child.stdin.end();
  expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
  expect(trimmed(heard().left)).toEqual([16384, 8192]);
});

test('in an installation that has lost a file, one line says that the player could not be started', async (context) => {
  const folder = installation(context, []);
  rmSync(`${folder}/node_modules/@course/stdlib/dist/sound-mixer.js`);
  const body = "StdAudio.play([0.5]); StdAudio.drain(); console.log('done');";
  const { stdout, stderr } = await run(body, { folder, env: alsa(folder, '') });
  expect(stdout).toBe('done\n');
  expect(stderr).toMatch(/^StdAudio: no sound, because its player could not be started.*\n$/);
});
