// Reads what a tracer has left in its folder.
import fs from 'node:fs';
import path from 'node:path';
import type { Pixels } from '@course/stdlib/tools';
import type { Ending, Frame, Run } from '../model.js';
import { type Entry, parseTrace, type Value } from '../trace/format.js';

export function readResults(
  folder: string,
  wasStopped: boolean,
  locate: (file: string) => string,
): Pick<Run, 'trace' | 'ending' | 'frames' | 'twins' | 'jpegs'> {
  const read = (name: Value) => fs.readFileSync(path.join(folder, `${name}`));
  const trace = parseTrace(
    fs.existsSync(path.join(folder, 'trace')) ? read('trace') : Buffer.alloc(0),
    locate,
  );
  const frames = trace.frame.map(({ name, place, moment, values }): Frame => {
    const [when, width, height, grid, checksum, file] = values as [
      string,
      number,
      number,
      string,
      number,
      string,
    ];
    const pixels = file ? fromArgb(width, height, read(file)) : undefined;
    return {
      window: name,
      place,
      moment,
      when,
      width,
      height,
      grid: Buffer.from(grid, 'base64'),
      checksum,
      pixels,
    };
  });
  return {
    trace,
    frames,
    ending: endingIn(trace.end[0], wasStopped),
    twins: new Map(trace.twin.map(({ name, values }) => [path.basename(name), read(values[0])])),
    jpegs: trace.jpeg.map(({ name, values: [width, height, file] }) => ({
      bytes: read(name),
      pixels: fromArgb(Number(width), Number(height), read(file)),
    })),
  };
}

function endingIn(end: Entry | undefined, wasStopped: boolean): Ending {
  if (wasStopped) return { how: 'stopped', place: end?.place };
  if (!end) return { how: 'unable', error: { classes: [], text: 'It ended without leaving a trace.' } };
  const ending = { how: end.name as Ending['how'], place: end.place };
  const [text, ...classes] = end.values.map(String);
  if (text === undefined) return ending;
  return ending.how === 'limit'
    ? { ...ending, limit: text as Ending['limit'] }
    : { ...ending, error: { text, classes } };
}

/** Little-endian ARGB is blue, green, red and alpha. */
function fromArgb(width: number, height: number, data: Buffer): Pixels {
  for (let at = 0; at < data.length; at += 4) {
    const blue = data[at];
    data[at] = data[at + 2];
    data[at + 2] = blue;
  }
  return { width, height, data };
}
