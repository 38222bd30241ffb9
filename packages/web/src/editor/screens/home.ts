// The list of a course's assignments and examples, and of the student's own projects.
import { element, part } from '../../page/dom.js';
import { type Course, linkTo, titleOf } from '../course.js';
import { fromZip } from '../work/zip.js';
import { readPicked } from './file-actions.js';
import { askForName, button, create, pickFiles } from './widgets.js';

const MARKUP = `
  <div class="home">
    <header><h1></h1><div class="controls"></div></header>
    <main>
      <p class="note">Your work is saved as you type, but only in this browser on this computer. To keep it safe or take
        it elsewhere, download it. <span class="offline">This site now works with no network too.</span></p>
    </main>
  </div>`;

function section(heading: string, cards: Array<{ id: string; title: string; summary: string }>): Node[] {
  const items = cards.map(({ id, title, summary }) =>
    create(
      'li',
      {},
      create('a', { className: 'card', href: linkTo(id) }, create('strong', {}, title), ` ${summary}`),
    ),
  );
  return items.length > 0
    ? [create('h2', {}, heading), create('ul', { className: 'programs' }, ...items)]
    : [];
}

async function newProject(course: Course): Promise<void> {
  const title = await askForName({ title: 'New project', value: 'My project', confirm: 'Create' });
  if (title === undefined) return;
  await course.addProject(title, await course.contents((await course.starter(course.setup.sketch)).files));
}

async function openZip(course: Course): Promise<void> {
  const [file] = await pickFiles({ accept: '.zip' });
  if (file) await course.addProject(file.name.replace(/\.zip$/i, ''), fromZip(await readPicked(file)));
}

export async function home(course: Course): Promise<HTMLElement> {
  const { title, listed } = course.setup;
  const root = element(MARKUP);
  part(root, 'h1').textContent = title;
  part(root, '.controls').append(
    button('Open a zip', () => openZip(course)),
    button('New project', () => newProject(course), 'primary'),
  );
  const saved = await course.work.projects();
  const ofKind = (kind: string) =>
    listed
      .filter((each) => each.kind === kind)
      .map((each) =>
        saved.includes(each.id) ? { ...each, summary: `${each.summary} You have worked on this.` } : each,
      );
  // Work on an assignment that the course has dropped is listed here too.
  const own = saved.filter((id) => !course.listed(id)).map((id) => ({ id, title: titleOf(id), summary: '' }));
  part(root, 'main').append(
    ...section('Assignments', ofKind('assignment')),
    ...section('Your projects', own),
    ...section('Examples', ofKind('example')),
  );
  return root;
}
