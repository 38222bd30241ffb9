// Where Java's overflow and exceptions are spelled out, and where they are not.
import { expect, test } from 'vitest';
import { checkingRun, folderWith, translated, typed } from './support.js';

const SOURCE = `public class Sums {
    static int add(int a, int b) { return a + b; }
    static int times(int a, int b) { return a * b; }
    static int share(int a, int b) { return a / b; }
    static int item(int[] a, int i) { return a[i]; }
    static int whole(double x) { return (int) x; }
    static int mix(int hash, char c) { hash = 31 * hash + c; return hash; }
    static int attempt(int a, int b) { try { return a % b; } catch (ArithmeticException e) { return 0; } }
    static String count(double step) { long steps = (long) step; steps++; return "" + steps; }
    public static void main(String[] args) {
        System.out.println(add(1, 2) + " " + times(65536, 65537) + " " + share(7, 2) + item(new int[1], 0) + whole(2.5) + count(1e17));
    }
}`;

test('plain code stays plain, unless the need is evident, a run shows it, or --exact is given', async (context) => {
  const course = await typed(context, folderWith({ 'Sums.java': SOURCE }));
  const { output, places } = await checkingRun(course, ['Sums']);
  expect(output.trim()).toBe('3 65536 302100000000000000001');
  const [plain, afterRun, exact] = [
    (await translated(course)).Sums.text,
    (await translated(course, { places })).Sums.text,
    (await translated(course, { mode: 'exact' })).Sums.text,
  ];
  const evident = ['hash = (Math.imul(31, hash) + c.charCodeAt(0)) | 0;', 'return intRem(a, b);'];
  const unneeded = ['return a + b;', 'return Math.trunc(a / b);', 'return a[i];', 'return Math.trunc(x);'];
  const met = ['return Math.imul(a, b);', 'let steps = toLong(step);'];
  for (const line of [...evident, ...unneeded, 'return a * b;', 'let steps = Math.trunc(step);'])
    expect(plain).toContain(line);
  for (const line of [...evident, ...unneeded, ...met]) expect(afterRun).toContain(line);
  for (const line of [
    ...evident,
    ...met,
    'return (a + b) | 0;',
    'return intDiv(a, b);',
    'return at(a, i);',
    'return toInt(x);',
  ]) {
    expect(exact).toContain(line);
  }
});
