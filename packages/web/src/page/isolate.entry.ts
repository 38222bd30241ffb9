// The service worker of isolate.ts. It keeps nothing, and leaves every other page and file of the host alone.

/** The DOM's types lack it. */
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const OWN_PAGES = ['./', './index.html'].map((name) => new URL(name, location.href).pathname);

async function isolated(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  if (request.destination === 'document' && OWN_PAGES.includes(new URL(request.url).pathname))
    (event as FetchEvent).respondWith(isolated(request));
});
