import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { RECORDINGS, run } from '../../../../test/support/programs.js';
import { httpGet } from '../../src/runtime/node/http-get.js';

const INPUTS = path.join(RECORDINGS, 'inputs');
const redirect = (location) => (response) => response.writeHead(302, { location }).end();

const ROUTES = {
  '/我的 数据.txt': (response) => response.end('\ufeff1 2\r\n你好'),
  '/moved': redirect(encodeURI('/我的 数据.txt')),
  '/loop': redirect('/loop'),
  '/local': redirect('file:///data.txt'),
  '/empty': (response) => response.writeHead(204).end(),
  '/missing': (response) => response.writeHead(404).end(),
  '/cut': (response) =>
    response.writeHead(200, { 'content-length': 100 }).write('1', () => response.destroy()),
  '/huge': (response) => response.writeHead(200, { 'content-length': 2 ** 40 }).write('1'),
  '/packed': (response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(1e6))),
  '/silent': () => {},
  '/drip': (response) => {
    const timer = setInterval(() => response.write('1'), 20);
    response.on('close', () => clearInterval(timer));
  },
  '/endless': (response) => {
    const send = () => response.write(Buffer.alloc(2 ** 20));
    response.on('drain', send);
    send();
  },
};

/** Serves the routes and the recorded inputs on loopback, until the test ends. */
async function serve() {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const route = ROUTES[decodeURI(url)];
    if (route) route(response);
    else response.end(readFileSync(path.join(INPUTS, url.split('?')[0])));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { site: `http://127.0.0.1:${server.address().port}`, requests };
}

test('In reads a URL, follows a redirect, and fetches afresh each time', async () => {
  const { site, requests } = await serve();
  const body = `for (const page of ['我的 数据.txt', 'moved', 'moved', 'empty']) StdOut.print(new In('${site}/' + page).readAllLines());`;
  expect(await run(body)).toMatchObject({ status: 0, stderr: '', stdout: `${'[1 2, 你好]'.repeat(3)}[]` });
  expect(requests.filter((url) => url === '/moved')).toHaveLength(2);
});

test.for([
  ['missing', 'the server answered 404 Not Found'],
  ['loop', 'it redirects more than 20 times'],
  ['local', 'it redirects to something that is not an http or https URL'],
  ['cut', 'the server hung up before the end'],
  ['huge', 'it is larger than the limit of 134217728 bytes'],
  ['endless', 'it is larger than the limit of 134217728 bytes'],
  ['silent', 'the server sent nothing for 10 seconds'],
])('a download of /%s fails because %s', async ([page, cause]) => {
  const url = `${(await serve()).site}/${page}`;
  const { status, stderr } = await run(`new In('${url}');`);
  expect(stderr).toContain(`IllegalArgumentException: new In: could not fetch "${url}": ${cause}.`);
  expect(status).toBe(1);
});

test('a malformed URL is named as one', async () => {
  expect((await run("new In('http://');")).stderr).toContain('it is not a valid URL');
});

test.for([
  ['drip', { totalMs: 300 }, 'it took longer than the limit of 0.3 seconds'],
  ['packed', { maxBytes: 10_000 }, 'it is larger than the limit of 10000 bytes'],
])('the limits hold against /%s', async ([page, limit, problem]) => {
  const url = `${(await serve()).site}/${page}`;
  expect(await httpGet({ url, maxBytes: 1e6, silenceMs: 60_000, totalMs: 60_000, ...limit })).toEqual({
    problem,
  });
});

test('StdAudio reads and plays a URL as it does the file, and fetches it once', async () => {
  const { site, requests } = await serve();
  const body = `const url = '${site}/mono16.wav?v=1';
    StdAudio.play(url);
    StdAudio.playInBackground(url);
    StdOut.print(String(StdAudio.read(url)) === String(StdAudio.read(${JSON.stringify(path.join(INPUTS, 'mono16.wav'))})));`;
  expect(await run(body, { env: { STDLIB_CLOCK: 'virtual' } })).toMatchObject({ stdout: 'true', status: 0 });
  expect(requests).toHaveLength(1);
});

test('Picture and StdDraw.picture take a URL as they do the file, and fetch it once for all frames', async () => {
  const { site, requests } = await serve();
  const results = [];
  for (const name of [
    `${site}/sprite.png`,
    pathToFileURL(path.join(INPUTS, 'sprite.png')),
    path.join(INPUTS, 'sprite.png'),
  ]) {
    const { folder, stderr } = await run(`const name = ${JSON.stringify(name)};
      for (let frame = 0; frame < 20; frame++) StdDraw.picture(frame / 20, 0.5, name);
      StdDraw.save('drawn.png');
      new Picture(name).save('copy.png');`);
    expect(stderr).toBe('');
    results.push(
      ['drawn.png', 'copy.png'].map((file) => readFileSync(path.join(folder, file), 'base64')).join(),
    );
  }
  expect(new Set(results).size).toBe(1);
  expect(requests).toEqual(['/sprite.png']);
});
