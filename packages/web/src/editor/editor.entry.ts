// A course's site: one page, whose address after the # says which screen it shows.
import { part } from '../page/dom.js';
import { addAssignment } from './assignment/assignment.js';
import { Course, linkTo, titleOf } from './course.js';
import type { AssetFile } from './model.js';
import { downloadProject } from './screens/download-and-share.js';
import { home } from './screens/home.js';
import { showSaveState } from './screens/storage-alert.js';
import { create, notify, tryAction } from './screens/widgets.js';
import { Workspace } from './screens/workspace.js';
import { type Content, Problem } from './work/files.js';
import { Project } from './work/project.js';
import { fromLink, SHARE_PREFIX } from './work/share-link.js';

const SHARED_NOTE =
  'Someone shared this program. It runs only if you press Run, and it cannot touch your own work.';

const course = new Course(JSON.parse(part(document, '#setup').textContent));
const { setup, work } = course;
let workspace: Workspace | undefined;

async function ownScreen(id: string): Promise<Workspace> {
  const listed = course.listed(id);
  if (!listed && !(await work.projects()).includes(id))
    throw new Problem(
      `This browser has no project called ${titleOf(id)}. To send one to someone, use Share by link.`,
    );
  const starter = await course.starter(id);
  const project = new Project(id, new Map(starter.files), work);
  await project.load();
  const screen = new Workspace(course, project, listed?.title ?? titleOf(id), starter);
  addAssignment(course, screen, starter);
  return screen;
}

async function sharedScreen(link: string): Promise<Workspace> {
  const { title, files, start, args, borrowed } = await fromLink(link);
  const source = await course.starter(borrowed?.from ?? '');
  const fromSite = source.files.filter(([name]) => borrowed?.names.includes(name));
  const project = new Project('', new Map<string, Content | AssetFile>([...fromSite, ...files]));
  const screen = new Workspace(course, project, title, { files: [], start, args, edition: source.edition });
  part(screen.root, '.saved').replaceWith(create('p', { className: 'shared' }, SHARED_NOTE));
  screen.addButton('Keep a copy to edit', async () =>
    course.addProject(title, await course.contents(project.files)),
  );
  return screen;
}

async function screenFor(hash: string): Promise<Workspace | HTMLElement> {
  notify();
  try {
    if (hash.startsWith(SHARE_PREFIX)) return await sharedScreen(hash);
    if (/^#\/./.test(hash)) return await ownScreen(decodeURIComponent(hash.slice(2)));
  } catch (error) {
    notify((error as Error).message);
  }
  return home(course);
}

function refreshSaveState(): void {
  showSaveState(course, workspace && (() => workspace && downloadProject(course, workspace.info)));
}

async function showScreen(): Promise<void> {
  const { hash } = location;
  const screen = await screenFor(hash);
  const next = screen instanceof Workspace ? screen : undefined;
  if (hash !== location.hash) return next?.close();
  workspace?.close();
  workspace = next;
  const root = screen instanceof Workspace ? screen.root : screen;
  part(document, '#screen').replaceChildren(root);
  document.title = next ? `${next.info.title} – ${setup.title}` : setup.title;
  refreshSaveState();
  if (next?.project.id === setup.sketch && next.project.isUntouched) await tryAction(() => next.run());
}

work.onState = refreshSaveState;
work.onElsewhere = (version) => workspace?.project.receive(version);
addEventListener('beforeunload', (event) => work.isAtRisk && event.preventDefault());
addEventListener('keydown', (event) => {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.defaultPrevented;
  if (!isCommand || !workspace || !['Enter', 's'].includes(event.key)) return;
  event.preventDefault();
  if (event.key === 'Enter') void tryAction(() => workspace?.run());
  else if (work.state === 'saved' && !workspace.project.isReadOnly) notify('Your work is saved as you type.');
});

async function start(): Promise<void> {
  await work.open();
  if (setup.isPlayground && !location.hash) history.replaceState(null, '', linkTo(setup.sketch));
  addEventListener('hashchange', () => void showScreen());
  await showScreen();
  // A failure is shown where the checks are needed.
  await course.checker.ready().catch(() => {});
  document.documentElement.dataset.offline = (await course.offline.keepAll()) ? 'ready' : 'no';
}

void start();
