import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { run, scratchFolder, studentEnv, writeProgram } from '../../../../test/support/programs.js';
import { createOutput } from '../../src/io/file-output.js';
import { fileError } from '../../src/runtime/file-errors.js';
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

test('Ctrl-C halfway through a save leaves the old file whole, and the next save tidies up', async () => {
  const { folder, old } = folderWithOldFile();
  const dieInFirstWrite = `import fs from 'node:fs'; const write = fs.writeSync;
    fs.writeSync = (file, bytes) => { write(file, bytes, 0, 100); process.kill(process.pid, 'SIGINT'); };`;
  const { signal } = await run(SAVE, {
    folder,
    nodeFlags: ['--import', `data:text/javascript,${dieInFirstWrite}`],
  });
  expect([signal, fs.readFileSync(old, 'utf8')]).toEqual(['SIGINT', 'the old picture']);

  const drafts = () => fs.readdirSync(folder).filter((name) => name.startsWith('.saving'));
  expect(drafts()).toHaveLength(1);
  const ofLiveProgram = `.saving-${process.pid}-1`;
  fs.writeFileSync(path.join(folder, ofLiveProgram), '');
  await run("new Picture(1, 1).save('another.png');", { folder });
  expect(drafts()).toEqual([ofLiveProgram]);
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

function refuse(name, code, applies = () => true) {
  const real = fs[name];
  const spy = vi.spyOn(fs, name).mockImplementation((...args) => {
    if (applies(...args)) throw Object.assign(new Error(code), { code });
    return real(...args);
  });
  onTestFinished(() => spy.mockRestore());
}

test('a file that a viewer keeps from being replaced is overwritten', () => {
  const { folder, old } = folderWithOldFile();
  refuse('renameSync', 'EPERM');
  saveFile('save', old, Buffer.from('new'));
  expect([fs.readFileSync(old, 'utf8'), fs.readdirSync(folder).sort()]).toEqual([
    'new',
    ['node_modules', 'old.png'],
  ]);
});

test('a file that a viewer keeps from being written stays whole, and the viewer is blamed', () => {
  const { old } = folderWithOldFile();
  refuse('renameSync', 'EPERM');
  refuse('openSync', 'EBUSY', (file, flags) => file === old && flags === 'w');
  expect(() => saveFile('save', old, Buffer.from('new'))).toThrow('another program has it open');
  expect(fs.readFileSync(old, 'utf8')).toBe('the old picture');
});

test.for([
  ['a?b.png', 'its name holds ?, and Windows allows none of'],
  ['C:\\shots\\12:30.png', 'its name holds :'],
  ['shots\new.png', 'its name holds the character "\\n". In a string, write a path with /'],
])('on Windows, the name %j is blamed, and not its folder', ([name, cause]) => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  expect(() => saveFile('save', name)).toThrow(cause);
  expect(() => createOutput('new Out', name)).toThrow(cause);
  expect(fileError('save', 'write', '\\\\?\\C:\\a.png', { code: 'ENOSPC' }).message).toContain(
    'the disk is full',
  );
});
