// What every course's site has: the type checker, the help and the reference.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Refusal } from '@course/run';
import type { CourseSetup, Types } from '../editor/model.js';
import { addBuilt } from '../export/library.js';
import { hashOf, type Site } from '../export/site.js';
import { filesBelow, nameFrom } from './course-item.js';
import { toHtml } from './markdown.js';

const COMPILER = '@typescript/typescript-wasip1-wasm';
const require = createRequire(import.meta.url);

/** A file of the whole package. This code runs in packages/web/dist. */
export const packaged = (name: string): string => fileURLToPath(new URL(`../../../${name}`, import.meta.url));
const textOf = (file: string) => readFileSync(file, 'utf8');

/** It has 50 MB, and so only a teacher who makes a site installs it. */
export function findCompiler(): string {
  const version = JSON.parse(textOf(packaged('package.json'))).peerDependencies[COMPILER];
  try {
    if (require(`${COMPILER}/package.json`).version === version)
      return require.resolve(`${COMPILER}/lib/tsc.wasm`);
  } catch {
    // The same is said of another version.
  }
  throw new Refusal(
    `A course's site needs TypeScript for browsers. Install it first:\n  npm install ${COMPILER}@${version}`,
  );
}

/** The declarations of the library and of Node, and a folder's settings, where the compiler will look for them. */
function types(): Types {
  const node = require.resolve('@types/node/package.json');
  const packages = {
    '@course/stdlib/packages/stdlib/dist/types': packaged('packages/stdlib/dist/types'),
    '@types/node': path.dirname(node),
    'undici-types': path.dirname(createRequire(node).resolve('undici-types/package.json')),
  };
  const files: Types['files'] = {
    '/package.json': '{ "type": "module" }',
    '/tsconfig.json': textOf(packaged('packages/stdlib/template/tsconfig.json')),
    '/node_modules/@course/stdlib/package.json': textOf(packaged('package.json')),
  };
  for (const [name, folder] of Object.entries(packages)) {
    for (const file of filesBelow(folder).filter((each) => /\.d\.ts$|package\.json$/.test(each)))
      files[`/node_modules/${name}/${nameFrom(folder, file)}`] = textOf(file);
  }
  return { files, libraryNames: Object.keys(require('@course/stdlib')) };
}

export function addChecker(site: Site, compilerFile: string): CourseSetup['checker'] {
  const [compiler, declarations] = [gzipSync(readFileSync(compilerFile)), gzipSync(JSON.stringify(types()))];
  // Some hosts would unpack a file called .gz, and others would not.
  return {
    script: addBuilt(site, 'editor/checker.js'),
    compiler: site.add('stdlib', 'typescript.bin', compiler),
    types: site.add('stdlib', 'types.bin', declarations),
    bytes: compiler.length + declarations.length,
  };
}

/** Returns the URL of the reference. A clone has none until `npm install` has built it. */
function addReference(site: Site): string | undefined {
  const source = packaged('docs/api');
  if (!existsSync(source)) return undefined;
  const files = filesBelow(source).map((file) => [nameFrom(source, file), readFileSync(file)] as const);
  const folder = `reference-${hashOf(Buffer.concat(files.map(([, bytes]) => bytes))).slice(0, 10)}`;
  for (const [name, bytes] of files) site.files.set(`${folder}/${name}`, bytes);
  return `${folder}/index.html`;
}

/** The HTML of the panel Help. */
export function help(site: Site): string {
  const reference = addReference(site);
  const pages = ['packages/web/template/help.md', 'docs/cheat-sheet.md'].map((name) =>
    textOf(packaged(name)),
  );
  return toHtml(pages.join('\n'), { link: (name) => (name === 'api/index.html' ? reference : undefined) });
}
