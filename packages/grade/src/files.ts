// Files in memory. Their names have / between the parts, on every system.

export type Files = Map<string, Uint8Array>;

export const isSource = (name: string): boolean => /\.m?ts$/i.test(name);
export const baseName = (name: string): string => name.slice(name.lastIndexOf('/') + 1);
/** Empty for a name with no folder. */
export const folderOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('/')));

export const toText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
export const toBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

export function joinNames(...names: string[]): string {
  const parts: string[] = [];
  for (const part of names.flatMap((name) => name.split('/'))) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Whether a name could lead out of the folder that it starts from, on any system. */
export const leavesFolder = (name: string): boolean =>
  /^([\\/]|[a-z]:)|(^|[\\/])\.\.([\\/]|$)|\0/i.test(name);

/** Where two runs of bytes first differ, or -1 if they are the same. */
export function firstDifference(a: Uint8Array, b: Uint8Array): number {
  const length = Math.min(a.length, b.length);
  for (let at = 0; at < length; at++) if (a[at] !== b[at]) return at;
  return a.length === b.length ? -1 : length;
}

export const isSame = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && firstDifference(a, b) < 0;
