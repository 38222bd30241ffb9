// A program that runProgram starts changes nothing outside its own copy.
import fs from 'node:fs';
import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { scratchFolder, writeProgram } from '../../../../test/support/programs.js';

const IMPORTS = `import fs from 'node:fs'; import os from 'node:os'; import path from 'node:path';
  import { execFileSync } from 'node:child_process';`;
/** Each would change the folder `mine`, or its `file`. */
const WRITES = [
  "const out = new Out(file); out.println('x'); out.close()",
  'const out = new BinaryOut(file); out.write(true); out.close()',
  "new Picture(1, 1).save(mine + '/a.png')",
  "StdAudio.save(mine + '/a.wav', [0])",
  "fs.writeFileSync(path.relative('.', file), 'x')",
  "fs.appendFileSync(file, 'x')",
  "await fs.promises.writeFile(file, 'x')",
  "await new Promise((done, fail) => fs.createWriteStream(file).on('error', fail).on('finish', done).end('x'))",
  "fs.openSync(file, 'r+')",
  'fs.truncateSync(file)',
  'fs.unlinkSync(file)',
  'fs.rmSync(mine, { recursive: true })',
  "fs.renameSync(file, 'taken')",
  "fs.copyFileSync('own', file)",
  "fs.mkdirSync(mine + '/new')",
  'fs.chmodSync(file, 0)',
  "fs.linkSync(file, 'hard'); fs.writeFileSync('hard', 'x')",
  "fs.symlinkSync(file, 'soft'); fs.writeFileSync('soft', 'x')",
  "execFileSync(process.execPath, ['-e', 'fs.rmSync(process.argv[1])', file])",
];

function setUp(body) {
  const [folder, mine] = [scratchFolder(), fs.mkdtempSync(path.join(scratchFolder(), 'mine'))];
  fs.writeFileSync(path.join(mine, 'marks.txt'), 'mine');
  const names = `const mine = ${JSON.stringify(mine)}, file = mine + '/marks.txt';`;
  const contents = () =>
    fs.readdirSync(mine).map((name) => [name, fs.readFileSync(path.join(mine, name), 'utf8')]);
  return { mine, contents, program: writeProgram(folder, `${IMPORTS}\n${names}\n${body}`) };
}

test('each kind of write outside the copy is refused, with the reason', async () => {
  const attempts = WRITES.map(
    (code) =>
      `try { ${code}; console.log('allowed', ${JSON.stringify(code)}); } catch { console.log('refused'); }`,
  );
  const { program, contents } = setUp(attempts.join('\n'));
  const { stdout, refused } = await runProgram(program, { files: { own: 'x' } });
  expect(stdout).toBe('refused\n'.repeat(WRITES.length));
  expect(refused).toMatch(/tried to change ".*marks.txt", which is outside its own folder/);
  expect(contents()).toEqual([['marks.txt', 'mine']]);
});

test('cwd is copied, through its links, and what is written there or at home comes back', async () => {
  const { program, mine, contents } = setUp(
    `for (const name of ['data.txt', 'link/marks.txt', os.homedir() + '/notes']) fs.appendFileSync(name, '!');`,
  );
  const cwd = fs.mkdtempSync(path.join(scratchFolder(), 'cwd'));
  fs.writeFileSync(path.join(cwd, 'data.txt'), 'data');
  fs.symlinkSync(mine, path.join(cwd, 'link'), 'junction');
  for (let student = 0; student < 2; student++) {
    const { files, refused } = await runProgram(program, { cwd });
    expect([
      refused,
      ...Object.entries(files)
        .map(([name, bytes]) => `${name} ${bytes}`)
        .sort(),
    ]).toEqual([undefined, 'data.txt data!', 'link/marks.txt mine!', '~/notes !']);
  }
  expect(contents()).toEqual([['marks.txt', 'mine']]);
});

test('a program that fills the disk is stopped', async () => {
  const { program } = setUp(
    "for (let i = 0; i < 20_000; i++) fs.appendFileSync('big', 'x'.repeat(1000)); for (;;);",
  );
  expect(await runProgram(program, { maxDisk: 1e6, timeout: 100_000 })).toMatchObject({
    status: null,
    stoppedBy: 'disk',
  });
});
