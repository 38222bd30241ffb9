import { expect, test } from 'vitest';
import { startOnConsole } from './console.js';
import { run } from './wine.js';

const HINT = '(To end the input, press Ctrl-Z and then Enter on a line of its own.)\n';

test('the console shows any letter, in order with console.log, and on both streams', async () => {
  const terminal = startOnConsole(
    `
    StdOut.println('café π');
    console.log('naïve');
    StdOut.printf('%s%n', 'Привет');
    for (const byte of Buffer.from('é\\n')) { BinaryStdOut.write(byte, 8); BinaryStdOut.flush(); }
    StdDraw.point(0, 0);`,
    { name: 'π.ts' },
  );
  expect(await terminal.status).toBe(0);
  expect(terminal.screen()).toMatch(/^café π\nnaïve\nПривет\né\nNo window.* π\.out\.png\n$/);
});

test('what is typed arrives whole, with no warning, until Ctrl-Z on a line of its own', async () => {
  const terminal = startOnConsole(`
    StdOut.print('Name? ');
    StdOut.println(escape(StdIn.readLine()));
    StdOut.println(StdIn.readAllStrings().map(escape).join());`);
  await terminal.waitFor('Name? ');
  terminal.type('Zoë π\r');
  await terminal.waitFor(HINT);
  terminal.type('é 1\r');
  await terminal.waitFor('é 1\n');
  terminal.type('\x1a\r');
  expect(await terminal.status).toBe(0);
  expect(terminal.screen()).toBe(`Name? Zoë π\nZo%EB%20%u03C0\n${HINT}é 1\n^Z\n%E9,1\n`);
});

test('a program that has read from the console ends with no further key, and leaves the next line unread', async () => {
  const terminal = startOnConsole(`
    import { createInterface } from 'node:readline';
    StdOut.print('First? ');
    const first = StdIn.readLine();
    StdOut.print('Second? ');
    for await (const second of createInterface(process.stdin)) {
      StdOut.println(first + second);
      process.exit();
    }`);
  await terminal.waitFor('First? ');
  terminal.type('ä\r');
  await terminal.waitFor('Second? ');
  terminal.type('ö\r');
  expect(await terminal.status).toBe(0);
  expect(terminal.screen()).toMatch(/\näö\n$/);
});

test('redirected streams are UTF-8, and lines end as they do in Java on Windows', async () => {
  const result = await run("StdOut.println(StdIn.readLine()); StdOut.printf('%s%n', StdIn.readAll());", {
    input: 'café\r\nπ\x1a!',
  });
  expect(result).toMatchObject({ status: 0, stdout: 'café\r\nπ\x1a!\r\n', stderr: '' });
});

test('Ctrl-C ends a program that waits for the console', async () => {
  const terminal = startOnConsole("StdOut.print('Name? '); StdIn.readLine(); StdOut.println('read');");
  await terminal.waitFor('Name? ');
  terminal.type('\x03');
  expect(await terminal.status).not.toBe(0);
  expect(terminal.screen().trimEnd()).toMatch(/^Name\? ?(\^C)?$/);
});
