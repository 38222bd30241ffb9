import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO, run, scratchFolder } from '../../../../test/support/programs.js';

test('workers draw the same text side by side and one after another, and the process ends well', async () => {
  const folder = scratchFolder();
  const result = await run(
    `import { once } from 'node:events';
    import { isMainThread, threadId, Worker } from 'node:worker_threads';
    if (isMainThread) {
      for (const count of [1, 2]) {
        await Promise.all(Array.from({ length: count }, () => once(new Worker(new URL(import.meta.url)), 'exit')));
      }
    } else {
      // Enough fonts to push an earlier thread's out of a shared cache.
      for (let i = 0; i < 150; i++) {
        StdDraw.setFont(new Font(['Serif', 'SansSerif', 'Monospaced'][i % 3], i % 4, 10 + (i % 30)));
        StdDraw.text(0.5, i / 150, 'hi', (i % 2) * i);
      }
      StdDraw.save(threadId + '.png');
    }`,
    { folder, env: { TMPDIR: folder } },
  );
  expect(result).toMatchObject({ status: 0, signal: null, stderr: '' });
  const pictures = readdirSync(folder).filter((name) => !['node_modules', 'Program.mjs'].includes(name));
  expect(pictures).toHaveLength(3);
  expect(new Set(pictures.map((name) => readFileSync(path.join(folder, name), 'hex'))).size).toBe(1);
});

test("without canvas's binary, the first drawing names the package to install", async () => {
  const folder = scratchFolder();
  const modules = (name) => path.join(folder, 'node_modules', name);
  rmSync(modules('@course/stdlib'));
  for (const name of ['@course/stdlib/package.json', '@course/stdlib/dist', 'canvas'])
    cpSync(path.join(REPO, 'node_modules', name), modules(name), { recursive: true });
  const body = 'StdOut.print(1); StdDraw.point(0, 0);';
  const { stdout, stderr, status } = await run(body, { folder });
  const [, name, version] = /Run "npm install --no-save (\S+)@(\S+)"/.exec(stderr);
  expect([stdout, status]).toEqual(['1', 1]);

  const installed = path.join(REPO, 'node_modules', name);
  expect(JSON.parse(readFileSync(path.join(installed, 'package.json'))).version).toBe(version);
  symlinkSync(installed, modules(name), 'junction');
  expect((await run(`${body} StdOut.print(2);`, { folder })).stdout).toBe('12');
});
