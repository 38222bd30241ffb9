// A file with a `main` calls it, when it is the one that was started.
import { mainOf } from '../../analysis/program.js';
import type { Sym } from '../../javac/tree.js';
import { isStatic, signatureOf, VOID } from '../../javac/types.js';
import {
  callGlobal,
  callLibrary,
  construct,
  ifThen,
  literal,
  name,
  reference,
  statement,
} from '../../tree/make.js';
import type { Expression } from '../../tree/nodes.js';
import { find } from '../../tree/walk.js';
import { eachFile } from '../context.js';
import { mustBeChecked } from '../optimizing/choose-arrays.js';

export const startMain = eachFile((file, cx) => {
  const method = mainOf(file.source)?.symbol;
  const main = find(file, 'Method').find(({ symbol }) => symbol === method);
  if (!method || !main) return;
  const isUnused = (symbol: Sym) => cx.flows.usesOf(symbol).length === 0;
  if (isUnused(method) && cx.program.familyOf(method).length === 1)
    main.parameters = main.parameters.filter(({ symbol }) => !isUnused(symbol));
  const args = main.parameters.map(({ symbol }) => {
    const words = callGlobal('process.argv.slice', literal(2));
    return mustBeChecked(cx, cx.flows.groupOf(symbol), symbol.type) ? callLibrary('checked', words) : words;
  });
  const receiver = isStatic(method) ? undefined : construct(reference(method.owner as Sym));
  const call: Expression = {
    kind: 'Call',
    receiver,
    method,
    signature: signatureOf(method),
    arguments: args,
    type: VOID,
  };
  file.start = { ...ifThen(callLibrary('isMain', name('import.meta.url')), statement(call)), leading: [''] };
});
