// The site, as every screen sees it.
import { Assets } from '../page/assets.js';
import { Checker } from './checker/checker.js';
import type { AssetFile, CourseSetup, FolderKit, ListEntry, Starter } from './model.js';
import { Offline } from './offline/offline.js';
import { type Content, type Files, fromBase64, isAssetFile } from './work/files.js';
import { Project } from './work/project.js';
import { SavedWork } from './work/saved-work.js';

/** Begins the id of a project that the student made. The rest is its title. */
const OWN = 'my/';

export const linkTo = (id: string): string => `#/${id.split('/').map(encodeURIComponent).join('/')}`;
export const titleOf = (id: string): string => id.slice(id.indexOf('/') + 1);

export class Course {
  readonly assets: Assets;
  readonly work: SavedWork;
  readonly offline: Offline;
  readonly checker: Checker;

  constructor(readonly setup: CourseSetup) {
    const name = `stdlib-web ${new URL('.', location.href).pathname}`;
    this.assets = new Assets(setup.assets);
    this.work = new SavedWork(name);
    this.offline = new Offline(name, setup);
    this.checker = new Checker(setup.checker, this.offline);
  }

  listed(id: string): ListEntry | undefined {
    return this.setup.listed.find((each) => each.id === id);
  }

  /** An empty one for a project that is not the site's, or no longer is. */
  async starter(id: string): Promise<Starter> {
    return this.listed(id) ? JSON.parse(await this.assets.text(id)) : { files: [] };
  }

  async bytes(asset: string): Promise<Uint8Array> {
    return fromBase64(await this.assets.text(asset));
  }

  async content(content: Content | AssetFile): Promise<Content> {
    return isAssetFile(content) ? this.bytes(content.asset) : content;
  }

  /** Fetches those that the site still holds. */
  async contents(files: Iterable<[string, Content | AssetFile]>): Promise<Files> {
    const fetched = [...files].map(async ([name, content]) => [name, await this.content(content)] as const);
    return new Map(await Promise.all(fetched));
  }

  async folderKit(): Promise<{ kit: FolderKit; library: Uint8Array }> {
    const kit: FolderKit = JSON.parse(await this.assets.text('folder'));
    return { kit, library: await this.bytes(kit.library) };
  }

  /** Saves files as a new project, under a title that no other has, and opens it. */
  async addProject(wanted: string, files: Files): Promise<void> {
    const taken = await this.work.projects();
    const title = wanted.trim().replaceAll('/', ' ') || 'Project';
    let id = OWN + title;
    for (let number = 2; taken.includes(id); number++) id = `${OWN}${title} ${number}`;
    new Project(id, new Map(), this.work).write(files);
    location.hash = linkTo(id);
  }
}
