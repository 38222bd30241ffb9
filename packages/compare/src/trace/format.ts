// A trace is one JSON array for each line: [kind, 'file:line', name, ...values]. Trace.java writes the same.
//
//   call    a drawing or audio call, named as 'StdDraw.line', with its arguments
//   print   a write to standard output, with its number of bytes
//   random  a use of StdRandom or Math.random
//   full    no more entries of the kind named will follow: see BUDGET
//   end     'exit', 'error', 'stopped' or 'unable', with a message. A program that just ends has none.

/** The most entries of each kind, and numbers in arrays, that a trace holds. */
export const BUDGET = { call: 1_000_000, print: 200_000, random: 100_000, numbers: 16_000_000 };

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
}

export interface Entry {
  /** Its position in the whole trace. */
  moment: number;
  place: Place | undefined;
  name: string;
  values: Value[];
}

export type Trace = Record<'call' | 'print' | 'random' | 'full' | 'end', Entry[]>;

/** Reads a trace. `locate` turns the file names in it into paths. */
export function parseTrace(text: string, locate: (file: string) => string): Trace {
  const trace: Trace = { call: [], print: [], random: [], full: [], end: [] };
  const places = new Map<string, Place | undefined>([['', undefined]]);
  // The piece after the last line break is empty, or was cut short when the program was stopped.
  for (const [moment, line] of text.split('\n').slice(0, -1).entries()) {
    const [kind, where, name, ...values]: [keyof Trace, string, string, ...Value[]] = JSON.parse(line);
    if (!places.has(where)) {
      const colon = where.lastIndexOf(':');
      places.set(where, { file: locate(where.slice(0, colon)), line: Number(where.slice(colon + 1)) });
    }
    trace[kind].push({ moment, place: places.get(where), name, values });
  }
  return trace;
}

/** Whether a trace ran out of room for a kind of entry. */
export function isFull(trace: Trace, kind: keyof Trace): boolean {
  return trace.full.some((entry) => entry.name === kind);
}
