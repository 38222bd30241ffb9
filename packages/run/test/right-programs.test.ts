// What is right passes in silence, and does what it does under tsx.
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import * as tools from '@course/stdlib/tools';
import { expect, test } from 'vitest';
import { REPO, run } from '../../../test/support/programs.js';
import { checkFiles } from '../src/node/index.js';
import { DEEP_STACK_FLAG } from '../src/node/launch.js';
import { exercise, runBody, runCommand } from './support.js';

test('the examples have no mistakes', () => {
  const folder = path.join(REPO, 'examples');
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  expect(names.length).toBeGreaterThan(12);
  expect([...checkFiles(names.map((name) => path.join(folder, name))).values()].flat()).toEqual([]);
});

test('files can be checked before the library is installed beside them', () => {
  const folder = exercise({
    'A.ts':
      "import { StdOut } from '@course/stdlib';\nimport { checked } from '@course/stdlib/jdk';\nStdOut.prnt(checked([1]));",
  });
  rmSync(path.join(folder, 'node_modules'), { recursive: true });
  const [mistakes] = checkFiles([path.join(folder, 'A.ts')]).values();
  expect(mistakes.map(({ advice }) => advice)).toEqual(['Did you mean print?']);
});

const ORDINARY = {
  'indexes and keys': `
    const show = (...values: unknown[]) => console.log(JSON.stringify(values))
    const a = [3, 1, 2], grid = [[1, 2], [3, 4]], words = ['x']
    const counts: Record<string, number> = {}, byNumber: Record<number, string> = {}
    counts[words[0]] = (counts[words[0]] ?? 0) + 1
    byNumber[-1.5] = String(7)
    grid[1][0]++
    grid[0][a[1]] **= 2
    if (a[0] > 5) grid[0][0] = 0
    else grid[0][0] = Math.max(a[0], grid[1][1])
    ;[a[0], a[1]] = [a[1], a[0]]
    ;({ x: a[2] } = { x: 9 })
    for (const i in a) a[i] += 1
    for (a[0] of [5]) show(a[0]);
    const [first, second = 'none', ...rest] = words
    const box: { items?: number[][]; next?: { items: number[][]; name: string } } = {}
    show(box.items?.[0][1], box.next?.items[0][1], box.next?.name.charAt(3).length, box.next?.name.substring(9))
    show(words[5] ?? 'd', words[5] || 'e', words[5]?.length, words[5] === undefined, typeof a[9], !words[1], a.at(9))
    show(a[a.push(7) - 1], a[(show(0), 1)], a[-0], [...a[Symbol.iterator]()], 'abc'.slice(1, 9), 'abc'.substring(3))
    const calls = [function (this: unknown[]) { return this.length }], classes = { all: [class { n = 1 }] }
    show(calls[0](), new classes.all[0]().n, (a as number[])[0], a![1], new Uint8Array(2)[1], \`\${a[0]}\`[0])
    let i = 0
    a[i++] = a[i++] = a[i]
    a[0] = a[1] = Number('4')
    delete a[9]
    a.length = 3
    show(a, grid, counts, byNumber, first, second, rest, i, new Array(2), Array.from('ab'), Array.from({ length: 1 }))`,
  arithmetic: `
    const counts: Record<string, number> = {}, holes = new Array<number>(2), names = new Array<string>(1), zero = 0;
    for (const word of ['a', 'a']) counts[word] = counts[word] + 1 || 1;
    counts['a']++;
    holes[0] |= 4;
    holes[0] *= holes[0] - 1;
    const missing = new Map<string, number>().get('a')!;
    { const missing = 2; console.log(missing * 2); }
    console.log(counts, holes, holes[1] | 0, 'no ' + names[0], 'no ' + missing, 1 / zero, Math.trunc(1 / zero) || 0);
    class Money { constructor() {} valueOf() { return 1; } }
    console.log(new Money() < new Money(), new Date(0) < new Date(1), Math.max(...holes.slice(0, 1)), 'ab'.indexOf('a') || 5);
    const DEBUG = 0;
    if (holes.length === 2 && DEBUG) console.log('never');
    for (var i = 0; i < 1; i++) console.log(i);
    for (var i = 0; i < 1; i++) console.log(i);
    function greet(n: number) { if (n < 0) return; return console.log(n); }
    greet(1);`,
  "ports' own guards": `
    const a = checked([1, 2]), grid = checked([checked([0])]), counts = new HashMap<string, number>();
    const attempts = [() => a[2], () => (a[-1] = 1), () => grid[0][1]++, () => checkIndex(a, 3), () => (a[a[1]] += 1)];
    for (const attempt of attempts) {
      try { attempt(); } catch (e) { if (e instanceof IndexOutOfBoundsException) console.log(e.toString()); else throw e; }
    }
    console.log(a.length, a[1], 'none: ' + counts.get('a')!);`,
  'conditions and statements': `
    const handlers: Record<string, () => void> = { a: () => console.log('a') };
    const handler = handlers.b;
    if (handler) handler();
    if (!handlers.c) console.log([1, 2].map(String), handler === handlers.a, handlers.a.name);
    let [done, match] = [false, null as RegExpExecArray | null];
    if ((done = Math.PI > 3)) console.log(done);
    const digits = /\\d/g;
    while ((match = digits.exec('a1b2'))) console.log(match[0]);
    done && console.log('and');
    done ? console.log('yes') : console.log('no');
    function find(n: number): number | undefined { if (n > 0) return n; }
    [1, 2].forEach((n) => { if (n > 1) return console.log(find(n)); });
    const x = 1;
    { const x = 2; console.log(x); }
    outer: for (let i = 0; i < 2; i++) for (const j of [0, 1]) { if (j > i) continue outer; console.log([i, j, x]); }
    function* count() { for (let n = 0; ; n++) yield [n][0]; }
    const later = async (n: number) => ({ n: [n][await 0] });
    console.log(count().next(), await later(1));
    class Program {
      static main(): void {
        process.exit(0);
        return;
      }
    }
    if (isMain(import.meta.url)) Program.main();`,
};

test.for(Object.entries(ORDINARY))('ordinary %s work as under tsx', async ([, body]) => {
  const [guarded, plain] = await Promise.all([runBody(body), run(body, { name: 'Program.mts' })]);
  expect(plain).toMatchObject({ status: 0, stderr: '' });
  expect(guarded).toMatchObject({ status: 0, stderr: '', stdout: plain.stdout });
});

test("a bad index can be caught, has Java's message, and comes after the value that was to be stored", async () => {
  const { stdout } = await runBody(`
    const attempts = [() => [1][1], () => 'a'[-1], () => 'abc'.substring(2, 1), () => ([0][2] = Number(StdOut.print('first ') as never))];
    for (const attempt of attempts) {
      try { attempt(); } catch (e) { if (e instanceof IndexOutOfBoundsException) StdOut.println(e.toString()); }
    }`);
  expect(stdout).toBe(`java.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1
java.lang.StringIndexOutOfBoundsException: Index -1 out of bounds for length 1
java.lang.StringIndexOutOfBoundsException: Range [2, 1) out of bounds for length 3
first java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 1
`);
});

test('recursion goes deeper than in Java, and as deep as in a graded run', async () => {
  expect(DEEP_STACK_FLAG).toBe(tools.DEEP_STACK_FLAG);
  const body = 'const a = [1];\nconst depth = (n: number): number => (n === 0 ? 0 : a[0] + depth(n - 1));';
  expect(await runBody(`${body}\nStdOut.println(depth(40_000));`)).toMatchObject({
    stdout: '40000\n',
    stderr: '',
  });
});

test("a folder's own settings decide, so an enum runs where they allow one", async () => {
  const folder = exercise({
    'tsconfig.json': '{ "compilerOptions": { "module": "preserve", "noUnusedLocals": true } }',
    'Suit.ts': 'export enum Suit { Clubs, Hearts }\nexport interface Card { suit: Suit }',
    'Deal.ts': "import { Card, Suit } from './Suit';\nconst unused: Card[] = [];\nconsole.log(Suit[1]);",
  });
  expect(await runCommand(folder, ['Deal.ts'])).toMatchObject({ status: 0, stdout: 'Hearts\n', stderr: '' });
});
