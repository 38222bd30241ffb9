import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { run, scratchFolder, start, studentEnv, writeProgram } from '../../../../test/support/programs.js';
import { startOnTerminal } from '../../../../test/support/terminal.js';

const HINT = '(To end the input, press Ctrl-D on a line of its own.)\n';
const printed = (program, text) => expect.poll(() => program.stdout, { timeout: 60_000 }).toBe(text);

function inShell(context, body, pipeline) {
  const file = writeProgram(scratchFolder(), body, 'Program.mts');
  const args = ['-o', 'pipefail', '-c', `"$0" --import tsx "$1" ${pipeline}`, process.execPath, file];
  return spawnSync(needProgram(context, 'bash'), args, {
    encoding: 'utf8',
    env: studentEnv(),
    maxBuffer: 2 ** 26,
  });
}

test.for(['', 'process.stdin;'])(
  'a prompt shows first, and each read returns once it is complete %s',
  async (touch) => {
    const program = start(`${touch}
    StdOut.print('n? ');
    StdOut.println(StdIn.readInt());
    for (let i = 0; i < 3; i++) StdOut.println('<' + StdIn.readLine() + '>');`);
    const { stdin } = program.child;
    await printed(program, 'n? ');
    stdin.write('1');
    await delay(50);
    stdin.write('2 ');
    await printed(program, 'n? 12\n');
    stdin.write('a\r');
    await printed(program, 'n? 12\n< a>\n');
    for (const byte of Buffer.from('\n你\n')) {
      stdin.write(Buffer.of(byte));
      await delay(20);
    }
    await printed(program, 'n? 12\n< a>\n<你>\n');
    stdin.end();
    expect(await program.ended).toMatchObject({
      status: 0,
      stdout: 'n? 12\n< a>\n<你>\n<null>\n',
      stderr: '',
    });
  },
);

test('standard input can be a file', async () => {
  const folder = scratchFolder();
  const data = path.join(folder, 'data.txt');
  writeFileSync(data, '7 '.repeat(100_000));
  const file = writeProgram(folder, 'StdOut.print(StdIn.readAllInts().reduce((a, b) => a + b));');
  const input = openSync(data);
  const { stdout } = spawnSync(process.execPath, [file], { stdio: [input, 'pipe', 'inherit'] });
  closeSync(input);
  expect(String(stdout)).toBe('700000');
});

test('memory does not grow with the input consumed', async () => {
  const program = start(`
    const before = process.memoryUsage.rss();
    let sum = 0;
    while (!StdIn.isEmpty()) sum += StdIn.readInt();
    StdOut.print(JSON.stringify({ sum, growth: process.memoryUsage.rss() - before }));`);
  const megabyte = Buffer.from('000000001\n'.repeat(100_000));
  Readable.from(Array(150).fill(megabyte)).pipe(program.child.stdin);
  const { sum, growth } = JSON.parse((await program.ended).stdout);
  expect(sum).toBe(15_000_000);
  expect(growth).toBeLessThan(60e6);
});

test.for([
  ['in turn', 'i % 2 ? console.log : StdOut.println'],
  ['console.log first', 'i < 15000 ? console.log : StdOut.println'],
])('a slow reader gets StdOut and console.log whole and in order: %s', ([, printer], context) => {
  const body = `for (let i = 0; i < 20000; i++) {
      if (i === 10) console.error('line ' + i++);
      (${printer})('line ' + i);
    }
    process.exit(0);`;
  needProgram(context, 'sleep');
  needProgram(context, 'cat');
  const { stdout } = inShell(context, body, '2>&1 | (read -r first; echo "$first"; sleep 1; cat)');
  expect(stdout).toBe(Array.from({ length: 20000 }, (_, i) => `line ${i}\n`).join(''));
});

test('one long write reaches a slow reader whole', async () => {
  const file = writeProgram(scratchFolder(), "StdOut.print('é'.repeat(2e6)); process.exit(0);");
  const { stdout } = spawn(process.execPath, [file]);
  await once(stdout, 'readable');
  await delay(200);
  expect(Buffer.concat(await stdout.toArray()).toString() === 'é'.repeat(2e6)).toBe(true);
});

test('an endless program ends quietly under | head -1', (context) => {
  needProgram(context, 'head');
  const result = inShell(context, "for (;;) StdOut.println('y');", '| head -1');
  expect(result).toMatchObject({ stdout: 'y\n', stderr: '', status: 0 });
});

test('a full disk is named', (context) => {
  if (process.platform !== 'linux') context.skip('needs /dev/full');
  expect(inShell(context, 'StdOut.println(1);', '> /dev/full').stderr).toContain('the disk is full');
});

test('what was printed survives a kill', async () => {
  const { stdout } = await run("StdOut.print('kept'); process.kill(process.pid, 'SIGKILL');");
  expect(stdout).toBe('kept');
});

test.for([
  'const sum = StdIn.readAllInts().reduce((a, b) => a + b);',
  'let sum = 0; while (!StdIn.isEmpty()) sum += StdIn.readInt();',
])('a terminal is told once which key ends the input: %s', async (reading, context) => {
  const file = writeProgram(scratchFolder(), `${reading} StdIn.readAll(); StdOut.print(sum);`);
  const terminal = startOnTerminal(context, [file]);
  await terminal.waitFor(HINT);
  terminal.type('1 2\n3\n\x04');
  expect(await terminal.status).toBe(0);
  expect(terminal.screen()).toBe(`${HINT}1 2\n3\n6`);
});
