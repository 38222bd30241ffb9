import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/programs.js';
import { Gradebook } from '../src/node/marks/gradebook.js';
import { gradesCsv, importFile } from '../src/node/marks/grades.js';
import { writeTree } from './support.js';

const entry = (name, id, score) => ({ name, id, tests: [{ score }], remarks: [] });

function fill(content, platform, entries, options = {}) {
  const file = path.join(writeTree(scratchFolder(), { 'g.csv': content }), 'g.csv');
  const { bytes, remarks } = new Gradebook(file, { platform, title: 'Peak', max: 3, ...options }).fill(
    entries,
  );
  return { bytes, text: Buffer.from(bytes).toString(), remarks };
}

const CANVAS = `Student,ID,SIS User ID,Section,Peak (55),Peak 2 (56)
    Points Possible,,,,3.00,9.00
"A, Student",1,2,S,@,7
"B, Student",2,1,S,EX,
"C, Student",3,3,S,1,
`;

test('Canvas is filled in by its own id, and an excused student or one with no mark stays as is', () => {
  const entries = [
    entry('astudent', '1', 2.5),
    entry('bstudent', '2', 3),
    entry('cstudent', '3', undefined),
    entry('zstudent', '9', 1),
  ];
  expect(fill(CANVAS.replace('@', ''), 'canvas', entries)).toMatchObject({
    text: CANVAS.replace('@', '2.5'),
    remarks: ['bstudent (2) is excused, and stays so.', 'zstudent (9) is not in the gradebook.'],
  });
});

test("Moodle's worksheet is scaled only when that is asked for", () => {
  const sheet =
    '\ufeffIdentifier,Full name,Grade,Maximum Grade,Last modified (grade)\r\nParticipant 7,Student A,@,100.00,-\r\n';
  const filled = (options) => fill(sheet.replace('@', ''), 'moodle', [entry('Student A', '7', 1.5)], options);
  expect(filled({})).toMatchObject({
    text: sheet.replace('@', '1.5'),
    remarks: [expect.stringContaining('out of 100')],
  });
  expect(filled({ scale: true })).toMatchObject({ text: sheet.replace('@', '50'), remarks: [] });
});

test('a worksheet in another language needs its column named, and keeps its decimal commas', () => {
  const sheet = 'ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in7;Student A;@;3,00\n';
  expect(() => fill(sheet, 'moodle', [])).toThrow('Name one with --column');
  expect(
    fill(sheet.replace('@', ''), 'moodle', [entry('Other', '7', 1.5)], { column: 'Bewertung' }).text,
  ).toBe(sheet.replace('@', '1,5'));
});

test("Blackboard's file stays UTF-16, with its tabs and quotes", () => {
  const sheet = (score) =>
    Buffer.from(
      `\ufeff"Last Name"\t"Username"\t"Peak [Total Pts: 3 Score] |12"\r\n"É"\t"usera"\t"${score}"\r\n`,
      'utf16le',
    );
  expect(fill(sheet(''), 'blackboard', [entry('Student É', 'UserA', 2)]).bytes).toEqual(sheet(2));
});

test('Brightspace is matched by name alone, and a name that two share is left', () => {
  const sheet =
    'OrgDefinedId,Last Name,First Name,Peak Points Grade <Numeric MaxPoints:3>,End-of-Line Indicator\n#2,A,Student,@,#\n#1,B,Student,,#\n#3,B,Student,,#\n';
  expect(
    fill(sheet.replace('@', '1'), 'brightspace', [entry('Student A', '1', 2), entry('Student B', '2', 3)]),
  ).toMatchObject({
    text: sheet.replace('@', '2'),
    remarks: [
      'Student A (1) had 1, and now has 2.',
      "It is not clear which row is Student B (2)'s, so none was filled in.",
    ],
  });
});

test('a gradebook that a spreadsheet has retyped reads the same', () => {
  const sheet = 'Grades for week 1\n\nStudent;ID;Section;Peak （55）\nA;1.0;S;@\n';
  expect(fill(sheet.replace('@', ''), 'canvas', [entry('a', '1', 2)]).text).toBe(sheet.replace('@', '2'));
});

test('a column is never guessed at', () => {
  expect(() => fill(CANVAS, 'canvas', [], { title: 'Summit' })).toThrow(
    'no column for "Summit". Name one with --column. It has "Peak (55)" and "Peak 2 (56)".',
  );
  expect(() => fill(CANVAS.replace('Peak 2', 'Peak'), 'canvas', [])).toThrow('more than one column');
  expect(() => fill('a,b\n1,2\n', 'canvas', [])).toThrow('is not a gradebook');
});

test('names stay text, and work with no mark is not imported as 0', () => {
  const checks = { title: 'Peak', tests: [{ name: '=test', points: 3 }] };
  const entries = [entry('=1+1', '@x', 3), entry('007', '8', 0), entry('Étudiant, "Z"', '9', undefined)];
  expect(gradesCsv(checks, entries).split('\r\n')).toEqual([
    "\ufeffstudent,id,score,max,'=test,late,notes",
    "'=1+1,'@x,3,3,3,,",
    "'007,8,0,3,0,,",
    '"Étudiant, ""Z""",9,,3,,,',
    '',
  ]);
  expect(importFile('canvas', checks, entries)).toBe(
    "Student,ID,Section,Peak\r\nPoints Possible,,,3\r\n'=1+1,'@x,,3\r\n'007,8,,0\r\n",
  );
});
