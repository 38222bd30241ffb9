// What `stdlib-web --course` publishes and refuses, and that the browser's compiler agrees with the native one.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { instantiateWasm } from 'typescript-7/wasm';
import { expect, test } from 'vitest';
import { formatMistake } from '../../packages/run/src/index.js';
import { BEFORE_RUNNING, TRANSLATED } from '../../packages/run/test/mistakes.js';
import { markedLine } from '../../packages/run/test/support.js';
import { newService } from '../../packages/web/src/editor/checker/service.js';
import { assetsOf, COURSE, filesOf, siteOf, writeCourse } from '../../packages/web/test/editor/courses.js';
import { stdlibWeb } from '../../packages/web/test/support.js';
import { REPO, scratchFolder, writeProgram } from '../support/programs.js';

const SLOW = { timeout: 600_000 };

/** An asset's text, and all that is in it if it is a zip. */
function textsIn(text) {
  const bytes = Buffer.from(text, 'base64');
  const inside = bytes.subarray(0, 2).toString() === 'PK' ? Object.values(unzipSync(bytes)) : [bytes];
  return [text, ...inside.map((each) => Buffer.from(each).toString())];
}

test('a site has no model, no hidden test and no neighbouring file', SLOW, async () => {
  const { site, stdout } = await siteOf(COURSE);
  const texts = [
    ...[...assetsOf(site).values()].flatMap(textsIn),
    readFileSync(path.join(site, 'index.html'), 'utf8'),
  ];
  expect(texts.some((text) => text.includes('Two numbers'))).toBe(true);
  expect(texts.filter((text) => /SECRET|20 7 13/.test(text))).toEqual([]);
  expect(stdout).toContain(
    'Adding: handout.md, Sum.ts, the visible tests\n  Sketch: Sketch.ts\n  Greet: Greet.ts, name.txt\n',
  );
});

test.for([
  [{ 'examples/Copy.ts': COURSE['week1/Sum.ts'] }, 'Copy.ts is the model solution of Adding'],
  [{ 'examples/Peek.ts': "import '../week1/Sum.ts';" }, 'To publish that, move it'],
  [{ 'week1/handout.md': '![](Sum.ts)' }, 'not an image in its folder'],
  [{ 'week1/assignment.json': '{}' }, 'assignment.json'],
])('a course with %j is refused, and nothing is written', SLOW, async ([files, words]) => {
  const folder = writeCourse({ ...COURSE, ...files });
  const { status, stderr } = await stdlibWeb(folder, ['--course', '.', '--out', 'site']);
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
  expect([/\n +at /.test(stderr), existsSync(path.join(folder, 'site'))]).toEqual([false, false]);
});

test('with no folder it makes a playground', SLOW, async () => {
  const site = path.join(scratchFolder(), 'site');
  const { status, stdout, stderr } = await stdlibWeb(REPO, ['--course', '--out', site]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('\n  Sketch: Sketch.ts');
  expect(stdout).toContain('\n  NBody: more/NBody.ts, assets/orbit.mid, more/planets.txt');
});

test(
  "the editor's checker stops each of stdlib-run's mistakes at the same line, in the same words",
  SLOW,
  async () => {
    const files = filesOf((await siteOf(COURSE)).site);
    const unpacked = (name) =>
      gunzipSync(
        readFileSync(files.find((file) => path.basename(file).startsWith(name) && file.endsWith('.bin'))),
      );
    const instance = await instantiateWasm(await WebAssembly.compile(unpacked('typescript-')));
    const service = newService(instance, JSON.parse(unpacked('types-')));
    const folder = scratchFolder();
    for (const [body, words] of [...Object.values(BEFORE_RUNNING), ...Object.entries(TRANSLATED)]) {
      const [first] = service.check(
        new Map([['A.ts', readFileSync(writeProgram(folder, body, 'A.ts'), 'utf8')]]),
        'A.ts',
      );
      expect
        .soft([first?.place.line, first && formatMistake(first)], body)
        .toEqual([markedLine(body), expect.stringContaining(words)]);
    }
    const [refused] = service.check(
      new Map([['A.ts', "import fs from 'node:fs';\nfs.rmSync('a');"]]),
      'A.ts',
    );
    expect(refused.message).toBe('node:fs cannot work on a web page.');
  },
);
