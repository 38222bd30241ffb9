// JUnit, AssertJ and Hamcrest as javac sees them. Their jars are never needed.
import { readFileSync } from 'node:fs';
import { packageFile } from '../paths.js';
import { blanked } from './annotations.js';
import type { SourceFile } from './tree.js';
import { LIBRARY_FILE } from './types.js';

export const NAMES_TEST_FRAMEWORK = /\b(org\.(junit|assertj|hamcrest)|junit\.framework)\./;
const IMPORTS = 'import java.util.function.*; import org.junit.jupiter.api.function.*;';

/** A `main` that only starts some runner of tests, and JUnit 3's `suite()` of a class's own tests. */
const LAUNCHERS = [
  /public\s+static\s+void\s+main\s*\([^)]*\)\s*\{[^;{}]*\b(runTests|runClasses|TestRunner\.run|JUnitCore\.main)\s*\([^;{}]*;\s*\}/,
  /public\s+static\s+[\w.]*Test\s+suite\s*\(\)\s*\{\s*return\s+new\s+[\w.]+\(\s*\w+\.class\s*\);\s*\}/,
];

/** vitest does their job, and they often need a jar of the course's own. */
export function withoutLaunchers(text: string): string {
  if (!NAMES_TEST_FRAMEWORK.test(text)) return text;
  return LAUNCHERS.reduce((rest, launcher) => rest.replace(launcher, blanked), text);
}

function expanded(line: string): string[] {
  const [whole, choices, following] = /«(.*?)»([^«]*)/.exec(line) ?? [];
  if (!whole) return [line];
  return choices
    .split('|')
    .flatMap((choice) => expanded(line.replace(whole, choice + following.replaceAll('¶', choice))));
}

export function testFrameworkFiles(): SourceFile[] {
  const members = new Map<string, string[]>();
  for (const block of readFileSync(packageFile('java/junit.txt'), 'utf8')
    .split(/^(?=[@a-z])/m)
    .slice(1)) {
    const [heading, ...lines] = block.trim().split(/\r?\n/);
    for (const each of expanded(heading))
      members.set(each, [...(members.get(each) ?? []), ...lines.flatMap(expanded)]);
  }
  return [...members].map(([heading, lines]) => {
    const [, kind, home, name] = /^(\S+) (.*)\.(.*)$/.exec(heading) as string[];
    const body = lines.map((line) =>
      kind === 'class' ? `public ${line.replace(/;$/, ' { throw null; }')}` : line,
    );
    // A subclass may override these as protected.
    const text = `package ${home}; ${IMPORTS} public ${kind} ${name} {${body.join('\n').replace(/public +(?=void (setUp|tearDown))/g, 'protected ')}}`;
    return { name: `${LIBRARY_FILE}${home}.${name}`, text, classes: [] };
  });
}
