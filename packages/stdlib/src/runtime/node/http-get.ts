// The asynchronous half of a download, which runs on a worker thread.
import { decodeText } from '../text.js';

const MAX_REDIRECTS = 20;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const CAUSES: Record<string, string> = {
  ENOTFOUND: 'there is no such host. Check the address, and that you are online',
  EAI_AGAIN: 'its host could not be looked up. Check the address, and that you are online',
  ECONNREFUSED: 'the server refused the connection',
  ECONNRESET: 'the server hung up before the end',
  UND_ERR_SOCKET: 'the server hung up before the end',
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: 'the server hung up before the end',
};

/** What to fetch, and the limits on doing so. */
export interface GetRequest {
  url: string;
  maxBytes: number;
  /** The longest wait for the next bytes. */
  silenceMs: number;
  totalMs: number;
}

/** The content, or why there is none, in words that fit after a colon. */
export type Reply = { bytes: Uint8Array<ArrayBuffer> } | { problem: string };

/** Fetches a URL, following redirects. It never throws. */
export async function httpGet({ url, maxBytes, silenceMs, totalMs }: GetRequest): Promise<Reply> {
  const control = new AbortController();
  const giveUpAfter = (ms: number, why: string) => setTimeout(() => control.abort(new Error(why)), ms);
  const total = giveUpAfter(totalMs, `it took longer than the limit of ${totalMs / 1000} seconds`);
  const silence = giveUpAfter(silenceMs, `the server sent nothing for ${silenceMs / 1000} seconds`);
  const tooLarge = { problem: `it is larger than the limit of ${maxBytes} bytes` };
  try {
    const response = await follow(url, control.signal);
    if (!response.ok)
      return { problem: `the server answered ${response.status} ${response.statusText}`.trim() };
    if (Number(response.headers.get('content-length')) > maxBytes) return tooLarge;
    silence.refresh();
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > maxBytes) return tooLarge;
      chunks.push(chunk);
      silence.refresh();
    }
    // Buffer.concat may use Node's shared pool, which cannot be handed to another thread.
    return { bytes: new Uint8Array(Buffer.concat(chunks)) };
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return { problem: CAUSES[code ?? ''] ?? message.trim() };
  } finally {
    clearTimeout(total);
    clearTimeout(silence);
    control.abort();
  }
}

/** Follows redirects, since fetch would report too many with an error that has no code. */
async function follow(url: string, signal: AbortSignal, redirects = 0): Promise<Response> {
  const response = await fetch(url, { signal, redirect: 'manual' });
  const location = response.headers.get('location');
  if (location === null || !REDIRECT_STATUSES.includes(response.status)) return response;
  await response.body?.cancel();
  if (redirects === MAX_REDIRECTS) throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
  // A header arrives as one character for each byte.
  const next = URL.parse(decodeText(Buffer.from(location, 'latin1')), url);
  if (next?.protocol === 'http:' || next?.protocol === 'https:')
    return follow(next.href, signal, redirects + 1);
  throw new Error('it redirects to something that is not an http or https URL');
}
