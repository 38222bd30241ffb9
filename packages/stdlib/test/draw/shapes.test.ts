import { pictureDistance } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { BLACK, BLUE, drawn, RED, WHITE } from '../../../../test/support/pictures.js';
import { run } from '../../../../test/support/programs.js';

test.for([
  ['a line', 'line(-1e10, -1e10, 1e10, 1e10)', 'line(-2, -2, 2, 2)'],
  ['a line that overflows', 'line(0.5, 0.5, 1.7e308, 0.5)', 'line(0.5, 0.5, 2, 0.5)'],
  ['a disc', 'filledCircle(0.5 - 1e7, 0.5, 1e7)', 'filledRectangle(0, 0.5, 0.5, 1)'],
  ['a circle', 'circle(0.503 - 1e7, 0.5, 1e7)', 'line(0.503, -1, 0.503, 2)'],
  ['a disc around the canvas', 'filledCircle(0, 0, 1e200)', 'clear(StdDraw.BLACK)'],
  ['a square around the canvas', 'square(0, 0, 1e200)', 'clear()'],
  [
    'a polygon',
    'filledPolygon([-1e9, 1e9, 1e9], [-1e9, 1e9, -1e9])',
    'filledPolygon([-2, 2, 2], [-2, 2, -2])',
  ],
  ['an arc', 'arc(0.5, 0.5, 0.3, 360e12 + 45, -360e12 + 135)', 'arc(0.5, 0.5, 0.3, 45, 135)'],
  ['an arc of many turns', 'arc(0.5, 0.5, 0.3, 0, 1e300)', 'arc(0.5, 0.5, 0.3, 0, 360)'],
  ['a pen', 'setPenRadius(1e300); StdDraw.line(0, 0, 1, 1)', 'clear(StdDraw.BLACK)'],
  [
    "a pen's edge",
    'setPenRadius(1000); StdDraw.line(-2559.5, -1, -2559.5, 2)',
    'filledRectangle(0, 0.5, 0.5025, 1)',
  ],
  ['text', "text(1e300, 0, 'far', 1e300)", 'clear()'],
])('draws %s with huge numbers like its small twin', async ([, huge, small]) => {
  const { folder, stderr } = await run(`
    StdDraw.setCanvasSize(100, 100); StdDraw.${huge}; StdDraw.setPenRadius(); StdDraw.circle(0.8, 0.2, 0.1); StdDraw.save('huge.png');
    StdDraw.setCanvasSize(100, 100); StdDraw.${small}; StdDraw.setPenRadius(); StdDraw.circle(0.8, 0.2, 0.1); StdDraw.save('small.png');`);
  expect(stderr).toBe('');
  expect(pictureDistance(`${folder}/small.png`, `${folder}/huge.png`)).toBeLessThan(0.02);
});

test('a line of no length leaves a dot', async () => {
  const picture = await drawn(
    'StdDraw.line(0.2, 0.5, 0.2, 0.5); StdDraw.setPenRadius(0.02); StdDraw.line(0.8, 0.5, 0.8, 0.5)',
  );
  expect([picture.at(40, 100), picture.at(165, 100), picture.at(100, 100)]).toEqual([BLACK, BLACK, WHITE]);
});

test('clear leaves the shown frame alone while double buffering', async () => {
  const picture = await drawn(
    'StdDraw.clear(StdDraw.RED); StdDraw.enableDoubleBuffering(); StdDraw.clear(StdDraw.BLUE)',
  );
  expect(picture.at(0, 0)).toBe(RED);
});

test('showing replaces the frame instead of blending over it', async () => {
  const picture = await drawn(
    'StdDraw.enableDoubleBuffering(); StdDraw.clear(new Color(0, 0, 255, 51)); StdDraw.show(); StdDraw.show()',
  );
  expect(picture.at(0, 0)).toBe('0000ff33');
});

test('after double buffering ends, the next stroke shows all that was waiting', async () => {
  const waiting =
    'StdDraw.enableDoubleBuffering(); StdDraw.show(); StdDraw.clear(StdDraw.BLUE); StdDraw.disableDoubleBuffering()';
  expect((await drawn(waiting)).at(0, 0)).toBe(WHITE);
  expect((await drawn(`${waiting}; StdDraw.point(0.5, 0.5)`)).at(0, 0)).toBe(BLUE);
});

test('after setCanvasSize the getters report the pen that really draws, and the font stays', async () => {
  const { stdout } = await run(`
    StdDraw.setPenColor(StdDraw.RED); StdDraw.setPenRadius(0.1); StdDraw.setFont(new Font('Serif', 1, 9));
    StdDraw.setCanvasSize(10, 10);
    console.log(String(StdDraw.getPenColor()), StdDraw.getPenRadius(), StdDraw.getFont().getName());`);
  expect(stdout).toBe('java.awt.Color[r=0,g=0,b=0] 0.002 Serif\n');
});

test('text is the same once the store of letters has overflowed, and a very long string is safe', async () => {
  const label = "StdDraw.setPenColor(); StdDraw.clear(); StdDraw.text(0.5, 0.5, 'Wavy')";
  const flood = `for (let i = 0; i < 255; i++) { StdDraw.setPenColor(i, 0, 0); StdDraw.text(0.5, 0.5, 'Wavy'); }
    StdDraw.text(0.5, 0.5, 'عربى '.repeat(30000) + 'x'.repeat(200000));`;
  expect((await drawn(flood + label)).data.equals((await drawn(label)).data)).toBe(true);
});
