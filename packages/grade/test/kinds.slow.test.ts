// Each kind of test, from the model to the student's page.

import path from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeSource from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { readPage, samplesIn } from '../../../test/support/manual.js';
import { needChromium } from '../../../test/support/needs.js';
import { desk, PEAK, peakDesk, program, RIGHT, SLOW } from './support.js';

const CANVAS = 'StdDraw.setCanvasSize(80, 60); StdDraw.enableDoubleBuffering();';
/** For each program: its test, its code with a number in it, the right number, a wrong one, and what is said of that. */
const KINDS = {
  Move: [
    { seconds: 0.2 },
    (n) =>
      `${CANVAS} for (let x = 0; ; x += 0.1) { StdDraw.clear(); StdDraw.filledCircle(x, 0.5, 0.1); StdDraw.show(); StdDraw.pause(${n}); }`,
    40,
    50,
    'Frame 1 should stay for 40 ms, but it stays for 50 ms',
  ],
  Paint: [
    { frames: 9, judge: ['pictures'], events: [{ at: 40, click: [0.2, 0.8] }] },
    (n) =>
      `${CANVAS} while (true) { if (StdDraw.isMousePressed()) StdDraw.filledSquare(StdDraw.mouseX(), StdDraw.mouseY(), ${n}); StdDraw.show(); StdDraw.pause(20); }`,
    0.1,
    0.05,
    /At 0.04 s, click at \(0.2, 0.8\).*in its upper left part/s,
  ],
  Tone: [
    {},
    (n) =>
      `for (let i = 0; i < 9000; i++) StdAudio.play(0.5 * Math.sin(2 * Math.PI * i * (i < 4410 ? 440 : ${n}) / 44100));`,
    440,
    660,
    'The sound first differs at 0.1 s',
  ],
  Photo: [
    {},
    (n) => `const p = new Picture(9, 9); p.set(1, 1, new Color(${n}, 0, 0)); p.save('out.png');`,
    90,
    95,
    'The file out.png has 1 wrong pixel',
  ],
  Copy: [
    { args: ['data/in.txt'] },
    (n) =>
      `const out = new Out('out.txt'); out.println(new In(process.argv[2]).readInt() + ${n}); out.close();`,
    1,
    2,
    'Line 1 of the file out.txt should be "42", but it is "43"',
  ],
  Bits: [{}, (n) => `BinaryStdOut.write(${n}, 12); BinaryStdOut.close();`, 7, 8, 'Byte 2 of the output'],
  Usage: [
    {},
    (n) => `console.error('Usage ${n}'); process.exit(${n});`,
    1,
    0,
    'should end with status 1, but it ended with 0',
  ],
  Throw: [
    { throws: 'IllegalArgumentException' },
    (n) => `if (Number(${n}) > 0) throw new IllegalArgumentException('no');`,
    1,
    0,
    'should throw IllegalArgumentException, but it threw nothing',
  ],
  Near: [
    { tolerance: { numbers: 0.01 }, hint: 'Use <b>more</b> digits.' },
    (n) => `StdOut.println('<script>' + ${n});`,
    3.14,
    3.2,
    'Hint:  Use <b>more</b> digits.',
  ],
};

const programs = (folder, which) =>
  Object.fromEntries(
    Object.entries(KINDS).map(([name, kind]) => [`${folder}/${name}.ts`, program(kind[1](kind[which]))]),
  );

test(
  'text, status, pictures, frames, sound and files are judged, on pages that pass axe-core',
  SLOW,
  async (context) => {
    const executablePath = needChromium(context);
    const { folder, scores, text } = desk({
      'a/assignment.json': {
        tests: Object.entries(KINDS).map(([name, [settings]]) => ({ program: `${name}.ts`, ...settings })),
      },
      'a/data/in.txt': '41',
      'a/out.txt': 'left from an earlier run',
      ...programs('a', 2),
      ...programs('class/right', 2),
      ...programs('class/wrong', 3),
      'class/right/Near.ts': "console.log('<script>' + Math.PI);",
      'class/right/data/in.txt': '0',
      'class/broken/Near.ts': 'let x: string = 1;',
      'class/refused.zip': 'no zip',
    });
    expect(await scores('a')).toStrictEqual({ right: 9, wrong: 0, broken: 0, refused: undefined });
    for (const kind of Object.values(KINDS)) expect.soft(text('out/feedback/wrong.html')).toMatch(kind[4]);

    const browser = await chromium.launch({
      executablePath,
      args: ['--disable-background-networking', '--disable-component-update'],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    for (const name of ['index', 'feedback/wrong', 'feedback/right', 'feedback/broken']) {
      for (const [colorScheme, width] of [
        ['light', 1200],
        ['dark', 380],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        await page.goto(pathToFileURL(path.join(folder, `out/${name}.html`)).href);
        await page.evaluate(AxeSource.source);
        const { violations } = await page.evaluate('axe.run()');
        expect
          .soft(violations.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} ${nodes[0].html}`))
          .toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
        expect(await page.evaluate('[...document.images].every((image) => image.naturalWidth > 0)')).toBe(
          true,
        );
      }
    }
  },
);

test("a vitest file's cases share its points, and a teacher's module cannot be replaced", SLOW, async () => {
  const money = (
    body,
  ) => `export class Money { #cents: number; constructor(cents: number) { this.#cents = cents; }
    twice(): Money { return new Money(${body} * this.#cents); } }
    export function first(a: number[]): number { return a[${body === 2 ? 0 : 'a.length'}]; }`;
  const { scores, text } = peakDesk(
    {
      'peak/Money.ts': money(2),
      'peak/Driver.ts':
        "import { first } from './Money.js'; console.log(first([4, 5])); // the driver's words",
      'peak/peak.test.ts': samplesIn(readPage('assignments.md'))[0],
      'peak/money.test.ts': `import { describe, expect, test, vi } from 'vitest';
        import { first, Money } from './Money.js';
        describe('Money', () => {
          test('is made', () => expect(vi.fn(() => new Money(1))()).toEqual(expect.any(Money)));
          test('doubles', () => expect(new Money(2).twice()).toEqual(new Money(4)));
          test.skip('is skipped', () => {});
        });
        test.each([[7], [8]])('first of %i', (n) => expect(first([n, 1])).toBe(n));`,
      'class/right/Money.ts': money(2),
      'class/right/Peak.ts': RIGHT,
      'class/wrong/Money.ts': money(3),
      'class/wrong/Driver.ts': 'console.log(4);',
      'class/wrong/Peak.ts': `${RIGHT}console.log('more');`,
      'class/looping/Money.ts': money(2).replace('return a[0]', 'while (a.length > 0) {} return 0'),
      'class/renamed/Money.ts': money(2).replace('first', 'second'),
    },
    {
      provided: ['Driver.ts'],
      defaults: { timeout: 4 },
      tests: [
        { vitest: 'money.test.ts', points: 4 },
        { vitest: 'peak.test.ts', points: 10 },
        { program: 'Driver.ts', points: 100, hidden: true },
      ],
    },
  );
  expect(await scores()).toEqual({ right: 114, wrong: 1, looping: 2, renamed: 0 });
  expect(text('out/feedback/renamed.html')).toContain('The tests need Money.ts to export first.');
  const wrong = text('out/feedback/wrong.html');
  expect(wrong).toMatch(/Money: doubles.*#cents: 6.*#cents: 4/s);
  expect(wrong).toMatch(/Money.ts:3:\d+: ArrayIndexOutOfBounds/);
  expect(wrong).toMatch(/It prints one line.*1 2 3.*to have a length of 1/s);
  expect(text('out/feedback/looping.html')).toContain('still running after 4 s');
  expect(text('out/feedback/renamed.html')).not.toContain("driver's words");
  expect(text('out/teacher/renamed.html')).toContain("driver's words");
});

test.for([
  [
    { program: 'Peek.ts' },
    PEAK,
    "assignment.json:4:5: tests[0] needs the model's Peek.ts, which is not there. The model has Peak.ts.",
  ],
  [
    { program: 'Peak.ts' },
    PEAK,
    /tests\[0\] stops the model.*Peak.ts:3:.*add "throws": "ArrayIndexOutOfBoundsException"/s,
  ],
  [{ program: 'Peak.ts' }, 'let x: string = 1;', 'The model does not pass the checks.\nPeak.ts:1:5'],
  [
    { program: 'Peak.ts' },
    'console.log(crypto.randomUUID());',
    'does not come out the same when the model runs again',
  ],
  [{ program: 'Peak.ts' }, program("new In('Peak.ts').readAll();"), 'reads Peak.ts as data'],
  [{ program: 'Peak.ts', input: '1', judge: ['sound'] }, PEAK, 'judges only sound, and the model makes none'],
  [
    { program: 'Peak.ts', events: [{ at: 0, press: 'SIDEWAYS' }] },
    PEAK,
    'tests[0].events[0] is wrong: press must be',
  ],
])("a test that is the teacher's mistake stops the grading: %j", SLOW, async ([entry, model, said]) => {
  const { grade } = peakDesk({ 'peak/Peak.ts': model, 'class/a/Peak.ts': RIGHT }, { tests: [entry] });
  const { status, stderr } = await grade('peak', 'class', '--out', 'out');
  expect(stderr).toMatch(said);
  expect(status).toBe(2);
});
