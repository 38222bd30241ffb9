// What a translation reads like.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../../../test/support/programs.js';
import { folderWith, translated, typed, typeErrorsIn, written } from './support.js';

const lines = (text) => text.trimEnd().split('\n');

test('the seven originals come out as their hand ports, but for a few lines', async (context) => {
  const course = await typed(context, path.join(REPO, 'examples/java'));
  const all = Object.values(await translated(course));
  expect(all).toHaveLength(7);
  for (const { name, text, file } of all) {
    const byHand = new Set(lines(fs.readFileSync(path.join(REPO, 'examples', name), 'utf8')));
    const shared = lines(text).filter((line) => byHand.has(line) || byHand.has(line.replace('export ', '')));
    expect(shared.length / lines(text).length, name).toBeGreaterThan(0.75);
    expect(lines(text).length / lines(file.text).length, name).toBeLessThan(1.3);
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
        long sum = 0; // cannot get large
        for (int roll : rolls) sum += roll;

        // Not rounded.
        return (double) sum / /* all of them */ rolls.length;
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

import { Double, Integer, isMain, StdOut } from '@course/stdlib';
import { Cup } from './Cup.ts';

const FACES = [
  'one', 'two', 'three', // low
  'four', 'five', 'six',
];

/** The mean of some rolls. */
export function mean(rolls: number[]): number {
  let sum = 0; // cannot get large
  for (const roll of rolls) sum += roll;

  // Not rounded.
  return sum / /* all of them */ rolls.length;
}

export function main(args: string[]): void {
  const rolls = new Array<number>(Integer.parseInt(args[0])).fill(0);
  if (rolls.length === 0)
    return; // nothing to do
  else if (rolls.length > 9) {
    // Too many.
  }
  StdOut.println(\`Mean: \${Double.toString(mean(rolls))} of \${new Cup(2).size()}\`);
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
`);
  expect(Cup.text).toBe(`export class Cup {
  private readonly _size: number;
  constructor(size: number = 1) { this._size = size; }
  size(): number { return this._size; }
  sizeExtra(extra: number): number { return this._size + extra; }
}
`);
});

test('where lines are saved, a short block is joined with nothing that follows it', async (context) => {
  const body = 'int n = args.length; if (n == 1) { n++; } System.out.println(n);';
  const source = `public class Dense { public static void main(String[] args) { ${body} } }`;
  const { Dense } = await translated(await typed(context, folderWith({ 'Dense.java': source })));
  expect(Dense.text).toContain('\n  if (n === 1) { n++; }\n  StdOut.println(n);\n}\n');
});
