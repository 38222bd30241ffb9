// The ways in which work leaves this browser.
import { download } from '../../page/dom.js';
import type { Course } from '../course.js';
import type { AssetFile } from '../model.js';
import { isAssetFile, isSource } from '../work/files.js';
import type { Project } from '../work/project.js';
import { type Shared, toLink } from '../work/share-link.js';
import { toZip } from '../work/zip.js';
import { button, create, notify, openDialog } from './widgets.js';

/** A project, and how it is run. */
export interface ProjectInfo {
  project: Project;
  title: string;
  start?: string;
  args: string;
  edition?: string;
  checks?: AssetFile;
}

export const zipName = (title: string): string => `${title.replace(/[^\p{L}\p{N}]+/gu, '-')}.zip`;

export async function downloadProject(
  course: Course,
  { project, title, start, edition, checks }: ProjectInfo,
): Promise<void> {
  const { files } = project;
  try {
    const [all, kit] = await Promise.all([course.contents(files), course.folderKit()]);
    if (checks) all.set('assignment.checks', await course.bytes(checks.asset));
    download(zipName(title), [toZip(all, { start, edition, ...kit })]);
  } catch {
    // The student's own files are all here, and they are what matters.
    const own = await course.contents([...files].filter(([, content]) => !isAssetFile(content)));
    download(zipName(title), [toZip(own)]);
    notify('The zip has your own files. The rest of the folder needs a connection.');
  }
}

export async function share(course: Course, { project, title, start, args }: ProjectInfo): Promise<void> {
  // The site has its own data already, so the link only names it.
  const isSiteData = ([name, content]: [string, unknown]) =>
    course.listed(project.id) !== undefined && !isSource(name) && project.handedOut.get(name) === content;
  const entries = [...project.files];
  const names = entries.filter(isSiteData).map(([name]) => name);
  const files = await course.contents(entries.filter((entry) => !isSiteData(entry)));
  const shared: Shared = {
    title,
    files,
    start,
    args,
    borrowed: names.length > 0 ? { from: project.id, names } : undefined,
  };
  const value = new URL(await toLink(shared), new URL('./', location.href)).href;
  const field = create('input', {
    value,
    readOnly: true,
    onfocus: () => field.setSelectionRange(0, value.length, 'backward'),
  });
  const result = create('p', { role: 'status' });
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
    create(
      'p',
      {},
      'Your code is inside this link, as it is now. Anyone who has the link can read it and run it.',
    ),
    create(
      'div',
      { className: 'question' },
      create('label', {}, 'Link ', field),
      button('Copy', copy, 'primary'),
      result,
    ),
  );
}
