// A verdict covers only what was seen.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { compareIn, folderWith, pairOf, recordedInput, sharedSession, twins } from './support/tool.js';

const session = sharedSession();
/** Twins, but for one mistake in the port. */
const slipped = (body, right, wrong) => pairOf(body, body.replaceAll('var ', 'let ').replace(right, wrong));

test.for([
  ['shown', 'p.show();', /2,000 wrong pixels[\s\S]*Frame 1, in Picture, differs/],
  ['saved', 'p.save("a.png");', /✗ files +a.png: 1000×1000, 2,000 wrong pixels/],
  ['saved with loss', 'p.save("a.jpg");', /✗ files +a.jpg: 1000×1000, 2,000 wrong pixels/],
])(
  'a megapixel that is one level off in its last rows is different when %s',
  async ([, use, text], context) => {
    const body = `var p = new Picture(1000, 1000);
    for (var y = 0; y < 1000; y++) for (var x = 0; x < 1000; x++) p.setARGB(x, y, -16777216 + (y < 998 ? x % 200 : 30)); ${use}`;
    const { said, verdict } = await compareIn(session(context), slipped(body, ': 30', ': 31'));
    expect(said).toMatch(text);
    expect(verdict).toBe('different');
  },
);

test('two lossy files of one name are each judged by their own pixels', async (context) => {
  const body = `var p = new Picture(8, 8); p.setARGB(1, 1, -16777216 + 30); p.save("a/out.jpg");
    new Picture(8, 8).save("b/out.jpg");`;
  const files = { ...slipped(body, '+ 30', '+ 31'), 'a/keep.txt': '', 'b/keep.txt': '' };
  const { said } = await compareIn(session(context), files);
  expect(said).toMatch(/✗ files +a\/out.jpg: 8×8, 1 wrong pixel/);
});

test('a filter on a JPEG agrees in every pixel, and so do its lossy files', async (context) => {
  const body = `var p = new Picture("in.jpg");
    for (var y = 0; y < p.height(); y++) p.set(3, y, p.get(y % p.width(), 5).brighter());
    p.show(); p.save("out.jpg"); p.save("out.gif");`;
  const files = { ...twins(body), 'in.jpg': recordedInput('sprite.jpg') };
  expect((await compareIn(session(context), files)).said).toMatch(
    /every pixel[\s\S]*✓ files +2 files[\s\S]*Same\./,
  );
});

test.for([
  ['0.5', 'same', 'calls were compared by a checksum'],
  ['0.51', 'unknown', 'calls could not be traced, and their checksums differ'],
])('past the trace’s room, a last radius of %s is %s', async ([radius, verdict, text], context) => {
  // Large arrays use up the room sooner than a million calls would.
  const body = `for (var i = 0; i < 17; i++) StdAudio.save("a.au", ARRAY); StdDraw.setPenRadius(RADIUS);`;
  const files = pairOf(
    body.replace('ARRAY', 'new double[1000000]').replace('RADIUS', '0.5'),
    body.replace('ARRAY', 'new Float64Array(1000000)').replace('RADIUS', radius),
  );
  const comparison = await compareIn(session(context), files);
  expect(comparison.said.split('\n').at(-1)).toContain(text);
  expect(comparison.verdict).toBe(verdict);
});

test.for([
  ['a missing file, and a misspelt method', 'new In("no.txt");', 'StdOut.printline(1);', 'unlike-failures'],
  ['null, and a misspelt method', 'String s = null; s.length();', "'s'.size();", 'unlike-failures'],
  ['a throw, and an exit', 'throw new IllegalStateException();', 'process.exit(1);', 'unlike-failures'],
  [
    'two listeners that fail',
    'Draw d = new Draw(); d.addListener(new DrawListener() { public void update() { new In("no.txt"); } }); d.enableTimer(1);',
    'const d = new Draw(); d.addListener({ update: () => nonsense }); d.enableTimer(1);',
    'unseen',
  ],
  ['a throw, and none', 'throw new IllegalStateException();', '', 'only-java-failed'],
  ['two missing files', 'new In("no.txt");', "new In('no.txt');", undefined],
])('after %s, the reason is $3', async ([, java, ts, reason], context) => {
  const comparison = await compareIn(session(context), pairOf(java, ts));
  expect(comparison.reason).toBe(reason);
  if (!reason) expect(comparison.said).toMatch(/Same\..*both fail, with IllegalArgumentException/);
});

test('stereo is compared by channel, to the last bits', async (context) => {
  const body =
    'for (var i = 0; i < 100000; i++) StdAudioStereo.play(0.0, 0.0); StdAudioStereo.play(0.5, -0.5);';
  const { said } = await compareIn(session(context), slipped(body, '0.5, -0.5', '0.5005, -0.5005'));
  expect(said).toMatch(/✓ calls[\s\S]*✗ sound +differs on the left from 2.27 s/);
});

test.for([
  ['StdAudio.play("tune.mid"); StdAudio.play(0.5);', 'same', 'MIDI was matched by its calls'],
  ['StdAudio.play(StdAudio.read("tune.mid"));', 'unknown', 'the samples of a MIDI file cannot match'],
])('MIDI: %s is %s', async ([body, verdict, text], context) => {
  const tune = Buffer.from('4d546864000000060000000100604d54726b0000000c00903c4060803c4000ff2f00', 'hex');
  const comparison = await compareIn(session(context), { ...twins(body), 'tune.mid': tune });
  expect(comparison.said).toContain(text);
  expect(comparison.verdict).toBe(verdict);
});

test('in a folder of 2,100 files, and through any argument, the user’s files stay as they are', async (context) => {
  const elsewhere = path.join(folderWith({ 'kept.txt': 'mine' }), 'kept.txt');
  const crowd = Object.fromEntries(Array.from({ length: 2100 }, (_, i) => [`a${i}.txt`, '']));
  const body = 'new Out("result" + ".txt").println(1); new Out(args[0]).println(2);';
  const files = { ...slipped(body, 'println(1)', 'println(3)'), ...crowd, 'result.txt': 'mine' };
  const { said, folder } = await compareIn(session(context), files, { args: [elsewhere] });
  expect(said).toContain('The file result.txt differs');
  for (const file of [elsewhere, path.join(folder, 'result.txt')])
    expect(readFileSync(file, 'utf8')).toBe('mine');
});

test('a program that writes to a full path in its source is not run', async (context) => {
  const file = path.join(folderWith({ 'kept.txt': 'mine' }), 'kept.txt');
  const { reason } = await compareIn(session(context), twins(`new Out(${JSON.stringify(file)}).println(1);`));
  expect([reason, readFileSync(file, 'utf8')]).toEqual(['outside-files', 'mine']);
});

test('a timeout keeps both traces, and advises the bound that would help', async (context) => {
  const body = 'StdAudio.play(0.5);\nfor (var i = 0; i < 1; ) {}';
  const { said, reason } = await compareIn(session(context), twins(body), { timeout: 10, frames: 5 });
  expect(said).toMatch(/✓ calls +1 call[\s\S]*Dots.java:4 was still running[\s\S]*--seconds/);
  expect(said).not.toContain('--frames');
  expect(reason).toBe('did-not-end');
});
