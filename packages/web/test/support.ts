// Runs the command, and hosts what it writes as a plain static server would.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { REPO, scratchFolder, studentEnv, writeProgram } from '../../../test/support/programs.js';

export const COMMAND = path.join(REPO, 'packages/web/bin/stdlib-web.js');
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const ISOLATING_HEADERS = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};
const SUB_PATH = '/~a student/games/';

/** Runs `stdlib-web` in a folder, to its end. */
export function stdlibWeb(folder, words, env = {}) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [COMMAND, ...words],
      { cwd: folder, env: studentEnv(env) },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A new folder with some files. Each `.ts` gets a first line that imports what it uses of the library. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    if (name.endsWith('.ts')) writeProgram(folder, content, name);
    else writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/**
 * Serves a folder from a sub-path, with no header but the type. `requests` collects the names of the files it sends.
 * A host that `isolates` sends the headers that the site's service worker would add, which saves a test the reload.
 */
export async function host(folder, { isolates = false } = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = decodeURIComponent(request.url.split('?')[0]);
    const name = url.slice(SUB_PATH.length).replace(/(^|\/)$/, '$1index.html');
    try {
      const content = readFileSync(path.join(folder, url.startsWith(SUB_PATH) ? name : ''));
      requests.push(name);
      const type = TYPES[path.extname(name)] ?? 'text/plain';
      response.writeHead(200, { 'content-type': type, ...(isolates && ISOLATING_HEADERS) }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: new URL(SUB_PATH, `http://127.0.0.1:${server.address().port}`).href, requests, close };
}

/** Exports what some words name in a folder, and hosts it. */
export async function publishFrom(folder, words, hosting) {
  const site = path.join(scratchFolder(), 'site');
  const { status, stdout, stderr } = await stdlibWeb(folder, ['--out', site, ...words]);
  expect(status, stderr).toBe(0);
  return {
    ...(await host(site, hosting)),
    fileUrl: pathToFileURL(path.join(site, 'index.html')).href,
    site,
    folder,
    stdout,
    stderr,
  };
}

/** Exports `body` as Program.ts, with some `files` beside it and more `words` after it, and hosts it. */
export function publish(body, { files = {}, words = [], ...hosting } = {}) {
  return publishFrom(folderWith({ 'Program.ts': body, ...files }), ['Program.ts', ...words], hosting);
}
