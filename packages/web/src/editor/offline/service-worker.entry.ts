// The editor's service worker. It isolates the page, as page/isolate.ts needs, and serves what offline.ts has kept.
// It knows no version of the site, and so never has to be replaced.

/** The DOM's types lack them. */
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const clients: { claim(): Promise<void> };

/** A network that is this slow to answer counts as none. */
const PATIENCE_MS = 4000;
const TOP = new URL('./', location.href);

function isolated(response: Response): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

async function keptPage(): Promise<Response | undefined> {
  const names = (await caches.keys()).filter((name) => name.startsWith(`stdlib-web ${TOP.pathname} `));
  for (const cacheName of names.reverse()) {
    const page = await caches.match(TOP, { cacheName });
    if (page) return page;
  }
  return undefined;
}

/** The host's page if it can be had, since only that tells of a new version. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 400) return answer;
  return (await keptPage().catch(() => undefined)) ?? fresh;
}

/** A file's name changes with its content, so a kept one is never out of date. */
async function file(request: Request): Promise<Response> {
  return (await caches.match(request.url, { ignoreVary: true }).catch(() => undefined)) ?? fetch(request);
}

addEventListener('activate', () => void clients.claim());
addEventListener('fetch', (given) => {
  const event = given as FetchEvent;
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(TOP.href)) return;
  const name = new URL(request.url).pathname.slice(TOP.pathname.length);
  if (request.destination === 'document' && /^(index\.html)?$/.test(name))
    event.respondWith(page(request).then(isolated));
  else if (/^(stdlib|files|reference-\w+)\//.test(name))
    event.respondWith(request.destination === 'worker' ? file(request).then(isolated) : file(request));
});

export {};
