// The JUnit classes in suites/ become vitest files that pass and fail as they do under the real JUnit.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { need } from '../../../test/support/needs.js';
import { REPO, studentEnv } from '../../../test/support/programs.js';
import { folderWith, translated, typed, typeErrorsIn, written } from './support.js';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const SUITES = ['OldTest', 'FourTest', 'FiveTest'];
const DEBIAN_JARS = '/usr/share/java';
const JARS =
  /^(junit4|junit-(jupiter-(api|engine|params)|platform-(commons|engine|launcher)|vintage-engine)|assertj-core|hamcrest|opentest4j|apiguardian-api|univocity-parsers|byte-buddy)\.jar$/;

function underJUnit(context) {
  need(
    context,
    fs.existsSync(`${DEBIAN_JARS}/junit-vintage-engine.jar`) &&
      fs.existsSync(`${DEBIAN_JARS}/assertj-core.jar`),
    "Debian's junit5 and libassertj-core-java",
  );
  const jars = fs.readdirSync(DEBIAN_JARS).filter((name) => JARS.test(name));
  const classes = folderWith({});
  const classPath = [classes, ...jars.map((name) => path.join(DEBIAN_JARS, name))].join(path.delimiter);
  const sources = [
    here('RunSuites.java'),
    ...['Account', ...SUITES].map((name) => here(`suites/${name}.java`)),
  ];
  execFileSync('javac', ['-nowarn', '-cp', classPath, '-d', classes, ...sources], { stdio: 'pipe' });
  return execFileSync('java', ['-cp', classPath, 'RunSuites', ...SUITES], { encoding: 'utf8' })
    .trim()
    .split('\n');
}

function underVitest(folder) {
  const modules = path.join(folder, 'node_modules');
  fs.symlinkSync(path.join(REPO, 'node_modules/vitest'), path.join(modules, 'vitest'), 'junction');
  const options = ['--reporter=json', '--outputFile=results.json', '--maxWorkers=1', '--testTimeout=120000'];
  spawnSync(process.execPath, [path.join(modules, 'vitest/vitest.mjs'), 'run', ...options], {
    cwd: folder,
    env: studentEnv(),
  });
  const { testResults } = JSON.parse(fs.readFileSync(path.join(folder, 'results.json'), 'utf8'));
  return testResults.flatMap(({ name, assertionResults }) =>
    assertionResults.map(
      ({ title, status }) => `${path.basename(name, '.test.ts')}: ${title.replace(/ \(.*/, '')} ${status}`,
    ),
  );
}

test('each test passes, fails or is skipped as under JUnit', async (context) => {
  const course = await typed(context, here('suites'));
  const expected = underJUnit(context);
  const all = await translated(course);
  expect(Object.values(all).flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
  const folder = await written(course);
  expect(underVitest(folder).sort()).toEqual(expected.sort());
  expect(expected.filter((line) => line.endsWith('failed')).length).toBeGreaterThan(15);
  expect(typeErrorsIn(folder)).toBe('');
  expect(all.OldTest.text).toBe(`import { assertEquals, fail } from '@course/stdlib/jdk';
import { beforeEach, test } from 'vitest';
import { Account } from './Account.ts';

let account: Account;

beforeEach(() => {
  account = new Account();
});

test('testStartsEmpty', () => {
  assertEquals(0, account.count());
});
test('testFailsOnText', () => {
  assertEquals('a', 'b', 'the text');
});
test('testFailsByHand', () => {
  fail('always');
});
`);
}, 900_000);
