import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { REPO, scratchFolder } from '../../../../test/support/programs.js';
import { runPort } from '../support.js';

test('the seven originals translate, and pass all their scenarios', { timeout: 900_000 }, async (context) => {
  needProgram(context, 'javac');
  const out = scratchFolder();
  const { status, stdout } = await runPort(
    ['examples/java', '--out', out, '--scenarios', 'examples/scenarios.json'],
    REPO,
  );
  expect(stdout).toContain('7 same, 0 partly checked, 0 different, 0 not checked, 0 refused');
  expect(stdout).not.toContain('could not be judged');
  expect(status).toBe(0);

  const originals = readdirSync(path.join(REPO, 'examples/java'));
  const names = (file) =>
    JSON.parse(readFileSync(file, 'utf8'))
      .filter(({ java }) => originals.includes(path.basename(java)))
      .flatMap(({ java, scenarios }) => scenarios.map(({ name }) => `${path.basename(java)}: ${name}`));
  const given = names(path.join(REPO, 'examples/scenarios.json'));
  expect(given.length).toBeGreaterThan(30);
  expect(names(path.join(out, 'checks/scenarios.json'))).toEqual(expect.arrayContaining(given));
});
