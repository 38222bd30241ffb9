import { pathOfUrl } from '#files';
import { IllegalArgumentException } from '../java/exceptions.js';
import { checkFileName, type FoundFile, findFile } from './find-file.js';

/**
 * What a program means by a name: an http or https address, or a file, given by its path or a file: URL.
 * @throws IllegalArgumentException if the file is missing, or the URL is of another kind
 */
export function locate(method: string, name: string): FoundFile | { url: string } {
  checkFileName(method, name);
  if (/^https?:\/\//i.test(name)) return { url: name };
  if (/^file:/i.test(name)) return findFile(method, pathOf(method, name));
  if (!/^[a-z]{2,}:\/\//i.test(name)) return findFile(method, name);
  throw new IllegalArgumentException(
    `${method}: a URL must start with http:, https: or file:, but it is "${name}".`,
  );
}

function pathOf(method: string, url: string): string {
  const rest = url.slice('file:'.length);
  try {
    // Java takes file:data.txt as a relative path.
    return rest.startsWith('/') ? pathOfUrl(url) : decodeURIComponent(rest);
  } catch (cause) {
    throw new IllegalArgumentException(
      `${method}: "${url}" is not the URL of a file here. One looks like file:///folder/name.txt.`,
      { cause },
    );
  }
}
