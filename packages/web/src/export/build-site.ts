// Makes a command's site in memory, so that a mistake in any program leaves the disk as it was.
import path from 'node:path';
import { Refusal, shortName } from '@course/run';
import type { Job } from '@course/stdlib/protocol';
import { editionOfCourse, readSettings } from '@course/stdlib/tools';
import type { PageSetup } from '../model.js';
import type { Command, ProgramRequest } from './command-line.js';
import { addedFiles, type Data, findData, readData } from './data-files.js';
import { addBuilt, addLibrary, builtText } from './library.js';
import { indexPage, programPage } from './markup.js';
import { type Program, prepareProgram } from './program.js';
import { hashOf, Site } from './site.js';

/** The settings that change what a program does, and so go with it. No other variable of this computer does. */
const INHERITED_SETTINGS = ['STDLIB_SEED', 'STDLIB_EDITION'];
/** The site's own folders. */
const RESERVED = ['stdlib', 'files', 'index.html'];

/** One program, as it is published. */
export interface Page {
  request: ProgramRequest;
  program: Program;
  data: Data;
  /** From the top of the site: empty, or else a name and a slash. */
  folder: string;
}

function environmentFor({ file }: ProgramRequest, given: Command['env']): Job['env'] {
  const inherited = INHERITED_SETTINGS.flatMap((name) =>
    process.env[name] ? [[name, process.env[name]]] : [],
  );
  try {
    const edition = editionOfCourse(path.dirname(file));
    const env = { ...(edition && { STDLIB_EDITION: edition }), ...Object.fromEntries(inherited), ...given };
    readSettings(env);
    return env;
  } catch (error) {
    throw new Refusal((error as Error).message);
  }
}

/** A folder for each of several programs, even if two have one name. */
function foldersFor(names: string[]): string[] {
  if (names.length === 1) return [''];
  const taken = new Set(RESERVED);
  return names.map((name) => {
    const stem = name.replace(/^[._]+/, '') || 'program';
    let folder = stem;
    for (let number = 2; taken.has(folder.toLowerCase()); number++) folder = `${stem}-${number}`;
    taken.add(folder.toLowerCase());
    return `${folder}/`;
  });
}

function addPage(site: Site, { request, program, data, folder }: Page, command: Command): void {
  const { urls, eager } = addLibrary(site, program.uses.names);
  urls.code = site.addAsset('files', 'code', JSON.stringify(program.code), program.name);
  function addData(file: string): { asset: string; size: number } {
    const bytes = readData(file);
    const asset = `file ${hashOf(bytes).slice(0, 16)}`;
    urls[asset] = site.addAsset('files', asset, bytes, path.basename(file));
    return { asset, size: bytes.length };
  }
  const files = data.files.flatMap(({ file, paths }) => {
    const published = addData(file);
    return [...paths].map((each) => [each, published]);
  });

  const fromPage = (url: string) => (folder ? `../${url}` : url);
  const { keys, mouse, args } = program.uses;
  const setup: PageSetup = {
    name: program.name,
    job: {
      program: program.code.files[0].file,
      args: request.args,
      env: environmentFor(request, command.env),
      files: Object.fromEntries(files),
      folders: data.folders,
      input: request.input && addData(path.resolve(request.input)).asset,
    },
    features: {
      keys,
      mouse,
      args: args || request.args.length > 0,
      readsFiles: program.fileNames.reads.some(({ name }) => name === undefined),
    },
    assets: {
      eager,
      urls: Object.fromEntries(Object.entries(urls).map(([name, url]) => [name, fromPage(url)])),
    },
    script: fromPage(addBuilt(site, 'page.js')),
  };
  const style = fromPage(addBuilt(site, 'style.css'));
  const index = folder ? command.title : undefined;
  site.files.set(`${folder}index.html`, programPage({ setup, style, start: builtText('start.js'), index }));
  site.files.set(`${folder}isolate.js`, builtText('isolate.js'));
}

/** @throws Refusal if any program cannot be exported */
export function buildSite(command: Command): { site: Site; pages: Page[] } {
  const added = addedFiles(command.added);
  const programs = command.programs.map(({ file }) => prepareProgram(file));
  const folders = foldersFor(programs.map(({ name }) => name));
  const pages = command.programs.map((request, i) => {
    const data = findData(request, programs[i].fileNames, added);
    return { request, program: programs[i], data, folder: folders[i] };
  });
  const site = new Site();
  for (const page of pages) addPage(site, page, command);
  if (pages.length > 1) {
    const entries = pages.map(({ program, folder }) => ({ ...program, file: `${folder}index.html` }));
    site.files.set('index.html', indexPage(command.title, entries, addBuilt(site, 'style.css')));
  }
  return { site, pages };
}

/** Each of the user's files that the site holds, and why. */
export function describePages(pages: Page[]): string {
  const rows = new Map<string, string>();
  const note = (file: string, reason: string) =>
    rows.set(shortName(file), rows.get(shortName(file)) ?? reason);
  for (const { request, program, data } of pages) {
    for (const file of program.sources) note(file, 'source code');
    for (const name of program.packageNames) rows.set(name, 'imported');
    for (const { file, reason } of data.files) note(file, reason);
    if (request.input) note(path.resolve(request.input), 'standard input');
  }
  const width = Math.max(...[...rows.keys()].map((name) => name.length));
  return [
    'Anyone who can open the site can read these files:',
    ...[...rows].map(([name, reason]) => `  ${name.padEnd(width)}  ${reason}`),
  ].join('\n');
}
