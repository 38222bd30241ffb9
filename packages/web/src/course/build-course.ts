// Makes a course's site in memory, so that a mistake in any part leaves the disk as it was.
import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@course/run';
import { editionOfCourse, projectFiles } from '@course/stdlib/tools';
import type { AssetFile, CourseSetup, FolderKit, Starter } from '../editor/model.js';
import { contentOf } from '../editor/work/files.js';
import { addBuilt, addLibrary, builtText, WITH_ALL_FONTS } from '../export/library.js';
import { coursePage } from '../export/markup.js';
import { hashOf, Site } from '../export/site.js';
import { findAssignments, loadGrader } from './assignments.js';
import type { CourseCommand } from './command.js';
import { addChecker, findCompiler, help, packaged } from './common-assets.js';
import type { CourseItem } from './course-item.js';
import { findExamples } from './examples.js';

const SKETCH = 'example/Sketch';
const LONGEST_INLINE = 100_000;

type Warn = (text: string) => void;

async function findItems(folder: string | undefined, site: Site, warn: Warn): Promise<CourseItem[]> {
  const sketch = () => findExamples(packaged('packages/web/template'), warn);
  // Only a clone has the seven assignments' models: each site and starter kit holds the package.
  if (!folder) return [...sketch(), ...findExamples(packaged('examples'), warn, /^(assets|assignments)\//)];
  const assignments = await findAssignments(folder, site);
  const place = path.join(folder, 'examples');
  const examples = existsSync(place) ? findExamples(place, warn) : [];
  if (assignments.length + examples.length === 0)
    throw new Refusal(
      `${folder} has no folder with an assignment.json, and no program in a folder called examples.`,
    );
  for (const [name, bytes] of examples.flatMap(({ files }) => [...files])) {
    const solved = assignments.find(({ isModel }) => isModel(bytes));
    if (solved)
      throw new Refusal(
        `The example ${name} is the model solution of ${solved.title}. Take it out of ${place}.`,
      );
  }
  return [...assignments, ...(examples.some(({ id }) => id === SKETCH) ? [] : sketch()), ...examples];
}

function courseFolder(given: string): string {
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`There is no folder called ${given}.`);
  return realpathSync(given);
}

/** `summary` says what of the teacher's the site holds. */
export async function buildCourse(
  command: CourseCommand,
  warn: Warn,
): Promise<{ site: Site; summary: string }> {
  const compiler = findCompiler();
  const folder = command.folder && courseFolder(command.folder);
  const site = new Site();
  const items = await findItems(folder, site, warn);
  const assets = addLibrary(site, WITH_ALL_FONTS);
  function addAsset(name: string, content: string | Uint8Array, fileName = name): string {
    assets.urls[name] = site.addAsset('files', name, content, fileName);
    return name;
  }
  const publish = (name: string, bytes: Uint8Array): AssetFile => ({
    asset: addAsset(`file ${hashOf(bytes).slice(0, 16)}`, bytes, path.basename(name)),
    size: bytes.length,
  });

  for (const { id, files, checks, start, args, edition, text, built, handIn } of items) {
    const entries = [...files].map(([name, bytes]): Starter['files'][number] => {
      const content = bytes.length <= LONGEST_INLINE || name.endsWith('.ts') ? contentOf(bytes) : bytes;
      return [name, typeof content === 'string' ? content : publish(name, bytes)];
    });
    const starter: Starter = {
      files: entries,
      checks: checks && publish('checks', checks),
      start,
      args,
      edition,
      text,
      built,
      handIn,
    };
    addAsset(id, JSON.stringify(starter), path.basename(id));
  }
  const grader = await loadGrader();
  const library = await grader.libraryTarball();
  addAsset(
    'folder',
    JSON.stringify({
      settings: projectFiles(),
      library: addAsset(library.name, library.bytes),
    } satisfies FolderKit),
  );
  for (const name of JSON.parse(builtText('assets.json')).forTests)
    addAsset(name, builtText(`worker/${name}.js`));
  addAsset('feedback', grader.feedbackFrame());
  addAsset('sandbox', builtText('editor/sandbox.js'));
  addAsset('help', help(site));

  const style = addBuilt(site, 'editor/style.css');
  const parts = {
    title: command.title ?? (folder ? path.basename(folder) : 'Playground'),
    listed: items.map(({ id, kind, title, summary }) => ({ id, kind, title, summary })),
    sketch: SKETCH,
    isPlayground: !folder,
    edition: folder && editionOfCourse(folder),
    assets,
    script: addBuilt(site, 'editor/editor.js'),
    checker: addChecker(site, compiler),
    formatter: addBuilt(site, 'editor/formatter.js'),
    grader: addBuilt(site, 'editor/grader.js'),
  };
  site.files.set('stdlib/EDITOR-LICENSES.txt', builtText('editor/LICENSES.txt'));
  const files = [...site.files.keys()].filter((name) => !name.endsWith('LICENSES.txt'));
  const setup: CourseSetup = {
    ...parts,
    files,
    version: hashOf(JSON.stringify([parts, files])).slice(0, 16),
  };
  site.files.set('index.html', coursePage(setup, style, builtText('start.js')));
  site.files.set('isolate.js', builtText('editor/service-worker.js'));

  const rows = items.map(
    ({ title, files, text, checks }) =>
      `  ${title}: ${[...(text ? ['handout.md'] : []), ...files.keys(), ...(checks ? ['the visible tests'] : [])].join(', ')}`,
  );
  return { site, summary: ['Anyone who can open the site can read these files:', ...rows].join('\n') };
}
