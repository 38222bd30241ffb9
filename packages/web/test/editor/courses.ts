// Courses for tests, and their sites.
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { REPO, scratchFolder } from '../../../../test/support/programs.js';
import { stdlibWeb } from '../support.js';

const IMPORT = "import { StdDraw, StdIn, StdOut, StdRandom } from '@course/stdlib';\n";
export const withImport = (body) => IMPORT + body;
export const STARTER = withImport('// Add the numbers.\n');
export const SOLUTION = withImport(`let sum = 0;
while (!StdIn.isEmpty()) sum += StdIn.readInt();
StdOut.println(sum + ' ' + StdRandom.uniformInt(1000) + ' ' + Math.random());
StdDraw.filledSquare(0.5, 0.5, sum / 96);`);

export const COURSE = {
  'week1/assignment.json': JSON.stringify({
    title: 'Adding',
    defaults: { program: 'Sum.ts', timeout: 60 },
    tests: [
      { name: 'Two numbers', input: '3 9', points: 2 },
      { name: 'SECRET TEST', input: '20 7 13', hidden: true },
    ],
  }),
  'week1/Sum.ts': `${SOLUTION}\n// SECRET MODEL\n`,
  'week1/README.md': 'SECRET NOTES',
  'week1/starter/Sum.ts': STARTER,
  'week1/handout.md':
    '# Adding\n\nAdd up the numbers. Use `<b>` <script>alert(1)</script>\n\n![A cat](my%20cat.png)\n',
  'week1/my cat.png': readFileSync(path.join(REPO, 'examples/assets/cat.png')),
  'examples/Greet.ts': `// Greet: says hello.\n//\n//   npx stdlib-run Greet.ts Ada < name.txt\n${IMPORT}StdOut.println(process.argv[2] + StdIn.readLine());`,
  'examples/name.txt': ' Lovelace\n',
  'examples/notes.txt': 'SECRET NEIGHBOUR',
};

export const filesOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));

/** The files of the seven assignments, whose models lie two folders above each. */
export function theSeven() {
  const examples = path.join(REPO, 'examples');
  const files = filesOf(examples).map((file) => [
    path.relative(path.join(examples, 'assignments'), file),
    file,
  ]);
  const isWanted = ([name]) => !/^\.\..(java|more)\b/.test(name);
  return Object.fromEntries(files.filter(isWanted).map(([name, file]) => [name, readFileSync(file)]));
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Writes a course's files into a new folder, in which the library resolves. */
export const writeCourse = (files) => writeFiles(path.join(scratchFolder(), 'CS 1'), files);

const CACHE = path.join(REPO, 'node_modules/.cache/course-sites');
const MADE_FROM = [
  'stdlib/dist',
  'stdlib/template',
  'run/dist',
  'web/dist',
  'web/template',
  'grade/dist',
  'compare/dist',
];

const hashOf = (contents) =>
  contents
    .reduce((hash, each) => hash.update(each), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);

/** The folder for the sites of this build. Those of other builds are removed. */
function cacheOfBuild() {
  const files = MADE_FROM.flatMap((name) => filesOf(path.join(REPO, 'packages', name)));
  const build = hashOf([...files, path.join(REPO, 'docs/cheat-sheet.md')].map((file) => readFileSync(file)));
  mkdirSync(path.join(CACHE, build), { recursive: true });
  for (const other of readdirSync(CACHE).filter((name) => name !== build))
    rmSync(path.join(CACHE, other), { recursive: true, force: true });
  return path.join(CACHE, build);
}

/** A course's site, which must not be changed. It is made once for all test files and both browsers. */
export async function siteOf(files) {
  const kept = path.join(cacheOfBuild(), hashOf(Object.entries(files).flat()));
  if (!existsSync(kept)) {
    const words = ['--course', '.', '--out', 'site'];
    const folder = writeCourse(files);
    const { status, stdout, stderr } = await stdlibWeb(folder, words);
    expect([status, stderr]).toEqual([0, '']);
    const made = writeFiles(mkdtempSync(kept), { stdout });
    cpSync(path.join(folder, 'site'), path.join(made, 'site'), { recursive: true });
    // Another test file may have been quicker.
    if (!existsSync(kept)) renameSync(made, kept);
  }
  return { site: path.join(kept, 'site'), stdout: readFileSync(path.join(kept, 'stdout'), 'utf8') };
}

/** The type checker, the reference, the fonts and the package. */
const HEAVY = /\.bin$|^reference-|DejaVu|course-stdlib-/;

/** Copies a site without those, which take long to load, and takes them off its list of files to keep offline. */
export function lightCopy(site, to = scratchFolder()) {
  cpSync(site, to, { recursive: true, filter: (file) => !HEAVY.test(path.relative(site, file)) });
  const page = readFileSync(path.join(site, 'index.html'), 'utf8').replace(/(?<="files":)\[.*?\]/, (list) =>
    JSON.stringify(JSON.parse(list).filter((name) => !HEAVY.test(name))),
  );
  return writeFiles(to, { 'index.html': page });
}

/** The texts of the assets that a site has from its course, by name. */
export function assetsOf(site) {
  const scripts = filesOf(path.join(site, 'files')).filter((file) => file.endsWith('.js'));
  return new Map(
    scripts.map((file) => JSON.parse(readFileSync(file, 'utf8').replace(/^stdlibAsset\((.*)\)$/m, '[$1]'))),
  );
}
