// A trace is one JSON array for each line: [kind, place, name, ...values]. harness/Trace.java writes the same.
//
//   place    gives a number to a stack, whose name is its 'file:line's, innermost first. Place 0 is nowhere
//   call     a drawing or audio call, named as 'StdDraw.line' or 'Draw#2.line', with its arguments
//   print    a write to standard output, with its number of bytes
//   random   a use of StdRandom or Math.random, named 'seeded' if the program has set its seed
//   input    a wait for the line of input at the position named, with the number of bytes printed before it
//   frame    what a window shows: when, its width, height, grid, checksum and file of pixels. See frames.ts
//   lossless a lossy image file's name, and a PNG of the pixels that were saved in it
//   jpeg     a JPEG that Java read, with the width, height and file of its pixels
//   full     no more entries of the kind named will follow: see BUDGET
//   digest   the number and the checksum of the calls that there was no room for
//   library  a class of the library that Java loaded, and from where
//   midi     the program has played or read a MIDI file
//   unseen   something that could not be watched, in words
//   patched  a fault of the course's library that the harness worked round, in words
//   refused  an attempt that was not allowed, in words that follow "The program"
//   observed what another tool's added code has found
//   thrown   whose code threw the error that follows, and that error's message
//   end      one of Ending's `how`s, then a limit's name, or an error's text and classes
//
// Only Java writes these:
//
//   inexact  the first result of a function such as Math.sin, with the number of bytes printed before it
//   reader   a second reader of standard input misses what the first has taken
//   buffers  the program may hold its output back in a writer of its own
//   chance   a source of random numbers that cannot be seeded
//   varies   something else that may differ from run to run, in words that follow "It"

export const BUDGET = {
  /** The most entries of each kind. A detail is a call that sets one pixel or plays one sample. */
  call: 1_000_000,
  detail: 100_000,
  print: 200_000,
  random: 100_000,
  input: 1000,
  /** The most numbers in calls' arrays. */
  numbers: 16_000_000,
  /** The most lines in a stack, and the most entries that get more than one. */
  callers: 6,
  stacks: 100_000,
  /** The frames of canvases that are all compared by their pixels, and the pixels of Pictures that are kept. */
  frames: 500,
  pixels: 2 ** 24,
};

/** An argument. An array of numbers is the base64 of its doubles, and `code` is how anything else is spelled. */
export type Value =
  | number
  | string
  | boolean
  | null
  | { color: number }
  | { font: [name: string, style: number, size: number] }
  | { numbers: string }
  | { code: string };

/** A line of a source file. */
export interface Place {
  file: string;
  line: number;
  /** The lines that led here, innermost first. */
  callers?: Place[];
}

export interface Entry {
  /** Its position in the whole trace. */
  moment: number;
  place: Place | undefined;
  name: string;
  values: Value[];
}

const KINDS = [
  'call',
  'print',
  'random',
  'frame',
  'lossless',
  'jpeg',
  'full',
  'digest',
  'library',
  'midi',
  'unseen',
  'patched',
  'input',
  'refused',
  'observed',
  'thrown',
  'inexact',
  'reader',
  'buffers',
  'chance',
  'varies',
  'end',
] as const;

export type Kind = (typeof KINDS)[number];
export type Trace = Record<Kind, Entry[]>;

/** Reads a trace. `locate` turns the file names in it into paths. */
export function parseTrace(bytes: Buffer, locate: (file: string) => string): Trace {
  const trace = Object.fromEntries(KINDS.map((kind) => [kind, [] as Entry[]])) as Trace;
  const places: Place[] = [];
  const placeOf = (text: string): Place => {
    const colon = text.lastIndexOf(':');
    return { file: locate(text.slice(0, colon)), line: Number(text.slice(colon + 1)) };
  };
  // A piece after the last line break was cut short when the program was stopped.
  for (let start = 0, end = bytes.indexOf(10), moment = 0; end >= 0; end = bytes.indexOf(10, start)) {
    const [kind, place, name, ...values]: [Kind | 'place', number, string, ...Value[]] = JSON.parse(
      bytes.toString('utf8', start, end),
    );
    start = end + 1;
    if (kind === 'place') {
      const [innermost, ...callers] = name.split('\n').map(placeOf);
      places[place] = { ...innermost, callers };
    } else trace[kind].push({ moment: moment++, place: places[place], name, values });
  }
  return trace;
}

/** Whether a trace ran out of room for a kind of entry. */
export function isFull(trace: Trace, kind: 'detail' | 'random' | 'input'): boolean {
  return trace.full.some((entry) => entry.name === kind);
}
