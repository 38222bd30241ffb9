// stdlib-grade kit ASSIGNMENT --out DIR
import { count, listOf } from '@course/compare/text';
import { projectFiles } from '@course/stdlib/tools';
import { type Checks, packChecks } from '../../assignment/checks.js';
import { isSource, toBytes } from '../../files.js';
import { handOut } from '../handing-out/hand-out.js';
import { LIBRARY, libraryTarball } from '../handing-out/library.js';
import { checkIsFree, writeFiles } from '../handing-out/new-place.js';
import { AssignmentFolder } from '../preparing/folder.js';
import { say } from '../terminal.js';
import { type Command, checksOf, required } from './options.js';

export const CHECKS_FILE = 'assignment.checks';
export const GUIDE_FILE = 'START-HERE.md';

const guide = ({ title, handIn }: Checks) => `# ${title}

You are to hand in ${listOf(handIn.map((name) => `\`${name}\``))}. With Node 20.19 or later, type these in this folder:

| command | what it does |
| --- | --- |
| \`npm install\` | Fetches what the library needs. Do this once |
| \`npx stdlib-run ${handIn.find(isSource) ?? 'Program.ts'}\` | Runs your program. Put its arguments after its name |
| \`npx stdlib-grade check\` | Tries the assignment's tests, and shows what differs. Your teacher may have more |
| \`npx stdlib-grade pack\` | Makes the zip to hand in |

The library's manual is in \`node_modules/${LIBRARY}/docs\`.
`;

function settings({ edition }: Checks, tarball: string): [string, Uint8Array][] {
  return projectFiles().map(({ name, text }) => {
    if (name !== 'package.json') return [name, toBytes(text)];
    const manifest = {
      ...JSON.parse(text),
      stdlib: { edition },
      dependencies: { [LIBRARY]: `file:${tarball}` },
    };
    return [name, toBytes(`${JSON.stringify(manifest, null, 2)}\n`)];
  });
}

export const kit: Command = async ([assignment], options) => {
  const folder = new AssignmentFolder(required(assignment, 'the assignment'));
  const out = required(options.out, 'the folder or zip for the kit, with --out');
  checkIsFree(out);
  const { checks, files: own } = handOut(folder, await checksOf(folder, options, out));
  const library = await libraryTarball();
  writeFiles(
    out,
    new Map([
      [GUIDE_FILE, toBytes(guide(checks))],
      ...own,
      ...settings(checks, library.name),
      [CHECKS_FILE, packChecks(checks)],
      [library.name, library.bytes],
    ]),
  );
  say(`Wrote ${out}, with the library and ${count(checks.tests.length, 'visible test')}.`);
  if (own.size > 0) say(`Of your files, it has ${listOf([...own.keys()].sort())}.`);
  return 0;
};
