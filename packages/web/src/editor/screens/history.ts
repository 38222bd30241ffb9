// The dialog from which any earlier version of a file, or a deleted file, comes back.
import type { Project } from '../work/project.js';
import { button, create, notify, openDialog } from './widgets.js';

const when = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export async function showHistory(project: Project): Promise<void> {
  const rows = (await project.history()).flatMap(({ name, time, content }) => {
    if (content === undefined) return [];
    function restore(): void {
      dialog.close();
      notify(`${name} is as it was on ${when(time)}.`, project.write([[name, content]]));
    }
    const row = create('details', {}, create('summary', {}, create('strong', {}, name), ` ${when(time)}`));
    const preview = typeof content === 'string' ? content : `${content.length} bytes`;
    const fill = () =>
      row.append(create('pre', { tabIndex: 0 }, preview), button('Bring this version back', restore));
    row.addEventListener('toggle', fill, { once: true });
    return row;
  });
  const note =
    rows.length > 0
      ? 'Earlier versions of your files, and those that you deleted.'
      : 'You have changed nothing yet.';
  const dialog = openDialog(
    'History',
    create('p', {}, note),
    create('div', { className: 'history' }, ...rows),
  );
}
