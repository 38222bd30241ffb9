// Runs many small programs in one exported page, each in a new worker of that site. They are JavaScript, and skip the
// export's checks, since a recording may misuse the library on purpose.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import * as library from '@course/stdlib';
import { expect } from 'vitest';
import { needBrowser, newPage } from '../../../test/support/browser.js';
import { expectStatus } from './pages.js';
import { publish } from './support.js';

/** It has the names for which every font is published. */
const FIRST_PROGRAM = "export function never() { StdDraw.setFont(); StdDraw.text(0, 0, ''); }";

function keepFirstMessage() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.job) globalThis.start ??= message;
    postMessage.call(this, message, ...rest);
  };
}

/** This runs in the page. Bytes come and go in base64. */
function runInNewWorker({ code, env, input, files }) {
  const { job, loaded } = globalThis.start;
  const folder = job.program.replace(/[^/]*$/, '');
  const result = { output: { 1: [], 2: [] }, changes: [] };
  const worker = new Worker(URL.createObjectURL(new Blob([loaded.loader])));
  const stored = Object.entries(files).map(([name, text]) => [folder + name, Uint8Array.fromBase64(text)]);
  worker.postMessage({
    ...globalThis.start,
    loaded: { ...loaded, input },
    job: { ...job, env, input: 'input', files: Object.fromEntries(stored) },
    code: { files: [{ file: job.program, text: code, code, mappings: '', imports: {} }] },
  });
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }) => {
      if (data.type === 'value') result.value = data.value;
      for (const [descriptor, bytes] of data.pieces ?? []) result.output[descriptor].push(bytes.toBase64());
      if (data.change) {
        const { offset, size, bytes } = data.change;
        result.changes.push({ name: data.path.slice(folder.length), offset, size, bytes: bytes.toBase64() });
      }
      if (data.type !== 'ended') return;
      worker.terminate();
      resolve({ ...result, status: data.status, crash: data.crash?.report });
    };
  });
}

function fileAfter(changes, wanted) {
  let file;
  for (const { offset, size, bytes } of changes.filter(({ name }) => name === wanted))
    file = Buffer.concat([file?.subarray(0, offset) ?? Buffer.alloc(0), Buffer.from(bytes, 'base64')], size);
  expect(file, `the file ${wanted}`).toBeDefined();
  return file;
}

/**
 * Returns the way to run a program, which must succeed. It may pass any value to `answer`. Its result has that `value`,
 * `stdout` as text and as `bytes`, and `fileOf(name)`. `requests` names the files that the site has sent.
 */
export async function openWorkers(context) {
  needBrowser(context);
  const { url, requests } = await publish(FIRST_PROGRAM, { isolates: true });
  const page = await newPage(context);
  await page.addInitScript(keepFirstMessage);
  await page.goto(url, { waitUntil: 'commit' });
  await expectStatus(page, 'Finished');

  async function run(body, { env = {}, input = '', files = {} } = {}) {
    const base64 = (content) => Buffer.from(content).toString('base64');
    const { status, crash, value, output, changes } = await page.evaluate(runInNewWorker, {
      code: `const { ${Object.keys(library)} } = require('@course/stdlib');
        const answer = (value) => postMessage({ type: 'value', value }); { ${body}\n }`,
      env,
      input: base64(input),
      files: Object.fromEntries(Object.entries(files).map(([name, content]) => [name, base64(content)])),
    });
    const [bytes, stderr] = [1, 2].map((each) =>
      Buffer.concat(output[each].map((text) => Buffer.from(text, 'base64'))),
    );
    expect(status, crash ?? String(stderr)).toBe(0);
    return { value, bytes, stdout: String(bytes), fileOf: (name) => fileAfter(changes, name) };
  }
  return { run, requests };
}

/** The files of a folder whose names are in a text, as `run` takes them. */
export function filesNamedIn(text, folder) {
  const names = readdirSync(folder).filter((name) => text.includes(name));
  return Object.fromEntries(
    names.map((name) => [`${path.basename(folder)}/${name}`, readFileSync(path.join(folder, name))]),
  );
}
