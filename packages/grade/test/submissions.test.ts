import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/programs.js';
import { Work } from '../src/marking/work.js';
import { readClass } from '../src/node/submissions/class.js';
import { unpack } from '../src/node/submissions/unpack.js';
import { writeTree, zip } from './support.js';

const text = (bytes) => Buffer.from(bytes).toString();
const zipped = (files, name = 'class.zip') =>
  path.join(writeTree(scratchFolder(), { [name]: zip(files) }), name);

/** For each student: the name, the id, and the text of the file that is taken as Peak.ts, or why there is none. */
async function taken(source) {
  const { submissions } = await readClass(source, []);
  const rows = [];
  for (const { students, items } of submissions) {
    const found = await unpack(items, 'Peak').then(
      ({ files }) => new Work(files, new Map(), []).find('Peak.ts'),
      (error) => error,
    );
    for (const { name, id } of students) rows.push([name, id, found.message ?? text(found.bytes)]);
  }
  return rows;
}

test.for([
  ['étudiant_a_11_900_2024_peak.zip', 'étudiant_a', '11'],
  ['student_01_late_12_901_work.zip', 'student_01', '12'],
  ['LATE_anon_xY3z_902_work.zip', 'anon_xY3z', 'xY3z'],
  ['Participant_13_assignsubmission_file_/work.zip', 'Participant 13', '13'],
  ['Student B_14_assignsubmission_file_my_work.zip', 'Student B', '14'],
  ['HW_1_userc_attempt_2026-01-02-03-04-05_my_work.zip', 'userc', 'userc'],
  ['15-77 - Student D-E - 5 October, 2026 1159 PM - my - work.zip', 'Student D-E', '15'],
  ['16-77 - Student F - Oct 5, 2026 905 AM/work.zip', 'Student F', '16'],
  ['assignment_1_export/submission_17/work.zip', 'submission_17', '17'],
  ['week1/student-g.zip', 'student-g', 'student-g'],
])('%s is the work of %s', async ([file, name, id]) => {
  expect(await taken(zipped({ [file]: zip({ 'Peak.ts': 'A' }) }))).toEqual([[name, id, 'A']]);
});

test("Blackboard's user names keep their _, by a receipt or by the zip's name", async () => {
  const attempt = (user) => `HW_1_${user}_attempt_2026-01-02-03-04-05`;
  const files = { [`${attempt('user_a')}_Peak.ts`]: 'A', [`${attempt('user_b')}_Peak.ts`]: 'B' };
  expect(await taken(zipped(files, 'gradebook_CS1_HW_1_2026-01-03-00-00-00.zip'))).toEqual([
    ['user_a', 'user_a', 'A'],
    ['user_b', 'user_b', 'B'],
  ]);
  const withReceipt = {
    ...files,
    [`${attempt('user_a')}.txt`]: 'Name: Student A (user_a)\r\nAssignment: HW_1\r\n',
  };
  expect(await taken(zipped(withReceipt))).toContainEqual(['Student A', 'user_a', 'A']);
});

test("Brightspace's attempts go by their dates, and are not guessed at if those cannot be read", async () => {
  const attempts = (...dates) =>
    zipped(Object.fromEntries(dates.map((date) => [`1-2 - S - ${date} - Peak.ts`, date])));
  expect(
    (
      await taken(
        attempts('Oct 9, 2026 1159 AM', 'Oct 10, 2026 1201 AM', 'Oct 10, 2026 100 AM', 'Sep 30, 2026 900 PM'),
      )
    )[0][2],
  ).toBe('Oct 10, 2026 100 AM');
  expect((await taken(attempts('05-10-2026 0900', '10-05-2026 0900')))[0][2]).toContain(
    'It is not clear which file',
  );
});

test('each of a Gradescope group gets the work, under an id with its zeros', async () => {
  const metadata =
    '---\nsubmission_5:\n  :submitters:\n  - :name: Student A\n    :sid: 00123\n  - :name: Student B\n    :sid:\n    :email: b@example.invalid\n  :created_at: 2026-01-02 03:04:05.000000000 Z\n';
  expect(await taken(zipped({ 'submission_metadata.yml': metadata, 'submission_5/Peak.ts': 'A' }))).toEqual([
    ['Student A', '00123', 'A'],
    ['Student B', 'b@example.invalid', 'A'],
  ]);
});

test('a bad zip is refused, and that submission alone', async () => {
  const good = zip({ 'Peak.ts': 'A' });
  const claiming = (size) => {
    const bytes = Buffer.from(zip({ 'Peak.ts': 'A'.repeat(5000) }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  };
  const rows = await taken(
    zipped({
      'a_1_1_w.zip': good,
      'b_2_1_w.zip': zip({ 'Peak.ts': 'A', '../../Peak.ts': 'B' }),
      'c_3_1_w.zip': zip({ 'C:\\Peak.ts': 'B' }),
      'd_4_1_w.zip': claiming(2 ** 31),
      'e_5_1_w.zip': claiming(10),
      'f_6_1_w.zip': good.subarray(0, 50),
      'g_7_1_w.zip': [1, 2, 3, 4].reduce((inner) => zip({ 'w.zip': inner }), good),
      'h_8_1_w.zip': zip(Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`f${i}`, '']))),
      'i_9_1_w.zip': zip({ 'Peak.ts': 'A', 'hand-in.json': { version: 2 } }),
      'j_10_1_../../Peak.ts': 'B',
    }),
  );
  expect(rows.map(([, , outcome]) => outcome)).toEqual(
    [
      'A',
      'leaves its folder',
      'leaves its folder',
      'more than 64 MiB',
      'is damaged',
      'is damaged',
      'inside 4 other zips',
      'more than 2,000 files',
      'newer stdlib-grade',
      'leaves its folder',
    ].map((words) => expect.stringContaining(words)),
  );
});

test('in a folder, a link is not followed, and a loose file is listed', async () => {
  const folder = writeTree(scratchFolder(), {
    'model/Peak.ts': 'M',
    'class/a/': '',
    'class/b/Peak.ts': Buffer.from('\ufeffé', 'utf16le'),
    'class/Peak.ts': 'X',
  });
  symlinkSync(path.join(folder, 'model'), path.join(folder, 'class/a/work'), 'junction');
  expect(await taken(path.join(folder, 'class'))).toEqual([
    ['a', 'a', 'Peak.ts was not handed in.'],
    ['b', 'b', 'é'],
  ]);
  expect((await readClass(path.join(folder, 'class'), [])).strays).toEqual(['Peak.ts']);
});

const workOf = (files, handIn = ['Peak.ts']) =>
  new Work(
    Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content), attempt: 0 })),
    new Map(),
    handIn,
  );

test('imports are found under other spellings, and each file that is left over is listed', () => {
  const work = workOf({
    'hw/PEAK (2).ts': "import './Util.js'; import '../lib/Deep';",
    'hw/util-1.ts': 'U',
    'lib/Deep.ts': 'D',
    'hw/old/Peak.ts': 'O',
    'hw/Peak.ts.txt': 'T',
  });
  expect([...work.program('Peak.ts', new Map()).sources.keys()]).toEqual([
    'Peak.ts',
    'Util.ts',
    '../lib/Deep.ts',
  ]);
  expect(work.unused()).toEqual(['hw/old/Peak.ts (hw/PEAK (2).ts was marked)', 'hw/Peak.ts.txt']);
});

test('of two files that are equally likely, neither is taken unless they are the same', () => {
  expect(workOf({ 'v1/Peak.ts': 'A', 'v2/Peak.ts': 'B' }).find('Peak.ts')).toMatchObject({ isUnclear: true });
  expect(workOf({ 'v1/Peak.ts': 'A', 'v2/Peak.ts': 'A' }).find('Peak.ts')).toMatchObject({
    path: 'v1/Peak.ts',
  });
  const parts = workOf({ 'hw/two/Main.ts': 'B' }, ['one/Main.ts', 'two/Main.ts']);
  expect(parts.find('one/Main.ts')).toMatchObject({ message: 'one/Main.ts was not handed in.' });
});
