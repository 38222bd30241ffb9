import path from 'node:path';
import { expect, test } from 'vitest';
import { courseJar, courseSources } from './support/course.js';
import { compare, compareIn, folderWith, pairOf, runTool, sharedSession, twins } from './support/tool.js';

const faulty = sharedSession({ name: 'odd.jar', circleScale: 1.5, volume: 0.5, pauses: false });
const standIn = sharedSession();

test('--stdlib runs Java on the course’s jars with no display or sound card, and says what ran', async (context) => {
  const body = `StdOut.println(Math.random()); StdOut.println(StdRandom.uniformInt(9)); StdAudio.play(0.5);
    for (var x = 0.125; ; x += 0.125) {
      if (StdDraw.hasNextKeyTyped()) StdOut.println(StdDraw.nextKeyTyped());
      StdDraw.filledSquare(x, 0.5, 0.125); StdDraw.show(); StdDraw.pause(60000); }`;
  const scenarios = [
    { name: 'keys', frames: 3, events: [{ at: 100, type: 'k' }] },
    { name: 'bordered', frames: 1, edition: 'classic' },
  ];
  const files = pairOf(`Helper.greet(); ${body}`, `StdOut.println('helped'); ${body}`);
  const helper = 'public class Helper { public static void greet() { StdOut.println("helped"); } }';
  const cwd = folderWith({
    ...files,
    'scenarios.json': JSON.stringify([{ java: 'Dots.java', ts: 'Dots.ts', scenarios }]),
  });
  const jar = courseJar(context, folderWith({}), 'course.jar');
  const { status, said } = await runTool(
    ['--stdlib', jar, '--stdlib', folderWith({ 'Helper.java': helper })],
    { cwd },
  );
  expect(said).toContain('bordered (not run: it is for the classic edition)');
  expect(said).toMatch(/^Same\..*1 scenario for another edition did not run.*ended after 3 frames/m);
  expect(said).toContain("the course's own library, course.jar, and the stand-in's StdRandom.uniformInt");
  expect(said).toContain('The edition was 2020 (found from course.jar)');
  expect(status).toBe(0);
});

test('what the course’s library really prints, shows and plays is what is compared', async (context) => {
  const body = `StdOut.println("who"); StdAudio.play(0.5);
    StdDraw.filledCircle(0.5, 0.5, 0.1); StdDraw.pause(10); StdDraw.clear();`;
  const { said, limits } = await compareIn(faulty(context), twins(body));
  expect(said).toMatch(/✗ output.*\n.*✓ calls.*\n.*\n.*✗ picture +at pause 1.*\n.*✗ sound/);
  expect(said).toContain('Dots.java:3 "course\\n"');
  expect(limits).toEqual([{ text: expect.stringContaining('pause does not wait'), hidesDifferences: false }]);
});

test('scripted events reach the listeners of the course’s Draw', async (context) => {
  const files = pairOf(
    `Draw d = new Draw(); d.addListener(new DrawListener() {
      public void mousePressed(double x, double y) { d.filledSquare(x, y, 0.25); }
      public void mouseDragged(double x, double y) {} });`,
    'const d = new Draw(); d.addListener({ mousePressed: (x, y) => d.filledSquare(x, y, 0.25) });',
  );
  const { said } = await compareIn(faulty(context), files, {
    events: [{ at: 5, click: [128, 128], pixels: true }],
  });
  expect(said).toMatch(/✓ calls +2 calls[\s\S]*✓ picture[\s\S]*Same\./);
});

test('Java runs on a copy of the library beside the program, which tells the edition', async (context) => {
  const body = 'StdDraw.setPenColor(StdDraw.GREEN); StdDraw.filledSquare(0.5, 0.5, 0.25);';
  const comparison = await compareIn(standIn(context), { ...twins(body), ...courseSources({ density: 1 }) });
  expect(comparison.said).toContain('✓ picture      512×512');
  expect(comparison).toMatchObject({
    verdict: 'same',
    library: { course: ['the copies beside the program'], edition: '2016' },
  });
});

test('--stdlib takes a folder of sources, and refuses a jar that is no library', async (context) => {
  const files = twins('StdOut.println("who");');
  const sources = folderWith(courseSources({ packaged: true }));
  const { said } = await compare(context, files, ['--stdlib', sources]);
  expect(said).toContain('Dots.java:3 "course\\n"');
  expect(said).toContain(`the course's own library, ${path.basename(sources)}`);
  const refused = await compare(context, { ...files, 'a.jar': 'text' }, ['--stdlib', 'a.jar']);
  expect(refused).toMatchObject({ status: 2, said: expect.stringContaining('a.jar is not a jar') });
});
