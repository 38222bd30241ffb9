// Finds what holds of each expression on every run, and notes it there. Later passes leave out the guards that
// this shows to be needless. It is an abstract interpretation: intervals, with widening in loops and recursion.
import type { Flows } from '../analysis/flows.js';
import type { Shapes } from '../analysis/shapes.js';
import type { Sym } from '../javac/tree.js';
import { isField, isOwn, isStatic } from '../javac/types.js';
import type { Node } from '../tree/nodes.js';
import { isConstructor, isWrite } from '../tree/queries.js';
import { find, isExpression, isFunction, walk } from '../tree/walk.js';
import { branch } from './conditions.js';
import { Counters } from './counters.js';
import { evaluate } from './expressions.js';
import { runClass } from './functions.js';
import { Interpreter, type Setting } from './interpreter.js';
import { run } from './statements.js';
import { Summaries } from './summaries.js';

export function prove(files: Node<'File'>[], flows: Flows, shapes: Shapes): void {
  const classes = files.flatMap(({ items }) => items.filter((item) => item.kind === 'Class'));
  const methods = files.flatMap((file) => find(file, 'Method'));
  const overridden = new Set(
    methods.flatMap(({ symbol }) => symbol.overrides.filter((each) => !isOwn(each))),
  );
  const changing = changingFields(files, flows);
  const counters = new Counters();
  do {
    for (const file of files) walk(file, clearProof);
    const summaries = new Summaries(flows);
    const setting: Setting = {
      shapes,
      flows,
      summaries,
      counters,
      changing,
      overridden,
      evaluate,
      branch,
      run,
    };
    for (let before = -1; before !== summaries.changes; ) {
      before = summaries.changes;
      summaries.startRound();
      for (const node of classes) runClass(new Interpreter(setting, new Map()), node);
    }
  } while (counters.review());
}

function clearProof(node: Node): void {
  if (isExpression(node)) node.proof = undefined;
}

/** The fields that something other than their own object's constructor sets. */
function changingFields(files: Node<'File'>[], { parents }: Flows): Set<Sym> {
  const changing = new Set<Sym>();
  for (const node of files.flatMap((file) => find(file, 'FieldAccess'))) {
    const parent = parents.get(node) as Node;
    if (!isWrite(parent) || parent.target !== node || !isField(node.symbol)) continue;
    let code: Node = parent;
    while (!isFunction(code)) code = parents.get(code) as Node;
    if (isStatic(node.symbol) || node.object?.kind !== 'This' || !isConstructor(code))
      changing.add(node.symbol);
  }
  return changing;
}
