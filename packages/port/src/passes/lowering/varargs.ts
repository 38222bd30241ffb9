// A method of variable arity gets a rest parameter. If any caller hands it an array, it takes an array instead,
// since spreading would copy that.
import { mainOf } from '../../analysis/program.js';
import type { Sym } from '../../javac/tree.js';
import { isOwn } from '../../javac/types.js';
import { callLibrary, statement, variable } from '../../tree/make.js';
import { isConstructor } from '../../tree/queries.js';
import { find } from '../../tree/walk.js';
import type { Context } from '../context.js';
import { mustBeChecked } from '../optimizing/choose-arrays.js';

export function lowerVarargs(cx: Context): void {
  const { files, program, flows } = cx;
  const calls = files
    .flatMap((file) => find(file, 'Call', 'New'))
    .filter(({ method }) => isOwn(method) && method.isVarArgs);
  const overloaded = files
    .flatMap((file) => find(file, 'Class'))
    .map(({ members }) => members.filter(isConstructor))
    .filter((all) => all.length > 1);
  const needArrays = new Set(
    [
      ...calls.filter(({ passesArray }) => passesArray !== false).map(({ method }) => method),
      ...overloaded.flat().map(({ symbol }) => symbol),
      ...program.files.flatMap((file) => mainOf(file)?.symbol ?? []),
    ].map((method) => program.slotOf(method)),
  );
  const hasRest = (method: Sym) =>
    !needArrays.has(program.slotOf(method)) &&
    program
      .familyOf(method)
      .every(
        ({ symbol }) =>
          symbol.isVarArgs && symbol.overrides.every(isOwn) && symbol.owner?.kind !== 'INTERFACE',
      );
  for (const call of calls) {
    const last = call.arguments.at(-1);
    if (hasRest(call.method) && last?.kind === 'ArrayLiteral') call.arguments.splice(-1, 1, ...last.items);
  }
  for (const { symbol, parameters, before, body } of files.flatMap((file) => find(file, 'Method'))) {
    if (!symbol.isVarArgs || !hasRest(symbol)) continue;
    const rest = Object.assign(parameters[parameters.length - 1], { isRest: true }).symbol;
    if (mustBeChecked(cx, flows.groupOf(rest), rest.type))
      (before ?? body?.statements)?.unshift(statement(callLibrary('checked', variable(rest))));
  }
}
