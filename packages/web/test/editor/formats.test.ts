import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { toHtml } from '../../src/course/markdown.js';
import { likelyStart } from '../../src/editor/work/files.js';
import { fromLink, toLink } from '../../src/editor/work/share-link.js';
import { fromZip, toZip } from '../../src/editor/work/zip.js';

const FILES = new Map([
  ['Übung.ts', '\ufeffconsole.log("π");\r\n'],
  ['data/dot.png', Uint8Array.of(137, 0, 255)],
]);
const SHARED = { title: 'A', files: FILES, start: 'Übung.ts', args: '1 2' };
const linkOf = (json) => `#share=1.${gzipSync(JSON.stringify(json)).toString('base64url')}`;
const bytes = (text) => new TextEncoder().encode(text);

test('a link gives back what went in', async () => {
  expect(await fromLink(await toLink(SHARED))).toEqual(SHARED);
});

test('a link of version 1 opens', async () => {
  const files = [
    { name: 'A.ts', text: 'x' },
    { name: 'b.bin', base64: 'AAE=' },
  ];
  const borrowed = { from: 'example/A', names: ['cat.png'] };
  expect(await fromLink(linkOf({ title: 'A', start: 'A.ts', args: '', files, borrowed }))).toEqual({
    ...{ title: 'A', start: 'A.ts', args: '', borrowed },
    files: new Map([
      ['A.ts', 'x'],
      ['b.bin', Uint8Array.of(0, 1)],
    ]),
  });
});

test('a link that is cut anywhere says so', async () => {
  const link = await toLink(SHARED);
  for (let length = 7; length < link.length; length++)
    await expect(fromLink(link.slice(0, length))).rejects.toThrow('cut short');
});

test('a link that is too large, from a later version or with a bad name is refused', async () => {
  await expect(toLink({ ...SHARED, files: new Map([['a', randomBytes(20_000)]]) })).rejects.toThrow(
    'too large',
  );
  await expect(fromLink(`#share=1.${'a'.repeat(20_000)}`)).rejects.toThrow('too large');
  await expect(fromLink('#share=2.a')).rejects.toThrow('newer version');
  for (const file of [
    { name: '../a.ts', text: '' },
    { name: 'a.ts', text: ' '.repeat(3e6) },
  ])
    await expect(fromLink(linkOf({ title: '', args: '', files: [file] }))).rejects.toThrow('damaged');
});

test("a zip gives back the student's files, and none of the folder's settings", () => {
  const kit = { settings: [{ name: 'package.json', text: '{}' }], library: 'course-stdlib-1.tgz' };
  expect(fromZip(toZip(FILES, { kit, library: Uint8Array.of(1) }))).toEqual(FILES);
});

test('a zip of a whole folder, as macOS or Windows makes it, opens without that folder', () => {
  const zip = zipSync({
    'week 1\\Sum.ts': bytes('x'),
    'week 1/.DS_Store': bytes(''),
    'week 1/node_modules/a/index.ts': bytes(''),
    '__MACOSX/week 1/._Sum.ts': bytes(''),
  });
  expect(fromZip(zip)).toEqual(new Map([['Sum.ts', 'x']]));
});

test.for([
  [bytes('hello'), 'not a zip'],
  [zipSync({ '../Sum.ts': bytes('') }), 'outside its folder'],
  [zipSync({ '.git/config': bytes('') }), 'no program'],
  [zipSync(Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`${i}.ts`, bytes('')]))), 'has more'],
])('a bad zip is refused: %#', ([zip, words]) => {
  expect(() => fromZip(zip)).toThrow(words);
});

test("a handout's HTML stays text, and it links only to what is there", () => {
  expect(toHtml('# A\n<img onerror=x> [b](javascript:x) [c](model.ts) ![d](https://example.org/d.png)')).toBe(
    '<h2>A</h2>\n<p>&lt;img onerror=x&gt; [b](javascript:x) c <a href="https://example.org/d.png" target="_blank" rel="noopener">d</a></p>\n',
  );
});

test('a project starts from a file that is neither imported nor a helper', () => {
  const files = { 'A.ts': 'print();', 'B.ts': 'export const b = 1;', 'C.ts': "import './A.ts';" };
  expect(likelyStart(new Map(Object.entries(files)))).toBe('C.ts');
});
