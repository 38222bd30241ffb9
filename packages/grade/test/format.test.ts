import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPage } from '../../../test/support/manual.js';
import { packChecks, unpackChecks } from '../src/assignment/checks.js';
import { parseAssignment } from '../src/assignment/parse.js';

const parse = (text) => parseAssignment(text, 'a.json');
const withTest = (settings) => `{\n  "tests": [\n    { "program": "Peak.ts", ${settings} }\n  ]\n}`;

test('the least assignment names a program', () => {
  expect(parse('{ "tests": [{ "program": "Peak.ts" }] }').tests).toMatchObject([
    { name: 'Peak', args: [], points: 1, hidden: false, timeout: 10, memory: 384 },
  ]);
});

test('a test overrides the defaults, keeps the spelling of a number, and gets a name of its own', () => {
  const { tests } = parse(`{ // A comment
    "defaults": { "program": ".\\\\week1\\\\Pay.ts", "points": 3, "tolerance": { "numbers": 0.5 } },
    "tests": [{ "args": [13.00, "a b"] }, { "args": [13.00, "a b"], "points": 0, "tolerance": { "time": 9 } },],
  }`);
  expect(tests).toMatchObject([
    { program: 'week1/Pay.ts', name: 'week1/Pay 13.00 a b', args: ['13.00', 'a b'], points: 3 },
    { name: 'week1/Pay 13.00 a b (2)', points: 0, tolerance: { numbers: 0.5, time: 9 } },
  ]);
});

test.for([
  [withTest('"points": "2"'), 'a.json:3:39: tests[0].points must be a number, but it is "2".'],
  [withTest('"points": -1'), 'a.json:3:39: tests[0].points must be at least 0, but it is -1.'],
  [withTest('"pionts": 2'), 'a.json:3:39: tests[0].pionts is not a setting. There are name, vitest,'],
  [
    withTest('"tolerance": { "pixel": 1 }'),
    'tests[0].tolerance.pixel is not a setting. There are numbers, picture,',
  ],
  [withTest('"args": "3 9"'), 'tests[0].args must be a list in [ ], but it is "3 9".'],
  [withTest('"args": [null]'), 'tests[0].args[0] must be a number, or text in double quotes'],
  [withTest('"judge": ["picture"]'), 'tests[0].judge[0] must be "text" or "status"'],
  [withTest('"inputFile": "../x.txt"'), 'tests[0].inputFile must stay inside the folder'],
  [withTest('"input": "", "inputFile": "x"'), 'tests[0].inputFile does not go with "input"'],
  [withTest('"vitest": "a.test.ts"'), 'tests[0].program does not go with "vitest"'],
  [withTest('"points": 1, "points": 2'), 'a.json:3:42: "points" is given twice.'],
  [withTest('"points": 1 "seed": 2'), 'a.json:3:41: This is not JSON: comma expected.'],
  [withTest('“points”: 1'), 'a.json:3:29: Text in JSON needs plain double quotes'],
  ['{ "tests": [{ "program": "Peak.java" }] }', 'tests[0].program must end in .ts'],
  ['{ "tests": [{}] }', 'a.json:1:13: tests[0] needs "program" or "vitest".'],
  ['{ "tests": [] }', 'tests must not be empty.'],
  ['{}', 'a.json:1:1: tests is missing.'],
  ['[]', 'The file must be an object'],
  ['', 'This is not JSON'],
  ['{ "version": 2, "tests": 0 }', 'a.json:1:14: version is 2, which needs a newer stdlib-grade.'],
])('a mistake is named by its place: %s', ([text, message]) => {
  expect(() => parse(text)).toThrow(message);
});

test("the manual's assignments are right, and it names every setting of the schema", () => {
  const manual = readPage('grading.md') + readPage('assignments.md');
  const samples = [...manual.matchAll(/^```json\n(.*?)^```/gms)];
  expect(samples.map(([, text]) => parse(text).tests.length)).toEqual([1, 3]);

  const { properties } = JSON.parse(
    readFileSync(new URL('../dist/assignment.schema.json', import.meta.url), 'utf8'),
  );
  const ofTest = properties.tests.items.properties;
  const names = [properties, ofTest, ofTest.tolerance.properties].flatMap(Object.keys);
  expect(names.filter((name) => !manual.includes(`\`${name}\``) && !manual.includes(`"${name}"`))).toEqual(
    [],
  );
});

test('checks are stored whole, and those of a later version are refused', () => {
  const bytes = new Uint8Array([0, 255, 7]);
  const checks = {
    title: 'T',
    starter: new Map([['__proto__', bytes]]),
    tests: [{ input: bytes, data: new Map() }],
  };
  expect(unpackChecks(packChecks(checks), 'f')).toEqual({ version: 1, ...checks });
  expect(() => unpackChecks(packChecks({ ...checks, version: 2 }), 'f')).toThrow(
    'f needs a newer stdlib-grade',
  );
  expect(() => unpackChecks(bytes, 'f')).toThrow('f is damaged');
});
