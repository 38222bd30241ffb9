// The file names that a program spells out, in its source or its input.
import fs from 'node:fs';
import path from 'node:path';
import { readText } from '../files.js';
import { CannotCompare, type Scenario } from '../model.js';
import { label, sourceLines } from '../source.js';
import { staysInside } from './working-plan.js';

const STRING = /"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|`([^`$]*)/g;
const LOOKS_LIKE_FILE = /^[^\0\n]{1,260}$/;
const WRITES =
  /\bnew\s+(Out|BinaryOut|FileWriter|FileOutputStream|PrintWriter|PrintStream|RandomAccessFile)\s*\(\s*[^)\s]|\.save\s*\(|\bFiles\.(write|new\w*(Writer|Output)|delete|move|copy)|\.(delete|renameTo)\(\s*\)|\b(write|append|copy)File|\b(rm|unlink|rename|open)Sync|createWriteStream|ImageIO\.write/;
/** What comes just before a name that is only read. */
const READER =
  /(\bnew\s+(In|BinaryIn|Picture|GrayscalePicture|FileReader|FileInputStream|Scanner\s*\(\s*new\s+\w*File)|\.(read\w*|play\w*|loop\w*)|\breadFileSync|\bimport|\brequire)\s*\(\s*$|\.picture\s*\([^"'`]*$|\bfrom\s*$/;
const INPUT_SEARCHED = 2 ** 16;

interface Mention {
  name: string;
  /** Where it is, in words. */
  where: string;
  isOnlyRead: boolean;
}

/**
 * The names that may be of files.
 * @throws CannotCompare if a program that writes files names one that no copy can take the place of
 */
export function mentionedFiles(sources: string[], { input = '' }: Scenario): string[] {
  const words = Buffer.from(input.slice(0, INPUT_SEARCHED)).toString().split(/\s+/);
  const mentions = [
    ...sources.flatMap(mentionsIn),
    ...words.map((name) => ({ name, where: 'The input', isOnlyRead: false })),
  ].filter(({ name }) => LOOKS_LIKE_FILE.test(name) && /[./\\]\D/.test(name));
  const outside = mentions.find(
    ({ name, isOnlyRead }) => !isOnlyRead && !staysInside(name) && isRealPlace(name),
  );
  if (outside && sources.some((file) => WRITES.test(readText(file)))) {
    throw new CannotCompare(
      `${outside.where} names "${outside.name}", and the program writes files, so running it could change one of yours.\nName the file from the working folder, or pass it as an argument. Then each program gets its own copy.`,
      'outside-files',
    );
  }
  return [...new Set(mentions.map(({ name }) => name))];
}

function mentionsIn(file: string): Mention[] {
  return sourceLines(file).flatMap((line, index) =>
    /^\s*(\/\/|\/?\*)/.test(line)
      ? []
      : [...line.matchAll(STRING)].map((match) => ({
          name: (match[1] ?? match[2] ?? match[3]).replaceAll('\\\\', '\\'),
          where: label({ file, line: index + 1 }),
          isOnlyRead: READER.test(line.slice(0, match.index)),
        })),
  );
}

/** A piece such as "/out.txt" is far more often the end of a path than a file at the top of the disk. */
function isRealPlace(name: string): boolean {
  const parent = path.dirname(name);
  if (!path.isAbsolute(name)) return true;
  return parent === path.parse(name).root ? /\w/.test(name) && fs.existsSync(name) : fs.existsSync(parent);
}
