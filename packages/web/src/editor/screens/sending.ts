// The ways in which work leaves this browser.
import { download } from '../../page/dom.js';
import type { Course } from '../course.js';
import type { Published } from '../model.js';
import { isPublished, isSource } from '../work/files.js';
import type { Project } from '../work/project.js';
import { type Shared, toLink } from '../work/share-link.js';
import { toZip } from '../work/zip.js';
import { button, made, notify, openDialog } from './widgets.js';

/** A project, and how it is run. */
export interface Sent {
  project: Project;
  title: string;
  start?: string;
  args: string;
  edition?: string;
  checks?: Published;
}

export const zipName = (title: string): string => `${title.replace(/[^\p{L}\p{N}]+/gu, '-')}.zip`;

export async function downloadProject(
  course: Course,
  { project, title, start, edition, checks }: Sent,
): Promise<void> {
  const { files } = project;
  try {
    const [all, kit] = await Promise.all([course.contents(files), course.folderKit()]);
    if (checks) all.set('assignment.checks', await course.bytes(checks.asset));
    download(zipName(title), [toZip(all, { start, edition, ...kit })]);
  } catch {
    // The student's own files are all here, and they are what matters.
    const own = await course.contents([...files].filter(([, content]) => !isPublished(content)));
    download(zipName(title), [toZip(own)]);
    notify('The zip has your own files. The rest of the folder needs a connection.');
  }
}

export async function share(course: Course, { project, title, start, args }: Sent): Promise<void> {
  // The site has its own data already, so the link only names it.
  const isTheSites = ([name, content]: [string, unknown]) =>
    course.listed(project.id) !== undefined && !isSource(name) && project.handedOut.get(name) === content;
  const entries = [...project.files];
  const names = entries.filter(isTheSites).map(([name]) => name);
  const files = await course.contents(entries.filter((entry) => !isTheSites(entry)));
  const shared: Shared = {
    title,
    files,
    start,
    args,
    borrowed: names.length > 0 ? { from: project.id, names } : undefined,
  };
  const value = new URL(await toLink(shared), new URL('./', location.href)).href;
  const field = made('input', { value, readOnly: true, onfocus: () => field.select() });
  const result = made('p', { role: 'status' });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      result.textContent = 'Copied.';
    } catch {
      field.focus();
      result.textContent = 'Press Ctrl-C to copy it.';
    }
  }
  openDialog(
    'Share',
    made(
      'p',
      {},
      'Your code is inside this link, as it is now. Anyone who has the link can read it and run it.',
    ),
    made(
      'div',
      { className: 'question' },
      made('label', {}, 'Link ', field),
      button('Copy', copy, 'primary'),
      result,
    ),
  );
}
