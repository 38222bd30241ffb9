import type { AssetList, Start } from '../model.js';

/** Runs a script, and resolves once it has. */
export function addScript(url: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const advice = 'Check the connection, and that the whole folder was published. Then reload the page.';
    const onerror = () => reject(new Error(`${url} did not load. ${advice}`));
    document.head.append(Object.assign(document.createElement('script'), { src: url, onload, onerror }));
  });
}

/** Loads a site's assets, each once. A page has one of these. */
export class Assets {
  private readonly loaded: Record<string, string> = {};

  constructor(private readonly list: AssetList) {
    Reflect.set(globalThis, 'stdlibAsset', (name: string, text: string) => {
      this.loaded[name] = text;
    });
  }

  async text(name: string): Promise<string> {
    const url = this.list.urls[name];
    if (!Object.hasOwn(this.loaded, name)) await addScript(url);
    if (!Object.hasOwn(this.loaded, name)) throw new Error(`${url} is damaged. Export the program again.`);
    return this.loaded[name];
  }

  /** What a new worker needs. It loads the rest itself when it is used, unless the page is on disk, where it may not. */
  async forWorker(): Promise<Pick<Start, 'loaded' | 'urls'>> {
    const { urls, eager } = this.list;
    const names = location.protocol === 'file:' ? Object.keys(urls) : eager;
    await Promise.all(names.map((name) => this.text(name)));
    const absolute = Object.entries(urls).map(([name, url]) => [name, new URL(url, document.baseURI).href]);
    return { loaded: this.loaded, urls: Object.fromEntries(absolute) };
  }
}
