// Each port reads like its original. That they agree in every scenario is checked by `npm run compare`, which CI runs.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

const EXAMPLES = path.join(REPO, 'examples');
const NAMES = readdirSync(EXAMPLES).flatMap((file) => file.match(/^(\w+)\.ts$/)?.[1] ?? []);

test.for(NAMES)('%s has the constants, functions and comments of its original, in order', (name) => {
  const outline = (file, declaration) => {
    // The header says how to run the program, which differs.
    const lines = readFileSync(path.join(EXAMPLES, file), 'utf8')
      .split('\n')
      .filter((line) => !line.startsWith('//   '));
    return lines.flatMap((line) =>
      [line.match(declaration)?.[1] ?? [], line.match(/(\/\/|\/\*\*) .*/)?.[0] ?? []].flat(),
    );
  };
  const original = outline(`java/${name}.java`, /^ {4}(?:public )?static .*?(\w+)(?: =|\()/);
  expect(original).toContain('main');
  expect(outline(`${name}.ts`, /^(?:export )?(?:const|function) (\w+)/)).toEqual(original);
});
