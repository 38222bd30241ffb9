// The process in which a program runs. All that can be is done before its job arrives, while it is still being checked.
import nodeModule from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, Worker } from 'node:worker_threads';
import { explainErrorsWith } from '@course/stdlib/tools';
import { explainError, formatMistake, installGuards } from '../guards/index.js';
import type { CompiledFile } from '../index.js';
import { heap } from './heap.js';
import type { Job } from './launch.js';
import { hooksFor, type Module } from './module-hooks.js';
import { shortName } from './names.js';

const urlOf = (file: string) => pathToFileURL(file).href;

function moduleOf({ file, text, code, mappings, imports }: CompiledFile): [string, Module] {
  const map = { version: 3, sources: [urlOf(file)], sourcesContent: [text], names: [], mappings };
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  const urls = Object.entries(imports).map(([name, imported]) => [name, urlOf(imported)] as const);
  // In two pieces, or it would be taken for this file's own.
  return [
    urlOf(file),
    { source: [`${code}\n//# source`, `MappingURL=${mapUrl}`].join(''), imports: new Map(urls) },
  ];
}

/** Registers the hooks, and returns the way to give them the modules. */
function registerHooks(): (modules: Map<string, Module>) => void {
  const registerHere = Reflect.get(nodeModule, 'registerHooks');
  if (registerHere) return (modules) => registerHere(hooksFor((url) => modules.get(url)));
  const { port1, port2 } = new MessageChannel();
  nodeModule.register('./hooks.js', import.meta.url, { data: port2, transferList: [port2] });
  return (modules) => port1.postMessage(modules);
}

const serve = registerHooks();
installGuards(heap);

function waitForDebugger(): void {
  const inspector = process.getBuiltinModule('node:inspector');
  if (inspector.url()) return;
  inspector.open();
  // If another program is being debugged, the usual port is taken.
  if (!inspector.url()) inspector.open(0);
  console.error('Waiting for a debugger. In Chrome, open chrome://inspect and click "inspect".');
  inspector.waitForDebugger();
}

export async function runJob({ files, args, debug }: Job): Promise<void> {
  const running = files.map(({ file, text }) => ({ file, text, names: [path.resolve(file), urlOf(file)] }));
  explainErrorsWith((error) => formatMistake(explainError(error, running), shortName));
  serve(new Map(files.map(moduleOf)));
  process.argv = [process.execPath, path.resolve(files[0].file), ...args];
  // Only now, or the library's own maps would be read too.
  process.setSourceMapsEnabled(true);
  if (debug) waitForDebugger();
  await import(urlOf(files[0].file));
}

if (process.send) {
  // Windows ends a process with its parent.
  if (process.platform !== 'win32') {
    const options = { workerData: process.ppid, execArgv: [], env: {}, stdout: true, stderr: true };
    new Worker(new URL('./orphan.js', import.meta.url), options).unref();
  }
  const job = await new Promise<Job>((resolve) => process.once('message', resolve));
  process.disconnect();
  process.send = undefined;
  await runJob(job);
}
