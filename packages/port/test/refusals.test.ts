// What cannot be translated is refused with its place, its name and some advice. It stops nothing else.
import { expect, test } from 'vitest';
import { unchecked } from '../src/check/findings.js';
import { describeProblem } from '../src/problems.js';
import { rankedCauses } from '../src/report/wording.js';
import { folderWith, translated, typed } from './support.js';

const program = (name, statement) =>
  `import java.util.*;\nclass ${name} {\n  void run() throws Exception {\n    ${statement}\n  }\n}\n`;

const REFUSED = {
  Window: [
    'new javax.swing.JFrame("x").setVisible(true);',
    /JFrame belongs to windows and widgets .* StdDraw/,
  ],
  Panel: [
    'class Inner extends javax.swing.JPanel { String s = "a"; boolean b = s == s + ""; }',
    /JPanel belongs to windows/,
  ],
  Scene: ['javafx.stage.Stage stage;', /javafx\.stage belongs to JavaFX.* StdDraw/],
  Penn: ['PennDraw.circle(0.5, 0.5, 0.1);', /PennDraw belongs to Penn's drawing library.* Write StdDraw/],
  Paint: ['java.awt.Graphics g = null; g.drawLine(0, 0, 1, 1);', /Graphics belongs to Java's own graphics/],
  Runner: ['class Inner extends Thread {}', /java\.lang\.Thread belongs to threads/],
  Worker: ['new Thread(() -> {}).start();', /java\.lang\.Thread.* belongs to threads/],
  Locked: ['synchronized (this) { }', /synchronized is for threads/],
  Mirror: ['getClass().getMethod("run").invoke(this);', /belongs to reflection/],
  Rare: ['int kind = Character.getType(65);', /java\.lang\.Character\.getType has no translation/],
  Same: ['boolean b = "a" == new String("a");', /== on two strings asks whether they are one object/],
  Store: ['Object[] all = new String[1]; all[0] = 1;', /may really be a String\[\]/],
  Move: ['Object[] a = new String[1], b = { 1 }; a[0] = b[0];', /may really be a String\[\]/],
  Block: ['System.arraycopy(new Object[] { 1 }, 0, new String[1], 0, 1);', /may really be a String\[\]/],
  Copy: ['new HashMap<String, String>().clone();', /java\.util\.HashMap\.clone has no translation/],
  Abroad: [
    'String.format(Locale.GERMANY, "%f", 1.5);',
    /java\.util\.Locale belongs to text in other languages/,
  ],
  Added: ['StdStats.median(new int[1]);', /The library's StdStats has no such member/],
  Broken: ['int x = ;', /javac says: illegal start of expression\. Mend the Java/],
  Missing: ['Turtle turtle;', /cannot find symbol.*Turtle.*put its Java source in the course/],
  Client: ['new Window().run();', /It uses Window\.java, which could not be translated/],
  Indirect: ['new Broken().run();', /cannot find symbol.*Broken/],
};

test('each refusal names its line, in both modes', async (context) => {
  const statements = { ...REFUSED, Fine: ['Thread.sleep(1); getClass().getName();'] };
  const files = Object.entries(statements).map(([name, [statement]]) => [
    `${name}.java`,
    program(name, statement),
  ]);
  const course = await typed(context, folderWith(Object.fromEntries(files)));
  for (const mode of ['plain', 'exact']) {
    const all = await translated(course, { mode });
    for (const [name, [, pattern]] of Object.entries(REFUSED)) {
      expect(all[name].text, name).toBeUndefined();
      expect(describeProblem(all[name].refusal)).toMatch(new RegExp(`^${name}\\.java:4: `));
      expect(describeProblem(all[name].refusal)).toMatch(pattern);
    }
    expect(all.Fine.text).toContain('Thread.sleep(1);');
  }
});

test("a linter's annotations need no jar", async (context) => {
  const folder = folderWith({
    'Quiet.java': `import edu.umd.cs.findbugs.annotations.SuppressFBWarnings;
      import org.jetbrains.annotations.*;
      class Quiet { @SuppressFBWarnings("a)b") static @NotNull String say() { return "@NotNull"; } }`,
  });
  expect((await translated(await typed(context, folder))).Quiet.text).toContain("return '@NotNull';");
});

test('causes are ranked by the files that they stop, those that fall with another too', async (context) => {
  const files = {
    Window: REFUSED.Window[0],
    Client: REFUSED.Client[0],
    Panel: REFUSED.Panel[0],
    Rare: REFUSED.Rare[0],
    Worker: REFUSED.Worker[0],
    Locked: REFUSED.Locked[0],
  };
  const folder = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, code]) => [`${name}.java`, program(name, code)])),
  );
  const findings = Object.values(await translated(await typed(context, folder))).map(unchecked);
  expect(
    rankedCauses(findings).map(({ cause, findings }) => [cause, ...findings.map(({ names }) => names.java)]),
  ).toEqual([
    ['windows and widgets (Swing)', 'Panel.java', 'Window.java', 'Client.java'],
    ['threads', 'Locked.java', 'Worker.java'],
    ['java.lang.Character.getType', 'Rare.java'],
  ]);
});
