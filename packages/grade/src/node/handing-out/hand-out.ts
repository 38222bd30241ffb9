// What students may have of an assignment, in a starter kit or anywhere else.
import { type Checks, withoutHidden } from '../../assignment/checks.js';
import { type Files, isSource, leavesFolder, toText } from '../../files.js';
import { Refusal } from '../../refusal.js';
import type { AssignmentFolder } from '../preparing/folder.js';

const HANDOUT = 'handout.md';

/** A source with no spaces, by which a copy is known. */
export const squeezed = (bytes: Uint8Array = new Uint8Array()): string => toText(bytes).replace(/\s/g, '');

/** A copy that was never emptied would give the solution away. */
function checkStarter(folder: AssignmentFolder, { handIn, starter }: Checks): void {
  for (const name of handIn.filter(isSource)) {
    const model = squeezed(folder.read(name));
    const [copy] = [...starter].find(([, bytes]) => model !== '' && squeezed(bytes) === model) ?? [];
    if (copy) throw new Refusal(`starter/${copy} is the model's ${name}. Take the solution out of it.`);
  }
}

/**
 * The visible tests, and the files to start from: the starter files, the handout, and those tests' data and modules.
 * @throws Refusal if a starter file is the model
 */
export function handOut(folder: AssignmentFolder, all: Checks): { checks: Checks; files: Files } {
  const checks = withoutHidden(all);
  checkStarter(folder, checks);
  const handout = folder.read(HANDOUT);
  const files = [
    ...(handout ? [[HANDOUT, handout] as const] : []),
    ...folder.listedData(),
    ...checks.tests.flatMap(({ data, provided }) => [...data, ...provided]),
    ...checks.starter,
  ];
  return { checks, files: new Map(files.filter(([name]) => !leavesFolder(name))) };
}
