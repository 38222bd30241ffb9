// By default a guard is left out where it is proved needless. With --exact it never is.
import { expect, test } from 'vitest';
import { folderWith, translated, typed } from './support.js';

const SOURCE = `public class Sums {
    public static int add(int a, int b) { return a + b; }
    public static int share(int a, int b) { return a / b; }
    public static int whole(double x) { return (int) x; }
    private static int twice(int n) { return 2 * n; }
    public static int last(String text) { return text.length() - 1; }
    public static void main(String[] args) {
        int[] squares = new int[10];
        for (int i = 0; i < squares.length; i++) squares[i] = i * i + twice(i);
        long total = 3;
        System.out.println(total * squares[9]);
    }
}`;

test('only what is proved goes without its guard', async (context) => {
  const course = await typed(context, folderWith({ 'Sums.java': SOURCE }));
  const plain = (await translated(course)).Sums.text;
  const exact = (await translated(course, { mode: 'exact' })).Sums.text;
  for (const unproved of ['return (a + b) | 0;', 'return intDiv(a, b);', 'return toInt(x);']) {
    expect(plain).toContain(unproved);
    expect(exact).toContain(unproved);
  }
  const pairs = [
    ['return 2 * n;', 'return (2 * n) | 0;'],
    ['return text.length - 1;', 'return (text.length - 1) | 0;'],
    ['newArray(0, 10)', 'checkedArray(0, 10)'],
    ['i++) squares[i] = i * i + twice(i);', 'squares[i] = (Math.imul(i, i) + twice(i)) | 0;'],
    ['total * squares[9]', 'toLong(total * BigInt(squares[9]))'],
  ];
  for (const [proved, guarded] of pairs) {
    expect(plain).toContain(proved);
    expect(exact).toContain(guarded);
  }
});
