// Pairs as people really write and keep them.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import {
  compare,
  compareIn,
  folderWith,
  pairOf,
  recordedInput,
  runTool,
  sharedSession,
  twins,
} from './support/tool.js';

const session = sharedSession();

function expectSame({ said }, ...aspects) {
  for (const aspect of aspects) expect(said).toContain(`✓ ${aspect}`);
  expect(said).toMatch(/^Same\./m);
  expect(said).not.toContain('both fail');
}

test('passes arguments, piped input and the seed to both', async (context) => {
  const files = pairOf(
    'StdOut.println(args[0] + args[1] + StdIn.readLine()); System.exit(StdRandom.uniformInt(1000));',
    "StdIn.readLine(); console.log('-5--é你好'); process.exit(StdRandom.uniformInt(1000));",
  );
  const result = await compare(context, files, ['-5', '--seed=42', '--', '--é'], { input: '你好\r\n' });
  expectSame(result, 'output', 'exit status  130');
});

test('both get the same numbers from StdRandom and Math.random, and last digits are forgiven', async (context) => {
  const body = `for (var i = 0; i < 300; i++) {
    var x = Math.pow(1 + Math.random(), 7.3) * Math.sin(StdRandom.gaussian());
    StdOut.println(x); StdDraw.point(x, Math.exp(Math.cos(x)) / 3); }`;
  const result = await compareIn(session(context), twins(body));
  expectSame(result, 'output', 'calls', 'picture');
  expect(result.said).toContain('but for last digits');
});

test.for(['2025', '2020', '2016', 'classic'])(
  'the rest of the library agrees in the %s edition',
  async (edition, context) => {
    const body = `var watch = new Stopwatch();
    var data = StdArrayIO.readDouble1D(); StdArrayIO.print(data);
    StdOut.printf("%.3f %s%n", StdStats.stddev(data), new In("data/words.txt").readLine());
    var photo = new Picture("sprite.png"); photo.set(1, 2, StdDraw.GREEN); photo.save("photo.png"); photo.show();
    StdDraw.setXscale(0, 2); StdDraw.setPenRadius(0.02); StdDraw.setCanvasSize(300, 200);
    StdStats.plotBars(data); StdDraw.show(40); StdDraw.show(); StdDraw.setPenColor(StdDraw.GREEN);
    StdDraw.picture(1, 0.5, "sprite.png", 30); StdDraw.circle(1, 0.5, 0.4); StdDraw.save("plot.png");
    StdAudio.loopInBackground("short.wav"); StdAudio.play("slow.wav"); StdDraw.pause(30);
    for (var i = 0; i < 9000; i++) StdAudio.play(Math.sin(i) / 4);
    StdAudio.playInBackground("slow.wav"); StdAudio.save("copy.au", StdAudio.read("short.wav"));
    new Out("time.txt").printf("%.3f", watch.elapsedTime());`;
    const assets = {
      'sprite.png': recordedInput('sprite.png'),
      'short.wav': recordedInput('mulaw.wav'),
      'slow.wav': recordedInput('mono16-22050.wav'),
    };
    const files = {
      ...twins(body),
      ...assets,
      'data/words.txt': '\ufeffone two',
      'time.txt': 'mine',
    };
    const result = await compareIn(session(context), files, { input: '3 .25 .5 .75', edition });
    expectSame(result, 'output', 'calls', 'picture', 'sound', 'files        4 files');
    expect(result.said).toContain('2 windows');
    expect(readdirSync(result.folder)).not.toContain('plot.png');
    expect(readFileSync(path.join(result.folder, 'time.txt'), 'utf8')).toBe('mine');
  },
);

test('a scripted close ends both sides of a program that never shows a frame', async (context) => {
  const body = 'while (!StdDraw.isMousePressed()) { StdOut.println("waiting"); StdDraw.pause(100); }';
  const events = [{ at: 250, close: true }];
  expectSame(await compareIn(session(context), twins(body), { events }), 'output       3 lines');
});

test('--frames bounds an endless game, and --events plays it', async (context) => {
  const body = `StdDraw.setScale(0, 10); StdDraw.enableDoubleBuffering();
    while (!StdDraw.hasNextKeyTyped()) {}
    while (true) {
      if (StdDraw.hasNextKeyTyped()) StdOut.println(StdDraw.nextKeyTyped());
      if (StdDraw.isKeyPressed(37)) StdOut.println("left");
      if (StdDraw.isMousePressed()) StdDraw.text(StdDraw.mouseX(), StdDraw.mouseY(), "Here");
      StdDraw.show(); StdDraw.pause(1000);
    }`;
  const events = [
    { at: 500, type: 'hi' },
    { at: 2000, press: 'LEFT', hold: 2000 },
    { at: 5500, click: [128, 64], pixels: true },
  ];
  const files = { ...twins(body), 'keys.json': JSON.stringify(events) };
  expectSame(
    await compare(context, files, ['--frames', '9', '--events', 'keys.json']),
    'output       4 lines',
    'calls        20',
    'picture',
  );
});

test("uses sibling classes, even one that is named like the library's", async (context) => {
  const { said } = await compareIn(session(context), {
    ...pairOf('Ball.draw(); new Picture().hang();', "import { draw } from './ball.js'; draw();"),
    'Ball.java': Buffer.from(
      '// café\r\nclass Ball {\r\n static void draw() { StdDraw.point(0, 1); } }',
      'latin1',
    ),
    'Picture.java': '\ufeffclass Picture { void hang() {} }',
    'ball.ts': "import { StdDraw } from '@course/stdlib';\nexport const draw = () => StdDraw.point(1, 0);",
    'package.json': '{ "type": "module" }',
  });
  expect(said).toMatch(/Ball.java:3 point\(0.0, 1.0\)\n +ball.ts:2 point\(1, 0\)/);
});

test('serves a package that imports algs4, and accepts calls that mean the same', async (context) => {
  needProgram(context, 'javac');
  const cwd = folderWith({
    'src/lab/one/Hi.java': `package lab.one; import edu.princeton.cs.algs4.*;
      public class Hi { public static void main(String[] a) throws Exception { StdDraw.setCanvasSize(); StdDraw.setPenColor(0, 0, 0); Thread.sleep(5); StdOut.println(lab.Names.NAME); } }`,
    'src/lab/Names.java': 'package lab; public class Names { public static String NAME = "Ada"; }',
    'Hi.ts': pairOf(
      '',
      "StdDraw.setCanvasSize(512, 512); StdDraw.setPenColor(); StdDraw.pause(5); StdOut.println('Ada');",
    )['Dots.ts'],
  });
  expectSame(await runTool(['src/lab/one/Hi.java', 'Hi.ts'], { cwd }), 'output', 'calls');
});

test('a port that never ends is different, and is placed', async (context) => {
  const { status, said } = await compare(
    context,
    pairOf('StdOut.println(1);', 'StdOut.println(1);\nfor (;;) {}'),
    ['--timeout', '8'],
  );
  expect(said).toContain('Dots.ts:4 was still running');
  expect(status).toBe(1);
});

test('two programs that print without end cannot be compared', async (context) => {
  const { status, said } = await compare(
    context,
    twins('while (true) StdOut.println("again ".repeat(2000));'),
  );
  expect(said).toContain('Neither program ended, though they agree as far as they got');
  expect(status).toBe(2);
});

test('two Draws and StdDraw get their own events, and listeners and timers run in the same order', async (context) => {
  const body = (listener) => `var a = new Draw(); var b = new Draw();
    b.setScale(0, 10); b.addListener(${listener}); b.enableTimer(10);
    a.xorOn(); a.filledSquare(0.5, 0.5, 0.25); b.show(250);
    StdOut.println(a.nextKeyTyped()); StdDraw.point(0.5, 0.5);`;
  const methods = {
    'mousePressed(double x, double y)': 'b.filledCircle(x, y, 1);',
    'mouseDragged(double x, double y)': 'b.point(x, y);',
    'mouseReleased(double x, double y)': 'StdOut.println(b.isMousePressed());',
    'mouseClicked(double x, double y)': 'StdOut.println("clicked");',
    'keyTyped(char c)': 'StdOut.println(c);',
    'keyPressed(int code)': 'StdOut.println(b.isKeyPressed(code));',
    'update()': 'StdOut.println("tick");',
  };
  const spell = (each, between) => Object.entries(methods).map(each).join(between);
  const files = pairOf(
    body(`new DrawListener() { ${spell(([head, code]) => `public void ${head} { ${code} }`, ' ')} }`),
    body(`{ ${spell(([head, code]) => `${head.replace(/double |char |int /g, '')} { ${code} }`, ',')} }`),
  );
  const events = [
    { at: 50, type: 'a', window: 1 },
    { at: 100, click: [128, 64], pixels: true, window: 2 },
    { at: 400, drag: [1, 1], to: [4, 5], window: 2 },
    { at: 700, press: 'q', window: 2 },
  ];
  const result = await compareIn(session(context), files, { events, seconds: 1 });
  expectSame(result, 'output       17 lines', 'calls', 'picture');
  expect(result.said).toContain('3 windows');
});

test('the collections, binary streams and other pictures agree, and so do chance and time', async (context) => {
  const body = `var q = new MinPQ<Integer>(); var s = new SET<Integer>(); var t = new ST<String, Integer>();
    var pile = new Stack<Integer>(); var line = new Queue<Integer>(); var list = new ArrayList<Integer>();
    for (var i = 0; i < 9; i++) { var n = new Random().nextInt(20); q.insert(n); s.add(n); pile.push(n); line.enqueue(n); list.add(n); t.put("k" + n, i); }
    Collections.shuffle(list); StdOut.println(q.delMin() + " " + s + pile + line + list + t.keys() + t.get(t.max()));
    var watch = new Stopwatch(); var spins = 0; while (watch.elapsedTime() < 0.05) spins++;
    Thread.sleep(7); StdOut.println(spins + " " + System.currentTimeMillis());
    var g = new GrayscalePicture(3, 2); g.set(1, 1, Color.PINK); StdOut.println(g); g.show();
    StdPicture.init(4, 4); StdPicture.setRGB(1, 2, 3, 4, 5); StdPicture.show(); StdPicture.init(2, 2); StdPicture.save("s.png");
    while (!BinaryStdIn.isEmpty()) BinaryStdOut.write(BinaryStdIn.readInt(4), 5);
    BinaryStdOut.flush();`;
  const files = pairOf(
    body.replace(/new (ArrayList|Random)|Collections/g, (text) => text.replace(/\w+$/, 'java.util.$&')),
    body.replace(/<[\w, ]+>/g, ''),
  );
  expectSame(
    await compareIn(session(context), files, { input: 'abc' }),
    'output',
    'calls',
    'picture',
    'files',
  );
});

test.for([
  [
    'a compact source file',
    'int base = 40;\nvoid main() { IO.println(List.of(base + 2).get(0) + IO.readln()); }',
  ],
  [
    'a class that is not named after its file',
    'class Node {} class Solution {\npublic static void main(String[] args) { StdOut.println(42 + StdIn.readLine()); } }',
  ],
  [
    'an instance main',
    'class Dots { int base = 40;\nvoid main(String[] args) { StdOut.println(base + 2 + StdIn.readLine()); } }',
  ],
])('runs %s, as Java 25 would, with its lines in place', async ([, java], context) => {
  const files = { ...pairOf('', "StdOut.println('43' + StdIn.readLine());"), 'Dots.java': java };
  expect((await compareIn(session(context), files, { input: 'é\n' })).said).toContain('Dots.java:2 "42é\\n"');
});

test('a port is the main program, and can call as deeply as Java', async (context) => {
  const files = {
    // Java itself gets this deep only if its compiler has had time to run, so it does not try.
    'Dots.java': pairOf('StdOut.println(12000);', '')['Dots.java'],
    'Dots.ts': pairOf(
      '',
      'const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));\nif (isMain(import.meta.url)) StdOut.println(depth(12000));',
    )['Dots.ts'],
  };
  expectSame(await compareIn(session(context), files), 'output');
});

test("a TimeUnit's sleep is on the virtual clock, as Thread's is", async (context) => {
  const body = 'TimeUnit.HOURS.sleep(1); TimeUnit.HOURS.sleep(-1); StdOut.println("awake");';
  const files = pairOf(body.replaceAll('TimeUnit', 'java.util.concurrent.$&'), body);
  files['Dots.ts'] = `import { TimeUnit } from '@course/stdlib/jdk';\n${files['Dots.ts']}`;
  expectSame(await compareIn(session(context), files, {}), 'output', 'calls');
});
