import type { SourceFile } from '../javac/tree.js';
import { ClassLoading } from './class-loading.js';
import { Names } from './names.js';
import { Nulls } from './nulls.js';
import { Program } from './program.js';
import { Shapes } from './shapes.js';

/** What is worked out from javac's trees of some files that use each other. */
export interface Facts {
  program: Program;
  shapes: Shapes;
  names: Names;
  nulls: Nulls;
  loading: ClassLoading;
}

export function factsOf(files: SourceFile[], filesUsedBy: (file: SourceFile) => Iterable<SourceFile>): Facts {
  const program = new Program(files);
  const shapes = new Shapes(program);
  const loading = new ClassLoading(shapes, filesUsedBy);
  return { program, shapes, names: new Names(shapes), nulls: new Nulls(program), loading };
}
