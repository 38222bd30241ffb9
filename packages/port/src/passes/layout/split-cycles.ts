// Java loads a class on first use, but a module's imports all run before it does. If Shape uses Circle and Circle
// extends Shape, Circle would run too early. Then Shape's code moves to a file of its own, and Shape.ts loads that first.
import path from 'node:path';
import { reachable } from '../../collections.js';
import { Refusal } from '../../problems.js';
import type { Imported, Node } from '../../tree/nodes.js';
import { find } from '../../tree/walk.js';
import type { Context } from '../context.js';
import { specifier } from './imports.js';
import { neededAtLoad } from './order-items.js';

type File = Node<'File'>;
type Graph = Map<File, File[]>;

export function splitCycles(cx: Context): void {
  const { files } = cx;
  const importsOf = (file: File) =>
    file.imports
      .filter(({ names }) => names.some(({ isValue }) => isValue))
      .flatMap(({ from }) => files.filter((other) => specifier(file.name, other.name) === from));
  const imports: Graph = new Map(files.map((file) => [file, importsOf(file)]));
  const loadedBy = (file: File) => reachable(imports.get(file) ?? [], (each) => imports.get(each));
  const inCycles = files.filter((file) => loadedBy(file).has(file));
  if (inCycles.length === 0) return;
  const needsOf = (file: File) => {
    const homes = file.items.flatMap((item) => neededAtLoad(cx, item)).map((declaration) => declaration.file);
    return inCycles.filter((other) => other !== file && homes.includes(other.source));
  };
  const needs: Graph = new Map(inCycles.map((file) => [file, needsOf(file)]));
  const split: Graph = new Map();
  const tooEarly = () => files.flatMap((entry) => firstTooEarly(entry, imports, needs, split) ?? []);
  // Putting one file right can bring the next to light.
  for (let size = -1; size !== split.size; ) {
    size = split.size;
    for (const { needed } of tooEarly())
      split.set(
        needed,
        (imports.get(needed) ?? []).filter(
          (other) => loadedBy(other).has(needed) && !needs.get(needed)?.includes(other),
        ),
      );
  }
  const started = files.filter(({ start }) => start);
  const stuck = (started.length > 0 ? started : files).flatMap(
    (entry) => firstTooEarly(entry, imports, needs, split) ?? [],
  );
  for (const [file, later] of split) files.push(takeCode(file, later));
  for (const { file } of stuck) {
    const advice = 'Move the code that uses the subclasses, such as main, out of the superclass.';
    cx.refuse(
      file.source,
      new Refusal(
        file.source.classes[0],
        'This class needs another as it loads, and that one imports it in turn.',
        advice,
      ),
    );
  }
}

/** Loads modules as Node would, and finds a file that would run before one that it needs. */
function firstTooEarly(
  entry: File,
  imports: Graph,
  needs: Graph,
  split: Graph,
): { file: File; needed: File } | undefined {
  const [started, finished] = [new Set<File>(), new Set<File>()];
  let found: { file: File; needed: File } | undefined;
  const load = (file: File) => {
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

/** Moves a file's code to a new one. `later` are the imports that have to wait, which the old file passes on. */
function takeCode(file: File, later: File[]): File {
  const base: File = { ...file, name: file.name.replace(/\.ts$/, '.base.ts'), start: undefined };
  const waits = ({ from }: Node<'Import'>) => later.some(({ name }) => specifier(file.name, name) === from);
  const namesIn = (node: Node) => new Set(find(node, 'Name').map(({ text }) => text.split('.')[0]));
  const usedBy = (names: Set<string>): Node<'Import'>[] =>
    file.imports
      .filter((each) => !waits(each))
      .map((each) => ({ ...each, names: each.names.filter(({ alias }) => names.has(alias)) }))
      .filter(({ names }) => names.length > 0);
  const declaration = (keyword: 'import' | 'export', to: File, names: Imported[]): Node<'Import'> => ({
    kind: 'Import',
    keyword,
    from: specifier(file.name, to.name),
    names,
  });
  const passedOn = file.imports.filter(waits);
  base.imports = [
    ...usedBy(namesIn(base)),
    declaration(
      'import',
      file,
      passedOn.flatMap(({ names }) => names).map((each) => ({ ...each, name: each.alias })),
    ),
  ];
  const starting = file.start ? namesIn(file.start) : new Set<string>();
  const own = file.items.flatMap((item) =>
    'name' in item && item.name && starting.has(item.name)
      ? { name: item.name, alias: item.name, isValue: true }
      : [],
  );
  file.imports = [
    ...usedBy(starting),
    ...(own.length > 0 ? [declaration('import', base, own)] : []),
    declaration('export', base, [{ name: '*', alias: '', isValue: true }]),
    ...passedOn.map((each): Node<'Import'> => ({ ...each, keyword: 'export' })),
  ];
  const note = `// The code is in ${path.posix.basename(base.name)}. It uses classes that depend on it, so it has to be loaded before them.`;
  Object.assign(file, { items: [], closing: [], leading: [note, ''] });
  return base;
}
