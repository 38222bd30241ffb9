import { Boxes } from '../analysis/boxes.js';
import type { Facts } from '../analysis/facts.js';
import { type ArrayGroup, Flows } from '../analysis/flows.js';
import type { SourceFile, Sym } from '../javac/tree.js';
import type { Node } from '../tree/nodes.js';

/** What the passes share, as they work on some files that use each other. */
export interface Context extends Facts {
  /** Those that have not been refused. */
  files: Node<'File'>[];
  /** The names of all the course's Java files, less `.java`. */
  programs: Set<string>;
  isExact: boolean;
  flows: Flows;
  boxes: Boxes;
  /** The variables of type long that are held in a number. */
  smallLongs: Set<Sym>;
  /** The arrays that must throw on a bad index. */
  checkedArrays: Set<ArrayGroup>;
  /** The arrays of booleans that are held in a Uint8Array. */
  flagArrays: Set<ArrayGroup>;
  /** Leaves out a file, with the reason. */
  refuse(source: SourceFile, error: unknown): void;
}

export function newContext(
  facts: Facts,
  settings: Pick<Context, 'programs' | 'isExact' | 'refuse'>,
): Context {
  const cx: Context = {
    ...facts,
    ...settings,
    files: [],
    flows: new Flows(facts.program, []),
    boxes: new Boxes([]),
    smallLongs: new Set(),
    checkedArrays: new Set(),
    flagArrays: new Set(),
    refuse(source, error) {
      cx.files = cx.files.filter((file) => file.source !== source);
      settings.refuse(source, error);
    },
  };
  return cx;
}

/** A pass changes the files in place. */
export type Pass = (cx: Context) => void;

/** A pass that needs one file at a time. A Refusal stops the work on that file alone. */
export function eachFile(work: (file: Node<'File'>, cx: Context) => void): Pass {
  return (cx) => {
    for (const file of [...cx.files]) {
      try {
        work(file, cx);
      } catch (error) {
        cx.refuse(file.source, error);
      }
    }
  };
}

/** Finds where values flow, and which need boxes. The tree must have all of Java's meaning by now, and nothing lowered. */
export function analyseFlows(cx: Context): void {
  cx.flows = new Flows(cx.program, cx.files);
  cx.boxes = new Boxes(cx.files);
}
