// Each of the seven assignments, against a solution that was written in another way and against likely mistakes in it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../../../test/support/programs.js';
import { desk, SLOW } from './support.js';

/** For each mistake: the right code, the wrong code, and what the student's page must say. */
const MISTAKES = {
  Gambler: [
    [
      'bets < owed',
      'bets <= owed',
      'Line 1 of the output should be "Number of bets: 0", but it is "After 1 bet(s), total: 2000.0"',
    ],
    ['amount.toFixed(1)', 'amount.toFixed(0)', '200 is the right number, but it must be written 200.0'],
    ['bets + 1} bet', 'bets} bet', 'should be "After 1 bet(s), total: 200.0", but it is "After 0 bet(s)'],
    ['[owed, start]', '[start, owed]', 'but it is "Number of bets: 0"'],
    [
      '.map(Number)',
      '.map((arg) => Number.parseInt(arg, 10) || 1)',
      'should be "After 1 bet(s), total: 0.5"',
    ],
  ],
  Sawtooth: [
    ['teeth * period + 1', 'teeth * period', 'The output ends too soon: line 13 should be "*"'],
    [
      '2 * width - 2',
      '2 * width - 1',
      'Line 5 of the output should be "  *", but it is "   *". Only the spaces differ',
    ],
    [
      'width === 1 ? teeth : teeth',
      'width === 1 ? 1 : teeth',
      'The output ends too soon: line 2 should be "*"',
    ],
    [
      'width > 0 && teeth > 0',
      'width > 0',
      'There should be nothing in the output, but its first line is "*"',
    ],
    ['column + 1', 'column + 2', 'Line 1 of the output should be "*", but it is " *"'],
  ],
  NumberHunt: [
    [
      'count++',
      'if (isValid) count++',
      'should be "It took you 8 guesses.", but it is "It took you 7 guesses."',
    ],
    ["[19, 'Cold.']", "[20, 'Cold.']", '1-100? Ice cold.", but it is "Guess a number between 1-100? Cold."'],
    [
      'Math.abs(guess - target)',
      'guess - target',
      'Hot.", but it is "Guess a number between 1-100? You nailed it!"',
    ],
    ['* 100) + 1', '* 100)', 'Every number from 1 to 100 was guessed, and none was the target'],
    ['Math.floor(Math.random() * 100) + 1', '42', 'The target was 42 in every game'],
  ],
  Zombie: [
    ['if (same(me, zombie)) eaten();', '', 'you walked into the zombie, and the game went on'],
    ['if (same(zombie, me)) eaten();', '', "the zombie's only move was onto you, and the game went on"],
    [' && !same(spot, mall)', '', 'The zombie went into the mall'],
    ['n >= 2', 'n > 2', 'No way to the mall on the grid of 3 by 3 led to a level that is one smaller'],
    [
      'if (isOnGrid(next)) me = next;',
      'if (!isOnGrid(next)) continue; me = next;',
      'The zombie should move in each of the 3 turns that you lose',
    ],
  ],
  Adventure: [
    [
      "places.put('Galley'",
      "places.put('Gallery'",
      '"Galley" is an option, but the program fails when it is chosen',
    ],
    ["'Galley', 'Engine Room']", "'Bridge']", 'Only 3 places can be reached'],
    ["floats by.', 'Corridor'", "floats by.', 'Galley'", 'From "Galley", there is no way on'],
    ["END = 'Bridge'", "END: string = 'bridge'", 'The program goes on asking in each of the 6 places'],
    [
      '(StdIn.readLine() as string).trim()',
      'StdIn.readString()',
      'After "Engine Room" is chosen, the program does not say that you are there',
    ],
  ],
  CafeWall: [
    ['MORTAR = 2', 'MORTAR = 0', /The picture has [\d,]+ wrong pixels, all over it/],
    ['[400, 234, 2, 35, 35]', '[400, 234, 2, 35, 0]', 'wrong pixels, mostly in its upper right part'],
    [
      'StdDraw.GRAY',
      'StdDraw.LIGHT_GRAY',
      'Most should have the color (128, 128, 128), and have (192, 192, 192)',
    ],
    [
      'StdDraw.line(left + size, y, left, top);',
      '',
      /Most should have the color \(0, 0, 2\d\d\), and have \(0, 0, 0\)/,
    ],
    ['StdDraw.show();', '', 'With double buffering, nothing appears until show is called'],
  ],
  Animation: [
    ['(n - t)) / n', '(t - n)) / n', 'The hand turns anticlockwise'],
    [
      'time += 50) {\n  scene(time / 1000);\n  StdDraw.pause(50)',
      'time += 100) {\n  scene(time / 1000);\n  StdDraw.pause(100)',
      'A frame stays for 100 ms',
    ],
    ['time <= 10_000', 'time <= 7000', 'They should last for 10 s'],
    [
      'for (let t = COUNT',
      "StdAudio.playInBackground('assets/waltz.wav');\nfor (let t = COUNT",
      /The sound starts at 0.0\d s, but the 10 s of moving start at 5/,
    ],
    ['scene(0)', 'scene(COUNT - t)', 'The figure should be still until then'],
  ],
};

test.for(Object.keys(MISTAKES))(
  '%s: another way gets full marks, and each mistake is pointed at',
  SLOW,
  async (name) => {
    const folder = path.join(REPO, 'examples/assignments', name.replace(/\B[A-Z]/g, '-$&').toLowerCase());
    const right = readFileSync(new URL(`other-ways/${name}.ts`, import.meta.url), 'utf8');
    const wrong = MISTAKES[name].map(([before, after], i) => {
      expect(right).toContain(before);
      return [`class/wrong${i}/${name}.ts`, right.replace(before, () => after)];
    });
    const { scores, rows, text } = desk({
      [`class/right/${name}.ts`]: right,
      [`class/starter/${name}.ts`]: readFileSync(path.join(folder, `starter/${name}.ts`)),
      ...Object.fromEntries(wrong),
    });
    const marks = await scores(folder);
    const max = Number(rows()[0].max);

    expect.soft(marks.right, text('out/feedback/right.html')).toBe(max);
    expect.soft(marks.starter).toBeLessThan(max / 3);
    expect.soft(text('out/feedback/starter.html')).not.toContain('mistakes that keep it from running');
    for (const [i, [, , said]] of MISTAKES[name].entries()) {
      expect.soft(marks[`wrong${i}`]).toBeLessThan(max);
      expect.soft(text(`out/feedback/wrong${i}.html`).replace(/ {6,}|\n/g, ' ')).toMatch(said);
    }
  },
);
