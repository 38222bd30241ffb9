import { once } from 'node:events';
import { get } from 'node:http';
import net from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import { connect, eventually, serve } from './pages.js';

const ECHO = 'for (;; StdDraw.pause(1)) if (StdDraw.hasNextKeyTyped()) console.log(StdDraw.nextKeyTyped());';

async function statusOf(address, headers = {}) {
  const [response] = await once(get(address, { headers, agent: false }), 'response');
  response.resume();
  return response.statusCode;
}

async function expectStillListening(program, address) {
  (await connect(address)).send(JSON.stringify({ type: 'keyTyped', char: '✓' }));
  await eventually(() => expect(program.stdout).toMatch(/✓\n$/));
}

test('the server listens on 127.0.0.1 alone, under a secret of its own', async () => {
  const [first, second] = await Promise.all([serve(ECHO), serve(ECHO)]);
  const { port, pathname, origin } = new URL(first.address);
  expect(first.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
  expect(pathname).not.toBe(new URL(second.address).pathname);
  // A server on every interface would answer on this other loopback address too.
  await expect(once(net.connect(Number(port), '127.0.0.2'), 'connect')).rejects.toThrow();

  expect(await statusOf(first.address)).toBe(200);
  for (const other of ['/', `/${'0'.repeat(32)}/`, `${pathname}7`, `${pathname}page.js`]) {
    expect(await statusOf(origin + other), other).toBe(403);
  }
  await expect(connect(`${origin}/${'0'.repeat(32)}/`)).rejects.toThrow('403');
});

test('other origins and other host names are refused', async () => {
  const { address } = await serve(ECHO);
  for (const origin of ['http://elsewhere.example', 'http://127.0.0.1:1', 'null', undefined]) {
    await expect(connect(address, { origin })).rejects.toThrow('403');
  }
  const rebound = { host: 'elsewhere.example', origin: 'http://elsewhere.example' };
  expect(await statusOf(address, rebound)).toBe(403);
  await expect(connect(address, { origin: rebound.origin, headers: rebound })).rejects.toThrow('403');
});

test.for([
  ['not JSON', '{', 1008],
  ['binary', Buffer.from('ready'), 1008],
  ['a command', '{"type":"save","file":"x.png"}', 1008],
  ['a key out of range', '{"type":"keyDown","code":-1}', 1008],
  ['too long', 'x'.repeat(5000), 1009],
])('a page that sends what is %s is sent away, and the program goes on', async ([, message, code]) => {
  const { address, program } = await serve(ECHO);
  const socket = await connect(address);
  socket.send(message);
  expect((await once(socket, 'close'))[0]).toBe(code);
  await expectStillListening(program, address);
});

test('no message brings the program down', async () => {
  const { address, program } = await serve(`StdDraw.setCanvasSize(4, 4); ${ECHO}`);
  await connect(address);
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.double(),
    fc.nat(70_000),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const type = fc.constantFrom('keyDown', 'keyUp', 'keyTyped', 'mouseMove', 'mouseDown', '__proto__');
  const event = fc
    .record({ type, code: value, char: value, x: value, y: value })
    .map((fields) => JSON.stringify(fields));
  const messages = fc.sample(fc.oneof(event, fc.json(), fc.string(), fc.uint8Array()), seeded(200));
  for (const message of messages) {
    const socket = await connect(address);
    socket.send(message);
    socket.close();
    await once(socket, 'close');
  }
  await expectStillListening(program, address);
  expect(program.stderr).toBe(`[Program] The window is at ${address}\n`);
});
