// What a translation reads like.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { REPO } from '../../../test/support/programs.js';
import { findCourse } from '../src/course/find.js';
import { typeCourse } from '../src/translate.js';
import { folderWith, translated, typed, typeErrorsIn, written } from './support.js';

const lines = (text) => text.trimEnd().split('\n');

test('the seven originals come out as their hand ports, but for a few lines', async (context) => {
  const course = await typed(context, path.join(REPO, 'examples/java'));
  const all = Object.values(await translated(course));
  expect(all).toHaveLength(7);
  for (const { name, text } of all) {
    const byHand = new Set(lines(fs.readFileSync(path.join(REPO, 'examples', name), 'utf8')));
    // A hand port neither exports its functions nor checks its arrays.
    const plain = lines(text).map((line) =>
      line.replace('export ', '').replace('checked([', '[').replace(']));', ']);'),
    );
    const shared = lines(text).filter((line, i) => byHand.has(line) || byHand.has(plain[i]));
    expect(shared.length / plain.length, name).toBeGreaterThan(0.75);
  }
  expect(typeErrorsIn(await written(course))).toBe('');
});

test('names, order, comments and blank lines are kept', async (context) => {
  const folder = folderWith({
    'Dice.java': `\uFEFF// Rolls dice.
//   % java Dice 3

import java.util.List;

public class Dice {
    static final String[] FACES = {
        "one", "two", "three", // low
        "four", "five", "six"
    };

    /** The mean of some rolls. */
    public static double mean(int[] rolls) {
        double sum = 0; // cannot overflow
        for (int roll : rolls) sum += roll;

        // Not rounded.
        return sum / /* all of them */ rolls.length;
    }

    public static void main(String[] args) {
        int[] rolls = new int[Integer.parseInt(args[0])];
        if (rolls.length == 0) return; // nothing to do
        else if (rolls.length > 9) {
            // Too many.
        }
        System.out.println("Mean: " + mean(rolls) + " of " + new Cup(2).size());
    }
}
`.replaceAll('\n', '\r\n'),
    'Cup.java': `public class Cup {
    private final int size;
    public Cup() { this(1); }
    public Cup(int size) { this.size = size; }
    public int size() { return size; }
    public int size(int extra) { return size + extra; }
}`,
  });
  const { Dice, Cup } = await translated(await typed(context, folder));
  expect(Dice.text).toBe(`// Rolls dice.
//   % npx tsx Dice.ts 3

import { Double, Integer, isMain, newArray, StdOut } from '@course/stdlib';
import { checked } from '@course/stdlib/jdk';
import { Cup } from './Cup.ts';

const FACES = [
  'one', 'two', 'three', // low
  'four', 'five', 'six',
];

/** The mean of some rolls. */
export function mean(rolls: number[]): number {
  let sum = 0; // cannot overflow
  for (const roll of rolls) sum += roll;

  // Not rounded.
  return sum / /* all of them */ rolls.length;
}

export function main(args: string[]): void {
  const rolls = newArray(0, Integer.parseInt(args[0]));
  if (rolls.length === 0)
    return; // nothing to do
  else if (rolls.length > 9) {
    // Too many.
  }
  StdOut.println(\`Mean: \${Double.toString(mean(rolls))} of \${new Cup(2).size()}\`);
}

if (isMain(import.meta.url)) main(checked(process.argv.slice(2)));
`);
  expect(Cup.text).toBe(`export class Cup {
  private readonly _size: number;
  constructor(size: number = 1) {
    this._size = size;
  }
  size(): number {
    return this._size;
  }
  sizeExtra(extra: number): number {
    return (this._size + extra) | 0;
  }
}
`);
});

test('programs from two folders each import their own class of a name', async (context) => {
  needProgram(context, 'javac');
  const files = ['one', 'two'].flatMap((week) => [
    [`${week}/Use.java`, 'public class Use { public static int get() { return Tool.size(); } }'],
    [`${week}/Tool.java`, 'public class Tool { static int size() { return 1; } }'],
  ]);
  const folder = folderWith(Object.fromEntries(files));
  const course = findCourse(['one', 'two'].map((week) => path.join(folder, week, 'Use.java')));
  const all = await translated(await typeCourse(course, 'java'));
  expect(Object.keys(all).sort()).toEqual(['one/Tool', 'one/Use', 'two/Tool', 'two/Use']);
  expect(all['two/Use'].text).toContain("import * as Tool from './Tool.ts';");
});
