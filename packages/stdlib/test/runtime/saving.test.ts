import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { run, scratchFolder, studentEnv, writeProgram } from '../../../../test/support/programs.js';
import { saveFile } from '../../src/runtime/save-file.js';

const SAVE = "StdDraw.circle(0.5, 0.5, 0.4); StdDraw.save('old.png');";

function folderWithOldFile() {
  const folder = scratchFolder();
  fs.writeFileSync(path.join(folder, 'old.png'), 'the old picture', { mode: 0o640 });
  return { folder, old: path.join(folder, 'old.png') };
}

test('a save that runs out of room leaves the old file whole, and nothing else', (context) => {
  const { folder, old } = folderWithOldFile();
  const command = ['-c', 'ulimit -f 1; exec "$0" "$1"', process.execPath, writeProgram(folder, SAVE)];
  const { stderr } = spawnSync(needProgram(context, 'sh'), command, {
    cwd: folder,
    env: studentEnv({ VITEST: 'true' }),
  });
  expect(String(stderr)).toContain(
    'StdDraw.save: could not write "old.png": it is larger than this system allows.',
  );
  expect(fs.readFileSync(old, 'utf8')).toBe('the old picture');
  expect(fs.readdirSync(folder).sort()).toEqual(['Program.mjs', 'node_modules', 'old.png']);
});

test('a program killed halfway through a save leaves the old file whole', async () => {
  const { folder, old } = folderWithOldFile();
  const dieInFirstWrite = `import fs from 'node:fs'; const write = fs.writeSync;
    fs.writeSync = (file, bytes) => { write(file, bytes, 0, 100); process.kill(process.pid, 'SIGKILL'); };`;
  const { signal } = await run(SAVE, {
    folder,
    nodeFlags: ['--import', `data:text/javascript,${dieInFirstWrite}`],
  });
  expect([signal, fs.readFileSync(old, 'utf8')]).toEqual(['SIGKILL', 'the old picture']);
});

test('a save into a missing folder names the cause', () => {
  expect(() => saveFile('save', path.join(scratchFolder(), 'no/p.png'))).toThrow('its folder does not exist');
});

test('a save goes through a link, and keeps the permissions', () => {
  const { folder, old } = folderWithOldFile();
  fs.symlinkSync(old, path.join(folder, 'link.png'));
  saveFile('save', path.join(folder, 'link.png'), Buffer.from('new'));
  expect([fs.readFileSync(old, 'utf8'), fs.statSync(old).mode & 0o777]).toEqual(['new', 0o640]);
});
