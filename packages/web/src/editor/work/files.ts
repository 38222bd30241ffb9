// A project's files, and their names.
import type { AssetFile } from '../model.js';

export type Content = string | Uint8Array;
export type Files = Map<string, Content>;

/** Something that the student asked for cannot be done. The message is all that they need. */
export class Problem extends Error {}

export const LARGEST_MB = 64;
const LONGEST_TEXT = 1_000_000;

export const isSource = (name: string): boolean => /\.ts$/.test(name);
export const isAssetFile = (content: Content | AssetFile): content is AssetFile =>
  typeof content === 'object' && 'asset' in content;

export const bytesOf = (content: Content): Uint8Array =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

/** Text if it can be edited and still be the same file, or else the bytes. */
export function contentOf(bytes: Uint8Array): Content {
  if (bytes.length > LONGEST_TEXT || bytes.includes(0)) return bytes;
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return bytes;
  }
}

export const fromBase64 = (text: string): Uint8Array =>
  Uint8Array.from(atob(text), (unit) => unit.charCodeAt(0));

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Whether a name stays inside its project, and can be a file's on every system. */
export const isGoodName = (name: string): boolean =>
  name.length <= 200 &&
  name.split('/').every((part) => /^[^\p{Cc}\\<>:"|?*]*[^\p{Cc}\\<>:"|?*. ]$/u.test(part));

/** The file that a project most likely starts from: one that no other imports, and if possible not a helper. */
export function likelyStart(files: Map<string, Content | AssetFile>): string | undefined {
  const sources = [...files.keys()].filter(isSource);
  const texts = sources.map((name) => String(files.get(name)));
  const isImported = (name: string) =>
    texts.some((text) => [`'`, '"'].some((end) => text.includes(`/${name.split('/').at(-1)}${end}`)));
  const isHelper = (name: string) => /^export /m.test(String(files.get(name)));
  const starts = sources.filter((name) => !isImported(name));
  return starts.find((name) => !isHelper(name)) ?? starts[0] ?? sources[0];
}
