import fs from 'node:fs';
import path from 'node:path';
import { listing } from '../support.js';

/** Each file's line of the command's output, by the file's name. */
export function verdictsIn(stdout) {
  const rows = stdout.matchAll(
    /^(same|partly checked|different|not checked|refused) +(.+?\.java)\b:? ?(.*)/gm,
  );
  return Object.fromEntries([...rows].map(([, verdict, name, summary]) => [name, `${verdict}: ${summary}`]));
}

/** Reads and edits the files of a folder. An edit has to change something. */
export function filesOf(folder) {
  const at = (name) => path.join(folder, name);
  const read = (name) => fs.readFileSync(at(name), 'utf8');
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), text);
  };
  const edit = (name, from, to) => {
    const text = read(name).replace(from, to);
    if (text === read(name)) throw new Error(`${name} has no ${from}:\n${text}`);
    write(name, text);
  };
  return { at, read, write, edit, json: (name) => JSON.parse(read(name)) };
}

/** The files in a folder of ports, less its settings and its checks. */
export function portsIn(folder) {
  return listing(folder).filter(
    (name) => !/^(checks\/|\.npmrc$|(package|tsconfig)\.json$|vitest\.config)/.test(name),
  );
}
