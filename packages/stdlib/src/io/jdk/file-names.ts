// Paths as Java spells them. Unlike Node, it leaves . and .. as they are.
import { path } from '#files';

/** With this system's separator, and none doubled or at the end. */
export function tidied(name: string): string {
  const own = name.replaceAll('/', path.sep);
  const root = rootOf(own);
  return root + partsOf(own).join(path.sep);
}

/** `/` or `C:\`, or an empty string for a relative path. */
export function rootOf(name: string): string {
  return path.parse(name).root;
}

/** The names after the root. */
export function partsOf(name: string): string[] {
  return name.slice(rootOf(name).length).split(path.sep).filter(Boolean);
}

export function parentOf(name: string): string | null {
  const parts = partsOf(name);
  return (parts.length > 0 && rootOf(name) + parts.slice(0, -1).join(path.sep)) || null;
}

export function isAbsolute(name: string): boolean {
  return rootOf(name) !== '' && path.resolve(rootOf(name)) === rootOf(name);
}

export function absolute(name: string): string {
  const root = rootOf(name);
  return tidied(path.resolve(root || '.') + path.sep + name.slice(root.length));
}
