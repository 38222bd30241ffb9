// Check and Hand in.
import { download } from '../../page/dom.js';
import type { Course } from '../course.js';
import type { AssetFile, Starter } from '../model.js';
import { zipName } from '../screens/download-and-share.js';
import { create, notify } from '../screens/widgets.js';
import type { Workspace } from '../screens/workspace.js';
import { bytesOf, Problem } from '../work/files.js';

const loadGrader = (course: Course): Promise<typeof import('./grader.entry.js')> =>
  import(new URL(course.setup.grader, document.baseURI).href);

/** What the assignment asks for, and whatever else the student has made or changed. */
async function ownFiles(
  course: Course,
  { project }: Workspace,
  handIn: string[],
): Promise<Map<string, Uint8Array>> {
  const own = [...project.files].filter(
    ([name, content]) => handIn.includes(name) || content !== project.handedOut.get(name),
  );
  return new Map([...(await course.contents(own))].map(([name, content]) => [name, bytesOf(content)]));
}

async function showFeedback(
  course: Course,
  workspace: Workspace,
  packed: AssetFile,
  { say, panel }: { say(text: string): void; panel: HTMLElement },
): Promise<void> {
  const { browserRunner, markWork, passedOf, studentPage, unpackChecks } = await loadGrader(course);
  const checks = unpackChecks(await course.bytes(packed.asset), 'The list of tests');
  const { length } = checks.tests;
  if (length === 0) return say('All the tests of this assignment are hidden.');
  const own = await ownFiles(course, workspace, checks.handIn);
  const files = [...own].map(([path, bytes]) => ({ path, bytes, attempt: 0 }));
  const runner = browserRunner(course, (number) => length > 1 && say(`Trying test ${number} of ${length}…`));
  const result = await markWork(checks, files, runner);
  const frame = create('iframe', { title: 'The results of the tests' });
  frame.setAttribute('sandbox', 'allow-same-origin');
  frame.srcdoc = (await course.assets.text('feedback')).replace(
    'FEEDBACK',
    () => studentPage(result, checks).markup,
  );
  say(`${passedOf(result.tests)}.`);
  panel.append(frame);
}

async function handIn(course: Course, workspace: Workspace, wanted: string[]): Promise<void> {
  const { project, title } = workspace.info;
  const files = await ownFiles(course, workspace, wanted);
  if (files.size === 0) throw new Problem('There is nothing to hand in yet.');
  const name = zipName(`${title} hand-in`);
  download(name, [(await loadGrader(course)).handInZip(title, files)]);
  const warnings = wanted.flatMap((file) => {
    if (!files.has(file)) return `${file} is missing.`;
    return project.files.get(file) === project.handedOut.get(file)
      ? `${file} is still as it was handed out.`
      : [];
  });
  notify(
    [`${name} is in your downloads. Your teacher does not have it until you send it.`, ...warnings].join(' '),
  );
}

/** Gives an assignment's screen its two buttons, and its panel of results. */
export function addAssignment(
  course: Course,
  workspace: Workspace,
  { checks, handIn: wanted = [] }: Starter,
): void {
  if (!checks) return;
  const panel = workspace.side.add('Tests', 'tests');
  const status = create('p', { className: 'nothing', role: 'status' });
  panel.append(status);
  function say(text: string): void {
    status.textContent = text;
    status.nextElementSibling?.remove();
  }
  say("Press Check to try the assignment's tests. Your teacher may have more.");
  let isChecking = false;
  workspace.addButton('Check', async () => {
    workspace.side.show('Tests');
    workspace.scrollToPanels();
    if (isChecking) return;
    isChecking = true;
    say('Trying the tests…');
    try {
      await showFeedback(course, workspace, checks, { say, panel });
    } catch (error) {
      say(`The tests could not be tried. ${(error as Error).message}`);
    }
    isChecking = false;
  });
  workspace.addButton('Hand in', () => handIn(course, workspace, wanted));
}
