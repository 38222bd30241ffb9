// The teacher's commands, on the Windows build of the JDK.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeProgram } from '../support/programs.js';
import { command, exerciseFolder, runNode } from './wine.js';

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
  );
  expect(status, stdout + stderr).toBe(0);
  for (const part of ['output', 'calls', 'picture', 'files']) expect(stdout).toMatch(new RegExp(`✓ ${part}`));
});
