import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { runTool as runCompare } from '../../../compare/test/support/tool.js';
import { folderWith, listing, program, runPort } from '../support.js';
import { portsIn } from './support.js';

vi.setConfig({ testTimeout: 600_000 });

const contents = (folder) =>
  listing(folder).map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]);

test('a course is checked, reported and saved, and is left as it was', async (context) => {
  needProgram(context, 'javac');
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}/`;
  const course = folderWith({
    ...program(
      'Product',
      'int n = Integer.parseInt(args[0]), p = 1;\nfor (int i = 1; i <= n; i++) p = p * i % 1009;\nStdOut.println(p);',
    ),
    ...program(
      'Echo',
      'if (args[0].length() > 99) {\n  System.exit(3);\n}\nStdOut.println(args[0] + StdIn.readInt());',
      {
        comment: '// % java Product 3 | java Echo "<img src=x>$(id)"',
      },
    ),
    ...program(
      'Shout',
      'String text = new In(args[0]).readAll();\nOut out = new Out("notes.txt");\nout.print(text.toUpperCase());\nout.close();',
    ),
    ...program('Fetch', `StdOut.println(new In("${address}").readAll());`),
    ...program('Place', 'StdOut.println(new Place());'),
    ...program('Fails', 'throw new IllegalStateException(args[0]);'),
    ...program('Window', 'new javax.swing.JFrame("<b>");'),
    'notes.txt': 'mine',
  });
  const [before, cwd, temporary] = [contents(course), folderWith({}), folderWith({})];

  const { status, stdout, stderr } = await runPort([course, '--out', 'ts'], cwd, { TMPDIR: temporary });
  expect(stdout).toMatch(/^same +Product.java on \d+ runs, reaching 100% of its statements/m);
  expect(stdout).toMatch(/^same +Echo.java on \d+ runs, reaching 100% of its statements/m);
  expect(stdout).toMatch(/^not checked +Fetch.java: It could open a web address/m);
  expect(stdout).toMatch(/^partly checked +Fails.java .*Its main fails in every run/m);
  expect(stdout).toMatch(/^not checked +Place.java: Java prints an object with no toString/m);
  expect(stdout).toMatch(/^refused +Window.java:6: .*Swing/m);
  expect(stdout).toContain('3 same, 1 partly checked, 0 different, 2 not checked, 1 refused');
  expect(stderr).toContain('Checking: 6 of 6');
  expect([status, requests]).toEqual([1, 0]);
  expect(contents(course)).toEqual(before);
  expect(readdirSync(temporary)).toEqual([]);

  const read = (name) => readFileSync(path.join(cwd, 'ts', name), 'utf8');
  expect(read('notes.txt')).toBe('mine');
  expect(read('checks/report.html')).toContain('&#60;img src=x&#62;');
  expect(read('checks/report.html')).not.toContain('<img');
  const [echo] = JSON.parse(read('checks/scenarios.json'));
  expect(echo.scenarios[0]).toMatchObject({ args: ['<img src=x>$(id)'], input: '6\n' });

  const replay = await runCompare(['--scenarios', 'ts/checks/scenarios.json'], { cwd });
  expect(replay.said).toContain('Same. 4 of 4 pairs');
});

test("a port that differs on the course's own library is shown, with status 1", async (context) => {
  needProgram(context, 'javac');
  const cwd = folderWith({
    ...program('Hello', 'StdOut.println("hello");'),
    'lib/StdOut.java':
      'public class StdOut { public static void println(Object x) { System.out.println(x + "!"); } }',
  });
  const { status, stdout } = await runPort(['Hello.java', '--out', 'ts', '--stdlib', 'lib'], cwd);
  expect(stdout).toMatch(/^different +Hello.java on 1 of 1 run\n.*Hello.java:6 "hello!\\n"/s);
  expect(stdout).toContain('--stdlib lib');
  expect(status).toBe(1);
});

test('--no-check runs nothing, and wrong scenarios or a wrong library are found before anything is written', async (context) => {
  needProgram(context, 'javac');
  const cwd = folderWith({
    ...program('Hello', 'StdOut.println("hello");'),
    'other.json': '[{ "java": "Other.java", "scenarios": [{}] }]',
    'typo.json': '[{ "java": "Hello.java", "scenarios": [{ "arg": [] }] }]',
  });
  const port = (...options) => runPort(['Hello.java', '--out', 'ts', ...options], cwd);
  for (const [options, cause] of [
    [['--scenarios', 'other.json'], 'no scenario for these programs'],
    [['--scenarios', 'typo.json'], 'has "arg"'],
    [['--scenarios', 'typo.json', '--no-check'], 'cannot go with'],
    [['--stdlib', 'none.jar'], 'There is no file "none.jar"'],
  ]) {
    expect(await port(...options)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(existsSync(path.join(cwd, 'ts'))).toBe(false);
  }
  expect(await port('--no-check')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Translated 1 of 1 file into ts.\n/),
  });
  expect(portsIn(path.join(cwd, 'ts'))).toEqual(['Hello.ts']);
});

test('a class that is split in two files has its statements counted in the one with its code', async (context) => {
  needProgram(context, 'javac');
  const body = 'int n = new Circle().size();\nif (n < 0)\n{ System.exit(3); }\nStdOut.println(n);';
  const cwd = folderWith({
    ...program('Shape', body, { members: 'int size() { return 100000; }' }),
    'Circle.java': 'public class Circle extends Shape {}',
  });
  const { stdout } = await runPort(['Shape.java', '--out', 'ts'], cwd);
  expect(stdout).toMatch(/^(same|partly checked) +Shape.java on \d runs, reaching \d\d% of its statements/m);
  expect(readFileSync(path.join(cwd, 'ts/checks/report.html'), 'utf8')).toMatch(
    /Shape.base.ts.*<mark>process.exit\(3\)/s,
  );
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C during the checks leaves no temporary files',
  async (context) => {
    needProgram(context, 'javac');
    const [cwd, temporary] = [folderWith(program('Hello', 'StdOut.println("hello");')), folderWith({})];
    const running = runPort(['Hello.java', '--out', 'ts'], cwd, { TMPDIR: temporary });
    const isPortRunning = () => expect(readdirSync(temporary, { recursive: true }).join()).toContain('work');
    await vi.waitFor(isPortRunning, { timeout: 300_000, interval: 50 });
    running.child.kill('SIGINT');
    expect((await running).status).toBe(130);
    expect(readdirSync(temporary)).toEqual([]);
  },
);
