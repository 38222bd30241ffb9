// What stdlib-web needs in order to put an assignment on a course's site.
import { html } from '@course/compare/html';
import { packChecks } from '../assignment/checks.js';
import { isSource } from '../files.js';
import { checksOf } from './commands/options.js';
import { handOut, squeezed } from './handing-out/hand-out.js';
import { wholePage } from './page.js';
import { AssignmentFolder } from './preparing/folder.js';

export { Refusal } from '../refusal.js';
export { libraryTarball } from './handing-out/library.js';

/** What a starter kit would have of an assignment, and the arguments of its first visible test. */
export async function forSite(place: string) {
  const folder = new AssignmentFolder(place);
  const { checks, files } = handOut(folder, await checksOf(folder, {}));
  const { title, edition, handIn, tests } = checks;
  const models = handIn.filter(isSource).map((name) => squeezed(folder.read(name)));
  return {
    ...{ title, edition, handIn },
    files,
    checks: packChecks(checks),
    args: tests[0]?.args ?? [],
    isModel: (bytes: Uint8Array) => bytes.length > 0 && models.includes(squeezed(bytes)),
  };
}

/** A page of feedback, with the word FEEDBACK where its body goes. */
export const feedbackFrame = (): string => wholePage('Tests', html`FEEDBACK`);
