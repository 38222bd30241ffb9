// JUnit, AssertJ and Hamcrest as javac sees them. Their jars are never needed.
import { readFileSync } from 'node:fs';
import { packageFile } from '../paths.js';
import type { SourceFile } from './tree.js';
import { LIBRARY_FILE } from './types.js';

export const NAMES_TEST_FRAMEWORK = /\b(org\.(junit|assertj|hamcrest)|junit\.framework)\./;
const IMPORTS = 'import java.util.function.*; import org.junit.jupiter.api.function.*;';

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
