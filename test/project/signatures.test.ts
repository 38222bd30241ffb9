// Checks the exports against every public signature of the Java library. Each becomes a call that has to type-check.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as library from '@course/stdlib';
import { expect, test } from 'vitest';
import { RECORDINGS } from '../support/programs.js';
import { typeErrors } from '../support/type-errors.js';

/** Swing's handlers, and the overloads on Java's files, streams, sockets and locales. docs/differences.md lists them. */
const LEFT_OUT = /\b(\w+Event|JLabel|File|\w+putStream|Socket|URL|Scanner|Locale)\b/;
const TYPES = { int: 'number', long: 'bigint', char: 'string', String: 'string', Object: 'unknown' };
for (const type of ['byte', 'short', 'float', 'double']) TYPES[type] = 'number';

const signatures = readFileSync(path.join(RECORDINGS, 'signatures.tsv'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => {
    const [owner, kind, text] = line.split('\t');
    const [, result, name, parameters] = /^(?:(\S+) )?(\w+)(?:\((.*)\))?$/.exec(text);
    return { owner, kind, text, result, name, parameters: parameters?.split(', ').filter(Boolean) };
  });
const kept = signatures.filter(({ text }) => !LEFT_OUT.test(text));

function typeOf(java) {
  const type = java.replace(/\w+/, (name) => TYPES[name] ?? name);
  return type.replace(/^(Color|Font|\w*Picture|DrawListener)/, 'library.$1');
}

function callOf({ owner, kind, result, name, parameters }) {
  const target = kind === 'instance' ? `value<library.${owner}>()` : `library.${owner}`;
  const member =
    kind === 'constructor' ? `new ${target}` : `${target}.${name}${owner === 'DrawListener' ? '?.' : ''}`;
  const call = parameters ? `${member}(${parameters.map((type) => `value<${typeOf(type)}>()`)})` : member;
  return result && result !== 'void' ? `${call} satisfies ${typeOf(result)} | null;` : `${call};`;
}

test('every signature that is not left out on purpose type-checks', () => {
  expect(new Set(kept.map(({ owner }) => owner)).size, 'classes').toBe(21);
  expect(signatures.length - kept.length, 'signatures left out').toBe(43);
  const start = "import * as library from '@course/stdlib'; declare function value<T>(): T;";
  expect(typeErrors([['Signatures', [start, ...kept.map(callOf)].join('\n')]])).toBe('');
});

test('every signature that is not left out on purpose exists when a program runs', () => {
  const missing = kept.filter(({ owner, kind, name }) => {
    const exported = Reflect.get(library, owner);
    if (owner === 'DrawListener') return false;
    if (kind === 'constructor') return typeof exported !== 'function';
    return !(name in (kind === 'instance' ? exported.prototype : exported));
  });
  expect(missing).toEqual([]);
});
