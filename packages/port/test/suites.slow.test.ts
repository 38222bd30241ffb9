// The JUnit classes in suites/ become vitest files that pass and fail as they do under the real JUnit.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { need, needProgram } from '../../../test/support/needs.js';
import { REPO, studentEnv } from '../../../test/support/programs.js';
import { folderWith, runPort, translated, typed, typeErrorsIn, written } from './support.js';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const DEBIAN_JARS = '/usr/share/java';
const JARS =
  /^(junit4|junit-(jupiter-(api|engine|params)|platform-(commons|engine|launcher))|assertj-core|hamcrest|opentest4j|apiguardian-api|univocity-parsers|byte-buddy)\.jar$/;

function addJars(context, folder) {
  const hasJars = ['junit-jupiter-api.jar', 'assertj-core.jar'].every((name) =>
    fs.existsSync(path.join(DEBIAN_JARS, name)),
  );
  need(context, hasJars, "Debian's junit5 and libassertj-core-java");
  fs.mkdirSync(path.join(folder, 'lib'));
  for (const name of fs.readdirSync(DEBIAN_JARS).filter((each) => JARS.test(each)))
    fs.copyFileSync(path.join(DEBIAN_JARS, name), path.join(folder, 'lib', name));
}

function findingsIn(folder) {
  const { results } = JSON.parse(fs.readFileSync(path.join(folder, 'out/checks/results.json'), 'utf8'));
  return Object.fromEntries(
    results.map(({ finding }) => [path.basename(finding.names.java, '.java'), finding]),
  );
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

test('each test passes, fails or is skipped as under JUnit, in the checks and in vitest itself', async (context) => {
  const course = await typed(context, here('suites'));
  const home = folderWith({});
  fs.cpSync(here('suites'), path.join(home, 'java'), { recursive: true });
  addJars(context, path.join(home, 'java'));
  await runPort(['java', '--out', 'out'], home);
  const findings = findingsIn(home);
  const expected = ['OldTest', 'FourTest', 'FiveTest'].flatMap((suite) => {
    expect(findings[suite].verdict, findings[suite].difference?.text ?? findings[suite].summary).toBe('same');
    return findings[suite].runs.map(
      ({ name, remark }) =>
        `${suite}: ${name.replace(/ \(.*/, '')} ${/passed|failed|skipped/.exec(remark)[0]}`,
    );
  });
  const all = await translated(course);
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

test('the checks say when there are no jars, and find a test whose port ends otherwise', async (context) => {
  needProgram(context, 'javac');
  const home = folderWith({
    'java/src/main/java/shop/Till.java':
      'package shop; class Till { static int twice(int n) { return 2 * n; } }',
    'java/src/test/java/shop/TillTest.java': `package shop;
      import org.junit.Test;
      import static org.junit.Assert.*;
      public class TillTest {
        @Test public void doubles() { assertEquals(6, Till.twice(3)); }
        @Test public void keepsZero() { assertEquals(0, java.util.Optional.of(0).map(this::twice).get() + 0); }
        int twice(int n) { return Till.twice(n); }
        public static void main(String[] args) { some.course.TestRunner.runTests(TillTest.class); }
      }`,
  });
  const check = async () => {
    await runPort(['java', '--out', 'out'], home);
    return findingsIn(home).TillTest;
  };
  expect(await check()).toMatchObject({
    verdict: 'not checked',
    summary: expect.stringContaining('Put junit-4.13.2.jar'),
  });

  addJars(context, path.join(home, 'java'));
  const port = path.join(home, 'out/src/main/java/shop/Till.ts');
  fs.writeFileSync(port, fs.readFileSync(port, 'utf8').replace('2 * n', '3 * n'));
  const finding = await check();
  expect(finding).toMatchObject({ verdict: 'different', summary: 'on 1 of 2 tests' });
  expect(finding.difference.text).toMatch(
    /^TillTest.java:5: It passed under JUnit, but its port failed.\n.*6.*9/s,
  );
}, 900_000);
