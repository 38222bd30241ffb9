import type { SourceFile } from '../javac/tree.js';
import { BoxedNumbers } from './boxed-numbers.js';
import { Exactness, type Mode } from './exactness.js';
import { Flags } from './flags.js';
import { Longs } from './longs.js';
import { Names } from './names.js';
import { Nulls } from './nulls.js';
import { Program } from './program.js';
import { Shapes } from './shapes.js';

/** What is worked out once for a course, whatever the mode. */
export interface Structure {
  program: Program;
  shapes: Shapes;
  names: Names;
  nulls: Nulls;
  numbers: BoxedNumbers;
}

/** All that the writing of a file goes by. */
export interface Analysis extends Structure {
  exactness: Exactness;
  longs: Longs;
  flags: Flags;
}

export function analyseStructure(files: SourceFile[]): Structure {
  const program = new Program(files);
  const shapes = new Shapes(program);
  return {
    program,
    shapes,
    names: new Names(shapes),
    nulls: new Nulls(program),
    numbers: new BoxedNumbers(program),
  };
}

export function analyse(structure: Structure, mode: Mode, places: ReadonlySet<string>): Analysis {
  const exactness = new Exactness(structure.program, mode, places);
  return { ...structure, exactness, longs: new Longs(exactness), flags: new Flags(exactness) };
}
