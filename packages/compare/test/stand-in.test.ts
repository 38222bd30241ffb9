// The stand-in's source keeps up with the library's tables. stand-in.slow.test.ts runs it.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { EDITIONS, OBSERVED_CALLS } from '@course/stdlib/tools';
import { expect, test } from 'vitest';

const [HELPERS, CLASSES] = ['standin', 'edu/princeton/cs/algs4'].map((name) =>
  path.join(import.meta.dirname, '../java', name),
);

test('the stand-in follows every trait in the library’s table of editions', () => {
  const code = [HELPERS, CLASSES]
    .flatMap((folder) => readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8')))
    .join('');
  expect(Object.keys(EDITIONS['2025']).filter((trait) => !code.includes(`"${trait}"`))).toEqual([]);
});

// The harness would not trace a method that a class inherits.
test.for(Object.keys(OBSERVED_CALLS).filter((name) => !['Math', 'Thread'].includes(name)))(
  'the stand-in’s %s declares each traced method itself',
  (name) => {
    const code = readFileSync(path.join(CLASSES, `${name}.java`), 'utf8');
    const declared = [...code.matchAll(/^ {4}public [^(=]* (\w+)\(/gm)].map(([, method]) => method);
    expect(
      Object.values(OBSERVED_CALLS[name])
        .flat()
        .filter((method) => !declared.includes(method)),
    ).toEqual([]);
  },
);
