// Comparing the files that the programs wrote.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import * as library from '@course/stdlib';
import { pixelsOf } from '@course/stdlib/tools';
import { type Both, both, type Check, type Run, SIDES } from '../model.js';
import { count } from '../text.js';
import { checkOf, type Finding, judgePictures, judgeSounds, pictureTolerance } from './media.js';
import { excerpt, firstWrongLine, linesOf } from './output.js';

/** The two sides' encoders lose different details. */
const LOSSY_TOLERANCE = 0.5;

export function compareFiles(runs: Both<Run>, scratch: string): Check {
  const names = [...new Set(SIDES.flatMap((side) => [...runs[side].files.keys()]))].sort();
  for (const name of names) {
    const { java, ts } = both((side) => runs[side].files.get(name));
    const finding: Finding =
      java && ts
        ? judgeFile(name, { java, ts }, pictureTolerance(runs), scratch)
        : {
            summary: 'only one program writes it',
            sides: both((side) => (runs[side].files.has(name) ? 'writes it' : 'does not write it')),
          };
    if (!finding.sides) continue;
    const named = { ...finding, summary: `${name}: ${finding.summary}` };
    return checkOf('files', `The file ${name} differs`, named, runs, ({ values }) =>
      `${values[0]}`.endsWith(name),
    );
  }
  return {
    aspect: 'files',
    summary: names.length ? `${count(names.length, 'file')} written` : 'none',
    idle: !names.length,
  };
}

function judgeFile(name: string, bytes: Both<Buffer>, tolerance: number, scratch: string): Finding {
  if (bytes.java.equals(bytes.ts)) return { summary: 'the same' };
  const decoded = <T>(read: (file: string) => T) =>
    both((side) => {
      const file = path.join(scratch, side + path.extname(name));
      writeFileSync(file, bytes[side]);
      return read(file);
    });
  try {
    if (/\.(wav|au|aiff?)$/i.test(name)) return judgeSounds(decoded(library.StdAudio.read));
    if (/\.(png|bmp|gif|jpe?g)$/i.test(name)) {
      const pixels = decoded((file) => pixelsOf(new library.Picture(file)));
      return judgePictures(pixels, /\.(png|bmp)$/i.test(name) ? tolerance : LOSSY_TOLERANCE);
    }
  } catch (error) {
    // It is not what its name says, so it is compared as text.
    if (!(error instanceof library.IllegalArgumentException)) throw error;
  }
  const lines = both((side) => linesOf(bytes[side]));
  const wrong = firstWrongLine(lines);
  if (!wrong) return { summary: 'the same, but for last digits' };
  const sides = both(
    (side) => excerpt(lines[side][wrong.index] ?? '', wrong.starts[SIDES.indexOf(side)], 1).text,
  );
  return { summary: `differs at line ${wrong.index + 1}`, sides };
}
