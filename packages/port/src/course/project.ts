// The settings that let the folder of ports run as it is: package.json, tsconfig.json and each folder's edition.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readText } from '@course/compare';
import { type EditionName, editionOfCourse, projectFiles } from '@course/stdlib/tools';
import { packageFile, relativeName } from '../paths.js';
import type { Delivery } from './delivery.js';
import { CHECKS_FOLDER } from './store.js';

const LIBRARY = '@course/stdlib';
const MANIFEST = 'package.json';

const asJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** Returns a sentence for each folder whose edition could not be set, since its package.json is the user's. */
export function writeProject(delivery: Delivery): string[] {
  const { out, history } = delivery;
  const editions = Object.entries(history.editions).sort(([a], [b]) => a.length - b.length);
  const usual = history.editions['.'] ?? commonest(editions.map(([, edition]) => edition));
  for (const { name, text } of projectFiles()) {
    const dependencies = { [LIBRARY]: sourceOfLibrary(out) };
    if (name === MANIFEST)
      delivery.putSettings(
        name,
        asJson({ ...JSON.parse(text), dependencies, stdlib: usual && { edition: usual } }),
      );
    else if (name === 'tsconfig.json')
      delivery.putSettings(
        name,
        text.replace(/\n}\s*$/, `,\n  "exclude": ["${CHECKS_FOLDER}", "node_modules"]\n}\n`),
      );
    else delivery.putSettings(name, text);
  }
  const advice = editions.flatMap(([folder, edition]) => {
    const isSet = () => (editionOfCourse(path.join(out, folder)) ?? '2025') === edition;
    const name = path.posix.join(folder, MANIFEST);
    const npmrc = projectFiles().find((file) => file.name === '.npmrc');
    // npm reads only the .npmrc that lies beside the nearest package.json.
    if (!isSet() && npmrc) delivery.putSettings(path.posix.join(folder, npmrc.name), npmrc.text);
    if (!isSet() && folder !== '.')
      delivery.putSettings(name, asJson({ type: 'module', stdlib: { edition } }));
    return isSet()
      ? []
      : `The Java runs on the ${edition} edition of the library. To run its ports so, put "stdlib": { "edition": "${edition}" } in ${name}.`;
  });
  delivery.save();
  return advice;
}

function commonest(editions: EditionName[]): EditionName | undefined {
  const timesOf = (edition: EditionName) => editions.filter((each) => each === edition).length;
  return editions.toSorted((a, b) => timesOf(b) - timesOf(a))[0];
}

/** Where npm is to get the library: from where this tool was installed, or else from the clone that it runs in. */
function sourceOfLibrary(out: string): string {
  const root = fileURLToPath(packageFile('../..'));
  const project = path.join(root, '../../..');
  const manifest = path.join(project, MANIFEST);
  const isInstalled = path.basename(path.join(root, '../..')) === 'node_modules' && fs.existsSync(manifest);
  const { dependencies, devDependencies } = isInstalled
    ? JSON.parse(readText(manifest))
    : { dependencies: {}, devDependencies: {} };
  const source: string = dependencies?.[LIBRARY] ?? devDependencies?.[LIBRARY] ?? `file:${root}`;
  return source.startsWith('file:')
    ? `file:${relativeName(out, path.resolve(project, source.slice(5)))}`
    : source;
}

/** Whether npx finds the command that runs a port, in this folder or above. */
export function isInstalledFor(folder: string): boolean {
  if (fs.existsSync(path.join(folder, 'node_modules/.bin/stdlib-run'))) return true;
  return folder !== path.dirname(folder) && isInstalledFor(path.dirname(folder));
}
