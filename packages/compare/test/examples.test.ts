import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { REPO } from '../../../test/support/programs.js';
import { runTool } from './support/tool.js';

const EXAMPLES = path.join(REPO, 'examples');
const NAMES = readdirSync(EXAMPLES).flatMap((file) => file.match(/^(\w+)\.ts$/)?.[1] ?? []);

test.for(NAMES)(
  '%s agrees with its original in every scenario',
  { timeout: 300_000 },
  async (name, context) => {
    needProgram(context, 'javac');
    const { status, said } = await runTool([name]);
    expect(said).toMatch(/1 of 1 pair and (\d+) of \1 scenarios agree/);
    expect(said).not.toContain('crashed');
    expect(status).toBe(0);
  },
);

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
