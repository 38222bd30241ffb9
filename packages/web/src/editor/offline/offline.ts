// Keeps a copy of the site in the browser's caches, where the service worker finds it. Each version has a cache of its
// own, whose page goes in last: so a version is used offline only when it is whole.
import type { CourseSetup } from '../model.js';

const AT_ONCE = 4;

export class Offline {
  private readonly prefix: string;

  constructor(
    name: string,
    private readonly setup: CourseSetup,
  ) {
    this.prefix = `${name} `;
  }

  /** Fetches a large file, and keeps it, so that it is fetched only once. */
  async fetch(url: string, onBytes: (count: number) => void): Promise<Blob> {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${url} did not load.`);
    const counter = new TransformStream({
      transform(piece: Uint8Array, next) {
        onBytes(piece.length);
        next.enqueue(piece);
      },
    });
    const blob = await new Response(response.body.pipeThrough(counter)).blob();
    try {
      const cache = await caches.open(this.prefix + this.setup.version);
      if (!(await cache.match(url))) await cache.put(url, new Response(blob));
    } catch {
      // `keepAll` will find the same, and say so.
    }
    return blob;
  }

  /** Resolves to whether the site now works with no network. */
  async keepAll(): Promise<boolean> {
    const { files, version } = this.setup;
    try {
      const cache = await caches.open(this.prefix + version);
      if (!(await cache.match('./'))) {
        const left = [...files];
        const fetchSome = async () => {
          for (let url = left.shift(); url; url = left.shift())
            if (!(await cache.match(url))) await cache.add(url);
        };
        await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
        const page = await (await fetch('./index.html', { cache: 'no-cache' })).text();
        // The site may have changed again meanwhile.
        if (!page.includes(version)) return false;
        await cache.put('./', new Response(page, { headers: { 'content-type': 'text/html' } }));
        await this.dropOldVersions();
      }
      return navigator.serviceWorker.controller !== null;
    } catch {
      return false;
    }
  }

  /** Another tab may still be using the version before this one. */
  private async dropOldVersions(): Promise<void> {
    const others = (await caches.keys()).filter(
      (name) => name.startsWith(this.prefix) && name !== this.prefix + this.setup.version,
    );
    for (const name of others.slice(0, -1)) await caches.delete(name);
  }
}
