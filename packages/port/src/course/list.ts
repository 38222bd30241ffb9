// Lists a course's files, through any links.
import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../paths.js';
import { withoutToolFiles } from './layout.js';

/** Names have forward slashes. The folder `skip` is left out, by whatever name it is reached. */
export function listFiles(top: string, skip: string | undefined, enter: (name: string) => boolean) {
  const [files, brokenLinks]: string[][] = [[], []];
  const skipped = skip && fs.existsSync(skip) ? fs.realpathSync(skip) : undefined;
  const visit = (below: string, above: string[]) => {
    for (const entry of withoutToolFiles(fs.readdirSync(path.join(top, below)).sort())) {
      const name = path.posix.join(below, entry);
      const file = path.join(top, name);
      const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
      if (!stats) brokenLinks.push(name);
      else if (stats.isFile()) files.push(name);
      else if (stats.isDirectory() && enter(name)) {
        const real = fs.realpathSync(file);
        // A link that leads back up would never end.
        if (real !== skipped && !above.some((folder) => isInside(real, folder)))
          visit(name, [...above, real]);
      }
    }
  };
  visit('', [fs.realpathSync(top)]);
  return { files, brokenLinks };
}
