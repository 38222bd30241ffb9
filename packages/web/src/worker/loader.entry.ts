// A worker's first script. All else is an asset, which it can load in the middle of a program that never yields.
import type { Loader } from '@course/stdlib/worker';
import type { Start } from '../model.js';
import { evaluate } from './evaluate.js';

function newLoader({ job, loaded, urls }: Start): Loader {
  const modules = new Map<string, { exports: unknown }>();

  function text(name: string): string {
    if (Object.hasOwn(loaded, name)) return loaded[name];
    if (!Object.hasOwn(urls, name)) throw new Error(`${name} was not published with this program.`);
    let arrived: string | undefined;
    Reflect.set(globalThis, 'stdlibAsset', (_name: string, content: string) => {
      arrived = content;
    });
    try {
      importScripts(urls[name]);
    } catch {
      // The same is said below of a server that answers with some other script.
    }
    if (arrived === undefined)
      throw new Error(`${urls[name]} did not load, so check the connection and reload`);
    return arrived;
  }

  function require(specifier: string): unknown {
    const name = specifier.replace(/^\.\/|\.js$/g, '');
    let module = modules.get(name);
    if (!module) {
      const run = evaluate(text(name), `stdlib/${name}.js`, 'function');
      module = { exports: {} };
      modules.set(name, module);
      run(module.exports, require, module);
    }
    return module.exports;
  }

  return { job, text, require };
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Start>) => {
    const loader = newLoader(data);
    Reflect.set(globalThis, 'stdlibLoader', loader);
    (loader.require('runtime') as typeof import('./runtime.entry.js')).runProgram(data.code);
  },
  { once: true },
);
