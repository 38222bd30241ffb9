// Programs in the Java of version 25 print the same as their ports.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { need } from '../../../test/support/needs.js';
import { studentEnv } from '../../../test/support/programs.js';
import { findCourse } from '../src/course/find.js';
import { typeCourse } from '../src/translate.js';
import { folderWith, translated, typeErrorsIn, written } from './support.js';

const PROGRAMS = {
  Compact: `import java.util.function.*;

// Greets.
int count = 5;
record Pair(int a, double b) {}

void main() {
    IO.println("Hello, " + IO.readln("Name? "));
    IO.println(List.of(new Pair(twice(4), 1)) + " " + IO.readln());
}

int twice(int x) { return 2 * x + count++; }
`,
  UsesThis:
    'public String toString() { return "me"; }\nvoid main(String[] args) { IO.println(this + " " + args.length); }',
  Instance: 'public class Instance { int n = 2; void main() { IO.println(n); } }',
  Both: 'public class Both { static void main() { IO.println("none"); } void main(String[] args) { IO.println("args"); } }',
  Early: `import module java.base;
public class Early {
    static class Base { Base(int n) { IO.println(n); } }
    static class Checked extends Base { Checked(int n) { if (n < 0) n = 0; IO.print("n: "); super(2 * n); } }
    static void main() { new Checked(-1); new Checked(3); Map.of("a", 1).forEach((_, v) -> IO.println(v)); }
}`,
};

const sources = () =>
  folderWith(Object.fromEntries(Object.entries(PROGRAMS).map(([name, text]) => [`${name}.java`, text])));

test('compact files, every kind of main, IO, module imports and statements before super', async (context) => {
  const java = path.join(need(context, process.env.JAVA25_HOME, 'JDK 25 in JAVA25_HOME'), 'bin/java');
  const folder = sources();
  const course = await typeCourse(findCourse([folder]), java);
  const all = await translated(course);
  expect(Object.values(all).flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
  expect(all.Compact.text).toContain('// Greets.\nlet count = 5;');
  const ports = await written(course);
  const options = { input: 'class\n', encoding: 'utf8', env: studentEnv() };
  for (const name of Object.keys(PROGRAMS)) {
    const expected = execFileSync(java, [`${name}.java`], { ...options, cwd: folder });
    expect(
      execFileSync(process.execPath, ['--import', 'tsx', `${name}.ts`], { ...options, cwd: ports }),
      name,
    ).toBe(expected);
  }
  expect(typeErrorsIn(ports)).toBe('');
}, 600_000);

test('a JDK that is too old is named as the cause', async (context) => {
  const java = path.join(need(context, process.env.JAVA17_HOME, 'JDK 17 in JAVA17_HOME'), 'bin/java');
  const all = await translated(await typeCourse(findCourse([sources()]), java));
  for (const name of ['Compact', 'Instance', 'Early'])
    expect(all[name].refusal.advice, name).toContain('install JDK 25');
});
