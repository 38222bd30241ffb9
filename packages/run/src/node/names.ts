import path from 'node:path';

/** A program may change its folder. */
const startFolder = process.cwd();

/** A file's name as the student would type it. */
export const shortName = (file: string): string => path.relative(startFolder, file);
