// Only a page that is cross-origin isolated can share memory with its worker, and so give a running program its input.
// That takes two headers. A static host sends neither, so a service worker adds them, after one reload.
import { isInFrame } from './dom.js';

/** After this long the program starts anyway, with no input. */
const TIMEOUT_MS = 10_000;
const RELOADED = `stdlib-web: reloaded ${location.pathname}`;

async function startServiceWorker(): Promise<true> {
  const registration = await navigator.serviceWorker.register('isolate.js');
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== 'activated')
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  return true;
}

/** Isolates the page if that can be done. Resolves to whether the page is reloading for it. */
export async function isolate(): Promise<boolean> {
  try {
    const hasReloaded = sessionStorage.getItem(RELOADED) !== null;
    sessionStorage.removeItem(RELOADED);
    if (crossOriginIsolated || hasReloaded || isInFrame()) return false;
    const timeOut = new Promise((giveUp) => setTimeout(giveUp, TIMEOUT_MS));
    if (!(await Promise.race([startServiceWorker(), timeOut]))) return false;
    sessionStorage.setItem(RELOADED, '');
    location.reload();
    return true;
  } catch {
    // A page on disk, on plain http or with storage blocked has no service workers.
    return false;
  }
}
