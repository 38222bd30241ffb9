import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { compare, folderWith, pairOf } from './support/tool.js';

// Like a real one, this course library opens a Swing window, really sleeps, and needs a sound card.
const COURSE = {
  'StdDraw.java': `import java.awt.*; import java.awt.image.*; import javax.swing.*;
    public class StdDraw {
      static BufferedImage image = new BufferedImage(1024, 1024, BufferedImage.TYPE_INT_RGB);
      static Graphics2D pen = image.createGraphics();
      static JFrame window = new JFrame("course");
      static {
        JMenuItem item = new JMenuItem("Save");
        item.setAccelerator(KeyStroke.getKeyStroke('S', Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()));
        item.addActionListener(event -> new FileDialog(window, "Save").setVisible(true));
        window.setJMenuBar(new JMenuBar()); window.getJMenuBar().add(item);
        window.setContentPane(new JLabel(new ImageIcon(image)));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE); window.pack(); window.setVisible(true);
        pen.fillRect(0, 0, 1024, 1024); pen.setColor(Color.BLACK);
      }
      public static void filledSquare(double x, double y, double r) {
        pen.fillRect((int) (1024 * (x - r)), (int) (1024 * (1 - y - r)), (int) (2048 * r), (int) (2048 * r));
      }
      public static void show() { window.repaint(); }
      public static void pause(int t) throws Exception { Thread.sleep(t); }
      public static void save(String name) throws Exception { javax.imageio.ImageIO.write(image, "png", new java.io.File(name)); }
    }`,
  'StdRandom.java': `public class StdRandom {
      static java.util.Random source = new java.util.Random();
      public static void setSeed(long seed) { source = new java.util.Random(seed); }
      public static double uniform() { return source.nextDouble(); } }`,
  'StdOut.java':
    'public class StdOut { public static void println(Object x) { System.out.println(x.equals("who") ? "course" : x); } }',
  'StdAudio.java':
    'public class StdAudio { public static void play(double x) { throw new Error("no line"); } }',
};

test('--stdlib runs Java on the course’s own jar, with no display, and says so', async (context) => {
  const javac = needProgram(context, 'javac');
  const cwd = folderWith(COURSE);
  execFileSync(javac, ['-d', 'classes', ...Object.keys(COURSE)], { cwd });
  execFileSync(needProgram(context, 'jar'), ['cf', 'course.jar', '-C', 'classes', '.'], { cwd });
  const options = ['--stdlib', path.join(cwd, 'course.jar'), '--frames', '3'];
  const body = `StdOut.println(Math.random()); StdOut.println(StdRandom.uniform()); StdAudio.play(0.5);
    for (var x = 0.125; ; x += 0.125) { StdDraw.filledSquare(x, 0.5, 0.125); StdDraw.show(); StdDraw.pause(600000); }`;

  const same = await compare(context, pairOf(body, body), options);
  expect(same.said).toMatch(/✓ output +2 lines[\s\S]*✓ picture[\s\S]*the course's own library, course.jar/);
  expect(same.status).toBe(0);

  const marked = `StdOut.println("who"); ${body}`;
  const different = await compare(context, pairOf(marked, marked.replace('x, 0.5', 'x, 0.25')), options);
  expect(different.said).toMatch(/✗ picture[\s\S]*Dots.java:3 "course\\n"/);
  expect(different.status).toBe(1);
});
