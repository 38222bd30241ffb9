// Each mistake is planted in a port that is otherwise right, and has to be caught and placed.
import { expect, test } from 'vitest';
import { compareIn, pairOf, sharedSession } from './support/tool.js';

const session = sharedSession();

const FILES = pairOf(
  `StdDraw.enableDoubleBuffering();
  for (int i = 2; i < 6; i++) {
    StdDraw.setPenColor(Color.GREEN);
    StdDraw.filledCircle(i / 2, Math.random(), 0.1);
    StdDraw.square(0.5, 0.5, 0.25);
    StdDraw.show();
  }
  double total = 100 * 2;
  StdOut.println("total: " + total);
  int big = 65536;
  System.out.println(big * (big + 1));
  double[] tone = new double[500];
  for (int i = 0; i < 500; i++) tone[i] = Math.sin(i * 0.1);
  StdAudio.play(tone);
  StdAudio.play(0.25);
  System.exit(3);`,
  `StdDraw.enableDoubleBuffering();
  for (let i = 2; i < 6; i++) {
    StdDraw.setPenColor(Color.GREEN);
    StdDraw.filledCircle(Math.trunc(i / 2), Math.random(), 0.1);
    StdDraw.square(0.5, 0.5, 0.25);
    StdDraw.show();
  }
  const total = 100 * 2;
  StdOut.println('total: ' + Double.toString(total));
  const big = 65536;
  console.log(Math.imul(big, big + 1));
  const tone: number[] = [];
  for (let i = 0; i < 500; i++) tone[i] = Math.sin(i * 0.1);
  StdAudio.play(tone);
  StdAudio.play(0.25);
  process.exit(3);
  // Naming StdRandom here imports it, for a mistake to use.`,
);

test('the port with no mistake agrees', async (context) => {
  const { verdict, said } = await compareIn(session(context), FILES);
  expect(said).toMatch(
    /✓ output +2 lines\n.*✓ calls +19 calls\n.*✓ exit status +3\n.*✓ picture.*\n.*✓ sound/,
  );
  expect(verdict).toBe('same');
});

test.for([
  [
    'integer division',
    'Math.trunc(i / 2)',
    'i / 2',
    ['Dots.java:6 filledCircle(1.0, ', 'Dots.ts:6 filledCircle(1.5, ', 'Integer division'],
  ],
  [
    'number formatting',
    'Double.toString(total)',
    'total',
    ['Dots.java:11 "total: 200.0\\n"', 'Dots.ts:11 "total: 200\\n"', 'Double.toString(x)'],
  ],
  [
    'overflow',
    'Math.imul(big, big + 1)',
    'big * (big + 1)',
    ['Dots.java:13 "65536\\n"', 'Dots.ts:13 "4295032832\\n"', 'Overflow'],
  ],
  [
    'a wrong colour',
    'Color.GREEN',
    'StdDraw.GREEN',
    [
      'Dots.java:5 setPenColor(Color(0, 255, 0))',
      'Dots.ts:5 setPenColor(Color(0, 128, 0))',
      'StdDraw.GREEN is',
    ],
  ],
  [
    'a missing frame',
    'StdDraw.show',
    'if (i !== 3) StdDraw.show',
    ['Dots.java:8 show()', 'Dots.ts:5 setPenColor(', 'Java shows 4 frames, and TypeScript 3'],
  ],
  [
    'swapped draw order',
    /(.*filledCircle.*\n)(.*\n)/,
    '$2$1',
    ['Dots.java:6 filledCircle(', 'Dots.ts:6 square(', 'different order'],
  ],
  [
    'an extra random draw',
    'StdDraw.square',
    'StdRandom.uniformInt(6); StdDraw.square',
    [
      'Dots.java:6 filledCircle(',
      'Java has made 2 random draws and TypeScript 3',
      'pair up:\n  Dots.ts:7 StdRandom.uniformInt(6)',
    ],
  ],
  [
    'a wrong sample',
    'play(0.25)',
    'play(0.52)',
    ['Dots.java:17 play(0.25)', 'Dots.ts:17 play(0.52)', '✗ sound'],
  ],
  [
    'a wrong sample in an array',
    'const tone: number[] = [];\n  for (let i = 0; i < 500',
    'const tone = Array(500).fill(0);\n  for (let i = 0; i < 499',
    ['at index 499', 'Dots.java:16 play([…, -0.', 'Dots.ts:16 play([…, 0])'],
  ],
  [
    'a wrong exit status',
    'exit(3)',
    'exit(2)',
    ['Dots.java:18 exited with status 3', 'Dots.ts:18 exited with status 2'],
  ],
  [
    'a crash',
    'const big = 65536',
    'const big = args[0].length',
    ['Dots.java:13 "65536\\n"', 'Dots.ts:12 (nothing more: it crashed with TypeError'],
  ],
])('catches and places %s', async ([, right, wrong, expected], context) => {
  const { verdict, said } = await compareIn(session(context), {
    ...FILES,
    'Dots.ts': FILES['Dots.ts'].replace(right, wrong),
  });
  for (const text of expected) expect(said).toContain(text);
  expect(verdict).toBe('different');
});

test('blames a division that is some lines before its effect', async (context) => {
  const { said } = await compareIn(
    session(context),
    pairOf(
      'int n = 7;\nint half = n / 2;\nStdOut.println(half * 10);',
      'const n = 7;\nconst half = n / 2;\nStdOut.println(half * 10);',
    ),
  );
  expect(said).toMatch(/Integer division.*See Dots.ts:4/);
});

test('catches a difference that is only in a file that they write', async (context) => {
  const { verdict, said } = await compareIn(
    session(context),
    pairOf('new Out("a.txt").println(2.0);', "new Out('a.txt').println(2.0);"),
  );
  expect(said).toMatch(/The file a.txt differs:\n +Java "2.0\\n"\n +TypeScript "2\\n"/);
  expect(verdict).toBe('different');
});

test('explains a port that carries on where Java throws', async (context) => {
  const { said } = await compareIn(
    session(context),
    pairOf('StdOut.println(1 / args.length);', 'StdOut.println(1 / args.length);'),
  );
  expect(said).toMatch(
    /Dots.java:3 .*crashed with java.lang.ArithmeticException[\s\S]*Java throws where TypeScript carries on/,
  );
});

test('shows the callers on both sides, where the lines that differ are the same', async (context) => {
  const { said } = await compareIn(session(context), {
    'Dots.java': `public class Dots {
      static void drawBox(double x) { StdDraw.square(x, 0.5, 0.1); }
      static void drawGrid(double x) { drawBox(x); }
      public static void main(String[] args) { drawGrid(0.5); } }`,
    'Dots.ts': `import { StdDraw } from '@course/stdlib';
      function drawBox(x) { StdDraw.square(x, 0.5, 0.1); }
      function drawGrid(x) { drawBox(x); }
      drawGrid(0.6);
      StdDraw.show();`,
  });
  const callers = said.match(/Called from:\n([\s\S]*?)\n\n?(?=\S)/)[1];
  expect(callers.match(/Dots\.\w+:\d/g)).toEqual(['Dots.java:3', 'Dots.java:4', 'Dots.ts:3', 'Dots.ts:4']);
  expect(callers).toContain('drawGrid(0.6)');
});
