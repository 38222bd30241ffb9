// Reads what a tracer has left in its folder.
import type { Pixels } from '@course/stdlib/tools';
import type { Ending, Frame, Run } from '../model.js';
import { parseTrace, type Trace, type Value } from '../trace/format.js';
import type { Sandbox } from './sandbox.js';

/** The values of a `frame` entry. */
type FrameValues = [
  when: string,
  width: number,
  height: number,
  grid: string,
  checksum: number,
  file: string,
];

interface Context {
  wasStopped: boolean;
  /** Turns a file name in the trace into a path. */
  locate(file: string): string;
}

export function readResults(
  place: Sandbox,
  { wasStopped, locate }: Context,
): Pick<Run, 'trace' | 'ending' | 'frames' | 'losslessCopies' | 'jpegs' | 'observed' | 'refused'> {
  const read = (name: Value) => place.read(`${name}`) ?? Buffer.alloc(0);
  const trace = parseTrace(read('trace'), locate);
  const [refusal] = trace.refused;
  const frames = trace.frame.map(({ name, moment, values, ...entry }): Frame => {
    const [when, width, height, means, checksum, file] = values as FrameValues;
    const grid = Buffer.from(means, 'base64');
    const pixels = file ? fromArgb(width, height, read(file)) : undefined;
    return { window: name, place: entry.place, moment, when, width, height, grid, checksum, pixels };
  });
  return {
    trace,
    frames,
    ending: endingIn(trace, wasStopped),
    observed: trace.observed[0]?.name,
    refused: refusal && `The program ${refusal.name}.`,
    losslessCopies: new Map(
      trace.lossless.map(({ name, values }) => [place.copy.nameOf(name), read(values[0])]),
    ),
    jpegs: trace.jpeg.map(({ name, values: [width, height, file] }) => ({
      bytes: read(name),
      pixels: fromArgb(Number(width), Number(height), read(file)),
    })),
  };
}

function endingIn({ end: [end], thrown: [thrown] }: Trace, wasStopped: boolean): Ending {
  if (wasStopped) return { how: 'stopped', place: end?.place };
  if (!end) return { how: 'unable', error: { classes: [], text: 'It ended without leaving a trace.' } };
  const ending = { how: end.name as Ending['how'], place: end.place };
  const [text, ...classes] = end.values.map(String);
  if (text === undefined) return ending;
  return ending.how === 'limit'
    ? { ...ending, limit: text as Ending['limit'] }
    : {
        ...ending,
        error: { text, classes, thrower: thrown?.name, message: thrown?.values[0] as string | null },
      };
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
