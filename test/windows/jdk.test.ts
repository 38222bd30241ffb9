// The teacher's commands, on the Windows build of the JDK.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeProgram } from '../support/programs.js';
import { command, exerciseFolder, runNode, TSX } from './wine.js';

// Each of these starts several JVMs, which are slow under Wine.
vi.setConfig({ testTimeout: 300_000 });

const javaClass = (name, body) =>
  `public class ${name} { public static void main(String[] args) { ${body} } }`;

function compare(java, ts, ...args) {
  const folder = exerciseFolder();
  writeFileSync(path.join(folder, 'Pair.java'), javaClass('Pair', java));
  writeProgram(folder, ts, 'Pair.ts');
  return runNode([command('stdlib-compare'), 'Pair.java', 'Pair.ts', ...args], { folder, input: 'π\r\n' });
}

test('a right port is the same in its lines, its file and its picture', async () => {
  const body = `
    StdOut.println("café " + StdIn.readLine());
    StdOut.printf("%d%n", StdRandom.uniformInt(100));
    new Out("out.txt").println("é");
    StdDraw.filledCircle(0.5, 0.5, 0.25);`;
  const { status, stdout, stderr } = await compare(
    `${body} System.out.println(args[0]);`,
    `${body} console.log(process.argv[2]);`,
    'é',
    '--timeout',
    '100',
  );
  expect(status, stdout + stderr).toBe(0);
  for (const part of ['output', 'calls', 'picture', 'files']) expect(stdout).toMatch(new RegExp(`✓ ${part}`));
});

test("Java's calls are kept when it runs out of time", async () => {
  const { status, stdout, stderr } = await compare(
    'StdDraw.line(0, 0, 1, 1); while (true);',
    'StdDraw.line(0, 0, 1, 0.5);',
    '--timeout',
    '20',
  );
  expect(status, stdout + stderr).toBe(1);
  expect(stdout).toContain('line(0.0, 0.0, 1.0, 1.0)');
});

test('stdlib-port translates a program as Notepad saves it, and the port prints what Java would', async () => {
  const folder = exerciseFolder();
  const body =
    '\r\n// The mean, in euros: €\r\nint sum = StdIn.readInt() + StdIn.readInt();\r\nStdOut.println("π " + sum / 2 + " " + sum / 1.0);\r\n';
  writeFileSync(path.join(folder, 'Mean.java'), `\ufeff${javaClass('Mean', body)}`);
  const ported = await runNode([command('stdlib-port'), 'Mean.java', '--out', 'new course'], { folder });
  expect(ported.status, ported.stdout + ported.stderr).toBe(0);
  expect(readFileSync(path.join(folder, 'new course/Mean.ts'), 'utf8')).toContain(
    '// The mean, in euros: €\n',
  );
  const result = await runNode([TSX, 'new course\\Mean.ts'], { folder, input: '3 4' });
  expect(result).toMatchObject({ status: 0, stdout: 'π 3 7.0\r\n', stderr: '' });
});
