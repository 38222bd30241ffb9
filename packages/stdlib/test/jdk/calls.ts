// Makes the same calls on a live JDK and on the library. A session is a list of calls such as 'ArrayList new' and
// '$0 add i5': a class or the result of an earlier call, a method, and arguments whose first letter is their Java type.
// The method 'step' is an iterator's next, unless nothing is left.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as library from '@course/stdlib';
import * as jdk from '@course/stdlib/jdk';
import { expect } from 'vitest';
import { need, needProgram } from '../../../../test/support/needs.js';
import { seeded } from '../../../../test/support/seeded.js';

const CALLS = fileURLToPath(new URL('Calls.java', import.meta.url));
const { hashCode } = library;

class Key {
  constructor(id) {
    this.id = id;
  }
  equals(other) {
    return other instanceof Key && other.id === this.id;
  }
  hashCode() {
    return (this.id % 5) * 64;
  }
  compareTo(other) {
    return this.id - other.id;
  }
  toString() {
    return `k${this.id}`;
  }
}

const FUNCTIONS = {
  byLength: (a, b) => String(a).length - String(b).length,
  byFirst: { compare: (a, b) => String(a).charCodeAt(0) - String(b).charCodeAt(0) },
  isEven: (a) => hashCode(typeof a === 'number' ? Math.trunc(a) | 0 : a) % 2 === 0,
  seven: () => 7,
  sumOrNull(a, b) {
    const sum = (hashCode(a) % 100) + (hashCode(b) % 100);
    return sum % 5 === 0 ? null : sum;
  },
};

const CLASSES = {
  ...library,
  ...jdk,
  Date: jdk.JavaDate,
  Math: library.JavaMath,
  Boolean: library.JavaBoolean,
  'java.util.Stack': library.JavaStack,
  Operators: { ...library, same: (x) => x, loop: (items) => [...items] },
};

/** A string as an argument. */
export const text = (value, type = 's') =>
  type + value.replace(/[^!-~]|[%,]/g, (c) => `%${c.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A double as an argument. */
export const real = (value, type = 'd') => type + (Object.is(value, -0) ? '-0.0' : value);

const unescaped = (word) =>
  word.replace(/%(....)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

function decode(word, results) {
  const rest = word.slice(1);
  const parts = () =>
    rest
      .split(',')
      .filter(Boolean)
      .map((part) => decode(part, results));
  const string = () => unescaped(rest);
  return {
    $: () => results[rest],
    '@': () => FUNCTIONS[rest],
    i: () => Number(rest),
    d: () => Number(rest),
    f: () => Math.fround(Number(rest)),
    l: () => BigInt(rest),
    b: () => rest === 'true',
    e: () => rest.split('.').reduce((owner, name) => owner[name], CLASSES),
    k: () => new Key(Number(rest)),
    n: () => null,
    s: string,
    c: string,
    r: string,
    I: parts,
    A: parts,
    D: () => Float64Array.from(parts()),
  }[word[0]]();
}

function encode(value) {
  if (value === null || value === undefined) return String(value);
  if (value instanceof jdk.Boxed) return encode(value.value);
  if (typeof value === 'number') return real(value, 'n');
  if (typeof value === 'bigint') return `l${value}`;
  if (typeof value === 'boolean') return `b${value}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, encode)}]`;
  if (value.toString === Object.prototype.toString) return 'object';
  return text(String(value).replace(/^(\w+)@[\da-f]+$/, '$1@'));
}

function perform([owner, name, ...words], results, kinds) {
  const args = words.map((word) => decode(word, results));
  const target = owner[0] === '$' ? decode(owner, results) : CLASSES[owner];
  if (name === 'new')
    return kinds && target.prototype.holding ? new target(...args).holding(...kinds) : new target(...args);
  return typeof target === 'string' ? library.Strings[name](target, ...args) : target[name](...args);
}

/** The library's answers to a session. `kinds` is what its new collections are told that they hold. */
function answersTo({ calls, kinds }) {
  const results = [];
  return calls.map((call, index) => {
    const words = call.split(' ');
    results[index] = null;
    if (words[0][0] === '$' && decode(words[0], results) === null) return '!NoTarget';
    if (words[1] === 'step') words[1] = decode(words[0], results).hasNext() ? 'next' : 'hasNext';
    try {
      results[index] = perform(words, results, kinds);
      return encode(results[index]);
    } catch (error) {
      results[index] = error;
      return `!${error.name}`;
    }
  });
}

/** Where the library first parts from Java's answers, if it does. */
export function differenceIn(session, theirs) {
  const ours = answersTo(session);
  const respelt = (answer) => answer.replace(/(?<=^|[[,])n(?!ull)([^,\]]+)/g, (_, n) => real(Number(n), 'n'));
  const index = theirs.findIndex((answer, i) =>
    answer === 'void' ? ours[i][0] === '!' : answer !== ours[i] && respelt(answer) !== ours[i],
  );
  if (index < 0 && theirs.length === ours.length) return [];
  const before = session.calls.slice(0, index).filter((_, i) => i < 2 || i > index - 4);
  const [mine, java] = [ours[index], respelt(theirs[index])].map(unescaped);
  const from = Math.max([...mine].findIndex((c, i) => c !== java[i]) - 40, 0);
  const shown = (answer) => answer.slice(from, from + 120);
  return [
    `${unescaped([...before, session.calls[index]].join('; '))}: ${shown(mine)}, but Java says ${shown(java)}`,
  ];
}

/** Runs sessions on both sides. Each is a list of calls, or `{ calls, kinds }`. */
export function expectSameAnswers(context, given) {
  const sessions = given.map((session) => (Array.isArray(session) ? { calls: session } : session));
  needProgram(context, 'javac');
  const run = spawnSync(
    needProgram(context, 'java'),
    ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', CALLS],
    {
      input: sessions.map(({ calls }) => `${calls.join('\t')}\n`).join(''),
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    },
  );
  const [version, ...lines] = run.stdout.trimEnd().split(/\r?\n/);
  need(context, !(Number(version) < 21), 'JDK 21 or later');
  expect(run.status, run.stderr).toBe(0);
  expect(lines).toHaveLength(sessions.length);
  const differences = sessions.flatMap((session, i) => differenceIn(session, lines[i].split('\t')));
  expect(differences.slice(0, 12).join('\n')).toBe('');
}

const random = new library.Random(seeded(1).seed);

/** A seeded int from 0 up to `bound`. */
export const below = (bound) => random.nextInt(bound);

/** One of some values, or of the words of a string. */
export function pick(choices) {
  const all = typeof choices === 'string' ? choices.trim().split(/\s+/) : choices;
  return all[below(all.length)];
}

/** Some seeded values. `FUZZ_SCALE` multiplies only a `many`. */
export const some = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const many = (count, make) => some(seeded(count).numRuns, make);

/** Turns 'put(K,V)' into 'put i3 sab', with a maker for each capital. */
export function fill(template, makers) {
  const [name, ...parameters] = template.split(/[(,)]/).filter(Boolean);
  return [name, ...parameters.map((parameter) => makers[parameter]?.() ?? parameter)].join(' ');
}
