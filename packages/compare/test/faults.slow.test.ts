// Small pairs that once got a wrong verdict or a wrong hint.
import path from 'node:path';
import { expect, test } from 'vitest';
import { sharedSession, spelledOut } from './support/tool.js';

const ON = {
  'the stand-in': sharedSession(),
  'a jar like 2016, in no package': sharedSession({ name: 'stdlib.jar', density: 1 }),
  'a jar like 2020, in the algs4 package': sharedSession({ name: 'algs4.jar', packaged: true }),
};
const [STAND_IN, OLD_JAR, ALGS4] = Object.keys(ON);

async function compare(context, on, folder, java, ts = java, scenario = {}) {
  const file = (name) => path.join(import.meta.dirname, 'faults', folder, name);
  const original = await (await ON[on](context)).compile(file(`${java}.java`));
  return spelledOut(await original.compare(file(`${ts}.ts`), { timeout: 100, ...scenario }));
}

test.for([
  ['picture-show', OLD_JAR, 'Dot', 'Dot', 'same', /✓ picture +40×40, every pixel/],
  ['picture-show', OLD_JAR, 'Dot', 'Empty', 'different', /✗ picture +only one program shows it/],
  ['wrong-sound', OLD_JAR, 'Beep', 'Beep', 'different', /✗ sound +differs from 0.00 s/],
  ['wrong-frames', ALGS4, 'Slide', 'Slide', 'different', /✗ picture +frame 2: the pixels differ/],
  ['both-fail', STAND_IN, 'Twice', 'Typo', 'different', /fail differently[\s\S]*ReferenceError/],
  ['default-package', ALGS4, 'Hi', 'Hi', 'same', /✓ output +1 line/],
  ['own-stack', STAND_IN, 'Pile', 'Pile', 'same', /✓ output +1 line/],
  ['draw-class', STAND_IN, 'Pane', 'Pane', 'different', /Pane.java:4 Draw#1.line\(0.0, 0.0, 1.0, 1.0\)/],
  ['draw-class', OLD_JAR, 'Pane', 'Pane', 'different', /Pane.java:4 Draw#1.line\(0.0, 0.0, 1.0, 1.0\)/],
  ['unseeded-random', STAND_IN, 'Die', 'Die', 'same', /✓ output +1 line/],
  ['wrong-division-hint', STAND_IN, 'Mix', 'Mix', 'different', /^(?![\s\S]*Hint)[\s\S]*Mix.ts:5 "80/],
  ['minus-zero', STAND_IN, 'Zero', 'Zero', 'different', /Hint: Minus zero.*See Zero.ts:3/],
  ['index-error', STAND_IN, 'Off', 'Off', 'different', /Hint: An index past the end.*See Off.ts:5/],
  ['char-hint', STAND_IN, 'Digit', 'Digit', 'different', /Hint: Char arithmetic/],
  [
    'field-and-method',
    STAND_IN,
    'Tally',
    'Tally',
    'different',
    /Hint: count is both a field.*See Tally.ts:3/,
  ],
])('%s, on %s: %s.java and %s.ts are judged %s', async ([folder, on, java, ts, verdict, text], context) => {
  const comparison = await compare(context, on, folder, java, ts);
  expect(comparison.said).toMatch(text);
  expect(comparison.verdict).toBe(verdict);
});

test('own-stack: the stand-in supplies a class that the jar lacks, and is named for it', async (context) => {
  expect(await compare(context, OLD_JAR, 'own-stack', 'Pile')).toMatchObject({
    verdict: 'same',
    library: { course: ['stdlib.jar'], standIn: ['Stack'] },
  });
});

test('wrong-library-named: the copy beside the program outranks the jar, as in Java', async (context) => {
  expect(await compare(context, ALGS4, 'wrong-library-named', 'Hi')).toMatchObject({
    verdict: 'different',
    library: { course: ['the copies beside the program'], standIn: [] },
  });
});

test.for([
  [OLD_JAR, '2016'],
  [ALGS4, '2020'],
])('no-edition-fits: the edition of %s is found', async ([on, edition], context) => {
  const comparison = await compare(context, on, 'no-edition-fits', 'Lawn');
  expect(comparison).toMatchObject({ verdict: 'same', library: { edition } });
  expect(comparison.said).toContain('✓ picture');
});

test('endless-sound: seconds bound it, and the verdict says so', async (context) => {
  const { said } = await compare(context, STAND_IN, 'endless-sound', 'Hum', 'Hum', { seconds: 1 });
  expect(said).toMatch(/✓ sound +1.00 s[\s\S]*Same\..*ended after 1 second/);
});
