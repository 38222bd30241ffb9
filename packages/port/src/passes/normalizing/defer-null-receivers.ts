// Java works out a call's arguments before it throws for a null receiver. JavaScript throws first.
import type { Sym } from '../../javac/tree.js';
import { isOwn } from '../../javac/types.js';
import type { Node, Statement } from '../../tree/nodes.js';
import { isEffectFree, isNeverNull } from '../../tree/queries.js';
import { find } from '../../tree/walk.js';
import type { Context } from '../context.js';

export function deferNullReceivers({ files, program, isExact }: Context): void {
  const bodies = new Map(
    files.flatMap((file) => find(file, 'Method')).map((method) => [method.symbol, method]),
  );
  const fieldsOf = new Map(
    files
      .flatMap((file) => find(file, 'Class'))
      .map(({ symbol, members }) => [
        symbol,
        members.filter(({ kind }) => /^(Field|Initializer)$/.test(kind)),
      ]),
  );
  const known = new Map<Sym, boolean>();
  const isIdle = (node: Node) => isEffectFree(node, false, isQuiet);

  /** Whether a method only gives a result, or a constructor only sets its fields. */
  function isQuiet(symbol: Sym): boolean {
    if (isExact || !isOwn(symbol)) return false;
    if (!known.has(symbol)) {
      known.set(symbol, false);
      const methods = program.familyOf(symbol).map((each) => bodies.get(each.symbol));
      const initializers = symbol.kind === 'CONSTRUCTOR' ? (fieldsOf.get(symbol.owner as Sym) ?? []) : [];
      known.set(
        symbol,
        !program.mayBeLambda(symbol) &&
          methods.length > 0 &&
          methods.every(doesNothingElse) &&
          initializers.every(isIdle),
      );
    }
    return known.get(symbol) as boolean;
  }

  function doesNothingElse(method: Node<'Method'> | undefined): boolean {
    if (!method || method.before?.length || (method.chained && !isIdle(method.chained))) return false;
    const isSetting = (step: Statement) => {
      const set =
        step.kind === 'ExpressionStatement' && step.expression.kind === 'Assignment'
          ? step.expression
          : undefined;
      return (
        method.symbol.kind === 'CONSTRUCTOR' &&
        set?.target.kind === 'FieldAccess' &&
        set.target.object?.kind === 'This' &&
        isIdle(set.value)
      );
    };
    return (method.body?.statements ?? []).every(
      (step) => isSetting(step) || (find(step, 'Throw').length === 0 && isIdle(step)),
    );
  }

  for (const call of files.flatMap((file) => find(file, 'Call')))
    call.defersNull = call.receiver && !isNeverNull(call.receiver) && !call.arguments.every(isIdle);
}
