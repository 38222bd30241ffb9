// Comparing the files that the programs wrote.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { IllegalArgumentException, StdAudioStereo } from '@course/stdlib';
import { pixelsOf } from '@course/stdlib/tools';
import { type Both, both, type Check, type Run, SIDES } from '../model.js';
import { count } from '../text.js';
import type { Entry } from '../trace/format.js';
import { checkOf, type Finding } from './finding.js';
import { drawingTolerance } from './frames.js';
import type { Tolerance } from './numbers.js';
import { excerpt, firstWrongLine, linesOf } from './output.js';
import { decodeImage, judgeDrawings, judgeExactly, sizeFinding } from './pixels.js';
import { methodOf } from './same-call.js';
import { judgeSounds } from './sound.js';

/** The two sides' encoders lose different details. */
const LOSSY_TOLERANCE = 0.5;

interface Context {
  runs: Both<Run>;
  /** How many levels a Picture's pixels may be apart. */
  allowance: number;
  scratch: string;
  tolerance: Tolerance;
}

export function compareFiles(context: Context): Check {
  const { runs } = context;
  const names = [...new Set(SIDES.flatMap((side) => [...runs[side].files.keys()]))].sort(filesFirst);
  for (const name of names) {
    const { java, ts } = both((side) => runs[side].files.get(name));
    const actions = both((side) => actionOn(name, runs[side].files.get(name)));
    const finding: Finding =
      java && ts
        ? judgeFile(name, { java, ts }, context)
        : {
            summary: 'only one program changes it so',
            sides: actions.java === actions.ts ? undefined : actions,
          };
    if (!finding.sides) continue;
    const named = { ...finding, summary: `${name}: ${finding.summary}` };
    return checkOf(
      'files',
      `The ${name.endsWith('/') ? 'folder' : 'file'} ${name} differs`,
      named,
      runs,
      (call) => saves(call, name),
    );
  }
  return {
    aspect: 'files',
    summary: names.length ? `${count(names.length, 'file')} written` : 'none',
    idle: !names.length,
  };
}

/** A file that is missing says more than the folder that it would be in. */
function filesFirst(a: string, b: string): number {
  return Number(a.endsWith('/')) - Number(b.endsWith('/')) || (a < b ? -1 : 1);
}

function actionOn(name: string, content: Buffer | null | undefined): string {
  const verb = name.endsWith('/') ? 'make' : 'write';
  return content ? `${verb}s it` : content === null ? 'deletes it' : `does not ${verb} it`;
}

/** A full path starts in the program's own copy of the folder, so only its end can be matched. */
function saves(call: Entry, name: string): boolean {
  if (methodOf(call) !== 'save') return false;
  const [saved, wanted] = [path.normalize(`${call.values[0]}`), path.normalize(name)];
  return path.isAbsolute(saved) ? path.basename(saved) === path.basename(wanted) : saved === wanted;
}

function judgeFile(name: string, bytes: Both<Buffer>, context: Context): Finding {
  const isImage = /\.(png|bmp|gif|jpe?g|tiff?)$/i.test(name);
  // Two equal JPEGs may have been saved from different pixels.
  if (!isImage && bytes.java.equals(bytes.ts)) return { summary: 'the same' };
  const judgeMedia = isImage ? judgeImage : /\.(wav|au|aiff?)$/i.test(name) ? judgeSound : undefined;
  // What is not what its name says is compared as text.
  const finding = judgeMedia?.(name, bytes, context);
  if (finding) return finding;
  const lines = both((side) => linesOf(bytes[side]));
  const wrong = firstWrongLine(lines, () => context.tolerance);
  if (!wrong) return { summary: 'the same, but for last digits' };
  const sides = both((side) => excerpt(lines[side][wrong.index] ?? '', wrong.starts[side], 1).text);
  return { summary: `differs at line ${wrong.index + 1}`, sides };
}

/** A drawing is judged as a canvas is, and any other image exactly. A lossy file is judged by what was saved in it. */
function judgeImage(
  name: string,
  bytes: Both<Buffer>,
  { runs, allowance, scratch }: Context,
): Finding | undefined {
  const { java, ts } = both((side) => decodeImage(bytes[side], path.extname(name), scratch));
  if (!java || !ts) return undefined;
  const copies = both((side) => runs[side].losslessCopies.get(name));
  const saved = copies.java && copies.ts && { java: pixelsOf(copies.java), ts: pixelsOf(copies.ts) };
  if (!saved && /\.(gif|jpe?g)$/i.test(name)) return judgeDrawings({ java, ts }, LOSSY_TOLERANCE);
  const saver = runs.java.trace.call.findLast((call) => saves(call, name));
  // A trace runs out of room only in a program that draws a great deal.
  const isDrawing = saver ? saver.name.includes('Draw') : runs.java.trace.digest.length > 0;
  const pixels = saved ?? { java, ts };
  return (
    sizeFinding({ java, ts }) ??
    (isDrawing ? judgeDrawings(pixels, drawingTolerance(runs).distance) : judgeExactly(pixels, allowance))
  );
}

function judgeSound(name: string, bytes: Both<Buffer>, { scratch }: Context): Finding | undefined {
  try {
    const channels = both((side): [number[], number[]] => {
      const file = path.join(scratch, side + path.extname(name));
      writeFileSync(file, bytes[side]);
      return [StdAudioStereo.readLeft(file), StdAudioStereo.readRight(file)];
    });
    const lengths = both((side) => count(channels[side][0].length, 'sample'));
    return lengths.java === lengths.ts
      ? judgeSounds(channels)
      : { summary: 'the lengths differ', sides: lengths };
  } catch (error) {
    if (error instanceof IllegalArgumentException) return undefined;
    throw error;
  }
}
