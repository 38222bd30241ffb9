// Chrome and Edge may start a second copy of themselves and exit. Here the test plays that second copy.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { need } from '../../../../test/support/needs.js';
import { scratchFolder, start } from '../../../../test/support/programs.js';
import { connect, eventually } from './pages.js';

test('a browser is asked not to relaunch itself, and its window works even if it does', async (context) => {
  need(context, process.platform === 'linux', 'Linux');
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'chromium'), '#!/bin/sh\necho "$$ $*" >launch\n', { mode: 0o755 });
  const program = start(
    'StdDraw.clear(); while (!StdDraw.hasNextKeyTyped()) StdDraw.pause(10); console.log(StdDraw.nextKeyTyped());',
    { folder, env: { STDLIB_WINDOW: 'auto', DISPLAY: ':77', PATH: folder } },
  );
  const [pid, ...flags] = await eventually(() =>
    /.+(?=\n)/.exec(readFileSync(path.join(folder, 'launch'), 'utf8'))[0].split(' '),
  );
  expect(flags).toEqual(expect.arrayContaining(['--do-not-de-elevate', '--edge-skip-compat-layer-relaunch']));
  await eventually(() => expect(existsSync(`/proc/${pid}`)).toBe(false));
  // The news of the exit has time to reach the program.
  await delay(500);

  const page = await connect(flags.find((flag) => flag.startsWith('--app=')).slice('--app='.length));
  await eventually(() => expect(page.frames).toHaveLength(1));
  page.send(JSON.stringify({ type: 'keyTyped', char: 'k' }));
  await eventually(() => expect(program.stdout).toBe('k\n'));
  page.close(1001);
  expect(await program.ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining('No window') });
});
