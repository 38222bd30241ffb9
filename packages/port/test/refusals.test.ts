// What cannot be translated is refused with its place, its name and some advice. It stops nothing else.
import { expect, test } from 'vitest';
import { describeProblem } from '../src/problems.js';
import { folderWith, translated, typed } from './support.js';

const program = (name, statement) =>
  `import java.util.*;\nclass ${name} {\n  void run() throws Exception {\n    ${statement}\n  }\n}\n`;

const REFUSED = {
  Window: [
    'new javax.swing.JFrame("x").setVisible(true);',
    /setVisible belongs to windows and widgets .* StdDraw/,
  ],
  Worker: ['new Thread(() -> {}).start();', /java\.lang\.Thread.* belongs to threads/],
  Locked: ['synchronized (this) { }', /synchronized is for threads/],
  Mirror: ['getClass().getMethod("run").invoke(this);', /belongs to reflection/],
  Rare: ['int kind = Character.getType(65);', /java\.lang\.Character\.getType has no translation/],
  Boxes: [
    'Object o = 1; o = 2.0; boolean b = o instanceof Double;',
    /an Integer and a Double are both a number/,
  ],
  Copy: ['new HashMap<String, String>().clone();', /java\.util\.HashMap\.clone has no translation/],
  Abroad: ['String.format(Locale.GERMANY, "%f", 1.5);', /java\.util\.Locale belongs to locales/],
  Added: ['StdStats.median(new int[1]);', /The library's StdStats has no such member/],
  Broken: ['int x = ;', /javac says: illegal start of expression\. Mend the Java/],
  Missing: ['Turtle turtle;', /cannot find symbol.*Turtle.*put its Java source in the course/],
  Client: ['new Window().run();', /It uses Window\.java, which could not be translated/],
  Indirect: ['new Broken().run();', /cannot find symbol.*Broken/],
};
const DOUBTFUL = {
  Same: ['boolean b = "a" == new String("a");', /== on two strings/],
  Named: ['String name = "".getClass().getName();', /the class's name in TypeScript/],
  Spread: [
    'class A { void f(int... a) { g(a); } void g(int[] a) { a[0]++; } } int[] b = {1}; new A().f(b);',
    /gets a copy/,
  ],
  Mixed: ['Object o = 1; o = 2.0; System.out.println(o);', /2\.0 would print as 2/],
};

test('each refusal and caution names its line', async (context) => {
  const statements = { ...REFUSED, ...DOUBTFUL, Fine: ['Thread.sleep(1); getClass().getName();'] };
  const files = Object.entries(statements).map(([name, [statement]]) => [
    `${name}.java`,
    program(name, statement),
  ]);
  files.push(['Old.java', Buffer.from(program('Old', '// café'), 'latin1')]);
  const course = await typed(context, folderWith(Object.fromEntries(files)));
  const [plain, exact] = [await translated(course), await translated(course, { mode: 'exact' })];
  const expectProblem = (problem, name, pattern) => {
    expect(describeProblem(problem)).toMatch(new RegExp(`^${name}\\.java:4: `));
    expect(describeProblem(problem)).toMatch(pattern);
  };
  for (const [name, [, pattern]] of Object.entries(REFUSED)) {
    expect(plain[name].text, name).toBeUndefined();
    expectProblem(plain[name].refusal, name, pattern);
  }
  for (const [name, [, pattern]] of Object.entries(DOUBTFUL)) {
    expect(plain[name].text, name).toBeDefined();
    expectProblem(plain[name].cautions[0], name, pattern);
    expectProblem(exact[name].refusal, name, pattern);
  }
  expectProblem(plain.Old.cautions[0], 'Old', /not UTF-8/);
  expect(exact.Fine.text).toContain('Thread.sleep(1);');
});
