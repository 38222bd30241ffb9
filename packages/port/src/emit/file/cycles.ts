// Java loads a class on first use, but a module's imports all run before it does. If Shape uses Circle and Circle
// extends Shape, Circle would run too early. Then Shape's code moves to a file of its own, and Shape.ts loads that first.

import { mainOf, type Program } from '../../analysis/program.js';
import { reachable } from '../../collections.js';
import { nodesIn, type SourceFile } from '../../javac/tree.js';
import { Refusal } from '../../problems.js';
import { neededAtLoad } from './order.js';

export interface LoadingPlan {
  /** The files that are split, each with the imports that have to wait until its code has run. */
  split: Map<SourceFile, SourceFile[]>;
  /** The files that would still run too early. */
  stuck: Set<SourceFile>;
}

/** A file that would run before one that it needs. */
interface EarlyLoad {
  file: SourceFile;
  needed: SourceFile;
}

type Graph = Map<SourceFile, SourceFile[]>;

/** `imports` has each file's imports, in the order in which they are written. */
export function planLoading(program: Program, imports: Graph): LoadingPlan {
  const loadedBy = (file: SourceFile) => reachable(imports.get(file) ?? [], (each) => imports.get(each));
  const inCycles = [...imports.keys()].filter((file) => loadedBy(file).has(file));
  const needs = new Map(
    inCycles.map((file) => {
      const classes = nodesIn(file).filter(
        (node) =>
          node.kind === 'Class' && (node.symbol.nesting === 'TOP_LEVEL' || node.symbol.nesting === 'MEMBER'),
      );
      const homes = classes
        .flatMap((node) => neededAtLoad(program, node))
        .map((symbol) => program.declarationOf(symbol)?.file);
      return [file, inCycles.filter((other) => other !== file && homes.includes(other))];
    }),
  );
  const split: Graph = new Map();
  const programs = [...imports.keys()].filter(mainOf);
  const entries = inCycles.length === 0 ? [] : programs.length > 0 ? programs : inCycles;
  const tooEarly = () => entries.flatMap((entry) => firstTooEarly(entry, imports, needs, split) ?? []);
  // Putting one file right can bring the next to light.
  for (let size = -1; size !== split.size; ) {
    size = split.size;
    for (const { needed } of tooEarly()) {
      split.set(
        needed,
        (imports.get(needed) ?? []).filter(
          (other) => loadedBy(other).has(needed) && !needs.get(needed)?.includes(other),
        ),
      );
    }
  }
  return { split, stuck: new Set(tooEarly().map(({ file }) => file)) };
}

/** Loads modules as Node would. */
function firstTooEarly(entry: SourceFile, imports: Graph, needs: Graph, split: Graph): EarlyLoad | undefined {
  const [started, finished] = [new Set<SourceFile>(), new Set<SourceFile>()];
  let found: EarlyLoad | undefined;
  const load = (file: SourceFile) => {
    if (started.has(file)) return;
    started.add(file);
    const later = split.get(file) ?? [];
    for (const other of imports.get(file) ?? []) if (!later.includes(other)) load(other);
    const needed = needs.get(file)?.find((other) => !finished.has(other));
    if (needed) found ??= { file, needed };
    finished.add(file);
    later.forEach(load);
  };
  load(entry);
  return found;
}

export function cycleRefusal(file: SourceFile): Refusal {
  return new Refusal(
    file.classes[0],
    'This class needs another as it loads, and that one imports it in turn.',
    'Move the code that uses the subclasses, such as main, out of the superclass.',
  );
}
