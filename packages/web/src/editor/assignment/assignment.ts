// Check and Hand in.
import type { Check, Checks, Result, Runner } from '@course/grade/core';
import { download } from '../../page/dom.js';
import type { Course } from '../course.js';
import type { Handout, Published } from '../model.js';
import { zipName } from '../screens/sending.js';
import { made, notify } from '../screens/widgets.js';
import type { Workspace } from '../screens/workspace.js';
import { bytesOf, Problem } from '../work/files.js';
import { record } from './recorder.js';

const JUDGED_HERE = ['text', 'status', 'stderr', 'pictures', 'files'];
/** Wrong pixels for each pixel on an edge. A right disc in Chromium has about 0.05. */
const SMOOTHING = 0.2;
const TOO_CLOSE = 'your picture is right, or so nearly right that a browser cannot tell.';
const UNDECIDED =
  'These are not in the marks here. To try them, choose More, then Download, and type npx stdlib-grade check in that folder.';

const runsHere = (check: Check) =>
  check.kind === 'program' &&
  !(check.events || check.frames || check.seconds) &&
  check.judge.every((aspect) => JUDGED_HERE.includes(aspect));

const loadGrader = (course: Course): Promise<typeof import('./grader.entry.js')> =>
  import(new URL(course.setup.grader, document.baseURI).href);

function runnerFor({ checker, assets }: Course): Runner {
  let last: Promise<unknown> = Promise.resolve();
  return {
    compile: (programs) =>
      Promise.all(
        programs.map(async ({ name, sources }) => {
          const texts = new Map([...sources].map(([file, bytes]) => [file, new TextDecoder().decode(bytes)]));
          const { mistakes, built } = await checker.ask('build', texts, name, false);
          return { mistakes, files: built?.code.files ?? [] };
        }),
      ),
    run(job, use) {
      // One at a time, so that none is short of time because of another.
      const result = last.then(async () => use(await record(job, assets)));
      last = result.catch(() => {});
      return result;
    },
    runSuite: () => Promise.reject(new Error('vitest files run only under Node.')),
  };
}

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

/** A test again, with room for a browser's way of smoothing edges, if it judges a drawing. */
function forgiving(check: Check): Check[] {
  if (check.kind !== 'program' || !check.judge.includes('pictures')) return [];
  if (!check.expected.windows.some(({ isCanvas }) => isCanvas)) return [];
  return [
    { ...check, tolerance: { ...check.tolerance, picture: (check.tolerance?.picture ?? 0) + SMOOTHING } },
  ];
}

/** The results of the tests that a browser can decide. */
async function decide(checks: Checks, mark: (checks: Checks) => Promise<Result>): Promise<Result> {
  const tests = checks.tests.filter(runsHere);
  const result = await mark({ ...checks, tests });
  const decided = [];
  for (const [i, outcome] of result.tests.entries()) {
    const again = outcome.findings.length > 0 && !outcome.wasNotRun ? forgiving(tests[i]) : [];
    const isClose =
      again.length > 0 && (await mark({ ...checks, tests: again })).tests[0].findings.length === 0;
    if (!isClose) decided.push(outcome);
  }
  return { ...result, tests: decided };
}

async function feedback(course: Course, workspace: Workspace, packed: Published): Promise<Node[]> {
  const { markWork, studentPage, unpackChecks } = await loadGrader(course);
  const checks = unpackChecks(await course.bytes(packed.asset), 'The list of tests');
  if (checks.tests.length === 0) return [made('p', {}, 'All the tests of this assignment are hidden.')];
  const own = await ownFiles(course, workspace, checks.handIn);
  const files = [...own].map(([path, bytes]) => ({ path, bytes, attempt: 0 }));
  const result = await decide(checks, (some) => markWork(some, files, runnerFor(course)));
  const left = checks.tests.filter(({ name }) => !result.tests.some((test) => test.name === name));
  const notes = left.map(
    (check) => `${check.name}: ${runsHere(check) ? TOO_CLOSE : 'it cannot run in a browser.'}`,
  );
  const advice = made(
    'div',
    { className: 'advice' },
    made('ul', {}, ...notes.map((note) => made('li', {}, note))),
    UNDECIDED,
  );
  const frame = made('iframe', { title: 'The results of the tests' });
  frame.setAttribute('sandbox', 'allow-same-origin');
  frame.srcdoc = (await course.assets.text('feedback')).replace(
    'FEEDBACK',
    () => studentPage(result, checks).markup,
  );
  return [...(left.length > 0 ? [advice] : []), ...(result.tests.length > 0 ? [frame] : [])];
}

async function handIn(course: Course, workspace: Workspace, wanted: string[]): Promise<void> {
  const { project, title } = workspace.sent;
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
  { checks, handIn: wanted = [] }: Handout,
): void {
  if (!checks) return;
  const panel = workspace.side.add('Tests', 'tests');
  const say = (text: string) =>
    panel.replaceChildren(made('p', { className: 'nothing', role: 'status' }, text));
  say("Press Check to try the assignment's tests. Your teacher may have more.");
  let isChecking = false;
  workspace.addButton('Check', async () => {
    workspace.side.show('Tests');
    workspace.scrollToPanels();
    if (isChecking) return;
    isChecking = true;
    say('Trying the tests…');
    try {
      panel.replaceChildren(...(await feedback(course, workspace, checks)));
    } catch (error) {
      say(`The tests could not be tried. ${(error as Error).message}`);
    }
    isChecking = false;
  });
  workspace.addButton('Hand in', () => handIn(course, workspace, wanted));
}
