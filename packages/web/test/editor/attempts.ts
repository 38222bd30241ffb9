// Work for Check to judge: the seven assignments, and one with every other kind of test.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { REPO } from '../../../../test/support/programs.js';

const BOX = `import { StdAudio, StdDraw, StdIn, StdOut, Out, isMain } from '@course/stdlib';

export class Money {
  #cents: number;
  constructor(cents: number) {
    this.#cents = cents;
  }
  doubled(): Money {
    return new Money(2 * this.#cents);
  }
}

export function countDown(): number {
  let left = StdIn.readInt();
  while (left !== 0) left -= 1;
  console.log('%s!', 'go');
  return left;
}

if (isMain(import.meta.url)) {
  StdOut.println(Date.now() + ' ' + Math.random());
  const out = new Out('log.txt');
  out.println('started');
  out.close();
  StdDraw.setCanvasSize(32, 32);
  StdDraw.enableDoubleBuffering();
  for (let x = 0.25; ; StdDraw.pause(50)) {
    if (StdDraw.hasNextKeyTyped() && StdDraw.nextKeyTyped() === 'a') {
      x += 0.5;
      StdAudio.play([0.5, -0.5]);
    }
    StdDraw.clear();
    StdDraw.filledSquare(x, 0.5, 0.25);
    StdDraw.show();
  }
}
`;
const events = [{ at: 60, press: 'a' }];

export const EVERY_KIND = {
  'box/Box.ts': BOX,
  'box/assignment.json': JSON.stringify({
    title: 'Box',
    tests: [
      { name: 'Frames', program: 'Box.ts', events, frames: 4, judge: ['frames'] },
      { name: 'Sound', program: 'Box.ts', events, seconds: 0.3, judge: ['sound'] },
      { name: 'The rest', program: 'Box.ts', frames: 1 },
      { name: 'Cases', vitest: 'box.test.ts', points: 4 },
    ],
  }),
  'box/box.test.ts': `import { assertPicture, runFunction, runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { countDown, Money } from './Box.ts';

test('a function', () => {
  const { value, stdout } = runFunction(countDown, { input: '3', timeout: 3000 });
  expect([value, stdout]).toEqual([0, 'go!\\n']);
});
test('private fields', () => expect(new Money(3).doubled()).toEqual(new Money(6)));
const { frames, png, files } = await runProgram('Box.ts', { frames: 2, framePictures: true, events: [{ at: 10, type: 'b' }] });
test('a picture', () => assertPicture(frames[0].picture, png));
test('a file', () => expect(files['log.txt'].toString()).toBe('started\\n'));
`,
};

function changed(text, changes) {
  for (const [right, wrong] of Object.entries(changes)) {
    if (!text.includes(right)) throw new Error(`There is no ${right} to change.`);
    text = text.replace(right, () => wrong);
  }
  return text;
}

const model = (name, changes = {}) =>
  changed(readFileSync(path.join(REPO, `examples/${name}.ts`), 'utf8'), changes);

/** Far smaller than the model's, and so quicker. Its sound starts too soon. */
const ANIMATION = `import { StdAudio, StdDraw } from '@course/stdlib';
StdDraw.setCanvasSize(100, 100);
StdDraw.enableDoubleBuffering();
StdAudio.playInBackground('assets/waltz.wav');
for (let i = 0; i < 204; i++) {
  StdDraw.clear();
  if (i < 4) StdDraw.filledCircle(0.5 + 0.12 * Math.sin(i * Math.PI / 2), 0.5 + 0.12 * Math.cos(i * Math.PI / 2), 0.07);
  else StdDraw.picture(i / 200, 0.2, 'assets/cat.png', 0.2, 0.2);
  StdDraw.show();
  StdDraw.pause(i < 4 ? 1000 : 50);
}`;

/** An assignment, some work and its points. Where tests take long, one attempt has both right and wrong parts. */
export const ATTEMPTS = [
  ['gambler', model('Gambler'), '5 of 5'],
  [
    'sawtooth',
    model('Sawtooth', { 'if (width > 1) printStar(0)': 'printStar([0][width >> 2 ^ 1])' }),
    '4 of 6',
  ],
  ['number-hunt', model('NumberHunt', { '<= 19': '<= 20' }), '6 of 8'],
  ['cafe-wall', model('CafeWall'), '10 of 10'],
  ['cafe-wall', model('CafeWall', { 'size / 2.0': 'Math.trunc(size / 2)' }), '0 of 10'],
  ['adventure', model('Adventure', { 'You are in the $': 'Here is $' }), '8 of 10'],
  ['animation', ANIMATION, '10 of 12'],
  ['zombie', model('Zombie', { 'readMove(), size': "readMove().replace('w', 'x'), size" }), '12 of 14'],
  ['box', BOX, '7 of 7'],
  [
    'box',
    changed(BOX, { "=== 'a'": "!== 'a'", '2 * this': '3 * this', '-= 1': '-= 2', "'started'": "'begun'" }),
    '0 of 7',
  ],
  ['box', changed(BOX, { 'export class': 'class' }), '3 of 7'],
];
