// `#download` in a worker, where a request may block.
import { sendAll } from './outbox.js';

const TOTAL_MS = 30_000;
const ADVICE =
  ' A page may read only from a site that allows it (CORS). Save the file beside the program, and use its name.';

/** The content at an http or https address, or else why there is none, in words that fit after a colon, and any advice. */
export function fetchNow(
  url: string,
  maxBytes: number,
): { bytes: Uint8Array } | { problem: string; advice: string } {
  if (!URL.canParse(url)) return { problem: 'it is not a valid URL', advice: '' };
  sendAll();
  const request = new XMLHttpRequest();
  try {
    request.open('GET', url, false);
    Object.assign(request, { responseType: 'arraybuffer', timeout: TOTAL_MS }).send();
  } catch {
    return { problem: 'the site did not answer, or the browser refused the request', advice: ADVICE };
  }
  if (request.status < 200 || request.status > 299)
    return { problem: `the server answered ${request.status} ${request.statusText}`.trim(), advice: '' };
  const bytes = new Uint8Array(request.response);
  return bytes.length > maxBytes ? { problem: `it has more than ${maxBytes} bytes`, advice: '' } : { bytes };
}
