// One made-up class, as each platform would hand it over.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ENDLESS, ILL_TYPED, peakDesk, RIGHT, SLOW, WRONG, zip } from './support.js';

const PROJECT = zip({
  '__MACOSX/hw/._inner.zip': 'litter',
  'hw/node_modules/thing/Peak.ts': WRONG,
  'hw/inner.zip': zip({ 'src/peak.TS': RIGHT, 'src/notes.pdf': '' }),
});
/** Each student's attempts, oldest first, and the marks that they should get. */
const CLASS = [
  ['right', [{ 'Peak.ts': RIGHT }], 3],
  ['late', [{ 'Peak.ts': RIGHT }], 3],
  ['resubmitted', [{ 'Peak.ts': WRONG }, { 'Peak-1.ts': RIGHT }], 3],
  ['zipped', [{ 'project.zip': PROJECT }], 3],
  ['wrong', [{ 'Peak.ts': WRONG }], 2],
  ['illtyped', [{ 'Peak.ts': ILL_TYPED }], 0],
  ['empty', [{ 'Peak.ts': '' }], 0],
  ['misnamed', [{ 'Peak.java': RIGHT }], 0],
  ['endless', [{ 'Peak.ts': ENDLESS }], 0],
  ['escaping', [{ 'work.zip': zip({ '../Peak.ts': RIGHT }) }], undefined],
];

/** The name of a file in each download. Where a platform keeps only the last attempt, the others have none. */
const LAYOUTS = {
  canvas: ({ label, id, attempt, name }) =>
    `${label}${label === 'late' ? '_LATE' : ''}_${id}_${9999 + attempt}_${name}`,
  moodle: ({ label, id, isLast, name }) => isLast && `${label}_${id}_assignsubmission_file/${name}`,
  blackboard: ({ label, attempt, name }) => `Peak_${label}_attempt_2026-10-0${attempt + 1}-09-00-00_${name}`,
  brightspace: ({ label, id, attempt, name }) =>
    `${id}-88 - ${label} - Oct ${9 + attempt}, 2026 905 AM - ${name}`,
  gradescope: ({ id, isLast, name }) => isLast && `assignment_5_export/submission_${id}/${name}`,
  folders: ({ label, isLast, name }) => isLast && `${label}/${name}`,
};
const METADATA = CLASS.map(
  ([label], i) => `submission_${100 + i}:\n  :submitters:\n  - :name: ${label}\n    :sid: '${i}'\n`,
);
const OWN_FILES = {
  brightspace: { 'index.html': '' },
  gradescope: { 'assignment_5_export/submission_metadata.yml': METADATA.join('') },
};
const IMPORTED = { canvas: 'wrong,104,,2', moodle: 'Participant 104,wrong,2,-', blackboard: 'wrong,2' };

test.for(Object.keys(LAYOUTS))('a class gets the right marks in the layout %s', SLOW, async (platform) => {
  const files = CLASS.flatMap(([label, attempts], i) =>
    attempts.flatMap((handed, attempt) =>
      Object.entries(handed).map(([name, content]) => [
        LAYOUTS[platform]({ label, id: 100 + i, attempt, isLast: attempt === attempts.length - 1, name }),
        content,
      ]),
    ),
  );
  const stray = platform === 'gradescope' ? 'assignment_5_export/stray.ts' : 'stray.ts';
  const download = zip({
    ...Object.fromEntries(files.filter(([name]) => name)),
    ...OWN_FILES[platform],
    [stray]: RIGHT,
  });
  const { folder, scores, rows, read, text } = peakDesk(
    { 'download.zip': download },
    { defaults: { timeout: 2 } },
  );

  expect(await scores('peak', 'download.zip')).toStrictEqual(
    Object.fromEntries(CLASS.map(([label, , score]) => [label, score])),
  );
  expect(
    rows()
      .filter(({ late }) => late)
      .map(({ student }) => student),
  ).toEqual(platform === 'canvas' ? ['late'] : []);
  if (IMPORTED[platform]) expect(read(`out/${platform}.csv`).split('\r\n')).toContain(IMPORTED[platform]);
  expect(text('out/index.html')).toContain('stray.ts belongs to no student');

  const pages = readdirSync(path.join(folder, 'out/feedback'));
  const pageOf = (label) => text(`out/feedback/${pages.find((page) => page.startsWith(label))}`);
  expect(pageOf('illtyped')).toMatch(/Peak\.ts:2:7: .*\n +2 \| const best: string/);
  expect(pageOf('endless')).toContain('still running after 2 s');
  expect(pageOf('misnamed')).toMatch(/Peak.ts was not handed in.*Not used: Peak.java/s);
  expect(pageOf('zipped')).toContain('Not used: project.zip/hw/inner.zip/src/notes.pdf');
  expect(pageOf('escaping')).toContain('leaves its folder');
  expect(pages).toHaveLength(CLASS.length);
  for (const page of pages)
    expect(text(`out/feedback/${page}`)).not.toMatch(
      /secret-name|7171|4242|model's own words|resubmitted.*illtyped/s,
    );
});
