import { expect, test } from 'vitest';
import { runBody } from './support.js';

const SMALL_HEAP = { nodeFlags: ['--max-old-space-size=300'] };

test.for([
  [
    'a list',
    'type Link = { next: Link | null };\nlet head: Link | null = null;\nfor (;;) head = { next: head };',
    4,
  ],
  ['a string', "let s = '';\nconst x = 'x';\nwhile (x) s += x;", 4],
  [
    'large rows',
    'const rows = [];\nfor (let i = 0; i < 1e6; i++) StdRandom.uniformInt(9);\nfor (;;) rows.push(newArray(0, 1e6));',
    4,
  ],
  [
    "the library's queue",
    "const queue = new Queue<string[]>();\nfor (;;) queue.enqueue('a b'.split(' '));",
    3,
  ],
  ['a tree', 'const tree = (n: number): object => (n ? [tree(n - 1), tree(n - 1)] : []);\ntree(40);', 2],
])('filling the memory with %s is stopped at its line', async ([, body, line]) => {
  const { status, stderr } = await runBody(body, SMALL_HEAP);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(`^Program.ts:${line}:\\d+: OutOfMemoryError: `),
  ]);
});

test('garbage does not count as memory in use', async () => {
  const body = 'const kept = [newArray(0, 1e7)];\nfor (let i = 0; i < 12; i++) kept[0] = newArray(i, 1e7);';
  expect(await runBody(body, SMALL_HEAP)).toMatchObject({ status: 0, stderr: '' });
});

test("memory that runs out inside one of JavaScript's own calls still ends in a plain sentence", async () => {
  const { status, stderr } = await runBody("'ab'.repeat(1e8).split('').map((c) => c);", SMALL_HEAP);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/has run out of memory.\n.*\n$/)]);
});
