// A course's copy of a class of the library is left out, unless it is known to be edited.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { sharedSession } from '../../../compare/test/support/tool.js';
import { findEditedCopies } from '../../src/check/edited-copies.js';
import { findCourse } from '../../src/course/find.js';
import { folderWith, program, runPort } from '../support.js';
import { portsIn } from './support.js';

const session = sharedSession();

/** A Queue that does what the library's does, unless a part is replaced. */
function queue({ heading = '', separator = ' ', end = 'addLast', failure = 'NoSuchElementException' } = {}) {
  return `${heading} import java.util.*;
    public class Queue<T> implements Iterable<T> {
      private final LinkedList<T> items = new LinkedList<>();
      public void enqueue(T item) { items.${end}(item); }
      public T dequeue() {
        if (items.isEmpty()) throw new ${failure}("Queue underflow");
        return items.removeFirst();
      }
      public Iterator<T> iterator() { return items.iterator(); }
      public String toString() { String s = ""; for (T item : items) s += item + "${separator}"; return s; }
    }`;
}

const SHOP = program('Shop', 'Queue<String> q = new Queue<>(); q.enqueue("a"); StdOut.println(q);');

test('a collection counts as edited if a method gives or throws something else', async (context) => {
  const folder = folderWith({
    ...SHOP,
    'same/Queue.java': queue(),
    'same/my/own/Queue.java': queue({ heading: 'package my.own;' }),
    'text/Queue.java': queue({ separator: ',' }),
    'order/Queue.java': queue({ end: 'addFirst' }),
    'throws/Queue.java': queue({ failure: 'IllegalStateException' }),
    'broken/Queue.java': queue({ end: 'nowhere' }),
  });
  const { libraryCopies } = findCourse([folder]);
  expect(libraryCopies).toHaveLength(6);
  const edited = await findEditedCopies(await session(context), libraryCopies);
  expect([...edited.values()]).toEqual([
    expect.stringMatching(/^broken.*could not be tried out/),
    expect.stringMatching(/^order.*its iterator\(\)/),
    expect.stringMatching(/^text.*its toString\(\)/),
    expect.stringMatching(/^throws.*its dequeue\(\)/),
  ]);
});

test('an edited collection and a kept standard class are translated and checked', async (context) => {
  needProgram(context, 'javac');
  const cwd = folderWith({
    ...SHOP,
    ...program('Race', 'StdOut.println(new Stopwatch().elapsedTime());'),
    'Queue.java': queue({ separator: ',' }),
    'Stopwatch.java': 'public class Stopwatch { public double elapsedTime() { return 7; } }',
  });
  const { status, stdout } = await runPort(['.', '--out', 'ts', '--keep', 'Stopwatch'], cwd);
  expect(stdout).toMatch(/^same +Race.java/m);
  expect(stdout).toMatch(/^same +Shop.java/m);
  expect(stdout).toContain("Queue.java counts as the course's own class, since its toString()");
  expect(status).toBe(0);
});

test('with no checks, the copies that were left out are named, and --keep translates one', async (context) => {
  needProgram(context, 'javac');
  const cwd = folderWith({ ...SHOP, 'Queue.java': queue(), 'StdOut.java': '', 'StdDraw.java': '' });
  const port = (...options) => runPort(['Shop.java', '--no-check', ...options], cwd);
  expect((await port('--out', 'a')).stdout).toMatch(/place of your Queue and StdOut, so .* --keep/);
  expect(portsIn(path.join(cwd, 'a'))).toEqual(['Shop.ts']);
  expect((await port('--out', 'b', '--keep', 'Queue')).stdout).toContain('place of your StdOut, so');
  expect(fs.readFileSync(path.join(cwd, 'b/Shop.ts'), 'utf8')).toContain(
    "import { Queue } from './Queue.ts'",
  );
});

test("a student's window program that is named Draw is no copy", () => {
  const folder = folderWith(program('Draw', 'new javax.swing.JFrame();'));
  expect(findCourse([folder]).libraryCopies).toEqual([]);
});
