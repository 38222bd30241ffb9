import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RECORDINGS, run, scratchFolder } from '../../../../test/support/programs.js';
import { drawingsOfEditions, expectEditionsPicture } from '../../../../test/support/recordings.js';

test.for(drawingsOfEditions())('does what the $edition jar did: $name', async (recording) => {
  const { body, edition, stdout, picture } = recording;
  const folder = scratchFolder();
  symlinkSync(path.join(RECORDINGS, 'inputs'), path.join(folder, 'inputs'), 'junction');
  const result = await run(body, { folder, env: { STDLIB_EDITION: edition } });
  expect(result).toMatchObject({ status: 0, stdout });
  if (picture) expectEditionsPicture(recording, path.join(folder, 'out.png'));
});

/** Runs a program one folder below a package.json. */
function runInCourse(manifest, env) {
  const folder = scratchFolder();
  mkdirSync(path.join(folder, 'week1'));
  writeFileSync(path.join(folder, 'package.json'), manifest);
  return run('console.log(StdDraw.GREEN.getGreen());', { folder, name: 'week1/Program.mjs', env });
}

test.for([
  ['names it', '{ "stdlib": { "edition": "2020" } }', {}, '255\n'],
  ['names it as a number, after a byte-order mark', '\ufeff{ "stdlib": { "edition": 2016 } }', {}, '255\n'],
  ['names none', '{}', {}, '128\n'],
  ['is overruled', '{ "stdlib": { "edition": "2020" } }', { STDLIB_EDITION: '2025' }, '128\n'],
])("the edition is right when the course's package.json %s", async ([, manifest, env, green]) => {
  expect((await runInCourse(manifest, env)).stdout).toBe(green);
});

test('an unknown edition in package.json is refused, with the file and the choices', async () => {
  const { stderr } = await runInCourse('{ "stdlib": { "edition": "2019" } }');
  expect(stderr).toMatch(/package\.json: "stdlib" must look like .* 2025, 2020, 2016 or classic, but it is/);
});

test('an old edition says once that it left out a shape, and still refuses a missing argument', async () => {
  const body = 'StdDraw.point(0 / 0, 0); StdDraw.point(0 / 0, 1); StdDraw.point(0);';
  const { stderr } = await run(body, { env: { STDLIB_EDITION: '2016' } });
  expect(stderr).toMatch(
    /^StdDraw.point was given NaN, so it drew nothing.\nIllegalArgumentException.* y must/,
  );
});

test('the old editions draw nothing on an empty scale, and go on', async () => {
  const body = `StdDraw.setYscale(0, 0); StdDraw.filledCircle(0, 0, 1); StdOut.print('on');`;
  expect(await run(body, { env: { STDLIB_EDITION: '2016' } })).toMatchObject({
    stdout: 'on',
    stderr: expect.stringContaining(
      "StdDraw.filledCircle drew nothing, since a scale's min and max are equal.",
    ),
  });
  expect((await run(body)).stderr).toContain('min and max must differ');
});

const SHARED = 'BLACK BLUE CYAN DARK_GRAY GRAY LIGHT_GRAY MAGENTA ORANGE PINK RED WHITE YELLOW'.split(' ');

test.for(['classic', '2016', '2020', '2025'])(
  "in the edition %s, the named colours are Color's own objects where the jar's are",
  async (edition) => {
    const { stdout } = await run(
      `const own = Object.values(Color);
      for (const owner of [StdDraw, Draw])
        console.log(Object.keys(StdDraw).filter((name) => own.includes(owner[name])).sort().join());
      console.log(StdDraw.getPenColor() === StdDraw.BLACK, new Draw().getBackgroundColor() === Draw.WHITE);`,
      { env: { STDLIB_EDITION: edition } },
    );
    const names = [...SHARED, ...(edition === '2025' ? [] : ['GREEN'])].sort().join();
    expect(stdout).toBe(`${names}\n${names}\ntrue true\n`);
  },
);
