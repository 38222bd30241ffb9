// What the command refuses, publishes, lists and writes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { studentEnv } from '../../../test/support/programs.js';
import { COMMAND, folderWith, stdlibWeb } from './support.js';

const HELLO = "StdOut.println('Hello');";
const OUT = ['--out', 'site'];

/** By path, with forward slashes. */
function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, name }) => path.join(parentPath, name));
  return Object.fromEntries(
    paths.map((file) => [path.relative(folder, file).replaceAll('\\', '/'), readFileSync(file, 'utf8')]),
  );
}

/** The contents of the data files in a site. */
function publishedIn(site) {
  const found = Object.values(filesIn(site)).flatMap(
    (text) => /^stdlibAsset\("file \w+","(.*)"\)/.exec(text)?.[1] ?? [],
  );
  return found.map((base64) => Buffer.from(base64, 'base64').toString()).sort();
}

const listedIn = (stdout) => stdout.match(/^ {2}\S+/gm).map((row) => row.trim().replaceAll('\\', '/'));
/** Files that each hold their own name. */
const named = (names) => Object.fromEntries(names.split(' ').map((name) => [name, name]));

test.for([
  [[], 'Name the program to export.'],
  [['Hello.ts'], 'Add --out site to write the site, or --serve to preview it.'],
  [['Hello.ts', '--out'], '--out needs a value.'],
  [['hello', ...OUT, '--fast'], /^There is no (file called hello\. Did you mean Hello\.ts|option --fast)/],
  [['Hello.ts', ...OUT, '--add', 'levels'], '--add: there is no file or folder called levels.'],
  [['Hello.ts', ...OUT, '--input', 'in.txt'], 'There is no file called in.txt.'],
  [['Hello.ts', ...OUT, '--env', 'STDLIB_SEED=x'], 'STDLIB_SEED must be a whole number'],
  [['Hello.ts', '--out', 'Hello.ts'], 'Hello.ts is a file. --out needs a folder.'],
])('%j is refused in a sentence', async ([words, message]) => {
  const folder = folderWith({ 'Hello.ts': HELLO });
  const { status, stderr } = await stdlibWeb(folder, words);
  expect(stderr).toMatch(message);
  expect([status, /^\s+at /m.test(stderr), existsSync(path.join(folder, 'site'))]).toEqual([1, false, false]);
});

test("a mistake in any program is reported in stdlib-run's words, and nothing is written", async () => {
  const folder = folderWith({ 'Good.ts': HELLO, 'Bad.ts': 'StdOut.printLn(1);' });
  const { status, stderr } = await stdlibWeb(folder, ['Good.ts', 'Bad.ts', ...OUT]);
  expect(stderr).toMatch(/^Bad\.ts:2:8: .*\n {2}2 \| StdOut\.printLn\(1\);/);
  expect([status, existsSync(path.join(folder, 'site'))]).toEqual([1, false]);
});

test.for([
  [
    `import { readFileSync } from 'fs';
     import { win32 } from 'node:path';
     import url from 'node:url';
     await import('node:child_process');
     console.log(readFileSync('x'), win32, url.parse('x'));`,
    ['2 node:fs', '3 win32 from node:path', '5 node:child_process', '6 url.parse'],
  ],
  [
    `process.stdin.resume();
     const { pid } = process;
     console.table([pid]);
     console.log(Buffer.from('a'));
     await fetch('x');`,
    ['2 process.stdin', '3 process.pid', '4 console.table', '5 Buffer', '6 fetch'],
  ],
  [
    `import { runProgram } from '@course/stdlib/testing';
     import { read } from './disk.js';
     import './Slow.js';
     console.log(runProgram('x'), read('x'));`,
    [
      '2 @course/stdlib/testing',
      '3 ./disk.js',
      '2 On a web page, only the file that is started can use await',
    ],
  ],
])('what a page cannot do is refused at its line: %#', async ([body, expected]) => {
  const folder = folderWith({
    'Program.ts': body,
    'Slow.ts': 'await Promise.resolve();',
    'disk.js': "export { readFileSync as read } from 'node:fs';",
  });
  const { status, stderr } = await stdlibWeb(folder, ['Program.ts', ...OUT]);
  const refusals = [
    ...stderr.matchAll(/^\w+\.ts:(\d+):\d+: (.*?) (cannot work on a web page|outside a function)/gm),
  ];
  expect(
    refusals.map(([, line, name]) => `${line} ${name}`),
    stderr,
  ).toEqual(expected);
  expect(status).toBe(1);
});

test("a program's own names, and Node's types, are not taken for what a page lacks", async () => {
  const folder = folderWith({
    'Program.ts': `import type { Stats } from 'node:fs';
      import { type Dirent } from 'node:fs';
      class Buffer { fetch = 1; }
      function work(process: { stdin: number }, module: Stats | Dirent | null) { return [process.stdin, module]; }
      console.log(work({ stdin: new Buffer().fetch }, null));`,
  });
  expect(await stdlibWeb(folder, ['Program.ts', ...OUT])).toMatchObject({ status: 0, stderr: '' });
});

test('only the files that a program opens are published, and each is listed', async () => {
  const folder = folderWith({
    'game/Game.ts': `
      const FOLDER = 'art/';
      class Deck { read(name: string) { return name; } }
      const level = Math.random() < 0.5 ? 'easy.txt' : 'hard.txt';
      StdDraw.picture(0, 0, FOLDER + 'ship.png');
      StdAudio.play(\`\${FOLDER}boom.wav\`);
      new In(level); new In('../shared.txt'); new In(new URL('top.txt', import.meta.url)); new In('missing.txt');
      new Out('scores.txt'); new PrintWriter(new JavaFile('log.txt'));
      StdOut.println('answers.txt');
      new Deck().read('grades.csv');`,
    ...named(
      'game/art/ship.png game/art/boom.wav game/art/unused.png game/easy.txt game/hard.txt shared.txt top.txt',
    ),
    ...named(
      'game/scores.txt game/log.txt game/answers.txt game/grades.csv game/.env game/Other.ts argument.txt',
    ),
  });
  const { stdout, stderr } = await stdlibWeb(folder, ['game/Game.ts', 'argument.txt', ...OUT], {
    TOKEN: 'hush-hush',
  });
  const opened = 'game/art/boom.wav game/art/ship.png game/easy.txt game/hard.txt shared.txt top.txt'.split(
    ' ',
  );
  expect(publishedIn(path.join(folder, 'site'))).toEqual(opened);
  expect(listedIn(stdout).sort()).toEqual(['game/Game.ts', ...opened]);
  expect(stderr).toMatch(
    /^Warning: game.Game\.ts:8 opens "missing\.txt", but there is no such file\.[^\n]*\n$/,
  );
  const everything = Object.values(filesIn(path.join(folder, 'site'))).join();
  for (const secret of [path.basename(folder), 'hush-hush']) expect(everything).not.toContain(secret);
});

test('where a name is worked out, the constants, the arguments and --add say which files go', async () => {
  const folder = folderWith({
    'Game.ts': `
      const SAVED = 'saved.txt';
      const load = (name: string) => new In(name).readAll();
      for (const name of ['a.txt', process.argv[2]]) load(name);
      StdOut.println(load('b.txt') + 'printed.txt');
      new Out(SAVED);`,
    ...named(
      'a.txt b.txt c.txt printed.txt saved.txt neighbour.txt levels/1.txt levels/deep/2.txt levels/.secret',
    ),
  });
  if (process.platform !== 'win32') symlinkSync('../neighbour.txt', path.join(folder, 'levels/link.txt'));
  const plain = await stdlibWeb(folder, ['Game.ts', ...OUT]);
  expect(plain.stderr).toMatch(/^Warning: Game\.ts:4 works a file's name out as it runs\. .* --add\.\n$/);
  expect(publishedIn(path.join(folder, 'site'))).toEqual(['a.txt', 'b.txt']);

  await stdlibWeb(folder, ['Game.ts', 'c.txt', '--add', 'levels', ...OUT]);
  expect(publishedIn(path.join(folder, 'site'))).toEqual([
    'a.txt',
    'b.txt',
    'c.txt',
    'levels/1.txt',
    'levels/deep/2.txt',
  ]);
});

test('exporting again replaces only what an export wrote, and never an edit', async () => {
  const folder = folderWith({
    'A.ts': HELLO,
    'b/A.ts': "new In('data.txt');",
    'data.txt': 'data',
    'site/CNAME': 'mine',
  });
  const site = path.join(folder, 'site');
  await stdlibWeb(folder, ['A.ts', 'b/A.ts', ...OUT]);
  expect(readFileSync(path.join(site, 'index.html'), 'utf8')).toMatch(
    /"A\/index\.html".*"A-2\/index\.html"/s,
  );
  writeFileSync(path.join(site, 'A/notes.txt'), 'mine');

  await stdlibWeb(folder, ['A.ts', ...OUT]);
  await stdlibWeb(folder, ['A.ts', '--out', 'fresh']);
  expect(filesIn(site)).toEqual({
    ...filesIn(path.join(folder, 'fresh')),
    CNAME: 'mine',
    'A/notes.txt': 'mine',
  });
  expect(existsSync(path.join(site, 'A-2'))).toBe(false);

  appendFileSync(path.join(site, 'index.html'), '<p>My own words</p>');
  const before = filesIn(site);
  const { status, stderr } = await stdlibWeb(folder, ['b/A.ts', ...OUT]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('index.html has been changed since it was exported'),
  ]);
  expect(filesIn(site)).toEqual(before);
});

test.for([
  ["someone's own page", { 'site/index.html': 'mine' }, 'is in the way, and no export wrote it'],
  ['a damaged record', { 'site/stdlib-web.json': '{' }, 'is damaged'],
  [
    'a record that leads outside',
    { 'site/stdlib-web.json': '{"version":1,"files":{"../A.ts":"x"}}' },
    'is damaged',
  ],
])('a folder with %s is left as it is', async ([, files, message]) => {
  const folder = folderWith({ 'A.ts': HELLO, ...files });
  expect(await stdlibWeb(folder, ['A.ts', ...OUT])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(Object.values(filesIn(path.join(folder, 'site')))).toEqual(Object.values(files));
});

test('--serve gives the site on loopback, and nothing else', async () => {
  const folder = folderWith({ 'Hello.ts': HELLO, 'secret.txt': 'secret' });
  const child = spawn(process.execPath, [COMMAND, 'Hello.ts', '--serve'], { cwd: folder, env: studentEnv() });
  onTestFinished(() => child.kill());
  let printed = '';
  child.stdout.on('data', (text) => {
    printed += text;
  });
  const [, port] = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed), {
    timeout: 60_000,
  });
  async function statusOf(path, headers = {}) {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
    return response.resume().statusCode;
  }
  const paths = ['/', '/isolate.js?x', '/secret.txt', '/../Hello.ts', '/%'];
  expect(await Promise.all(paths.map((each) => statusOf(each)))).toEqual([200, 200, 404, 404, 404]);
  expect(await statusOf('/', { host: 'other.example' })).toBe(403);
  expect(readdirSync(folder).sort()).toEqual(['Hello.ts', 'node_modules', 'secret.txt']);
  expect((await stdlibWeb(folder, ['Hello.ts', '--serve', '--port', port])).stderr).toMatch(
    /another program has it/,
  );
});
