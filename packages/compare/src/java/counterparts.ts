import fs from 'node:fs';
import path from 'node:path';
import { portSources } from '../source.js';

/**
 * The Java files that lie towards the original as the port's imports do towards the port. That finds a class borrowed
 * from another folder, and a copy of a library class that the port has a translation of.
 */
export function counterparts(javaFile: string, portFile: string): string[] {
  const [, ...imported] = portSources(portFile);
  return imported
    .map((file) => path.relative(path.dirname(portFile), file).replace(/\.\w+$/, '.java'))
    .map((name) => path.resolve(path.dirname(javaFile), name))
    .filter((file) => fs.existsSync(file));
}
