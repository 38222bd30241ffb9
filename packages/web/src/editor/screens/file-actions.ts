// Making, adding, renaming and deleting files. Each can be undone.
import type { Course } from '../course.js';
import { type Content, contentOf, isGoodName, LARGEST_MB, Problem } from '../work/files.js';
import type { Project } from '../work/project.js';
import { fromZip } from '../work/zip.js';
import { askForName, notify, pickFiles } from './widgets.js';

export async function readPicked(file: File): Promise<Uint8Array> {
  if (file.size > LARGEST_MB * 2 ** 20) throw new Problem(`${file.name} is larger than ${LARGEST_MB} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

const withEnding = (name: string) => (/\.\w+$/.test(name) ? name : `${name}.ts`);

function validate(name: string, project: Project, own?: string): string | undefined {
  if (!isGoodName(name)) return 'A name cannot have any of \\ < > : " | ? * in it, or end in a dot.';
  // Windows and macOS would take the two for one.
  const twin = [...project.files.keys()].find(
    (other) => other !== own && other.toLowerCase() === name.toLowerCase(),
  );
  return twin && `There is already a file called ${twin}.`;
}

async function askForFileName(title: string, confirm: string, project: Project, own?: string) {
  const value = own ?? 'Helper.ts';
  const name = await askForName({
    title,
    value,
    confirm,
    validate: (answer) => validate(withEnding(answer), project, own),
  });
  return name && withEnding(name);
}

/** Resolves to the new file's name. */
export async function newFile(project: Project): Promise<string | undefined> {
  const name = await askForFileName('New file', 'Create', project);
  if (name) project.write([[name, '']]);
  return name;
}

/** Resolves to the file's new name. */
export async function renameFile(course: Course, project: Project, old: string): Promise<string | undefined> {
  const name = await askForFileName(`Rename ${old}`, 'Rename', project, old);
  const content = project.files.get(old);
  if (!name || name === old || content === undefined) return undefined;
  const undo = project.write([
    [name, await course.content(content)],
    [old, undefined],
  ]);
  notify(`${old} is now ${name}.`, undo);
  return name;
}

export function deleteFile(project: Project, name: string): void {
  notify(`${name} is deleted.`, project.write([[name, undefined]]));
}

/** A zip is unpacked. */
export async function addFiles(project: Project): Promise<void> {
  const files: Array<[string, Content]> = [];
  for (const file of await pickFiles({ multiple: true })) {
    const bytes = await readPicked(file);
    if (/\.zip$/i.test(file.name)) files.push(...fromZip(bytes));
    else if (isGoodName(file.name)) files.push([file.name, contentOf(bytes)]);
    else throw new Problem(`The name ${file.name} cannot be used here. Rename the file.`);
  }
  if (files.length === 0) return;
  const names = files.map(([name]) => name);
  const replaced = names.filter((name) => project.files.has(name));
  const added = `Added ${names.length > 3 ? `${names.length} files` : names.join(', ')}.`;
  notify(
    replaced.length > 0 ? `${added} That replaced ${replaced.join(', ')}.` : added,
    project.write(files),
  );
}
