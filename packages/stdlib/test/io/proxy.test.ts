import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';

const NODE_CAN = process.allowedNodeEnvironmentFlags.has('--use-env-proxy') || process.version >= 'v24';
const NONE = {
  http_proxy: '',
  HTTP_PROXY: '',
  https_proxy: '',
  HTTPS_PROXY: '',
  no_proxy: undefined,
  NO_PROXY: '',
};

/** A server on loopback that gives one answer, to a request and through a tunnel alike. */
async function serve(text, status = 200) {
  const server = createServer((_, response) => response.writeHead(status).end(text));
  server.on('connect', (_, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    server.emit('connection', socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

const fetchFrom = (site, env) =>
  run(`StdOut.print(new In('http://${site}/').readAll());`, { env: { ...NONE, ...env } });

test.for([
  ['HTTP_PROXY', (proxy) => ({ HTTP_PROXY: `http://${proxy}` }), 'proxy'],
  ['http_proxy with no scheme', (proxy) => ({ http_proxy: proxy }), 'proxy'],
  ['NO_PROXY', (proxy) => ({ HTTP_PROXY: proxy, NO_PROXY: '127.0.0.1' }), 'site'],
])('a download follows %s where Node can', async ([, variables, expected]) => {
  const result = await fetchFrom(await serve('site'), variables(await serve('proxy')));
  expect(result).toMatchObject({ stdout: NODE_CAN ? expected : 'site', stderr: '' });
});

test('a proxy that Node cannot use does not crash the program', async () => {
  const { stdout, stderr } = await fetchFrom(await serve('site'), {
    HTTP_PROXY: `socks5://${await serve('')}`,
  });
  expect(stdout).toBe('site');
  expect(stderr).toMatch(NODE_CAN ? /^Warning: HTTP_PROXY is ignored/i : /^$/);
});

test('a failure mentions the proxy, and not its password', async () => {
  const site = await serve('', 403);
  const { stderr } = await fetchFrom(site, { HTTP_PROXY: `http://me:hunter2@${site}` });
  expect(stderr).toMatch(
    NODE_CAN ? /403 Forbidden. Check the proxy in/ : /403 Forbidden. .* install Node 24/,
  );
  expect(stderr).not.toContain('hunter2');
});
